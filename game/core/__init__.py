"""What wars and stories share: people, settings, seats, clocks and the journal. Internal."""

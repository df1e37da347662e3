"""What leaves the game: the stored outbox, mail, and players' addresses."""

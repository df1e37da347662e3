"""What players are shown: screens, clients, notices and the digest."""

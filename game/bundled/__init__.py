"""What only the bundled game has: its launcher, its logins and its talk."""

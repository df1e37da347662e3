"""Signing in to the bundled game and out of it: passwords, bans and browsers. Internal."""

"""The server half of the bundled game."""

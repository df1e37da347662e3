"""Signing in to the bundled game, and out of it. Internal."""

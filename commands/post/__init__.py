"""Telling players who are away: what is due, its words, and getting the outbox sent."""

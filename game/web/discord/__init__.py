"""Passing public events on to a Discord webhook, through the outbox."""

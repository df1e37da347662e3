"""The verbs of wars, sheets, Focus and tokens."""

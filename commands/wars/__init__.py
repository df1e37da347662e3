"""The commands of wars, sheets, Focus and tokens."""

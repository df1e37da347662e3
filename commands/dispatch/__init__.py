"""From a typed line to a verb, run in one transaction."""

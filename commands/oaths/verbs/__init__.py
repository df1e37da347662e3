"""The verbs of Oaths."""

"""A short story with two computer players."""

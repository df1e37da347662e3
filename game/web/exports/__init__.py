"""A game as a finished chronicle, for a wiki or a repository."""

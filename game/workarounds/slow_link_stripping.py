"""Evennia 5 and 6 strip links with a regular expression that takes cubic time on unclosed ones.

One line, sent before logging in, could freeze the game for everyone. Ten links in a line of 6,000
characters pass.
"""

_MOST_STEPS = 1_000_000  # some milliseconds


def would_stall(line: str) -> bool:
    """From each opening mark, and from each label mark after it, the search may scan the rest."""
    openings = line.count("|lc") + line.count("|lu")
    return openings * (1 + line.count("|lt")) * len(line) > _MOST_STEPS

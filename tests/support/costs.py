"""Ceilings on the number of queries."""


def over(counts, ceilings):
    """Each count that passes its ceiling. Both are by name, and every name must be in both."""
    assert counts.keys() == ceilings.keys()
    return {
        name: f"{count} queries, and at most {ceilings[name]} are allowed"
        for name, count in counts.items()
        if count > ceilings[name]
    }

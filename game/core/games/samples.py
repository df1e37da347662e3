"""Sample games: those that `parley_demo` adds, which anyone may read and nobody plays."""


def marked(label: object, sample: bool) -> str:
    """A game's number or label, as lists and headings give it."""
    return f"{label} (sample)" if sample else str(label)


def notice(noun: str) -> str:
    return f"This is a sample {noun}, here to be read. Nobody plays it, and it can't be joined."

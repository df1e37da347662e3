"""The terms that a war may have."""

from parley.core import terms, words

from .chest import PER_ALLY

CLOSE = "close"

TERMS = terms.TermTable(
    terms.counted(
        "turns",
        2,
        40,
        lambda turns: f"The war ends after {turns} turns.",
        "The war ends when both captains say so.",
        even=True,
    ),
    terms.counted(
        "chest",
        1,
        1000,
        lambda moves: (
            f"Each side has a chest of {words.count(moves, 'move')}, and {PER_ALLY} more for each "
            "ally who spends. An act is a move, and so is a point from a token."
        ),
        "A side may spend all the Focus that it has.",
    ),
    terms.one_of(
        "dice",
        {
            "classic": "The dice are classic: a stat counts in full, and so does more risk.",
            CLOSE: "The dice are close: a stat counts half, and more risk needs a higher roll.",
        },
    ),
    terms.counted(
        "consequences",
        0,
        8,
        lambda most: (
            f"Nobody suffers more than {words.count(most, 'consequence')} in a turn."
            if most
            else "Nobody suffers a consequence."
        ),
        "Any number of consequences may fall on one character.",
    ),
    terms.PACE,
    terms.door("sides", "that side's captain"),
    terms.READERS,
)

STANDARD = {
    "turns": 4,
    "chest": 10,
    "dice": CLOSE,
    "consequences": 2,
    "sides": terms.INVITED,
    "readers": terms.PUBLIC,
}

"""The terms that a war may have."""

from collections.abc import Mapping

from parley.core import terms, words

from .chest import PER_ALLY

CLOSE = "close"

TERMS = terms.TermTable(
    terms.counted(
        "turns",
        "How long the war lasts.",
        2,
        40,
        lambda turns: f"The war ends after {turns} turns.",
        "The war ends when both captains say so.",
        even=True,
    ),
    terms.counted(
        "chest",
        "The most moves that a side makes in the whole war.",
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
        "The most on one character in one turn.",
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


def wording(held: terms.Terms) -> str:
    """The terms as they stand in a contract."""
    none = "None. The war has no set length, and no limit on what a side may spend."
    return "\n".join(TERMS.sentences(held)) or none


def changes(old: terms.Terms, new: terms.Terms) -> str:
    pairs = zip(TERMS.rows(old), TERMS.rows(new), strict=True)
    return "\n".join(
        f"{was} becomes {now}. {sentence}" for (was, _), (now, sentence) in pairs if was != now
    )


def turn_name(number: int, held: terms.Terms) -> str:
    return f"Turn {number} of {held['turns']}" if held.get("turns") else f"Turn {number}"


def lacking(texts: Mapping[str, str], held: terms.Terms) -> list[str]:
    """The parts of a contract that must still be written. A set length stands for conditions."""
    optional = ["conditions"] if held.get("turns") else []
    return [kind for kind, text in texts.items() if not text and kind not in optional]

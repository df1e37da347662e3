"""A step as it is offered, with the reason for it."""

from typing import Any, NamedTuple

from parley.core.steps import Step, Text, sentence_case

from ..rules.moves import Move


class OpenStep(NamedTuple):
    """`owed` means that others are waiting for it.

    `why` follows "You may", and is empty for the moves that are always there between conflicts.
    """

    step: Step
    why: Text
    owed: bool = False


def offer(move: Move, why: str = "", label: str = "", **given: Any) -> OpenStep:
    why = why or move.phrase
    return OpenStep(Step(move, label or sentence_case(why), **given), why)


def demand(move: Move, why: str = "", label: str = "", **given: Any) -> OpenStep:
    return offer(move, why, label, **given)._replace(owed=True)

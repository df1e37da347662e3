"""Which kinds of Oath each rule set has."""

from parley.core.errors import Refusal
from parley.core.steps import Step

from .moves import Move
from .vocabulary import OathKind, RuleSet


def require(rules: str, kind: OathKind) -> None:
    if rules == RuleSet.SECOND and kind is OathKind.PLAIN:
        raise Refusal(
            "Under the second rules you swear one Personal Oath and one Targeted Oath.",
            Step(Move.PERSONAL),
            Step(Move.TARGETED),
        )
    if rules == RuleSet.FIRST and kind is not OathKind.PLAIN:
        raise Refusal("The first rules have one kind of Oath.", Step(Move.SWEAR))

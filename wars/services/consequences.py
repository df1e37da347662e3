"""Ending a consequence."""

from parley.core import limits
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from ..journal import Kind
from ..models import Consequence
from ..reads import consequences
from ..rules.moves import Move
from ..state import WarState


def resolve(*, actor: Actor, which: int, text: str) -> None:
    """`which` is its number in the bearer's own list. `text` says how it ends."""
    found = [each for each in consequences(actor, actor.id) if each.number == which]
    if not found:
        raise Refusal(f"No consequence {which} stands against you.", Step(Move.CONSEQUENCES))
    end(actor=actor, number=found[0].war, key=found[0].key, text=text)


def end(*, actor: Actor, number: int, key: int, text: str) -> None:
    """The bearer may have left the war since."""
    with WarState.move(number, actor, outsider=True) as war:
        (row,) = war.fetch(Consequence, id=key)
        if row.resolved_at:
            raise Refusal("That consequence has ended already.", Step(Move.CONSEQUENCES))
        row.resolved_at = war.now
        war.record(
            Kind.RESOLVED,
            f"{war.mover} is rid of a consequence of turn {row.turn.number}:",
            text=limits.statement(text, "account of how it ends"),
            consequence=row.pk,
        )

"""What the winner of a war has won."""

from parley.core.storage.texts import HIDDEN

from ..journal import Kind
from ..models import Section
from ..rules import prizes
from ..state import WarState


def won(war: WarState) -> str:
    """In the contract's words. It is "" until a side has won, or if the contract doesn't say."""
    if war.game.winner is None:
        return ""
    spans = war.prizes(Kind.CONTRACT)[war.game.winner]
    return prizes.told(war.signed(Section.CONFLICT), spans, hidden=HIDDEN) if spans else ""


def drafted(war: WarState) -> tuple[str, ...]:
    """What each side would win by the conflict as it is drafted."""
    conflict = war.drafted(Section.CONFLICT)
    return tuple(prizes.told(conflict, spans, hidden=HIDDEN) for spans in war.prizes(Kind.EDITED))

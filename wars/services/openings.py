"""Opening a turn, which is when queued changes of side and captain take effect."""

from parley.core.errors import Refusal
from parley.core.storage.texts import NOTHING

from .. import loadouts
from ..journal import Kind
from ..models import Member, Turn
from ..rules.clock import Clock
from ..rules.handshakes import OfferKind
from ..rules.moves import Phase
from ..rules.terms import turn_name
from ..state import WarState
from . import alts, clocks, declarations, handshakes, seating

#: What a turn keeps of a refused declaration, for a press. The statement is set aside.
KEPT, KEPT_NAMES = ("risk", "loadout", "edge", "close"), ("captain", "item", "gift")


def next_turn(war: WarState) -> None:
    war.game.turn_number += 1
    number = war.game.turn_number
    war.turn = turn = war.add(Turn(game=war.game, number=number, offense=(number + 1) % 2))
    war.facts = []
    name = turn_name(number, war.game.terms)
    side, captain = war.sides[turn.offense], war.captains[turn.offense]
    led = "" if side.heir_id or captain.name == side.name else f", under {captain.ref}"
    war.record(Kind.OPENED, f"{name} opens. {side.ref}'s side attacks{led}.")
    war.game.disputed_at = None
    for member in war.seats:
        member.offers_left = member.denied_token = None
    clocks.store(war, war.clock.opened(turn.offense, war.waits.clock_time))
    _open(war)
    declarations.make_kept(war)


def reopen(war: WarState, clock: Clock) -> None:
    """Return to the opening, with the clock as a denial or a withdrawal has left it."""
    turn = war.turn
    clocks.store(war, clock)
    if clock.may_press_attack:
        war.game.disputed_at = war.game.disputed_at or war.now
    handshakes.renew(war, OfferKind.DECLARATION)
    names = {column: getattr(turn, column).ref for column in KEPT_NAMES}
    turn.refused = {column: getattr(turn, column) for column in KEPT} | names
    turn.captain = turn.item = turn.gift = turn.statement = NOTHING
    turn.risk, turn.loadout, turn.edge = "", {}, 0
    _open(war)


def _open(war: WarState) -> None:
    war.enter(Phase.OPENING)
    handshakes.renew(war, OfferKind.END)
    for side in war.sides:
        if side.heir_id:
            heir = war.seat(side.heir_id)
            side.heir = None
            if alts.may_captain(war, heir, side.index) and _has_stats(war, heir):
                seating.hand_over(war, heir)
            else:
                _tell(war, war.captains[side.index], f"{heir.ref} can't become captain now.")
    moving = [m for m in war.seats if m.leaving or (m.joining is not None and not war.asking(m))]
    seating.lock_sheets(war, [member for member in moving if member.joining is not None])
    for member in moving:
        _change_side(war, member)


def _has_stats(war: WarState, member: Member) -> bool:
    try:
        loadouts.require_stats(war.game, member)
    except Refusal:
        return False
    return True


def _change_side(war: WarState, member: Member) -> None:
    joining = member.joining
    member.joining, member.leaving, member.invited = None, False, False
    if member in war.captains:
        _tell(war, member, "You are still captain, so you stay on your side.")
    elif joining is None:
        seating.discharge(war, member)
    elif not member.gone:
        seating.enlist_locked(war, member, joining)


def _tell(war: WarState, member: Member, sentence: str) -> None:
    war.record(Kind.QUEUED, sentence, to=[member])

"""A turn until its roll: its opening, and the declaration."""

from functools import partial

from parley.core import limits
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.record import notifier
from parley.core.steps import Step
from parley.core.storage.texts import NOTHING, ref

from .. import loadouts
from ..journal import Kind
from ..models import Member, Turn
from ..rules import sheet
from ..rules.clock import Clock
from ..rules.handshakes import OfferKind
from ..rules.moves import Move, Phase
from ..rules.phases import PHASES
from ..rules.prose import outcomes
from ..rules.roll import Risk
from ..rules.sheet import Loadout
from ..rules.terms import turn_name
from ..state import WarState
from . import alts, clocks, handshakes, seating

# Opening a turn, which is when queued changes of side and captain take effect.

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
    make_kept(war)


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


# Declaring an attack: in its opening, or ahead of it and in secret.
# It ends the attackers' opening alone, so that each side gives up only what it chose to.


def declare(*, actor: Actor, number: int, risk: Risk, using: str, text: str) -> bool:
    """True if the declaration is kept for the next turn, and so makes no news."""
    with WarState.move(number, actor) as war:
        if PHASES.allows(war.phase, Move.DECLARE_AHEAD):
            _keep(war, war.captain(actor), risk, using, text)
        else:
            war.require(Move.DECLARE)
            _make(war, war.captain(actor), risk, using, text)
        return war.secret


def _read(
    war: WarState, captain: Member, using: str, text: str, was: str = ""
) -> tuple[Loadout, str]:
    abilities = loadouts.abilities(war.sheet_of(captain), captain.character_id)
    loadout = sheet.loadout(using, abilities)
    return loadout, limits.statement(text if outcomes(text) else "", was=was)


def _make(
    war: WarState, captain: Member, risk: Risk, using: str, text: str, *, ahead: bool = False
) -> None:
    """It refuses before it changes anything."""
    turn = war.turn
    if not war.attacking(captain):
        raise Refusal(f"It is {war.captains[turn.offense].name}'s turn to attack.")
    loadout, statement = _read(war, captain, using, text, text if ahead else "")
    loadout = loadouts.renamed(loadout, partial(war.name, captain))  # A host's are stored now.
    loadouts.store(turn, loadout)
    turn.captain, turn.risk = captain.name, risk
    turn.statement, turn.close = war.write(statement, captain), war.close_dice
    turn.edge = loadouts.edge(loadout, close=turn.close, practice=war.game.practice)
    war.record(
        Kind.DECLARED,
        f"{captain.ref} attacks at {risk.word} risk, using {loadouts.template(loadout)}. "
        f"Edge {turn.edge:+}.",
        text=turn.statement,
        instructed_by=captain if ahead else None,
    )
    handshakes.renew(war, OfferKind.DECLARATION, OfferKind.END)
    handshakes.offer(war, OfferKind.DECLARATION, captain)
    clocks.store(war, war.clock.declared(war.waits.clock_time))
    war.enter(Phase.DECLARED)


def _keep(war: WarState, captain: Member, risk: Risk, using: str, text: str) -> None:
    if war.last_turn:
        raise Refusal("This is the last turn, so there is no next attack to declare.")
    if war.attacking(captain):
        raise Refusal(f"The next attack is {war.captains[1 - captain.side].name}'s to declare.")
    loadout, statement = _read(war, captain, using, text)
    captain.declared_ahead = {
        "turn": war.turn.number + 1,
        "risk": risk.value,
        "using": _using(loadout),
        "loadout": loadouts.template(loadout),
        "text": statement,
    }
    war.secret = True


def _using(loadout: Loadout) -> str:
    """A template of it as it is typed."""
    assets = (("and", loadout.item), ("with", loadout.gift))
    return loadout.stat + "".join(f" {joiner} {ref(a.name)}" for joiner, a in assets if a)


def make_kept(war: WarState) -> None:
    """A turn has opened, and its queued changes are made."""
    for member in war.seats:
        if kept := member.declared_ahead:
            try:
                _make_kept(war, member, Risk(kept["risk"]), war.fill(kept["using"]), kept["text"])
            except Refusal as refusal:
                _set_aside(war, member, refusal.reason)


def _make_kept(war: WarState, member: Member, risk: Risk, using: str, text: str) -> None:
    if member.gone or member not in war.captains:
        raise Refusal("You are no longer captain.")
    _make(war, member, risk, using, text, ahead=True)
    member.declared_ahead = None


def take_back(war: WarState, member: Member) -> None:
    _shelve(war, member)
    war.secret = True


def set_all_aside(war: WarState) -> None:
    for member in war.seats:
        if member.declared_ahead:
            _set_aside(war, member, "The war has ended.")


def _set_aside(war: WarState, member: Member, cause: str) -> None:
    _shelve(war, member)
    summary = f"The attack that you declared ahead is not made, and is kept as a draft. {cause}"
    war.record(Kind.QUEUED, summary, to=[member], instructed_by=member)


def _shelve(war: WarState, member: Member) -> None:
    kept, member.declared_ahead = member.declared_ahead, None
    if kept:
        _draft(war, member, kept["turn"], kept["risk"], kept["using"], kept["text"])


def keep_denied(war: WarState, author: Member) -> None:
    turn = war.turn
    _draft(war, author, turn.number, turn.risk, _using(loadouts.of(turn)), str(turn.statement))
    war.record(Kind.QUEUED, "Your attack is kept as a draft.", to=[author])


def _draft(war: WarState, member: Member, turn: int, risk: str, using: str, text: str) -> None:
    if member.character_id:
        step = Step(Move.DECLARE, risk=Risk(risk), using=war.fill(using), number=war.number)
        notifier.current.keep_draft(member.who, step, str(turn), text)

"""The table of a war's phases, and the moves that each allows.

`WarState.require` and `WarState.enter` enforce it. Each handshake adds its own moves.
"""

from parley.core.errors import Refusal
from parley.core.games.phases import PhaseRow, PhaseTable
from parley.core.steps import Step

from .handshakes import HANDSHAKES, OfferKind
from .moves import Move, Phase

ANY_TIME = frozenset(
    {Move.BEGIN, Move.PRACTICE, Move.WATCH, Move.NUDGE, Move.INVEST, Move.DROP, Move.SHOW}
    | {Move.VIEW, Move.LIST, Move.LOG, Move.WHO, Move.CONTRACT, Move.ODDS, Move.SHEET}
    | {Move.TOKENS, Move.TOKEN, Move.TERMS, Move.PUBLISH, Move.SET_STATS, Move.CHAT}
    | {Move.CONSEQUENCES, Move.TEAM, Move.GIFT, Move.ITEM, Move.WRITE_TOKEN, Move.GIVE}
    | {Move.DESTROY, Move.RESOLVE, Move.APPEAL, Move.UNWATCH, Move.SHELVE, Move.STOP_PRACTICE}
    | {Move.REMOVE_SCENE, Move.FIX}
    | {Move.CONTEST, Move.SEE_CONTEST, Move.TAKE_UP, Move.DECLINE, Move.PUSH, Move.DONE}
)
_OPEN = {Move.CANCEL, Move.DENY, Move.JOIN, Move.LEAVE, Move.DISMISS, Move.PROVE}
_ACCEPTED = _OPEN | {Move.EDIT_CONTRACT, Move.SET_TERMS, Move.HAND_OVER, Move.INVITE, Move.NAME}
_SCENES = {Move.POSE, Move.SCENE}
_REMEDIES = {Move.CLAIM, Move.PRESS, Move.END_ALONE, Move.FORFEIT}
_BEGUN = _ACCEPTED | _SCENES | _REMEDIES | {Move.CONCEDE, Move.RESUME}
_NAMING = {Move.EDIT_FACTS, Move.NAME_FACT, Move.INFLICT, Move.NULLIFY, Move.STRIKE}


def _row(
    phase: Phase, doing: str, moves: set[Move], exits: dict[Phase, str]
) -> tuple[Phase, PhaseRow[Phase]]:
    signing = (row.moves(phase) for row in HANDSHAKES.values())
    return phase, PhaseRow(doing, ANY_TIME.union(moves, *signing), exits)


_ROWS = (
    _row(
        Phase.CHALLENGED,
        "the challenge has not been accepted",
        _OPEN | {Move.REJECT, Move.ABANDON},
        {Phase.DRAFTING: "accept", Phase.ENDED: "reject, cancel or lapse"},
    ),
    _row(
        Phase.DRAFTING,
        "the captains have not agreed a contract",
        _ACCEPTED | {Move.ABANDON},
        {Phase.OPENING: "both agree", Phase.ENDED: "abandon"},
    ),
    _row(
        Phase.OPENING,
        "the attacking captain has yet to declare",
        _BEGUN,
        {
            Phase.DECLARED: "lowrisk, medrisk or highrisk",
            Phase.SPENDING: "press",
            Phase.ENDED: "both end",
        },
    ),
    _row(
        Phase.DECLARED,
        "a declaration waits for the defending captain's answer",
        _BEGUN,
        {Phase.SPENDING: "ok or press", Phase.OPENING: "deny or cancel"},
    ),
    _row(
        Phase.SPENDING,
        "counters are being moved, until both captains are ready",
        _BEGUN | {Move.ACT, Move.HOLD},
        {Phase.FACTS: "both ready"},
    ),
    _row(
        Phase.FACTS,
        "the turn is settled and the captains are naming its facts",
        _BEGUN | _NAMING | {Move.DECLARE_AHEAD},
        {Phase.OPENING: "both continue, or press", Phase.ENDED: "the same, in the last turn"},
    ),
    _row(Phase.ENDED, "the war has ended", _SCENES | {Move.EPILOGUE}, {}),
)
PHASES = PhaseTable(dict(_ROWS), last_resort=Phase.ENDED)


def editing(section: str) -> Move:
    """The move that writes this section: the facts, or a part of the contract."""
    return Move.EDIT_FACTS if section == OfferKind.FACTS else Move.EDIT_CONTRACT


def require(phase: Phase, move: Move) -> None:
    if not PHASES.allows(phase, move):
        raise closed(phase, move)


def closed(phase: Phase, move: Move) -> Refusal:
    if move is Move.ABANDON and PHASES.allows(phase, Move.CONCEDE):
        ways_out = Step(Move.END), Step(Move.CONCEDE)
        return Refusal("A war that has begun can't be abandoned.", *ways_out)
    if move in (Move.END_ALONE, Move.FORFEIT, Move.PAUSE) and PHASES.allows(phase, Move.ABANDON):
        return Refusal("No clock runs until the war begins.", Step(Move.SHOW), Step(Move.ABANDON))
    return Refusal(f"You can't {move.phrase} now: {PHASES[phase].doing}.")

"""What only one viewer knows of their own place in a war."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from parley.core import people
from parley.core.storage.work import read

from .. import absence, conf, loadouts
from ..hooks import Loadout
from ..models import Asset, Member, Section, Sheet, Token
from ..rules import counters, facts, tactics
from ..rules.counters import Bucket, Counters
from ..rules.handshakes import BEFORE_THE_ROLL
from ..rules.moves import Move, Phase
from ..rules.phases import PHASES
from ..rules.roll import Risk
from ..state import WarState
from .contracts import Contract, Sections, contract_of
from .standing import against_attacker


@dataclass(frozen=True)
class Holdup:
    """A side that is late. `clause` says what is true of it."""

    clause: str
    since: datetime


@dataclass(frozen=True)
class Remedies:
    #: Their own captain's lateness, if they may claim the seat.
    claim: Holdup | None = None
    #: Since when a stand-in has had their seat.
    take_back: datetime | None = None
    #: The other side's lateness, if they may end the war in either way.
    ending: Holdup | None = None
    #: The attack, and the denied token, that they may press, and whether they may press the facts.
    attack: str = ""
    token: int | None = None
    facts: bool = False


def remedies(war: WarState, member: Member) -> Remedies:
    if not war.timed:
        return Remedies()
    side = member.side
    claim = _holdup(war, side) if absence.may_claim(war, member) and not member.leaving else None
    if member not in war.captains:
        back = war.sides[side].claimed_at if absence.may_take_back(war, member) else None
        return Remedies(claim, back)
    return Remedies(
        claim=claim,
        ending=_holdup(war, 1 - side) if absence.forsaken(war, 1 - side) else None,
        attack=_refused(war) if war.phase in BEFORE_THE_ROLL and war.clock.may_press_attack else "",
        token=next(iter(war.pressable_tokens(side)), None),
        facts=war.phase is Phase.FACTS and war.clock.may_press_facts(side),
    )


def _holdup(war: WarState, side: int) -> Holdup:
    return Holdup(war.fill(absence.holdup(war, side)), war.clock.since)


def _refused(war: WarState) -> str:
    refused = war.turn.refused
    return f"{Risk(refused['risk']).word} risk and edge {refused['edge']:+}"


#: A first step spends no more in one turn. Two who follow it would otherwise turn the first
#: attack back and forth until neither had a move left for the rest of the war.
MOST_ADVISED_ACTS = 2


@dataclass(frozen=True)
class DraftView:
    """A section as the captains are writing it. `changed` is for the contract."""

    changed: bool
    editor: str


@dataclass(frozen=True)
class ActView:
    """An act that the viewer could make, and what would follow from it."""

    into: Bucket
    counters: Counters
    projected: tuple[int, int]
    #: It would leave the attack's outcome against them, and by more than it is now.
    hurts: bool


@dataclass(frozen=True)
class TokenOffer:
    """A token that waits for the viewer's answer."""

    details: str
    wording: str
    points: int


@dataclass(frozen=True)
class Caller:
    """Someone who asks to join the viewer's side or, if not `asking`, is invited to it."""

    who: int
    name: str
    asking: bool
    since: datetime


@dataclass(frozen=True)
class Ahead:
    """Secret: the attack that the viewer has declared for the next turn."""

    turn: int
    risk: Risk
    using: str
    statement: str


@dataclass(frozen=True)
class Own:
    """For a member. `drafts`, `texts`, `contract` and `tokens` are filled only for a captain."""

    who: int
    side: int
    captain: bool
    focus: int
    #: How many acts their Focus and their side's chest allow.
    moves: int
    #: They hold a token, and their side may cash it now.
    may_cash: bool
    best_stat: str  # Empty where a host keeps the sheets.
    #: That of their best stat alone.
    edge: int
    untouched_sheet: bool
    remedies: Remedies
    drafts: Mapping[str, DraftView]
    texts: Mapping[str, str]
    contract: Contract | None
    unsigned_amendment: bool
    tokens: Mapping[int, TokenOffer]
    callers: tuple[Caller, ...]
    acts: tuple[ActView, ...]
    #: The outcome is against them, and a turn's share of their moves would turn it.
    could_turn: bool
    #: They are an ally, and have told their captain that they are ready.
    ready: bool
    #: For a captain: the allies online who have not, and for whom the chest has room.
    unready: tuple[str, ...]
    may_nudge: bool
    #: The open facts, as typed.
    facts: str
    facts_left: int
    owes_epilogue: bool
    #: The consequences that are drafted against them.
    threats: tuple[str, ...]
    #: Those that stand against the captain whose attack they must answer.
    attackers_consequences: tuple[str, ...]
    ahead: Ahead | None
    #: They are a captain, and the other is a player who is offline.
    by_post: bool


@dataclass(frozen=True)
class Invitation:
    side: int
    contract: Contract
    since: datetime


@dataclass(frozen=True)
class Guest:
    """For anyone with a seat, on a side or not."""

    follows: bool = False
    joining: bool = False
    asking: bool = False
    invitation: Invitation | None = None
    dismissed_from: tuple[int, ...] = ()
    #: Others wish to publish the war, and it needs their consent.
    consent_asked: bool = False


def guest(war: WarState, member: Member) -> Guest:
    invitation = None
    if (side := member.invited_to) not in (None, member.joining) and side is not None:
        invitation = Invitation(side, contract_of(war, drafts=False), member.asked_at or war.now)
    wished = war.game.private and not member.consents and any(s.consents for s in war.seats)
    return Guest(
        follows=member.follows,
        joining=member.joining is not None,
        asking=war.asking(member),
        invitation=invitation,
        dismissed_from=tuple(member.dismissed_from),
        consent_asked=wished and member in war.must_consent(),
    )


def own(war: WarState, member: Member) -> Own:
    sheet, captain = war.sheet_of(member), war.sides[member.side].captain_id == member.pk
    sections = war.sections if captain else {}
    facts_left = 0
    if war.phase is Phase.FACTS:
        named = facts.parse(war.drafted(Section.FACTS))
        facts_left = facts.unused(named, war.turn.counters, attacking=war.attacking(member))
    stats = sheet.stats if sheet.practice_id or not conf.SHEET() else {"": 0}
    focus = sheet.focus_at(war.now)
    moves = war.fitting(member, focus)
    best = max(stats, key=stats.__getitem__)
    return Own(
        who=member.who,
        side=member.side,
        captain=captain,
        focus=focus,
        moves=moves,
        may_cash=war.opening_for(member.side)
        and war.token_room(member.side) != 0
        and member.sheet_id in war.prepared,
        best_stat=best.lower(),
        edge=loadouts.edge(Loadout(best, stats[best]), close=war.close_dice) if best else 0,
        untouched_sheet=captain and war.phase is Phase.DRAFTING and _untouched(sheet),
        remedies=remedies(war, member),
        drafts={kind: _draft(war, section) for kind, section in sections.items()},
        texts=Sections(sections, war.drafted),
        contract=contract_of(war, drafts=True) if captain else None,
        unsigned_amendment=captain and war.unsigned_amendment,
        tokens=_tokens(war, member) if captain else {},
        callers=tuple(
            Caller(seat.who, seat.name, war.asking(seat), seat.asked_at or war.now)
            for seat in war.at_the_door
            if _door(war, seat) == member.side
        ),
        acts=_acts(war, member) if moves and PHASES.allows(war.phase, Move.ACT) else (),
        could_turn=war.phase is Phase.SPENDING and _could_turn(war, member, moves),
        ready=war.ready_ally(member),
        unready=_unready(war, member) if captain and war.phase is Phase.SPENDING else (),
        may_nudge=any(war.waits.worth_nudging(each) for each in war.captains if each != member),
        facts=war.drafted(Section.FACTS),
        facts_left=facts_left,
        owes_epilogue=bool(war.game.begun_at and war.game.ended_at and not member.epilogue),
        threats=_threats(war, member),
        attackers_consequences=against_attacker(war, member.who),
        ahead=_ahead(war, member),
        by_post=captain and _offline(war.captains[1 - member.side]),
    )


def _unready(war: WarState, captain: Member) -> tuple[str, ...]:
    allies = (each for each in war.players if each.side == captain.side and each != captain)
    return tuple(
        ally.name
        for ally in allies
        if people.online(ally.character_id) and not war.ready_ally(ally) and war.fitting(ally, 1)
    )


def _threats(war: WarState, member: Member) -> tuple[str, ...]:
    exposed = war.phase is Phase.FACTS and any(member.pk in side for side in war.exposed)
    return tuple(war.drafted_consequences().get(member.pk, ())) if exposed else ()


def _ahead(war: WarState, member: Member) -> Ahead | None:
    if kept := member.declared_ahead:
        return Ahead(kept["turn"], Risk(kept["risk"]), war.fill(kept["loadout"]), kept["text"])
    return None


def _offline(member: Member) -> bool:
    return not (member.computer or people.online(member.character_id))


def _door(war: WarState, seat: Member) -> int | None:
    """The side that they ask to join, or whose invitation they have yet to answer."""
    if war.asking(seat):
        return seat.joining
    return None if seat.invited_to == seat.joining else seat.invited_to


def _untouched(sheet: Sheet) -> bool:
    usual = set(sheet.stats.values()) == {conf.STAT_START()}
    return usual and not (sheet.practice_id or conf.SHEET() or read(Asset, sheet_id=sheet.pk))


def _draft(war: WarState, section: Section) -> DraftView:
    editor = war.editor_of(section)
    return DraftView(section.text != section.signed, editor.name if editor else "")


def _tokens(war: WarState, captain: Member) -> dict[int, TokenOffer]:
    offerers = {o.token_id: war.seat(o.member_id) for o in war.cashouts if o.side != captain.side}
    found = {}
    for token in read(Token, id=list(offerers)) if offerers else ():
        points = war.points_of(offerers[token.pk], token)
        found[token.pk] = TokenOffer(token.details(points), token.wording, points)
    return found


def _could_turn(war: WarState, member: Member, moves: int) -> bool:
    needed = tactics.moves_to_turn(war.turn.counters, attacking=war.attacking(member))
    if war.turn.pressed_by or not 0 < needed <= min(moves, MOST_ADVISED_ACTS):
        return False
    made = sum(bool(bucket) for _, who, bucket in war.stakes if who == member.pk)
    return made + needed <= MOST_ADVISED_ACTS


def _acts(war: WarState, member: Member) -> tuple[ActView, ...]:
    scores, turn = war.scores, war.turn
    attacking = member.side == turn.offense
    return tuple(
        ActView(
            into,
            after,
            after.settled(scores, offense=turn.offense),
            hurts=not (turn.pressed_by or into is Bucket.YOURFACTS or after.succeeds == attacking),
        )
        for into, after in counters.outcomes(turn.counters, attacking=attacking)
    )

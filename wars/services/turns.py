"""A turn, from the roll to the signed facts."""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.texts import HIDDEN

from .. import conf, dice, loadouts
from ..hooks import Attempt
from ..journal import Kind
from ..models import Member, Section
from ..rules import counters, fact_words, facts, marks, prose, result, roll
from ..rules.counters import Bucket, Counters
from ..rules.handshakes import HOLDING, OfferKind
from ..rules.moves import Ending, Move, Phase
from ..rules.roll import Risk, Roll
from ..state import WarState
from . import alts, cashouts, clocks, endings, fact_drafts, handshakes, ledger, openings, texts


def close(war: WarState, *, agreed: bool) -> None:
    war.sections[Section.FACTS].unlock()
    fact_drafts.put_on_record(war, agreed=agreed)
    if war.last_turn:
        endings.finish(war, Ending.LENGTH, "That was the last turn.")
    else:
        openings.next_turn(war)


OUTCOMES = {True: "succeeds", False: "fails"}
#: How many of the other side's acts a held ready outlasts.
HELD_THROUGH = 1


def make_roll(war: WarState, cause: str = "") -> None:
    """`cause` begins the entry."""
    turn, rolled = war.turn, _roll(war)
    turn.counters = Counters(*rolled.counters)
    turn.rolled, turn.total = list(rolled.counters), sum(rolled.counters)
    turn.dice, turn.direct_points = [list(group) for group in rolled.dice], rolled.direct_points
    offense = war.sides[turn.offense]
    offense.score += turn.direct_points
    for captain in war.captains:
        alts.contribute(war, captain)
    war.enter(Phase.SPENDING)
    handshakes.lapse(war, rolling=True)
    handshakes.renew(war, OfferKind.READY)
    row = result.buckets(
        [f"{side.ref}'s" for side in war.sides], turn.counters, offense=turn.offense
    )
    summary = f"{cause}The counters fall{marks.drawn(f': {result.bucket_line(row)}')}."
    if turn.direct_points:
        summary += f" {offense.ref} gains {words.count(turn.direct_points, 'point')} outright, "
        summary += "by this game's own roll." if war.hosted else _for_twenties(turn.dice)
    war.record(Kind.ROLLED, summary, counters=turn.rolled, offense=turn.offense, dice=turn.dice)


def _for_twenties(thrown: list[list[int]]) -> str:
    twenties = sum(group[0] == 20 for group in thrown)
    return f"for {'a natural 20' if twenties == 1 else f'{twenties} natural 20s'}."


def _roll(war: WarState) -> Roll:
    turn, risk = war.turn, Risk(war.turn.risk)
    if not war.hosted:
        return roll.roll(conf.dice(risk, close=turn.close), turn.edge, dice.source)
    offense, defense = (
        loadouts.captain(war.sheet_of(member), member.character_id)
        for member in (war.captains[turn.offense], war.captains[1 - turn.offense])
    )
    attempt = Attempt(risk, turn.edge, loadouts.of(turn), offense, defense)
    return dice.hosted_roll(attempt, dice.source)


def act(*, actor: Actor, number: int, into: Bucket, text: str) -> None:
    """Spend one Focus to move one counter. Only a captain who holds may stay ready."""
    with WarState.play(number, actor, Move.ACT) as war:
        member, turn = war.player(actor), war.turn
        said, before = war.posed(member, text), turn.counters
        turn.counters = counters.move(before, into=into, attacking=war.attacking(member))
        alts.require_may_spend(war, member)
        if war.fitting(member, 1) < 1:
            raise Refusal("Your side's chest is empty, so it has no moves left. Nothing was spent.")
        ledger.change(war, ledger.of_member(war, member), -1, f"{war.label}, turn {turn.number}")
        ledger.stake(war, member, focus=1, bucket=into.value, statement=said)
        owner = war.sides[member.side if into.yours else 1 - member.side]
        summary = f"{member.ref} moves a counter into {owner.ref}'s {into.holds}"
        summary += "." if into.yours else ", out of their score."
        flipped = turn.counters.succeeds != before.succeeds and not turn.pressed_by
        if flipped:
            summary += marks.drawn(f" The attack now {OUTCOMES[not before.succeeds]}.")
        war.record(Kind.ACTED, summary, text=said, bucket=into.value, counters=list(turn.counters))
        _review_ready(war, member, flipped=flipped)
        review_allies(war, member, flipped=flipped)


def _review_ready(war: WarState, mover: Member, *, flipped: bool) -> None:
    ready, turn = war.offer(OfferKind.READY), war.turn
    if ready and ready.holds is not None:
        left = ready.holds - (mover.side != ready.side)
        losing = turn.counters.succeeds != (ready.side == turn.offense)
        if left >= 0 and not (flipped and losing):
            ready.holds = left
            handshakes.carry_over(war, ready)
            return
    handshakes.renew(war, OfferKind.READY)


def ready(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarState.play(number, actor, Move.READY) as war:
        member = war.player(actor)
        if member in war.captains:
            _sign_ready(war, member, version, "is ready")
        else:
            ally_ready(war, member)


def _sign_ready(war: WarState, captain: Member, version: int | None, deed: str) -> None:
    cashouts.require_answered(war, captain)
    if handshakes.sign(war, OfferKind.READY, captain, version, deed):
        _settle(war)
    else:
        clocks.store(war, war.clock.readied(captain.side, war.waits.clock_time))


def hold(*, actor: Actor, number: int, version: int | None = None) -> None:
    """Be ready, and stay so through some acts. A captain who is ready already may add that.

    A hold is public, since the other captain must know whether an act will cost another wait.
    """
    with WarState.play(number, actor, Move.HOLD) as war:
        captain, waiting = war.captain(actor), war.offer(OfferKind.READY)
        own = waiting is not None and waiting.side == captain.side
        if waiting and own and waiting.holds != HELD_THROUGH:
            handshakes.remove(war, waiting)
        _sign_ready(war, captain, version, "is ready" if waiting and not own else HOLDING)
        if signed := war.offer(OfferKind.READY):
            signed.holds, signed.at = HELD_THROUGH, (waiting or signed).at


def _settle(war: WarState) -> None:
    turn = war.turn
    scores = turn.counters.settled(war.scores, offense=turn.offense)
    for side, score in zip(war.sides, scores, strict=True):
        side.score = score
    turn.succeeded, turn.scores = turn.counters.succeeds, list(war.scores)
    war.enter(Phase.FACTS)
    handshakes.renew(war, OfferKind.FACTS)
    outcome = (
        "settles with no outcome, as it was pressed"
        if turn.pressed_by
        else OUTCOMES[turn.succeeded]
    )
    offense, defense = war.captains[turn.offense], war.captains[1 - turn.offense]
    facts_won = (
        f" {offense.ref} may name {words.count(turn.offense_facts, 'fact')}, "
        f"and {defense.ref} {turn.defense_facts}."
    )
    told = prose.outcome(turn.statement, succeeded=turn.succeeded, hidden=HIDDEN)
    war.record(
        Kind.SETTLED,
        f"The attack {outcome}. {war.score_line}.{marks.drawn(facts_won)}",
        text=turn.statement if told else "",
        succeeded=turn.succeeded,
        scores=turn.scores,
    )


def add_fact(
    *, actor: Actor, number: int, text: str, against: int | None = None, cancels: int | None = None
) -> None:
    """Add one line for any member's side: a plain fact, a consequence or a cancellation."""
    move = Move.INFLICT if against else Move.NAME_FACT if cancels is None else Move.NULLIFY
    with WarState.play(number, actor, move) as war:
        member, victim = war.player(actor), war.find(against)
        if against and victim is None:
            raise Refusal(f"They are not in {war.label}.", Step(Move.WHO))
        name = ""
        if victim:
            names = {**war.names_for_facts, victim.pk: victim.name}
            name = facts.naming(victim.pk, names, war.exposed[1 - member.side])
        line = facts.line(
            attacking=war.attacking(member),
            text=limits.statement(text, "fact"),
            against=name,
            cancels=cancels,
        )
        if not facts.parse(line):
            raise Refusal("That can't be written as a fact. Check its name or number.")
        text = f"{war.drafted(Section.FACTS)}\n{line}"
        texts.store(war, member, war.sections[Section.FACTS], text, naming=True)


def strike(*, actor: Actor, number: int, fact: int, text: str = "") -> None:
    """Take out a fact, with any cancellation of it. `text` says why."""
    with WarState.play(number, actor, Move.STRIKE) as war:
        captain, section = war.captain(actor), war.sections[Section.FACTS]
        texts.free_lock(war, captain, section)
        struck, rest = fact_words.struck(war.drafted(Section.FACTS), fact)
        summary = f"{captain.ref} strikes fact {fact}"
        if struck.attacking != war.attacking(captain):
            summary += f", and asks {war.captains[1 - captain.side].ref} for another"
        why = limits.statement(text, "reason") if text else ""
        war.record(Kind.STRUCK, summary + (":" if why else "."), text=why, to=war.players)
        texts.store(war, captain, section, rest, struck=fact)


def sign_facts(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarState.play(number, actor, Move.CONTINUE) as war:
        captain = war.captain(actor)
        fact_drafts.check(war, war.drafted(Section.FACTS))
        if handshakes.sign(war, OfferKind.FACTS, captain, version, "agrees to the facts"):
            close(war, agreed=True)
        else:
            clocks.store(war, war.clock.signed(captain.side, war.waits.clock_time))


def ally_ready(war: WarState, ally: Member) -> None:
    captain = war.captains[ally.side]
    if war.ready_ally(ally):
        raise Refusal(f"You are ready already. The turn is for {captain.name} to close.")
    ally.ready_in = war.chapter
    _tell(war, ally, f"{ally.ref} tells {captain.ref} that they are ready.")


def take_back_ready(war: WarState, ally: Member) -> None:
    ally.ready_in = None
    _tell(war, ally, f"{ally.ref} is no longer ready.")


def review_allies(war: WarState, mover: Member, *, flipped: bool) -> None:
    """An act ends its mover's ready, and those of the side that it turns the outcome against."""
    for ally in filter(war.ready_ally, war.players):
        if ally == mover or (flipped and war.turn.counters.succeeds != war.attacking(ally)):
            ally.ready_in = None


def _tell(war: WarState, ally: Member, summary: str) -> None:
    captain = war.captains[ally.side]
    readers = [ally] if captain.who in war.muting(ally) else [ally, captain]
    war.record(Kind.READIED, summary, to=readers)

"""A turn, from the declaration to the signed facts."""

from parley.core import limits, quick, words
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import conf, resolving
from ..hooks import Attempt
from ..journal import Kind
from ..models import Consequence, Member, Section, Stake
from ..rules import counters, facts, roll, sheet
from ..rules.counters import Bucket, Counters
from ..rules.phases import Matter, Move, Phase
from ..rules.roll import Risk, Roll
from ..table import WarTable
from . import alts, handshakes, ledger, openings, texts

OUTCOMES = {True: "succeeds", False: "fails"}


def declare(*, actor: Actor, number: int, risk: Risk, using: str, text: str) -> None:
    with WarTable.play(number, actor, Move.DECLARE) as war:
        captain, turn = war.captain(actor), war.turn
        if not war.attacking(captain):
            raise Refusal(f"It is {war.captains[turn.offense].name}'s turn to attack.")
        if war.cashouts:
            offered = words.listed(war.seat(offer.member_id).name for offer in war.cashouts)
            raise Refusal(f"Nobody declares while a token is on offer, as from {offered}.")
        abilities = resolving.abilities(war.sheet_of(captain), captain.character_id)
        loadout = sheet.loadout(using, abilities)
        turn.statement = limits.statement(text if sheet.outcomes(text) else "")
        turn.captain, turn.risk = captain.name, risk
        turn.loadout, turn.edge = resolving.stored(loadout), resolving.edge(loadout)
        war.game.phase = Phase.DECLARED
        war.record(
            Kind.DECLARED,
            f"{captain.name} attacks at {risk.word} risk, using {loadout}. Edge {turn.edge:+}.",
            text=turn.statement,
        )
        handshakes.renew(war, Matter.DECLARATION, Matter.END)
        handshakes.offer(war, Matter.DECLARATION, captain)


def make_roll(war: WarTable, defender: Member) -> None:
    turn, rolled = war.turn, _roll(war)
    turn.counters = Counters(*rolled.counters)
    turn.rolled, turn.total = list(rolled.counters), sum(rolled.counters)
    turn.dice, turn.direct_points = [list(group) for group in rolled.dice], rolled.direct_points
    offense = war.sides[turn.offense]
    offense.score += turn.direct_points
    for captain in war.captains:
        alts.contribute(war, captain)
    war.game.phase = Phase.SPENDING
    handshakes.renew(war, Matter.READY)
    dice = " ".join(f"({','.join(map(str, group))})" for group in turn.dice)
    label = "The dice" if _hosted(war) else "The dice, a d20 and a d6 for each counter"
    summary = f"{defender.name} approves. " + (f"{label}: {dice}." if dice else "It is rolled.")
    if turn.direct_points:
        summary += f" {offense.name} gains {words.count(turn.direct_points, 'point')} outright."
    war.record(Kind.ROLLED, summary, counters=turn.rolled, offense=turn.offense)


def _hosted(war: WarTable) -> bool:
    return bool(conf.RESOLVER()) and not war.game.practice


def _roll(war: WarTable) -> Roll:
    turn, risk = war.turn, Risk(war.turn.risk)
    if not _hosted(war):
        return roll.roll(conf.dice(risk), turn.edge, resolving.source)
    offense, defense = (
        resolving.captain(war.sheet_of(member), member.character_id)
        for member in (war.captains[turn.offense], war.captains[1 - turn.offense])
    )
    attempt = Attempt(risk, turn.edge, resolving.restored(turn.loadout), offense, defense)
    return resolving.hosted_roll(attempt, resolving.source)


def act(*, actor: Actor, number: int, into: Bucket, text: str) -> None:
    """Spend one Focus to move one counter. Neither captain stays ready."""
    with WarTable.play(number, actor, Move.ACT) as war:
        member, turn = war.player(actor), war.turn
        text, before = limits.statement(text), turn.counters
        turn.counters = counters.move(before, into=into, attacking=war.attacking(member))
        alts.require_may_spend(war, member)
        ledger.change(ledger.lock(member.sheet_id), -1, f"{war.label}, turn {turn.number}")
        stake = Stake(
            turn=turn, member=member, side=member.side, focus=1, bucket=into, statement=text
        )
        quick.append([stake])
        alts.contribute(war, member)
        owner = war.sides[member.side if into.yours else 1 - member.side]
        summary = f"{member.name} moves a counter into {owner.name}'s {into.holds}."
        if turn.counters.succeeds != before.succeeds:
            summary += f" That flips the outcome: the attack now {OUTCOMES[not before.succeeds]}."
        war.record(Kind.ACTED, summary, text=text, bucket=into.value, counters=list(turn.counters))
        handshakes.renew(war, Matter.READY)


def ready(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarTable.play(number, actor, Move.READY) as war:
        if handshakes.sign(war, Matter.READY, war.captain(actor), version, "is ready"):
            _settle(war)


def _settle(war: WarTable) -> None:
    turn = war.turn
    offense, defense = war.sides[turn.offense], war.sides[1 - turn.offense]
    offense.score += turn.offense_score
    defense.score += turn.defense_score
    for side in war.sides:
        side.deposed, side.claimed_at = None, None
    turn.succeeded, turn.scores = turn.counters.succeeds, list(war.scores)
    war.game.phase = Phase.FACTS
    handshakes.renew(war, Matter.FACTS)
    war.record(
        Kind.SETTLED,
        f"The attack {OUTCOMES[turn.counters.succeeds]}. {war.score_line}. "
        f"{offense.name} may name {words.count(turn.offense_facts, 'fact')}, "
        f"and {defense.name} {turn.defense_facts}.",
        text=sheet.outcomes(turn.statement).get("success" if turn.succeeded else "failure", ""),
        succeeded=turn.succeeded,
        scores=turn.scores,
    )


def add_fact(
    *, actor: Actor, number: int, text: str, against: str = "", cancels: int | None = None
) -> None:
    """Add one line for the actor's side: a plain fact, a consequence or a cancellation."""
    with texts.editing(actor, number, Section.FACTS) as (war, captain, section):
        named = words.matches(against, dict.fromkeys(seat.name for seat in war.seats))
        line = facts.line(
            attacking=war.attacking(captain),
            text=limits.statement(text, "fact"),
            against=named[0] if len(named) == 1 else against,
            cancels=cancels,
        )
        if not facts.parse(line):
            raise Refusal("That can't be written as a fact. Check its name or number.")
        texts.store(war, captain, section, f"{section.text}\n{line}")


def sign_facts(*, actor: Actor, number: int, version: int | None = None) -> None:
    with WarTable.play(number, actor, Move.CONTINUE) as war:
        captain, section = war.captain(actor), war.sections[Section.FACTS]
        texts.require_unedited(war, [section])
        if not handshakes.sign(war, Matter.FACTS, captain, version, "agrees to the facts"):
            return
        Consequence.objects.bulk_create(
            Consequence(turn=war.turn, member_id=member, text=text)
            for member, text in texts.consequences(war, section.text)
        )
        war.turn.facts = section.text
        summary = "The facts are agreed:" if section.text else "No facts are named."
        war.record(Kind.FACTS, summary, text=facts.numbered(section.text))
        section.text, section.editor, section.touched_at = "", None, None
        openings.next_turn(war)

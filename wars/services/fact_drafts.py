"""Checking a draft of the facts, telling those whom it concerns, and ending a consequence.

Only members read a draft. It enters the record when the turn closes or the war ends, since a fact
that was struck out is no part of the story.
"""

import dataclasses
from collections import Counter

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.record import diff
from parley.core.steps import Step
from parley.core.storage.work import read_columns

from ..journal import Kind
from ..models import Consequence, Fact, Member, Section, Text
from ..reads import consequences
from ..rules import facts
from ..rules.moves import Move
from ..state import WarState


def check(war: WarState, text: str) -> dict[facts.Fact, int]:
    """Refuse a text of facts that can't stand. Returns whom each consequence in it falls on."""
    named, names, victims = facts.parse(text), war.names_for_facts, {}
    facts.check(named, war.turn.counters)
    for fact in (fact for fact in named if fact.against):
        exposed = war.exposed_to(fact.attacking)
        if (victim := facts.victim(fact, names, exposed)) is None:
            open_to = map(names.__getitem__, exposed)
            raise facts.unexposed(fact.against, open_to, attacking=fact.attacking)
        victims[fact] = victim
    most = war.game.terms.get("consequences")
    for victim, count in Counter(victims[fact] for fact in facts.standing(named)).items():
        if most is not None and count > most:
            raise Refusal(
                f"The terms allow {words.count(most, 'consequence')} on one character in a turn, "
                f"and that makes {count} on {names[victim]}.",
                Step(Move.EDIT_FACTS),
            )
    return victims


def standard(war: WarState, text: str) -> str:
    """A text of facts as the editor would show it once it is stored."""
    victims, pieces = check(war, text), []
    for piece in facts.pieces(text):
        if isinstance(piece, facts.Fact) and piece.against:
            exposed = war.exposed_to(piece.attacking)
            name = facts.naming(victims[piece], war.names_for_facts, exposed)
            piece = dataclasses.replace(piece, against=name)
        pieces.append(piece)
    return facts.joined(pieces)


def template(war: WarState) -> str:
    return "\n".join(row.template for row in war.facts)


def put_on_record(war: WarState, *, agreed: bool) -> None:
    """No consequence holds unless the facts are agreed."""
    for row in war.facts:
        row.recorded = True
    for row in war.standing() if agreed else ():
        war.add(Consequence(turn=war.turn, member_id=row.victim_id or 0, text=row.text))
    war.turn.disputed = not agreed
    heading = "The facts are agreed." if agreed else "The facts are disputed, and none holds."
    writers = read_columns(Text, "seat_id", id=[row.text.id for row in war.facts if row.text.id])
    war.record(
        Kind.FACTS,
        (_lapsed(war) if agreed else "") + (heading if war.facts else "No facts are named."),
        template=template(war),
        sides=war.fact_sides,
        writers=sorted({pk for (pk,) in writers if pk}),
    )


def _lapsed(war: WarState) -> str:
    named, turn = facts.parse(war.drafted(Section.FACTS)), war.turn
    return "".join(
        f"{captain.ref} lets {words.count(left, 'fact')} lapse. "
        for captain in war.captains
        if (left := facts.unused(named, turn.counters, attacking=war.attacking(captain)))
    )


def _rewrite(war: WarState, writer: Member, text: str, struck: int) -> None:
    """Make the rows say this. A line that is kept keeps its text, hidden or not."""
    victims, pieces = check(war, text), facts.pieces(text) if text else []
    named = [row for row in war.facts if row.attacking is not None]
    old = [row for row in war.facts if not (struck and row is named[struck - 1])]
    new = [(p.attacking, p.text) if isinstance(p, facts.Fact) else (None, p) for p in pieces]
    kept = diff.kept([(row.attacking, row.text) for row in old], new)
    added = war.write_all(["" if at in kept else line[1] for at, line in enumerate(new)], writer)
    rows = []
    for at, piece in enumerate(pieces):
        said = old[kept[at]].text if at in kept else added[at]
        rows.append(row := Fact(turn=war.turn, place=at, attacking=new[at][0], text=said))
        if isinstance(piece, facts.Fact):
            row.cancels = piece.cancels
            war.aim(row, victims.get(piece))
    war.remove(*war.facts)
    war.append(rows)
    war.facts = [*map(war.track, rows)]


def replace(
    war: WarState, writer: Member, text: str, summary: str, struck: int, *, named: bool = False
) -> None:
    """Every member is shown the change. `struck` is the number of a fact that it takes out."""
    old, was, threats = war.drafted(Section.FACTS), template(war), war.drafted_consequences()
    _rewrite(war, writer, text, struck)
    war.record(
        Kind.EDITED,
        summary,
        template=template(war),
        was=was,
        to=war.players,
        section=Section.FACTS,
        sides=war.fact_sides,
        named=named,
    )
    for victim, drafted in war.drafted_consequences().items():
        member = war.seat(victim)
        if member.playing and member != writer and set(drafted) - set(threats.get(victim, ())):
            threat = f"{writer.ref} drafts a consequence for {member.ref}."
            war.record(Kind.THREATENED, threat, to=[member])
    if colour := set(facts.colour(text)) - set(facts.colour(old)):
        lines = words.count(len(colour), "line is", "lines are")
        summary = f"Your side has no more facts to name, so {lines} only colour."
        war.record(Kind.EDITED, summary, to=[writer], section=Section.FACTS)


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

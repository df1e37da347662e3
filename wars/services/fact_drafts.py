"""Checking a draft of the facts, and telling those whom it concerns.

Only members read a draft. It enters the record once both captains sign, since a refused fact is no
part of the story.
"""

from collections import Counter

from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Step

from ..journal import Kind
from ..models import Member, Section
from ..rules import fact_words, facts
from ..rules.moves import Move
from ..state import WarState
from . import origins


def consequences(war: WarState, text: str) -> list[tuple[int, str]]:
    """Check a text of facts. Returns the consequences that stand, as (member's id, text)."""
    named = facts.parse(text)
    facts.check(named, war.turn.counters)
    names, victims = war.names_for_facts, war.victims(named)
    for fact, victim in victims.items():
        if victim is None:
            exposed = map(names.__getitem__, war.exposed_to(fact))
            raise facts.unexposed(fact.against, exposed, attacking=fact.attacking)
    standing = [(victims[fact] or 0, fact.text) for fact in facts.standing(named)]
    most = war.game.terms.get("consequences")
    for victim, count in Counter(victim for victim, _ in standing).items():
        if most is not None and count > most:
            raise Refusal(
                f"The terms allow {words.count(most, 'consequence')} on one character in a turn, "
                f"and that makes {count} on {names[victim]}.",
                Step(Move.EDIT_FACTS),
            )
    return standing


def replace(war: WarState, captain: Member, text: str, summary: str) -> None:
    """Every member is shown the change."""
    section, threats = war.sections[Section.FACTS], war.drafted_consequences()
    data, old, section.text = origins.writing(section, text), section.text, text
    war.record(
        Kind.EDITED,
        summary,
        text=fact_words.told(text, war.labels),
        original=text,
        to=war.players,
        changes=fact_words.changes(old, text, war.labels),
        **data,
    )
    for victim, drafted in war.drafted_consequences().items():
        member = war.seat(victim)
        if member.playing and member != captain and set(drafted) - set(threats.get(victim, ())):
            threat = f"{captain.name} drafts a consequence for {member.name}."
            war.record(Kind.THREATENED, threat, to=[member])
    left = facts.unused(facts.parse(text), war.turn.counters, attacking=war.attacking(captain))
    if left and (colour := set(facts.colour(text)) - set(facts.colour(old))):
        form = facts.role(war.attacking(captain))
        war.record(
            Kind.EDITED,
            f"You added {words.count(len(colour), 'line')} of colour, which counts as no fact, "
            f"and have {words.count(left, 'fact')} left to name. To make a line count, "
            f"begin it with '{form}:', or name it as a fact.",
            to=[captain],
            section=section.kind,
        )

"""Closing a turn once its facts are signed or pressed, which may end the war."""

from parley.core import words

from ..journal import Kind
from ..models import Consequence, Section
from ..rules import facts
from ..rules.vocabulary import Ending, Phase
from ..state import WarState
from . import endings, fact_drafts, openings


def close(war: WarState) -> None:
    turn, section = war.turn, war.sections[Section.FACTS]
    section.unlock()
    if standing_in := _holding(war):
        turn.held = True
        war.record(
            Kind.CAPTAIN,
            f"The last turn can't close under a stand-in. It closes once {standing_in} is captain "
            "in full, and no clock runs until then.",
        )
        return
    turn.held = False
    if turn.facts_pressed_by:
        fact_drafts.clear(war)
    for row in war.facts:
        row.signed = True
    for row in war.standing():
        war.add(Consequence(turn=turn, member_id=row.victim_id or 0, text=row.text))
    summary = _lapsed(war) + ("The facts are agreed:" if war.facts else "No facts are named.")
    war.record(Kind.FACTS, summary, template=fact_drafts.template(war), sides=war.fact_sides)
    if war.last_turn:
        endings.finish(war, Ending.LENGTH, "That was the last turn.")
    else:
        openings.next_turn(war)


def _lapsed(war: WarState) -> str:
    named, turn = facts.parse(war.drafted(Section.FACTS)), war.turn
    return "".join(
        f"{captain.ref} lets {words.count(left, 'fact')} lapse. "
        for captain in war.captains
        if (left := facts.unused(named, turn.counters, attacking=war.attacking(captain)))
        if not turn.facts_pressed_by
    )


def release(war: WarState) -> None:
    """Close a turn that was held, if no stand-in is left."""
    if war.phase is Phase.FACTS and war.turn.held and not _holding(war):
        close(war)


def _holding(war: WarState) -> str:
    """The name of a stand-in who keeps this turn from closing, or "".

    No clock runs meanwhile, so the signed facts are final and nobody else may claim the seat. If
    the old captain comes back first, both sign again.
    """
    names = [captain.ref for captain in war.captains if war.stand_in(captain.side)]
    return names[0] if names and war.last_turn else ""

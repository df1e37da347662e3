"""Closing a turn once its facts are signed or pressed, which may end the war."""

from parley.core import words
from parley.core.errors import Refusal

from ..journal import Kind
from ..models import Consequence, Section
from ..rules import fact_words, facts
from ..rules.handshakes import OfferKind
from ..rules.vocabulary import Ending, Phase
from ..state import WarState
from . import endings, fact_drafts, handshakes, openings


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
    turn.held, turn.facts, section.text = False, "" if turn.facts_pressed_by else section.text, ""
    for member, text in fact_drafts.consequences(war, turn.facts):
        war.add(Consequence(turn=turn, member_id=member, text=text))
    summary = _lapsed(war) + ("The facts are agreed:" if turn.facts else "No facts are named.")
    text = fact_words.told(turn.facts, war.labels)
    war.record(Kind.FACTS, summary, text=text, original=turn.facts)
    if war.last_turn:
        endings.finish(war, Ending.LENGTH, "That was the last turn.")
    else:
        openings.next_turn(war)


def _lapsed(war: WarState) -> str:
    named, turn = facts.parse(war.turn.facts), war.turn
    return "".join(
        f"{captain.name} lets {words.count(left, 'fact')} lapse. "
        for captain in war.captains
        if (left := facts.unused(named, turn.counters, attacking=war.attacking(captain)))
        if not turn.facts_pressed_by
    )


def release(war: WarState) -> None:
    """Close a turn that was held, if no stand-in is left."""
    if war.phase is not Phase.FACTS or not war.turn.held or _holding(war):
        return
    try:
        fact_drafts.consequences(war, war.sections[Section.FACTS].text)
    except Refusal:  # Someone whom they name has been renamed, so the captains must sign again.
        war.turn.held, war.turn.facts_pressed_by = False, ""
        handshakes.renew(war, OfferKind.FACTS)
    else:
        close(war)


def _holding(war: WarState) -> str:
    """The name of a stand-in who keeps this turn from closing, or "".

    No clock runs meanwhile, so the signed facts are final and nobody else may claim the seat. If
    the old captain comes back first, both sign again.
    """
    names = [captain.name for captain in war.captains if war.stand_in(captain.side)]
    return names[0] if names and war.last_turn else ""

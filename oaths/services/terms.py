"""The host's say over a story's terms, length and premise."""

from datetime import timedelta
from typing import Any

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.games.clocks import wait_under
from parley.core.games.terms import PRIVATE, READERS, Terms, exact_span
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.texts import NOTHING

from .. import conf
from ..journal import Kind
from ..rules import terms
from ..rules.moves import Move
from ..state import StoryState
from . import door
from .base import hosting


def change(*, actor: Actor, number: int, typed: str) -> None:
    """`typed` is `standard`, `none` or some of `name=value`."""
    with hosting(number, actor, Move.SET_TERMS) as story:
        new = read(story, typed, Step(Move.TERMS), Step(Move.SET_TERMS))
        if story.game.private and READERS.value(new) != PRIVATE:
            cause = "A private story becomes public only if its players agree to publish it."
            raise Refusal(cause, Step(Move.PUBLISH))
        put_in_force(story, new)


def read(story: StoryState, typed: str, *steps: Step) -> dict[str, Any]:
    """The terms that `typed` asks for."""
    try:
        return story.term_table.changed(story.terms, typed, terms.standard(story.game.rules))
    except Refusal as refusal:
        raise Refusal(refusal.reason, *steps) from None


def put_in_force(story: StoryState, new: Terms) -> None:
    game, old = story.game, story.terms
    new = dict(new)
    if game.begun_at:
        if new.get(terms.LENGTH) == terms.BY_PLAYERS:
            new[terms.LENGTH] = story.length_by_players
        _require_open_to_change(story, new)
    length = new.get(terms.LENGTH)
    if length != old.get(terms.LENGTH):
        _fix_length(story, story.length_by_players if length == terms.BY_PLAYERS else length)
    stored = {n: value for n, value in new.items() if n != terms.LENGTH or isinstance(value, str)}
    story.set_terms(stored)
    if game.private:
        for seat in story.seats:
            seat.watching = False
            if seat.asking:
                door.close_to(story, seat, f"{seat.ref}'s request for a seat lapses.")
    story.record(Kind.TERMS, f"The terms are set. {words.one_line(story.term_wording)}")


def _require_open_to_change(story: StoryState, new: Terms) -> None:
    """Once the cards are dealt."""
    for name, term in story.term_table.terms.items():
        if term.value(story.terms) != term.value(new) and name not in terms.AFTER_THE_DEAL:
            raise Refusal(
                f"The cards are dealt, so {name} can't change. You may still change length, or "
                "lengthen pace.",
                Step(Move.TERMS),
            )
    if wait_under(new) < story.waits.wait:
        now = exact_span(story.waits.wait // timedelta(seconds=1))
        raise Refusal(
            f"The cards are dealt, so pace can only be lengthened, from {now}.", Step(Move.TERMS)
        )


def set_length(*, actor: Actor, number: int, conflicts: int | None) -> None:
    with hosting(number, actor, Move.LENGTH) as story:
        announce_length(story, conflicts)


def announce_length(story: StoryState, conflicts: int | None) -> None:
    _fix_length(story, conflicts)
    if conflicts is None:
        story.record(Kind.LENGTH, "The story has no set length.")
    else:
        story.record(Kind.LENGTH, f"The story will run for {words.count(conflicts, 'conflict')}.")


def _fix_length(story: StoryState, conflicts: int | None) -> None:
    game = story.game
    if game.ending:
        raise Refusal(f"{story.label} is drawing to a close already.")
    if conflicts is not None and not game.finished < conflicts <= conf.MAX_LENGTH():
        raise Refusal(
            f"The length must be from {game.finished + 1} to {conf.MAX_LENGTH()} conflicts.",
            Step(Move.LENGTH),
            Step(Move.LENGTH, "Set no length", conflicts="none"),
        )
    game.length = conflicts
    game.terms = {name: value for name, value in game.terms.items() if name != terms.LENGTH}


def settle_length(story: StoryState) -> None:
    """At the deal, a length that followed the number of players stops following it.

    It follows until then because a story has the standard terms before anyone has joined.
    """
    if terms.LENGTH in story.game.terms:
        _fix_length(story, story.length_by_players)


def set_premise(*, actor: Actor, number: int, text: str) -> None:
    """`text` may be "none"."""
    with hosting(number, actor, Move.PREMISE) as story:
        if words.fold(text) == "none":
            story.game.premise = NOTHING
            story.record(Kind.PREMISE, f"{story.mover} takes the premise away.")
        else:
            story.game.premise = story.write(limits.statement(text, "premise"), story.host)
            story.record(Kind.PREMISE, f"{story.mover} sets the premise:", text=story.game.premise)

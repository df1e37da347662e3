"""The host's say over a story's terms, length and premise, and publishing a private story."""

from datetime import timedelta
from typing import Any

from django.db import transaction

from parley.core import limits, words
from parley.core.clocks import wait_under
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.terms import PACE, PRIVATE, READERS, Terms, exact_span
from parley.core.texts import NOTHING

from .. import conf
from ..journal import Kind
from ..rules import terms
from ..rules.moves import Move
from ..state import StoryState
from . import door
from .base import hosting, require_full_host, shared


@transaction.atomic
def change(*, actor: Actor, number: int, typed: str) -> None:
    """`typed` is `standard`, `none` or some of `name=value`.

    From any player of a private story, `readers=public` is their consent to publish it.
    """
    story = StoryState.load(number, actor, lock=True)
    story.player(actor)
    if not story.game.private:
        story.require_open()
    new = read(story, typed, Step(Move.TERMS), Step(Move.SET_TERMS))
    publishing = story.game.private and new.get(READERS.name) != PRIVATE
    if publishing:
        new[READERS.name] = PRIVATE
    if not (publishing and new == story.terms):
        with hosting(number, actor, Move.SET_TERMS) as story:
            require_full_host(story, "change its terms")
            put_in_force(story, new)
    if publishing:
        shared.consent(actor=actor, number=number)


def read(story: StoryState, typed: str, *steps: Step) -> dict[str, Any]:
    """The terms that `typed` asks for. Only naming `readers` makes a private story public."""
    keep = [READERS.name] * story.game.private
    try:
        return story.term_table.changed(
            story.terms, typed, terms.standard(story.game.rules), keep=keep
        )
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
    if game.begun_at and new.get(PACE.name) != old.get(PACE.name):
        if game.repaced:
            game.terms = stored  # A host could otherwise restart a friend's clock for ever.
        game.repaced = True
    story.set_terms(stored)
    game.terms_chosen = game.terms_chosen or not game.private or len(new) > 1
    if game.private:
        for seat in story.seats:
            seat.watching = False
            if seat.asking:
                door.close_to(story, seat, f"{seat.ref}'s request for a seat lapses.")
    said = " ".join(story.term_lines)
    story.record(Kind.TERMS, f"The terms are set. {said}" if new else "The story has no terms.")


def _require_open_to_change(story: StoryState, new: Terms) -> None:
    """Once the cards are dealt. A term that is off counts as its first value."""
    old, table = story.terms, story.term_table
    for name, term in table.terms.items():
        before, after = (term.says(each[name]) if name in each else term.off for each in (old, new))
        if before != after and name not in terms.AFTER_THE_DEAL:
            raise Refusal(
                f"The cards are dealt, so {name} can't change. You may still change length, or "
                "lengthen pace.",
                Step(Move.TERMS),
            )
    if wait_under(new) < story.wait:
        now = exact_span(story.wait // timedelta(seconds=1))
        raise Refusal(
            f"The cards are dealt, so pace can only be lengthened, from {now}.", Step(Move.TERMS)
        )


def set_length(*, actor: Actor, number: int, conflicts: int | None) -> None:
    with hosting(number, actor, Move.LENGTH) as story:
        require_full_host(story, "change its length")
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

    It follows until then because a host usually takes the standard terms before anyone has joined.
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

"""The host's powers in the hands of staff. Each needs a reason, which enters the record.

Hiding a text and closing an appeal are in `base.py`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.games.shared_moves import Intervention
from parley.core.people import Actor
from parley.workarounds.accounts import refreshed

from ..models import Look
from ..reads import queries, secrets
from ..rules.moves import Move
from ..rules.vocabulary import Ending, Phase
from ..state import StoryState
from . import away, board, gathering, pacing, terms
from .base import carry_on, shared

SECRETS_PERMISSION = "parley_oaths.view_secrets"


@contextmanager
def _stepping_in(actor: Actor, number: int, reason: str) -> Iterator[tuple[StoryState, str]]:
    with shared.intervene(actor=actor, number=number, reason=reason) as (story, why):
        story.require_open()
        yield story, why
        carry_on(story)


def start(*, actor: Actor, number: int, reason: str) -> None:
    with _stepping_in(actor, number, reason) as (story, why):
        shared.record_staff(story, "starts the story", why)
        gathering.deal(story)


def set_host(*, actor: Actor, number: int, who: int, reason: str) -> None:
    with _stepping_in(actor, number, reason) as (story, why):
        heir = story.seated(who)
        shared.record_staff(story, "changes the host", why)
        away.appoint(story, heir)


def skip(*, actor: Actor, number: int, who: int, reason: str) -> None:
    with _stepping_in(actor, number, reason) as (story, why):
        story.require(Move.SKIP)
        seat = story.seated(who)
        away.require_awaited(story, seat)
        shared.record_staff(story, f"skips {seat.ref}", why)
        away.pass_over(story, seat)


def unseat(*, actor: Actor, number: int, who: int, reason: str) -> None:
    with _stepping_in(actor, number, reason) as (story, why):
        seat = story.seated(who)
        shared.record_staff(story, f"unseats {seat.ref}", why)
        away.evict(story, seat)


def set_length(*, actor: Actor, number: int, conflicts: int | None, reason: str) -> None:
    with _stepping_in(actor, number, reason) as (story, why):
        shared.record_staff(story, "sets the length", why)
        terms.announce_length(story, conflicts)


def end(*, actor: Actor, number: int, reason: str) -> None:
    with _stepping_in(actor, number, reason) as (story, why):
        shared.record_staff(story, "calls the end of the story", why, ends=True)
        gathering.call_end(story)


def halt(*, actor: Actor, number: int, reason: str) -> None:
    with _stepping_in(actor, number, reason) as (story, why):
        shared.record_staff(story, "halts the story", why, ends=True)
        story.game.ending = Ending.CALLED
        pacing.finish(story)


def remove_note(*, actor: Actor, number: int, note: int, reason: str) -> None:
    with shared.intervene(actor=actor, number=number, reason=reason) as (story, why):
        found = board.find(story, note)
        shared.record_staff(story, "takes a note down", why)
        board.take_down(story, found)


INTERVENTIONS = (
    Intervention(
        "start",
        start,
        "Deal the cards",
        "The story starts, as if its host had started it. Everyone must have sworn.",
        offered=lambda story: story.phase == Phase.GATHERING,
    ),
    Intervention(
        "host", set_host, "Change the host", "This player becomes the host at once.", asks=("who",)
    ),
    Intervention(
        "skip",
        skip,
        "Skip a player",
        "Their conflict goes on without them, however short the wait has been. "
        "It is voided if a bid is missing.",
        asks=("who",),
        offered=lambda story: story.phase == Phase.PLAYING,
    ),
    Intervention(
        "length",
        set_length,
        "Set the length",
        "The story moves to its epilogue once this many conflicts have finished.",
        asks=("conflicts",),
    ),
    Intervention(
        "unseat",
        unseat,
        "Unseat a player",
        "Their cards are dealt out and their Oaths close. They must not be in a conflict, "
        "and after the deal they can't come back.",
        asks=("who",),
        grave=True,
    ),
    Intervention(
        "remove",
        remove_note,
        "Take a note down",
        "The note leaves the board. Its text stays in the chronicle unless you hide that too.",
        asks=("note",),
        offered=lambda story: story.notes.filter(removed=False).exists(),
        grave=True,
    ),
    Intervention(
        "end",
        end,
        "End the story",
        "It ends once its open conflicts finish, and can't be reopened.",
        offered=lambda story: not story.ending,
        grave=True,
    ),
    Intervention(
        "halt",
        halt,
        "Halt the story",
        "It ends now. Open conflicts are voided, and betrayals still owed lapse.",
        grave=True,
    ),
)


def may_look(account: Any) -> bool:
    """Does this account have the permission to see secrets?"""
    return bool(refreshed(account).has_perm(SECRETS_PERMISSION))


@transaction.atomic
def look(*, account: Any, number: int, reason: str) -> secrets.Secrets:
    """A story's secrets, for an account that has the permission and no seat. Logs the look."""
    if not may_look(account):
        raise Refusal(
            "Purses and sealed bids need a permission of their own, which a superuser can give "
            "you in the admin: 'Can see purses, sealed bids and spoils'."
        )
    reason = limits.statement(reason, "reason")
    actor = people.staff_actor(account)
    story = StoryState.load(number, actor, lock=True)
    if number in queries.seated(account):
        raise Refusal(f"You have a seat in {story.label}, so its secrets are closed to you.")
    story.add(
        Look(game=story.game, by=actor.name, account=actor.player, reason=reason, at=story.now)
    )
    return secrets.of_story(story)

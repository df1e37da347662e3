"""Finding a character's practices, and clearing them away."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from parley.core.games.shared_moves import Deadline
from parley.core.record import journal

from .. import conf
from ..editor.resuming import class_for
from ..models import Draft, Practice
from .course import Course


def practices(character: Any) -> list[Practice]:
    """Latest first. Every reply asks, so "none" is remembered until one begins."""
    if character.ndb.parley_not_practising:
        return []
    found = list(Practice.objects.filter(character_id=character.id).order_by("-touched_at"))
    character.ndb.parley_not_practising = not found
    return found


def add(character: Any, course: Course, number: int) -> Practice:
    character.ndb.parley_not_practising = False
    return Practice.objects.create(
        character_id=character.id, noun=course.game.noun, number=number, touched_at=timezone.now()
    )


def written_for(draft: Draft, course: Course, number: int) -> bool:
    return draft.number == number and getattr(class_for(draft), "noun", "") == course.game.noun


@transaction.atomic
def clear(course: Course, number: int) -> None:
    """Delete the game, with its play sheets and tokens, and any draft written for it.

    Its number is not reused.
    """
    course.game.state.game_model.objects.filter(pk=number, practice=True).delete()
    Practice.objects.filter(noun=course.game.noun, number=number).delete()
    for draft in Draft.objects.filter(number=number):
        if written_for(draft, course, number):
            draft.delete()


def forgotten(course: Course) -> list[Deadline]:
    """The practices that have been left alone too long, or whose character is gone."""
    limit = timezone.now() - timedelta(seconds=conf.PRACTICE_SECONDS())
    kept = Practice.objects.filter(noun=course.game.noun, touched_at__gt=limit).values("number")
    games = course.game.state.game_model.objects.filter(practice=True, created_at__lte=limit)
    numbers = games.exclude(pk__in=kept).values_list("pk", flat=True)
    return [(number, partial(_clear_forgotten, course, number)) for number in sorted(numbers)]


def _clear_forgotten(course: Course, number: int) -> None:
    noun = course.game.noun
    rows = Practice.objects.filter(noun=noun, number=number)
    owner = rows.values_list("character_id", flat=True).first()
    clear(course, number)
    journal.tell(owner, f"Your practice {noun} was left alone, and is cleared away.")

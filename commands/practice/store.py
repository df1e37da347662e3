"""Finding a character's practices, and clearing them away."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from ...core import journal
from .. import conf
from ..family import FAMILIES
from ..models import Draft, Practice
from .course import COURSES, Course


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
        character_id=character.id, noun=course.kind.noun, number=number, touched_at=timezone.now()
    )


def written_for(draft: Draft, course: Course, number: int) -> bool:
    verb = FAMILIES[draft.command].by_name.get(draft.verb)
    return draft.number == number and getattr(verb, "kind", None) is course.kind


@transaction.atomic
def clear(course: Course, number: int) -> None:
    """Delete the game, with its play sheets and tokens, and any draft written for it."""
    course.kind.common.table.game_model.objects.filter(pk=number, practice=True).delete()
    Practice.objects.filter(noun=course.kind.noun, number=number).delete()
    for draft in Draft.objects.filter(number=number):
        if written_for(draft, course, number):
            draft.delete()


def clear_forgotten() -> None:
    """Clear each practice that has been left alone too long, or whose character is gone."""
    limit = timezone.now() - timedelta(seconds=conf.PRACTICE_SECONDS())
    for noun, course in COURSES.items():
        rows = Practice.objects.filter(noun=noun)
        games = course.kind.common.table.game_model.objects.filter(practice=True)
        kept = rows.filter(touched_at__gt=limit).values("number")
        for game in games.filter(created_at__lte=limit).exclude(pk__in=kept):
            owner = rows.filter(number=game.pk).values_list("character_id", flat=True).first()
            clear(course, game.pk)
            journal.tell(owner, f"Your practice {noun} was left alone, and is cleared away.")

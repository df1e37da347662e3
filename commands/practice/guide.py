"""Composing each reply in practice: the computer's moves, the coach, and one sure next step."""

from typing import Any

from django.utils import timezone

from ...core.shelf import candidates
from .. import drafts, editor, notices
from ..models import Draft, Practice
from ..reply import Reply
from ..screen import Screen
from . import store
from .course import COURSES, Advice, Course

COMPLETE = "Practice complete. It is cleared away, and nothing real was spent."
MOST_LESSONS = 2
MOST_STEPS = 3
COACH = "g"


def compose(reply: Reply) -> Screen | None:
    """The whole reply, if it belongs to a practice.

    The computer moves before every reply, a refusal or a login included, so that a move which a
    restart cut off is made the next time.
    """
    practice = _concerned(reply)
    if practice is None:
        return None
    course, number = COURSES[practice.noun], practice.number
    draft = drafts.editing(reply.character)
    if draft and not store.written_for(draft, course, number):
        return None
    aside = reply.game is None and draft is None
    tables: list[Any] = []
    if not reply.attempt(lambda: tables.append(_take_turn(course, practice, aside)), writes=True):
        return reply.compose().next(course.command, f"{course.command}/stop")
    who = reply.character.id
    events = [event for news in reply.news for event in news.events if event.reaches(who)]
    advice = course.advise(tables[0], who, events)
    screen = reply.compose()
    if advice is None:
        return _finish(screen, course, practice)
    if draft:
        return screen.next(*_in_editor(screen, draft, editor.verb_for(reply, draft).labels))
    if aside:
        screen.line(f"{course.reminder} {course.command}/stop ends it.")
    if practice.coached:
        _coach(screen, practice, advice)
    steps = _aimed(reply, course, number, advice.steps)
    asked = screen.steps if reply.refused or aside else ()
    confirming = [step for step in asked[:1] if "/confirm" in step]
    ordered = dict.fromkeys([*confirming, *steps[:1], *(asked or steps)])
    return screen.next(*list(ordered)[:MOST_STEPS])


def next_steps(character: Any, practice: Practice) -> tuple[str, ...]:
    """What the practice's `Next:` line offers as it stands, for the panel."""
    course, number = COURSES[practice.noun], practice.number
    advice = course.advise(course.kind.common.table.load(number), character.id, ())
    steps = _aimed(Reply(character), course, number, advice.steps) if advice else []
    return tuple(dict.fromkeys(steps))[:MOST_STEPS]


def _concerned(reply: Reply) -> Practice | None:
    """The practice that the reply is about. One about no game goes to the current practice."""
    for practice in store.practices(reply.character):
        kind = COURSES[practice.noun].kind
        if reply.game is not None:
            if reply.game == (kind, practice.number):
                return practice
        elif candidates(ties := reply.ties(kind)) == [practice.number] or not any(
            tie.number == practice.number for tie in ties
        ):
            return practice
    return None


def _aimed(reply: Reply, course: Course, number: int, steps: tuple[str, ...]) -> list[str]:
    """With no game open, a bare command goes to the last one played, which may be another."""
    ties = reply.ties(course.kind)
    if ties or course.kind.shelf.last_played(reply.character.id) == number:
        return notices.aimed(steps, number, ties)
    return [notices.pinned(step, number) for step in steps]


def _take_turn(course: Course, practice: Practice, aside: bool) -> Any:
    if not aside:
        Practice.objects.filter(pk=practice.pk).update(touched_at=timezone.now())
    return course.answer(practice.number)


def _in_editor(screen: Screen, draft: Draft, labels: tuple[str, ...]) -> tuple[str, ...]:
    blank = [label.lower() for label in labels if f"{label}:" in draft.text.split("\n")]
    if draft.text.strip() and draft.text != draft.original and not blank:
        return ":wq", ":q", ":h"
    screen.line(f"Type the {blank[0] if blank else 'text'} as a line of its own.")
    return "...", ":q", ":h"


def _coach(screen: Screen, practice: Practice, advice: Advice) -> None:
    new = [key for key in advice.lessons if key not in practice.taught][:MOST_LESSONS]
    for key in new:
        screen.blank().line(f"Coach: {advice.lessons[key]}", colour=COACH)
    if new:
        Practice.objects.filter(pk=practice.pk).update(taught=[*practice.taught, *new])


def _finish(screen: Screen, course: Course, practice: Practice) -> Screen:
    store.clear(course, practice.number)
    if practice.coached:
        screen.blank().line(f"Coach: {course.farewell}", colour=COACH)
    return screen.line(COMPLETE, colour="w").next(*course.afterwards)

"""Composing each reply in practice: the computer's moves, the coach, and one sure next step."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from django.utils import timezone

from parley.core.errors import Refusal
from parley.core.games.queries import candidates
from parley.core.record.journal import Event
from parley.core.steps import Step, Text

from ..dispatch import drafts
from ..dispatch.drafts import Outline
from ..dispatch.reply import Reply
from ..editor.writing import class_for
from ..models import Draft, Practice
from ..output import prompts, spelling
from ..output.adapter import Viewer
from ..output.screen import Screen
from . import courses
from .courses import Advice, Course, course_of

COMPLETE = "Practice complete. It is cleared away, and nothing real was spent."
MOST_LESSONS = 2
MOST_STEPS = 3
COACH = "g"


class Practised(NamedTuple):
    """How a practice stood when it was cleared away."""

    view: Any
    told: Sequence[Event]
    lessons: Sequence[Text]


def compose(reply: Reply) -> Screen | None:
    """The whole reply, if it belongs to a practice.

    The computer moves before every reply, a refusal or a login included, so that a move which a
    restart cut off is made the next time.
    """
    practice = _concerned(reply)
    if practice is None:
        return None
    course, number = course_of(practice.noun), practice.number
    draft = drafts.editing(reply.character)
    if draft and not courses.written_for(draft, course, number):
        return None
    elsewhere = reply.about is None and draft is None
    states: list[Any] = []

    def take_turn() -> None:
        if not elsewhere:
            Practice.objects.filter(pk=practice.pk).update(touched_at=timezone.now())
        states.append(course.answer(reply.actor, number))

    if not reply.attempt(take_turn, writes=True):
        return reply.compose().next(course.command, f"{course.command}/stop")
    who = reply.character.id
    events = [event for news in reply.news for event in news.events if event.reaches(who)]
    advice = course.advise(states[0], who, events)
    screen = reply.compose()
    if advice is None:
        return _finish(screen, course, practice, reply)
    if draft:
        return screen.next(*_in_editor(screen, draft, class_for(draft).outline))
    if elsewhere:
        screen.line(f"{course.reminder} {course.command}/stop ends it.")
    offered = prompts.signable(screen, advice.steps[:MOST_STEPS], whole=reply.whole)
    if practice.coached:
        _coach(screen, practice, advice)
    steps = commands_for(reply, practice, offered)
    asked = screen.steps if reply.refused or elsewhere else ()
    confirming = [step for step in asked[:1] if "/confirm" in step]
    ordered = dict.fromkeys([*confirming, *steps[:1], *(asked or steps)])
    return screen.next(*list(ordered)[:MOST_STEPS])


def on_the_card(
    character: Any, practice: Practice, told: Sequence[Event]
) -> tuple[tuple[Step, ...], list[Text]]:
    """The steps as the practice stands, and of the lessons that apply, the latest to be taught."""
    course = course_of(practice.noun)
    moved = (at for at, event in enumerate(told) if event.by == character.key)
    since = told[max(moved, default=0) :]
    advice = course.advise(course.game.state.load(practice.number), character.id, since)
    if advice is None:
        return (), []
    taught = [advice.lessons[key] for key in practice.taught if key in advice.lessons]
    steps = {spelling.spell(step): step for step in advice.steps[:MOST_STEPS]}
    return (*steps.values(),), taught[-MOST_LESSONS:] if practice.coached else []


def last_practised(character: Any, noun: str) -> Practised | None:
    return (character.ndb.parley_practised or {}).get(noun)


def _concerned(reply: Reply) -> Practice | None:
    """The practice that the reply is about. One about no game goes to the current practice."""
    for practice in courses.practices(reply.character):
        game = course_of(practice.noun).game
        if reply.about is not None:
            if reply.about == (game, practice.number):
                return practice
        elif candidates(memberships := reply.memberships(game)) == [practice.number] or not any(
            membership.number == practice.number for membership in memberships
        ):
            return practice
    return None


def commands_for(viewer: Viewer, practice: Practice, steps: Sequence[Step]) -> list[str]:
    """With no game open, a bare command goes to the last one played, which may be another."""
    game, number = course_of(practice.noun).game, practice.number
    memberships = viewer.memberships(game)
    if memberships or game.queries.last_played(viewer.character.id) == number:
        return spelling.aimed(steps, number, memberships)
    return [spelling.pinned(step, number) for step in steps]


def _in_editor(screen: Screen, draft: Draft, outline: Outline | None) -> tuple[str, ...]:
    text, others = draft.text, drafts.STEPS[1:]
    if outline and outline.begun(text):
        return (":n", *others) if outline.upcoming(text) else drafts.STEPS
    if not outline and text.strip() and text != draft.original:
        return drafts.STEPS
    screen.line(f"Type the {outline.current(text) if outline else 'text'} as a line of its own.")
    return "...", *others


def _coach(screen: Screen, practice: Practice, advice: Advice) -> None:
    new = [key for key in advice.lessons if key not in practice.taught][:MOST_LESSONS]
    for key in new:
        screen.blank().line(f"Coach: {spelling.spelled(advice.lessons[key])}", colour=COACH)
    if new:
        Practice.objects.filter(pk=practice.pk).update(taught=[*practice.taught, *new])


def _finish(screen: Screen, course: Course, practice: Practice, viewer: Viewer) -> Screen:
    game, number, held = course.game, practice.number, viewer.character.ndb
    lessons = [course.farewell] if practice.coached else []
    told = game.queries.lately(number, viewer.actor.id, but=game.panel.drawn_kinds)
    with suppress(Refusal):  # Whoever stops a story has left it.
        last = Practised(game.status(number, viewer.actor), told, lessons)
        held.parley_practised = {**(held.parley_practised or {}), game.noun: last}
    courses.clear(course, number)
    for lesson in lessons:
        screen.blank().line(f"Coach: {spelling.spelled(lesson)}", colour=COACH)
    return screen.line(COMPLETE, colour="w").next(*course.afterwards)

"""A game's practice: what it must define, and starting, finding and clearing one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any, ClassVar

from django.db import transaction
from django.utils import timezone

from parley.core import words
from parley.core.errors import Refusal
from parley.core.games.shared_moves import Deadline
from parley.core.people import Actor
from parley.core.record import journal
from parley.core.record.journal import Event
from parley.core.steps import Step, Text, parts

from .. import conf
from ..dispatch.verb import GameVerb
from ..editor.writing import class_for
from ..models import Draft, Practice
from ..output.adapter import TerminalGame, terminal_games

# What the guide needs to know about a practice war, and about a practice story.


@dataclass(frozen=True)
class Advice:
    """`steps` begins with the best move. `lessons` holds, by key, all that apply just now.

    A lesson is also shown on the card, so any command that it names is a `Detail`.
    """

    steps: tuple[Step, ...]
    lessons: dict[str, Text]


def filled(lesson: Text, blanks: Mapping[str, object]) -> Text:
    return tuple(type(p)(p.format(**blanks)) if isinstance(p, str) else p for p in parts(lesson))


class Course:
    """One game's practice. Its adapter names the subclass as `course_class`."""

    #: Added to a reply that is about something else.
    reminder: ClassVar[str]
    #: The coach's last word, and what to type after it.
    farewell: ClassVar[Text]
    afterwards: ClassVar[tuple[str, ...]]

    def __init__(self, game: TerminalGame[Any]) -> None:
        self.game = game

    @property
    def command(self) -> str:
        return f"{self.game.command}/practice"

    def begin(self, actor: Actor, typed: str) -> int:
        raise NotImplementedError

    def stop(self, actor: Actor, number: int) -> None:
        raise NotImplementedError

    def answer(self, learner: Actor, number: int) -> Any:
        """Let the computer move. Returns the game's state as it then stands."""
        raise NotImplementedError

    def advise(self, state: Any, who: int, events: Sequence[Event]) -> Advice | None:
        """None once the practice is over. `events` are those of the present reply."""
        raise NotImplementedError


def course_of(noun: str) -> Course:
    return terminal_games()[noun].course


# Finding a character's practices, and clearing them away.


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


# The verb that starts, resumes and stops a practice, and switches its coach.


class PracticeVerb(GameVerb[Any]):
    switches = ("stop", "coach")
    in_game = False

    @property
    def course(self) -> Course:
        return course_of(self.noun)

    def run(self) -> None:
        first, *rest = [*self.line.switches, *words.fold(self.args).lstrip("=").split()] or [""]
        mine = [row for row in practices(self.character) if row.noun == self.game.noun]
        if first in self.switches and not mine:
            raise Refusal(f"You have no practice {self.game.noun}.", self.course.command)
        if not mine:
            number = self.course.begin(self.actor, first)
            add(self.character, self.course, self.about(number))
            return
        self.about(mine[0].number)
        if first == "stop":
            self.course.stop(self.actor, self.number)
        elif first == "coach":
            self._switch_coach(mine[0], " ".join(rest))
        else:
            self._resume()

    def _switch_coach(self, practice: Practice, typed: str) -> None:
        on = words.choose(typed, {"on": True, "off": False}, "setting") if typed else None
        practice.coached = not practice.coached if on is None else on
        practice.save(update_fields=["coached"])
        self.say(f"The coach is {'on' if practice.coached else 'off'}.")

    def _resume(self) -> None:
        if any(
            membership.number == self.number for membership in self.reply.memberships(self.game)
        ):
            self.call(self.game.shared.use)
        self.say(f"Your practice goes on. To start afresh, first type {self.course.command}/stop.")

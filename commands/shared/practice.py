"""The verb that starts, resumes and stops a practice, and switches its coach."""

from typing import Any

from parley.core import words
from parley.core.errors import Refusal

from ..dispatch.verb import GameVerb
from ..models import Practice
from ..practice import store
from ..practice.course import Course, course_of


class PracticeVerb(GameVerb[Any]):
    switches = ("stop", "coach")
    in_game = False

    @property
    def course(self) -> Course:
        return course_of(self.noun)

    def run(self) -> None:
        first, *rest = [*self.line.switches, *words.fold(self.args).lstrip("=").split()] or [""]
        mine = [row for row in store.practices(self.character) if row.noun == self.game.noun]
        if first in self.switches and not mine:
            raise Refusal(f"You have no practice {self.game.noun}.", self.course.command)
        if not mine:
            number = self.course.begin(self.actor, first)
            store.add(self.character, self.course, self.about(number))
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

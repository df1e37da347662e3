"""What the verbs of Oaths have in common."""

from collections.abc import Callable
from typing import Any

from oaths import reads
from oaths.reads import Mine, Status
from parley.commands.dispatch import parsing
from parley.commands.dispatch.verb import GameVerb
from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Hint, Step

LIKE_A_NAME = 2  # This many words before an `=` are meant as an Aspect, even if misspelt.


class StoryVerb(GameVerb[Status]):
    noun = "story"

    @property
    def me(self) -> Mine:
        if self.view.me is None:
            raise Refusal(f"You are not playing in Story {self.number}.", "+story/list")
        return self.view.me

    def begin_edit(self, service: Callable[..., Any]) -> str:
        # The trial text must have a word in it, to pass as an Oath.
        return super().begin_edit(lambda text: service(text=f"Trial{text}"))

    def player(self, typed: str) -> int:
        return player_named(self, typed, *map(Step, self.spells))

    def require_left(self, what: str) -> str:
        if not self.left:
            raise Refusal(f"Name the {what}.", *self.usage(self.command))
        return self.left


class ConflictVerb(StoryVerb):
    """A move whose draft belongs to the conflict that it was begun in."""

    def moment(self) -> str:
        me = self.me
        parts = [c for c in self.view.conflicts if me.name in (side.name for side in c.sides)]
        return str(me.conflict or (parts[0].number if parts else ""))

    def aspect_and_prose(self) -> tuple[str, str]:
        """Read `[<aspect> =] <text>`, where the text may itself hold an `=`."""
        if self.draft or not self.left:
            return self.left, self.prose
        names = {name: name for name in reads.aspects(self.number, self.actor)}
        if "=" in self.args:
            named = len(self.left.split()) <= LIKE_A_NAME or bool(words.matches(self.left, names))
        else:
            named = words.fold(self.left) in map(words.fold, names)
        return (self.left, self.prose) if named else ("", parsing.prose(self.args))

    def with_aspect(self, service: Callable[..., None]) -> None:
        aspect, prose = self.aspect_and_prose()
        self.with_prose(service, prose=prose, aspect=aspect)


def player_named(verb: GameVerb[Any], typed: str, *steps: Hint) -> int:
    """The `who` of the seated player that `typed` names."""
    handles = reads.handles(verb.number, verb.actor)
    if words.fold(typed) in ("me", "self") and verb.actor.id in handles.values():
        return verb.actor.id
    return words.choose(typed, handles, "player in this story", *steps)


def length(typed: str, *steps: str) -> int | None:
    """A story's length in conflicts, or None for no set length."""
    if words.fold(typed) in ("none", "off", "0"):
        return None
    return parsing.number(typed.lower().removesuffix("conflicts"), "number of conflicts", *steps)

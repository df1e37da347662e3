"""What the verbs of Oaths have in common."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from django.db import DatabaseError
from rapidfuzz.distance import Indel

from oaths import reads
from oaths.reads import Mine, Status
from oaths.services import away
from parley.commands.dispatch import parsing
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.dispatch.reply import Reply
from parley.commands.dispatch.verb import GameVerb
from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Hint, Step

LIKE_A_NAME = 2  # Up to this many words before an `=` may be meant as a name, even if misspelt.
LIKE_AN_ASPECT = 0.8  # How alike two spellings must be, from 0 to 1.
MOST_CUTS = 8  # How far along a line the `=` that ends a name is looked for.


class StoryCommand(SwitchCommand):
    """A command of Oaths. Its lines may hold secrets, and each shows that a host is present."""

    secret = True

    def _answer(self, reply: Reply) -> None:
        super()._answer(reply)
        # A refused command counts too, or a rival could use up each day's nudge before the host.
        if reply.about and not reply.news:
            with suppress(DatabaseError):  # A busy database must not cost them what they read.
                away.attend(actor=reply.actor, number=reply.about[1])


class StoryVerb(GameVerb[Status]):
    noun = "story"

    @property
    def me(self) -> Mine:
        if self.view.me is None:
            raise Refusal(f"You are not playing in Story {self.number}.", "+story/list")
        return self.view.me

    @property
    def steps(self) -> list[Step]:
        return [Step(move) for move in self.spells]

    def player(self, typed: str) -> int:
        return player_named(self, typed, *self.steps)

    def addressee(self, *steps: Hint) -> int:
        """The player named before the `=`."""
        self.keep_name_whole()
        return player_named(self, self.require_left("player"), *steps)

    def keep_name_whole(self) -> None:
        """Where a player's name holds an `=`, the arguments divide after that name."""
        if "=" not in self.args:
            return
        names = [words.fold(n) for n in reads.handles(self.number, self.actor) if "=" in n]
        pieces = self.args.split("=") if names else []
        for cut in range(min(len(pieces), MOST_CUTS), 1, -1):
            left = "=".join(pieces[:cut]).strip()
            if f" at {words.fold(left)}".endswith(tuple(f" at {name}" for name in names)):
                self.left, self.right = left, "=".join(pieces[cut:]).strip()
                return

    def guess_division(self) -> None:
        """For `[<name> =] <text>`, where the line was refused before any names were known."""
        if not self.given and ("=" not in self.args or len(self.left.split()) > LIKE_A_NAME):
            self.left, self.right = "", self.args if " " in self.args else ""

    def require_args(self, what: str) -> str:
        if not self.args:
            raise Refusal(f"Name the {what}.", *self.usage(self.command))
        return self.args

    def require_left(self, what: str) -> str:
        if not self.left:
            raise Refusal(f"Name the {what}.", *self.usage(self.command))
        return self.left


class ConflictVerb(StoryVerb):
    """A move whose draft belongs to the conflict that it was begun in."""

    takes_prose = True

    def turn_key(self) -> str:
        me = self.me
        parts = [c for c in self.view.conflicts if me.name in (side.name for side in c.sides)]
        return str(me.conflict or (parts[0].number if parts else ""))


class AspectVerb(ConflictVerb):
    """Typed as `[<aspect> =] <text>`, where the text may itself hold an `=`."""

    def aspect_and_prose(self) -> tuple[str, str]:
        if not self.draft and self.left and not self._names_aspect():
            self.left, self.right = "", self.args
        return self.left, self.prose

    def aspects(self) -> list[str]:
        """Those that may stand before the `=`."""
        return reads.aspects(self.number, self.actor)

    def _names_aspect(self) -> bool:
        """A near miss counts, so that a slip is refused and not sent as prose."""
        left = words.fold(self.left)
        if "=" not in self.args:
            return left in map(words.fold, reads.aspects(self.number, self.actor))
        if not self.right or words.is_placeholder(self.right):
            return True
        names = dict.fromkeys(map(words.fold, self.aspects()))
        if not names:  # They have no seat, and will be refused.
            return len(left.split()) <= LIKE_A_NAME
        near = any(Indel.normalized_similarity(left, name) >= LIKE_AN_ASPECT for name in names)
        return near or bool(words.matches(self.left, names))

    def written(self) -> tuple[str, str]:
        self.guess_division()
        return super().written()

    def with_aspect(self, service: Callable[..., None]) -> None:
        aspect, prose = self.aspect_and_prose()
        self.with_prose(service, prose=prose, aspect=aspect)


def player_named(
    verb: GameVerb[Any], typed: str, *steps: Hint, others: Mapping[str, int] | None = None
) -> int:
    """The `who` of the seated player, or of one of `others`, that `typed` names."""
    handles = {**reads.handles(verb.number, verb.actor), **(others or {})}
    return named(verb, typed, handles, *steps)


def named(verb: GameVerb[Any], typed: str, handles: Mapping[str, int], *steps: Hint) -> int:
    """A name typed exactly as it is shown comes first, even if it is "me" or holds quotes."""
    wanted = words.fold(typed)
    for name, who in handles.items():
        if words.fold(name) == wanted:
            return who
    if wanted in ("me", "self") and verb.actor.id in handles.values():
        return verb.actor.id
    return words.choose(typed, handles, "player in this story", *steps)


def length(typed: str, *steps: str) -> int | None:
    """A story's length in conflicts, or None for no set length."""
    if words.fold(typed) in ("none", "off", "0"):
        return None
    return parsing.number(typed.lower().removesuffix("conflicts"), "number of conflicts", *steps)

"""The base of every verb. A verb is its help text and a few lines in `run`."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from typing import Any, ClassVar, Generic, TypeVar

from django.db import transaction

from ..core import conf, names, people, words
from ..core.errors import Refusal
from ..core.people import Actor
from ..core.shelf import candidates
from . import drafts, notices, parsing
from .kinds import GameKind
from .models import Draft
from .parsing import Line
from .reply import Reply
from .screen import Screen

V = TypeVar("V")

_USAGE = re.compile(r"^Usage: +(\S.*)$", re.MULTILINE)


class Verb:
    """One thing to type. A subclass's docstring is its help, and begins with a summary.

    `left` and `right` are the arguments on either side of the first `=`.
    """

    #: What follows the slash, or "" for the bare command. By default, the class's name.
    name: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    #: Further switches, such as "add" and "confirm".
    switches: ClassVar[tuple[str, ...]] = ()
    #: A beginning is not enough to run it.
    exact: ClassVar[bool] = False
    #: False if it only reads, and so needs no transaction.
    writes: ClassVar[bool] = True
    #: Its prose is its only argument, so `=` is optional.
    prose_only: ClassVar[bool] = False
    #: It applies to the player's current game.
    in_game: ClassVar[bool] = False
    #: Headings that the editor opens with.
    labels: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" not in vars(cls):
            cls.name = cls.__name__.lower()

    def __init__(self, reply: Reply, command: str, line: Line) -> None:
        self.reply = reply
        self.character = reply.character
        self.command = command
        self.line = line
        self.args = line.args
        left, _, right = line.args.partition("=")
        self.left, self.right = left.strip(), right.strip()
        #: The draft being reopened, or, with `sending`, being sent.
        self.draft: Draft | None = None
        self.sending = False

    def run(self) -> None:
        raise NotImplementedError

    # Help

    @classmethod
    def help(cls, command: str) -> str:
        """The docstring. A verb that serves both games writes `+game` for its command."""
        return inspect.cleandoc(inspect.getdoc(cls) or "").replace("+game", command)

    @classmethod
    @cache
    def usage(cls, command: str) -> tuple[str, ...]:
        return tuple(_USAGE.findall(cls.help(command)))

    @property
    def stem(self) -> str:
        """The command without its arguments, in its standard form."""
        return "/".join(filter(None, [self.command, self.line.verb, *self.line.switches]))

    # Input

    @property
    def actor(self) -> Actor:
        return self.reply.actor

    @property
    def prose(self) -> str:
        """The prose typed inline or sent from the editor, or ""."""
        if self.draft:
            return self.draft.text if self.sending else ""
        typed = self.args.removeprefix("=").strip() if self.prose_only else self.right
        return parsing.prose(typed)

    def number_in(self, typed: str, what: str) -> int:
        return parsing.number(typed, what, *self.usage(self.command))

    def find(self, typed: str) -> Actor:
        """The character of that name, anywhere in the game."""
        found = names.find_character(typed, self.character, partial(self._retyped, typed))
        return people.actor_of(found)

    def find_among(self, typed: str, among: Mapping[int, str]) -> int:
        """The `who` of someone in a game, given their names by `who`."""
        return names.find_among(typed, among, self.character, partial(self._retyped, typed))

    def confirm(self, warning: str) -> None:
        """Go on only if the line has `/confirm`. List it in `switches`."""
        if "confirm" not in self.line.switches:
            raise Refusal(
                f"{warning} If you mean it, type it again with /confirm.",
                f"{self.stem}/confirm {self._short_args}".strip(),
            )

    def _retyped(self, old: str, new: str) -> str:
        return f"{self.stem} {self._short_args.replace(old.strip(), new, 1)}"

    @property
    def _short_args(self) -> str:
        if len(self.args) <= 50:
            return self.args
        return "..." if self.prose_only else f"{self.left} = ..." if self.right else self.args

    # Output

    @property
    def screen(self) -> Screen:
        return self.reply.screen

    def say(self, text: str) -> None:
        self.reply.say(text)

    # Calling a service

    def call(self, service: Callable[..., V], **arguments: Any) -> V:
        return service(actor=self.actor, **arguments)

    def with_prose(
        self, service: Callable[..., V], *, prose: str | None = None, **arguments: Any
    ) -> V | None:
        """Call a service with the prose as `text`. With no prose, open the editor instead.

        Pass `prose` only where it isn't simply what follows the `=`.
        """
        text = self.prose if prose is None or self.draft else prose
        if text or self.sending:
            return self.call(service, text=text, **arguments)
        opening = self.begin_edit(partial(self.call, service, **arguments))
        drafts.open_editor(self, opening)
        return None

    # The editor

    def begin_edit(self, service: Callable[..., Any]) -> str:
        """Return the editor's first text.

        The move is tried and rolled back, so that nobody writes a page only to be refused.
        """
        with transaction.atomic():
            service(text="...")
            transaction.set_rollback(True)
        return "\n".join(f"{label}:" for label in self.labels)

    def keep_editing(self) -> None:
        """The player has changed their draft."""

    def stop_editing(self) -> None:
        """The player has left the editor with nothing sent."""

    def moment(self) -> str:
        """The turn or conflict that a draft is written for. It can't be sent in another."""
        return ""

    def limit(self) -> int:
        return conf.STATEMENT_LENGTH()


class GameVerb(Verb, Generic[V]):
    """A verb that applies to one war or story: the one named by `/7`, or else the current one."""

    kind: ClassVar[GameKind[Any]]
    in_game: ClassVar[bool] = True

    def call(self, service: Callable[..., Any], **arguments: Any) -> Any:
        return service(actor=self.actor, number=self.number, **arguments)

    @cached_property
    def number(self) -> int:
        return self.about(self.line.number or self._current())

    def about(self, number: int) -> int:
        """Make the reply name this game and end with its next steps."""
        self.reply.game = (self.kind, number)
        self.number = number
        return number

    def named(self, typed: str) -> int:
        """The game whose number was typed as an argument, or else the current one."""
        if not typed:
            return self.number
        return self.about(self.number_in(typed, f"{self.kind.noun}'s number"))

    @cached_property
    def view(self) -> V:
        """The game as this player sees it, before the move."""
        view: V = self.kind.status(self.number, self.actor)
        return view

    def show_prompt(self) -> None:
        """End a screen with where the player stands and what to type."""
        prompt = self.kind.prompt(self.view)
        notices.show_prompt(self.screen, prompt, self.number, self.reply.ties(self.kind))

    def _current(self) -> int:
        kind = self.kind
        numbers = candidates(self.reply.ties(kind))
        if len(numbers) > 1:
            titles = kind.shelf.names(numbers)
            choices = words.listed(f"{kind.label(n)} ({words.brief(titles[n])})" for n in numbers)
            raise Refusal(
                f"You are in {choices}. Choose the one that your commands apply to.",
                *(f"{kind.command}/use {number}" for number in numbers),
            )
        number = numbers[0] if numbers else kind.shelf.last_played(self.actor.id)
        if number is None:
            raise Refusal(f"You are not in a {kind.noun}.", *kind.first_steps)
        return number

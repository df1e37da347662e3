"""The base of every verb. A verb is its help text and a few lines in `run`."""

import inspect
import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from typing import Any, ClassVar, Generic, TypeVar

from django.db import transaction

from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.games.queries import candidates
from parley.core.people import Actor, names
from parley.core.settings import conf
from parley.core.steps import BaseMove

from ..models import Draft
from ..output.adapter import TerminalGame, terminal_games
from ..output.screen import Screen
from . import drafts, parsing, rate_limits
from .drafts import Outline
from .parsing import Line
from .reply import Reply

V = TypeVar("V")

_USAGE = re.compile(r"^Usage: +(\S.*)$", re.MULTILINE)
#: Stands in for prose while a move is tried. Some prose needs a word, and some a leading number.
TRIAL = "1 trial"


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
    #: It reads `prose`, so the prose of a line that it refuses is kept as a draft.
    takes_prose: ClassVar[bool] = False
    #: It takes prose as its only argument, so `=` is optional.
    prose_only: ClassVar[bool] = False
    #: It applies to the player's current game.
    in_game: ClassVar[bool] = False
    #: The parts that the editor asks for in turn.
    outline: ClassVar[Outline | None] = None
    #: Other verbs whose drafts it may start from.
    shares_drafts_with: ClassVar[tuple[str, ...]] = ()
    #: The moves whose steps it takes, each with the form of its arguments. A field is something
    #: that the step gives or asks for, and a piece in square brackets may be left out.
    spells: ClassVar[Mapping[BaseMove, str]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" not in vars(cls):
            cls.name = cls.__name__.lower()
        if cls.prose_only:
            cls.takes_prose = True

    def __init__(self, reply: Reply, command: str, line: Line) -> None:
        self.reply = reply
        self.character = reply.character
        self.command = command
        self.line = line
        self.args = line.args
        self.left, self.right = parsing.divide(line.args)
        #: The draft being reopened, or, with `sending`, being sent.
        self.draft: Draft | None = None
        self.sending = False
        #: The inline prose that `run` has used, if it got so far.
        self.given = ""
        self._wants_editor = self._in_editor = False

    def run(self) -> None:
        raise NotImplementedError

    def perform(self) -> None:
        """Run it. With a placeholder for prose, or a draft to reopen, it ends in the editor.

        A verb that doesn't open the editor itself is tried and rolled back first.
        """
        rate_limits.enforce(self)
        if self.sending or not (self.draft or self.args.endswith(("...", "\u2026", ">"))):
            self.run()
            return
        earlier = Screen().extend(self.screen)
        try:
            with transaction.atomic():
                self.run()
                if self._in_editor or not (self.draft or self._wants_editor):
                    return
                transaction.set_rollback(True)
        except Refusal:
            self.reply.screen = earlier
            raise
        self.reply.screen = earlier
        self._open_editor("")

    @classmethod
    def fits(cls, given: Mapping[str, Any]) -> bool:
        """Where several verbs spell one move, is this the one for a step that gives these?"""
        return True

    # Help

    @classmethod
    def listed(cls) -> bool:
        """Does the help name it? A verb that this game has not set up is left out."""
        return True

    @classmethod
    def help(cls, command: str) -> str:
        """The docstring. A verb that serves both games writes `+game` for its command."""
        return cls._docstring().replace("+game", command)

    @classmethod
    @cache  # Every step in every panel is summed up from it.
    def _docstring(cls) -> str:
        return inspect.cleandoc(inspect.getdoc(cls) or "")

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
        """The prose typed inline or sent from the editor, or "". `TRIAL` while it is tried."""
        if self.draft and self.sending:
            return self.outline.finished(self.draft.text) if self.outline else self.draft.text
        if self._in_editor:
            return ""
        typed = self.divided()[1]
        if self.draft or words.is_placeholder(typed):
            self._wants_editor = True
            return TRIAL
        self.given = parsing.prose(typed)
        return self.given

    def divided(self) -> tuple[str, str]:
        """The arguments before the prose, and the prose as it was typed."""
        if self.prose_only:
            return "", self.args.removeprefix("=").strip()
        return self.left, self.right

    def written(self) -> tuple[str, str]:
        """The arguments and the prose of a refused line, whose `=` may have been forgotten."""
        args, typed = self.divided()
        if not typed and parsing.reads_as_prose(args) and not args.endswith("..."):
            args, typed = "", args
        return args, self.given or parsing.prose(typed)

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
        args, old = self._short_args, old.strip()
        # A short name may also stand inside an earlier word, as "t" does in "7 with t".
        at = len(args) - len(old) if self.left != old and args.endswith(f" {old}") else 0
        return f"{self.stem} {args[:at]}{args[at:].replace(old, new, 1)}"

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
        self._wants_editor |= prose is not None and words.is_placeholder(text)
        if self.sending or (text and not self._wants_editor):
            self.given = text
            return self.call(service, text=text, **arguments)
        opening = self.begin_edit(partial(self.call, service, **arguments))
        self._open_editor(opening)
        return None

    # The editor

    def begin_edit(self, service: Callable[..., Any]) -> str:
        """Return the editor's first text.

        The move is tried and rolled back, so that nobody writes a page only to be refused.
        """
        with transaction.atomic():
            service(text=TRIAL)
            transaction.set_rollback(True)
        return ""

    def new_draft(self, *, args: str, moment: str, opening: str) -> Draft:
        return Draft(
            character_id=self.character.id,
            command=self.command,
            verb=self.line.verb,
            switches=list(self.line.switches),
            args=args,
            number=self.reply.about[1] if self.reply.about else self.line.number,
            moment=moment,
            original=opening,
            text=opening,
            earlier=opening,
        )

    def _open_editor(self, opening: str) -> None:
        if drafts.editing(self.character) not in (None, self.draft):
            raise Refusal("You are in the editor already, so put the text on the same line.")
        draft, resumed = self._draft_to_edit(opening)
        drafts.open_for(self.character, draft)
        self._in_editor = True
        drafts.tell_dropped(self.screen, drafts.trim(self.character.id, sparing=draft))
        self.say(f"You are in the editor, writing for {drafts.purpose(draft)}.")
        if resumed:
            instead = "the text as it stands" if opening else "an empty page"
            self.screen.paragraph(f"It holds the draft that you kept. :undo gives {instead}.")
        if opening != draft.original and not self.outline:
            warning = "The text has changed since you began. Sending this draft replaces it."
            self.screen.line(warning)
        if (size := len(draft.text)) > self.limit():
            self.screen.line(f"It has {size:,} characters, and the limit is {self.limit():,}.")
        drafts.show(self.screen, draft, self.outline)

    def _draft_to_edit(self, opening: str) -> tuple[Draft, bool]:
        """The draft, and whether it has taken over the words of another."""
        if self.draft and self.draft.moment != drafts.UNPLACED:
            return self.draft, False
        draft = self.new_draft(args=self.divided()[0], moment=self.turn_key(), opening=opening)
        kept = self.draft or drafts.to_start_from(
            draft,
            (self.line.verb, *self.shares_drafts_with),
            getattr(self, "noun", ""),
            asked=self._wants_editor,
        )
        if kept:
            draft.pk, draft.text = kept.pk, kept.text
            draft.original = opening if kept.moment == drafts.UNPLACED else kept.original
        return draft, kept is not None

    def keep_editing(self) -> None:
        """The player has changed their draft."""

    def stop_editing(self) -> None:
        """The player has left the editor with nothing sent."""

    def turn_key(self) -> str:
        """The turn or conflict that a draft is written for. It can't be sent in another."""
        return ""

    def limit(self) -> int:
        return conf.STATEMENT_LENGTH()


class GameVerb(Verb, Generic[V]):
    """A verb that applies to one war or story: the one named by `/7`, or else the current one."""

    #: Which game it belongs to: "war" or "story".
    noun: ClassVar[str]
    in_game: ClassVar[bool] = True

    @property
    def game(self) -> TerminalGame[Any]:
        return terminal_games()[self.noun]

    def call(self, service: Callable[..., Any], **arguments: Any) -> Any:
        return service(actor=self.actor, number=self.number, **arguments)

    @cached_property
    def number(self) -> int:
        return self.about(self.line.number or self._current())

    def about(self, number: int) -> int:
        """Make the reply name this game and end with its next steps."""
        self.reply.about = (self.game, number)
        self.number = number
        return number

    def named(self, typed: str) -> int:
        """The game whose number was typed as an argument, or else the current one."""
        if not typed:
            return self.number
        return self.about(self.number_in(typed, f"{self.game.noun}'s number"))

    @cached_property
    def view(self) -> V:
        """The game as this player sees it, before the move."""
        view: V = self.game.status(self.number, self.actor)
        return view

    def show_prompt(self, *, whole: bool = False) -> None:
        self.reply.show_prompt(self.view, whole=whole)

    def _current(self) -> int:
        game = self.game
        numbers = candidates(self.reply.memberships(game))
        if len(numbers) > 1:
            titles = game.queries.titles(numbers)
            choices = words.listed(f"{game.label(n)} ({words.brief(titles[n])})" for n in numbers)
            raise Refusal(
                f"You are in {choices}. Choose the one that your commands apply to.",
                *(f"{game.command}/use {number}" for number in numbers),
            )
        number = numbers[0] if numbers else game.queries.last_played(self.actor.id)
        if number is None:
            raise Refusal(f"You are not in a {game.noun}.", *game.first_steps())
        return number

"""An Evennia command that hands each line to one of its verbs."""

import inspect
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from evennia.commands.command import Command
from rapidfuzz import fuzz, process

from parley.core import words
from parley.core.errors import Refusal
from parley.core.settings.renaming import left_out, renamed
from parley.workarounds.markup import topic_alone, typed_args

from ..output import client, spelling
from . import drafts, hosting, parsing, receipts, refused
from .parsing import Line
from .reply import Reply, respond
from .verb import Verb

_TRAILING_CONFIRM = re.compile(r"/confirm$", re.IGNORECASE)
#: The topic of help that lists every verb.
ALL = "all"
OWN = "This game's own"


class SwitchCommand(Command):
    """A subclass gives its standard name as `key`, its `verbs`, and an introduction as docstring.

    `verbs` may instead be `groups`: headings for the help, each with its verbs.
    """

    verbs: ClassVar[Sequence[type[Verb]]] = ()
    groups: ClassVar[dict[str, Sequence[type[Verb]]]] = {}
    #: The verbs that a first game needs, each with its use. Its help leaves any others to `ALL`.
    first: ClassVar[dict[str, str]] = {}
    #: The other commands that its help names.
    see_also: ClassVar[Sequence[str]] = ()
    #: Its lines can hold secrets, so no exception's message may be logged.
    secret: ClassVar[bool] = False
    standard: ClassVar[str]
    built_in: ClassVar[dict[str, type[Verb]]]

    # Evennia sets these for each line.
    caller: Any
    session: Any
    raw_string: str
    args: str

    arg_regex = r"[\s/=#]|\.?$"
    help_category = "Wars and Oaths"  # A category "Parley" would hide the help of +parley.
    locks = "cmd:all()"

    def __init_subclass__(cls) -> None:
        if not (cls.verbs or cls.groups) or "key" not in vars(cls):
            return
        cls.standard = cls.key
        cls.groups = cls.groups or {"Commands": cls.verbs}
        listed = {verb.name: verb for group in cls.groups.values() for verb in group}
        cls.built_in = {"help": Help} | listed

    @classmethod
    def by_name(cls) -> Mapping[str, type[Verb]]:
        """The built-in verbs, with a host's in their place or beside them."""
        hosted = hosting.hosted(cls.standard)
        return {**cls.built_in, **hosted} if hosted else cls.built_in

    @classmethod
    def spelled(cls, name: str) -> str:
        return f"{cls.standard}/{name}" if name else cls.standard

    def func(self) -> None:
        respond(self.caller, self._answer)

    def _answer(self, reply: Reply) -> None:
        reply.secret, reply.typed = self.secret, self.raw_string.strip()
        receipts.claim(reply)
        if not reply.attempt(self._require_readable, writes=False):
            return
        line = self._line()
        made: list[Verb] = []

        def run() -> None:
            # A verb caches what it reads, so a retry gets a new one.
            made.append(self.make(reply, made[0].line))
            made[-1].perform()
            refused.forget(made[-1])
            receipts.sign(reply)

        editing = self.caller.ndb.parley_not_editing is False
        if not reply.attempt(lambda: made.append(self._verb(reply, line)), writes=False):
            self._keep_mistyped(reply, line)
            return
        reply.usage = made[0].usage(self.standard)
        if not reply.attempt(run, writes=made[0].writes) and made[-1].takes_prose:
            refused.keep(made[-1])
        if editing and drafts.editing(self.caller):
            reply.screen.next(*drafts.STEPS)

    def _require_readable(self) -> None:
        if not hasattr(self.caller, "location"):
            raise Refusal("Parley is played in character. Type ic first.")
        if parsing.misread(self.session, self.raw_string):
            raise parsing.misread_refusal(self.session)

    def _line(self) -> Line:
        line = parsing.read_line(typed_args(self))
        first, rest = parsing.first_word(line.args)
        name = parsing.verb_name(first) if not line.verb else ""
        # Before more words, "help!" or "post." may be the start of an argument.
        if name and name in self.by_name() and (name == first.lower() or not rest):
            return replace(line, verb=name, args=rest)
        return line

    def _keep_mistyped(self, reply: Reply, line: Line) -> None:
        """Keep the prose of a line whose verb or switch is wrong."""
        try:
            name = self.resolve(line.verb)
        except Refusal:
            if any(verb.takes_prose for verb in self.by_name().values()):
                unknown = replace(line, verb=line.verb[:40], switches=())
                refused.keep(Mistyped(reply, self.standard, unknown))
            return
        verb = self.by_name()[name]
        switches = tuple(switch for switch in line.switches if switch in verb.switches)
        if verb.takes_prose:
            refused.keep(self.make(reply, replace(line, verb=name, switches=switches)))

    @classmethod
    def make(cls, reply: Reply, line: Line) -> Verb:
        return cls.by_name()[line.verb](reply, cls.standard, line)

    def _verb(self, reply: Reply, line: Line) -> Verb:
        name = self.resolve(line.verb)
        if "help" in line.switches:
            return self.make(reply, Line("help", args=name))
        allowed = self.by_name()[name].switches
        switches, args = list(line.switches), line.args
        if "confirm" in allowed and _TRAILING_CONFIRM.search(args):
            switches, args = [*switches, "confirm"], _TRAILING_CONFIRM.sub("", args).rstrip()
        if stray := [switch for switch in switches if switch not in allowed]:
            raise Refusal(
                f"{self.spelled(name)} takes no /{words.brief(stray[0])}.",
                *self.by_name()[name].usage(self.standard),
            )
        return self.make(reply, Line(name, tuple(dict.fromkeys(switches)), line.number, args))

    @classmethod
    def resolve(cls, typed: str) -> str:
        """The name of the verb that `typed` is, or unambiguously begins."""
        if typed in cls.by_name():
            return typed
        spellings = {
            spelling: name
            for name, verb in cls.by_name().items()
            for spelling in (name, *verb.aliases)
            if spelling
        }
        found = list(dict.fromkeys(spellings[match] for match in words.matches(typed, spellings)))
        if len(found) == 1 and (typed in spellings or not cls.by_name()[found[0]].exact):
            return found[0]
        shown = cls.spelled(words.brief(typed))
        if len(found) == 1:
            cause = f"{cls.spelled(found[0])} must be typed in full."
        elif found:
            cause = f"{shown} could be {words.listed(found, 'or')}."
        else:
            found = list(dict.fromkeys(spellings[near] for near in _near(typed, list(spellings))))
            cause = f"There is no {shown}."
            if found[1:]:
                cause += f" The nearest are {words.listed(found)}."
        raise Refusal(cause, *map(cls.spelled, [*found, *([] if found else ["help"])]))

    @classmethod
    def overview(cls) -> str:
        """The introduction, the bare command's help, and the verbs to begin with."""
        parts, verbs = [inspect.cleandoc(cls.__doc__ or "")], cls.by_name()
        if others := [name for name in cls.see_also if not left_out(name)]:
            parts[0] += f"\nSee also {words.listed(others)}."
        if "" in verbs:
            parts.append(verbs[""].help(cls.standard))
        if not cls.first:
            return "\n\n".join(filter(None, [*parts, cls.index()]))
        firsts = (f"  /{name:<10}{purpose}" for name, purpose in cls.first.items())
        rest = f"help {cls.standard}/<verb> explains one. help {cls.standard}/{ALL} lists the rest."
        own = " ".join(f"/{name}" for name in verbs if name not in cls.built_in)
        parts += [
            "\n".join(["For a first game:", *firsts]),
            *([f"{OWN}: {own}"] if own else []),
            rest,
        ]
        return "\n\n".join(parts)

    @classmethod
    def index(cls) -> str:
        """Every verb, in its group."""
        grouped = {
            title: [verb.name for verb in verbs if verb.listed()]
            for title, verbs in cls.groups.items()
        }
        grouped[OWN] = [name for name in cls.by_name() if name not in cls.built_in]
        lists = "\n".join(
            f"{title}: " + " ".join(f"/{name}" for name in group if name)
            for title, group in grouped.items()
            if any(group)
        )
        return lists and f"{lists}\n\nFor one of them, type help {cls.standard}/<verb>."

    def get_help(self, caller: Any, cmdset: Any) -> str:
        """Evennia's `help` reads a subtopic for each verb, as in `help +war/act`."""
        topics = [
            f"## {name}\n\n{verb.help(self.standard)}"
            for name, verb in self.by_name().items()
            if name not in ("", "help") and verb.listed()
        ]
        if self.first:
            topics = [] if topic_alone(caller) else [*topics, f"## {ALL}\n\n{self.index()}"]
        parts = [self.overview(), *(["# SUBTOPICS", *topics] if topics else [])]
        text, codes = renamed("\n\n".join(parts)).replace("|", "||"), client.pattern()
        return client.disarmed(text, codes) if codes else text


def _near(typed: str, spellings: list[str]) -> list[str]:
    """The spellings that end as `typed` does, or else the few that are most like it."""
    ranked = process.extract(typed[:30], spellings, scorer=fuzz.ratio, limit=None)
    if alike := [
        spelling for spelling, _, _ in ranked if len(typed) > 4 and typed[-4:] in spelling
    ]:
        return alike
    least = max(45, ranked[0][1] - 17)
    return [spelling for spelling, score, _ in ranked[:4] if score >= least]


class Mistyped(Verb):
    """Stands in for a verb that can't be made out, so that its prose is still kept."""

    def written(self) -> tuple[str, str]:
        args, text = super().written()
        return (args, text) if " " in text else ("", "")


class Help(Verb):
    """
    Explain a command.

    Usage:   +game/help [<verb> or all]
    """

    switches = (ALL,)
    writes = False

    def run(self) -> None:
        command = spelling.commands()[self.command]
        typed = ALL if self.line.switches else words.fold(self.args).rpartition("/")[2]
        name = command.resolve(typed) if self.args and typed != ALL else ""
        text = command.by_name()[name].help(self.command) if name else command.overview()
        text = command.index() or text if typed == ALL else text
        self.screen.heading(renamed(command.spelled(name))).quote(renamed(text), indent=0)

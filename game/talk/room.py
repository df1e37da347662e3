"""Talk that the whole room hears. Its first line names the author and the rest are indented."""

from functools import lru_cache
from typing import Any

from evennia.commands.command import Command
from evennia.commands.default import account, general

from parley.commands.dispatch.parsing import prose
from parley.commands.output.client import Client, wrap
from parley.core import conf, limits, words
from parley.workarounds.stripped_links import typed_args

INDENT = 2


@lru_cache(maxsize=16)  # Most of a room has like clients.
def _drawn(text: str, client: Client) -> str:
    """No line of it can pass for one of the game's, which begin at the margin."""
    lines: list[str] = []
    for typed in client.showable(text).split("\n"):
        # A character may be called [War 1].
        indent = INDENT if lines or typed.lstrip().startswith("[") else 0
        if client.screenreader:
            lines.append(" " * indent + typed)
        else:
            lines += wrap(typed, client.width, indent, INDENT)
    return client.sealed(client.escape("\n".join(lines)))


def _tell_room(author: Any, lead: str, text: str, kind: str) -> None:
    """`{name}` in `lead` is the author, as each hearer knows them."""
    text = words.clean(text).rstrip()
    if limits.lines(text) > (most := conf.STATEMENT_LINES()):
        author.msg(f"That is over the limit of {most} lines. Send it in shorter pieces.")
        return
    for hearer in author.location.contents if author.location else [author]:
        whole = lead.format(name=author.get_display_name(hearer)) + text
        for session in hearer.sessions.all() or [None]:
            drawn = _drawn(whole, Client.of(session) if session else Client())
            hearer.msg((drawn, {"type": kind}), from_obj=author, session=session)


def _after_name(typed: str, *, joined: bool) -> str:
    return prose(typed if joined or typed.startswith(("'", ",", ":")) else f" {typed}")


class CmdPose(general.CmdPose):
    """
    Show the room what your character does.

    Usage: pose <text>
           :<text>    the same
           ;<text>    with no space after your name
    Example: :draws her sword.%r%tNobody moves.
    Example: ;'s horse bolts.

    %r begins a new line, %t indents, and %% is a percent sign.
    """

    aliases = [":", ";", "emote"]

    def parse(self) -> None:
        self.args = typed_args(self).strip()

    def func(self) -> None:
        if self.args:
            text = _after_name(self.args, joined=self.cmdstring == ";")
            _tell_room(self.caller, "{name}", text, "pose")
        else:
            self.msg("Type what your character does, as in |w:draws her sword.|n")


class CmdEmit(Command):
    """
    Show the room a pose that doesn't begin with your name. It is marked as yours.

    Usage:   @emit <text>
    Example: @emit Rain drums on the tent.

    %r begins a new line, %t indents, and %% is a percent sign.
    """

    caller: Any

    key = "@emit"  # Plain `emit` stays the builders' own, which names no author.
    locks = "cmd:all()"
    arg_regex = r"\s|$"

    def func(self) -> None:
        if typed := typed_args(self).strip():
            _tell_room(self.caller, "({name}) ", prose(typed), "pose")
        else:
            self.msg("Type what happens, as in |w@emit Rain drums on the tent.|n")


class CmdOOC(account.CmdOOC):
    """
    Say something to the room out of character, or step out of your character.

    Usage: ooc <text>     an aside
           ooc :<text>    an aside, as a pose
           ooc            leave your character, until you type ic
    Example: ooc brb
    """

    def parse(self) -> None:
        self.aside = typed_args(self).strip() if self.cmdstring.endswith("ooc") else ""
        super().parse()

    def func(self) -> None:
        author, mark, rest = self.session.puppet, self.aside[:1], self.aside[1:].strip()
        if not self.aside:
            super().func()
        elif not author:
            self.msg("You are out of character, so no room can hear you. Type |wic|n first.")
        elif mark in ":;" and (rest[:1].isalpha() or rest[:1] in ("'", ",")) and len(rest) > 1:
            _tell_room(author, "<OOC> {name}", _after_name(rest, joined=mark == ";"), "ooc")
        else:  # A smiley is said.
            _tell_room(author, "<OOC> {name} says, ", f'"{prose(self.aside)}"', "ooc")

"""What a room hears and sees of a character."""

from typing import Any

from evennia.commands.command import Command
from evennia.commands.default import account, general
from evennia.objects.objects import DefaultCharacter

from parley.bundled.talk import door
from parley.bundled.talk.door import Talk
from parley.commands.output.screen import Screen
from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import rooms


def _room(author: Any) -> list[Any]:
    return list(author.location.contents) if author.location else [author]


class CmdSay(Talk, general.CmdSay):
    """
    Speak to the room, in character.

    Usage: say <text>
           "<text>    the same
    """

    def talk(self) -> None:
        author, text = self.author, f'"{self.admit(self.typed)}"'
        door.tell(author, [author], "You say, ", text, "say")
        others = [each for each in _room(author) if each != author]
        door.tell(author, others, "{name} says, ", text, "say")


class CmdWhisper(Talk, general.CmdWhisper):
    """
    Speak to some of those in the room, in character.

    Usage: whisper <names> = <text>
    """

    def talk(self) -> None:
        author, (whom, split, typed) = self.author, self.typed.partition("=")
        if not split:
            raise Refusal("Type whisper <names> = <text>.")
        hearers = self.named(whom, near=rooms.present(author))
        if absent := [each.key for each in hearers if each not in _room(author)]:
            raise Refusal(f"{absent[0]} is not here. Use page to reach them.")
        text, listed = f'"{self.admit(typed.strip())}"', words.listed(e.key for e in hearers)
        door.tell(author, [author], f"You whisper to {listed}, ", text, "whisper")
        door.tell(author, set(hearers) - {author}, "{name} whispers: ", text, "whisper")


class CmdPose(Talk, general.CmdPose):
    """
    Show the room what your character does.

    Usage: pose <text>
           :<text>    the same
           ;<text>    with no space between your name and a punctuation mark
    Example: :draws her sword.%r%tNobody moves.
    Example: ;'s horse bolts.

    %r begins a new line, %t indents, and %% is a percent sign.
    """

    aliases = [":", ";", "emote"]

    def parse(self) -> None:
        """Evennia's would put a space before the text."""

    def talk(self) -> None:
        if not self.typed:
            raise Refusal("Type what your character does, as in :draws her sword.")
        text = words.after_name(self.admit(self.typed, "pose"), joined=self.cmdstring == ";")
        door.tell(self.author, _room(self.author), "{name}", text, "pose")


class CmdEmit(Talk, Command):
    """
    Show the room a pose that doesn't begin with your name. It is marked as yours.

    Usage:   @emit <text>
    Example: @emit Rain drums on the tent.

    %r begins a new line, %t indents, and %% is a percent sign.
    """

    key = "@emit"  # Plain `emit` stays the builders' own, which names no author.
    locks = "cmd:all()"
    arg_regex = r"\s|$"

    def talk(self) -> None:
        if not self.typed:
            raise Refusal("Type what happens, as in @emit Rain drums on the tent.")
        text = self.admit(self.typed, "pose")
        door.tell(self.author, _room(self.author), "({name}) ", text, "pose")


class CmdOOC(Talk, account.CmdOOC):
    """
    Say something to the room out of character, or step out of your character.

    Usage: ooc <text>     a remark
           ooc :<text>    a remark, as a pose
           ooc            leave your character, until you type ic
    Example: ooc brb
    """

    def parse(self) -> None:
        self.remark = self.typed if self.cmdstring.endswith("ooc") else ""
        super().parse()

    def talk(self) -> None:
        if not self.remark:
            account.CmdOOC.func(self)
            return
        text = self.admit(self.remark)
        said = words.posed(text) or f' says, "{text}"'
        door.tell(self.author, _room(self.author), "<OOC> {name}", said, "ooc")


class CmdSetDesc(Talk, general.CmdSetDesc):
    """
    Describe your character, for whoever looks at them.

    Usage: setdesc <text>
    """

    def talk(self) -> None:
        self.author.db.desc = self.admit(self.typed, "description")
        self.reply(Screen().line("You set your description."))


class CmdCharCreate(Talk, account.CmdCharCreate):
    """
    Make another character.

    Usage: charcreate <name> [= <description>]
    """

    rhs: str | None

    def talk(self) -> None:
        self.rhs = door.admit(self.account.id, self.rhs or "This is a character.", "description")
        account.CmdCharCreate.func(self)

    def msg(self, text: Any = None, *args: Any, **kwargs: Any) -> None:
        """Evennia's gives its refusals as a list, which would be shown in brackets."""
        super().msg("\n".join(text) if isinstance(text, list) else text, *args, **kwargs)


class CmdLook(Talk, general.CmdLook):
    """
    Look at the room, or at someone or something in it.

    Usage: look [<name>]
    """

    def talk(self) -> None:
        looker = self.caller
        found = looker.search(self.args, quiet=True) if self.args else []
        if len(found) != 1 or not isinstance(seen := found[0], DefaultCharacter):
            general.CmdLook.func(self)
            return
        shown = seen.access(looker, "view") and door.hearing(seen, [looker])
        described = str(seen.get_display_desc(looker)) if shown else "You see no description."
        self.reply(Screen().line(seen.key, colour="c").quote(described, indent=door.INDENT))

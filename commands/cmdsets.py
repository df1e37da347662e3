"""The cmdsets that a game adds to its characters. Either works alone.

Each also brings `+todo` and `+parley`.
"""

from typing import Any

from evennia.commands.cmdset import CmdSet

from parley.core.renaming import renamed

from .output.adapter import terminal_games


def _commands(noun: str) -> list[Any]:
    return [command(key=renamed(command.standard)) for command in terminal_games()[noun].commands]


class WarCmdSet(CmdSet):
    """`+war`, `+sheet`, `+focus`, `+token`, `+declare`, `+consequences` and `+waradmin`."""

    key = "ParleyWars"

    def at_cmdset_creation(self) -> None:
        self.add(_commands("war"))


class OathCmdSet(CmdSet):
    """`+story`, `+oath`, `+conflict`, `+bid`, `+purse` and `+storyadmin`."""

    key = "ParleyOaths"

    def at_cmdset_creation(self) -> None:
        self.add(_commands("story"))

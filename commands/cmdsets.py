"""The cmdsets that a game adds to its characters. Either works alone.

Each also brings `+todo` and `+parley`.
"""

from evennia.commands.cmdset import CmdSet

from .dispatch.hosting import commands_of
from .server.clashes import give_way


class WarCmdSet(CmdSet):
    """`+war`, `+contest`, `+waradmin`, and the commands of sheets, Focus and tokens."""

    key = "ParleyWars"

    def at_cmdset_creation(self) -> None:
        self.add(commands_of("war", give_way))


class OathCmdSet(CmdSet):
    """`+story`, `+oath`, `+conflict`, `+bid`, `+purse` and `+storyadmin`."""

    key = "ParleyOaths"

    def at_cmdset_creation(self) -> None:
        self.add(commands_of("story", give_way))

"""The cmdsets that a game adds to its characters. Either works alone."""

from evennia.commands.cmdset import CmdSet

from .custom import customised
from .oaths import COMMANDS as OATH_COMMANDS
from .todo import CmdTodo
from .wars.command import COMMANDS as WAR_COMMANDS


class WarCmdSet(CmdSet):
    """`+war`, `+sheet`, `+focus`, `+token`, `+declare`, `+consequences`, `+waradmin`, `+todo`."""

    key = "ParleyWars"

    def at_cmdset_creation(self) -> None:
        self.add(customised([*WAR_COMMANDS, CmdTodo]))


class OathCmdSet(CmdSet):
    """`+story`, `+oath`, `+conflict`, `+bid`, `+purse`, `+storyadmin`, `+todo`."""

    key = "ParleyOaths"

    def at_cmdset_creation(self) -> None:
        self.add(customised([*OATH_COMMANDS, CmdTodo]))

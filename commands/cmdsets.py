"""The cmdsets that a game adds to its characters. Either works alone."""

from evennia.commands.cmdset import CmdSet

from .todo import CmdTodo


class WarCmdSet(CmdSet):
    """`+war`, `+sheet`, `+focus`, `+token`, `+declare`, `+consequences`, `+waradmin`, `+todo`."""

    key = "ParleyWars"

    def at_cmdset_creation(self) -> None:
        self.add([CmdTodo])


class OathCmdSet(CmdSet):
    """`+story`, `+oath`, `+conflict`, `+bid`, `+purse`, `+storyadmin`, `+todo`."""

    key = "ParleyOaths"

    def at_cmdset_creation(self) -> None:
        self.add([CmdTodo])

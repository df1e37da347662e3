"""The bundled game's cmdsets: Evennia's own, with Parley added as any host would add it."""

from evennia.commands.default import cmdset_character, cmdset_unloggedin

from .commands.cmdsets import OathCmdSet, WarCmdSet
from .signup import CmdNew


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(WarCmdSet)
        self.add(OathCmdSet)


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(CmdNew)

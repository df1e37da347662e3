"""The bundled game's cmdsets: Evennia's own, with Parley added as any host would add it."""

from evennia.commands.default import cmdset_account, cmdset_character, cmdset_unloggedin

from .account.logout import CmdQuit
from .commands.cmdsets import OathCmdSet, WarCmdSet
from .signup import CmdConnect, CmdHelp, CmdNew


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(WarCmdSet)
        self.add(OathCmdSet)


class AccountCmdSet(cmdset_account.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(CmdQuit)


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add(CmdNew)
        self.add(CmdConnect)
        self.add(CmdHelp)

"""The bundled game's cmdsets: Evennia's own, with Parley added as any host would add it.

The single commands are the bundled game's alone. Most replace one of Evennia's.
"""

from evennia.commands.default import cmdset_account, cmdset_character, cmdset_unloggedin

from .account.bans import CmdBan
from .account.logout import CmdQuit
from .account.passwords import CmdPassword, CmdUserPassword
from .commands.cmdsets import OathCmdSet, WarCmdSet
from .signup import CmdConnect, CmdCreate, CmdHelp, CmdNew
from .talk.mail import CmdMail
from .talk.room import CmdEmit, CmdOOC, CmdPose


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([CmdBan, CmdEmit, CmdMail, CmdPose])
        self.add(WarCmdSet)
        self.add(OathCmdSet)


class AccountCmdSet(cmdset_account.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([CmdOOC, CmdPassword, CmdQuit, CmdUserPassword])


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([CmdConnect, CmdCreate, CmdHelp, CmdNew])

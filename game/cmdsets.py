"""The bundled game's cmdsets: Evennia's own, with Parley added as any host would add it.

The single commands are the bundled game's alone. Most replace one of Evennia's.
"""

from evennia.commands.default import (
    admin,
    building,
    cmdset_account,
    cmdset_character,
    cmdset_unloggedin,
    general,
)

from .bundled.account.bans import CmdBan
from .bundled.account.browsers import CmdQuit
from .bundled.account.passwords import CmdPassword, CmdUserPassword
from .bundled.signup import CmdConnect, CmdCreate, CmdHelp, CmdInfo, CmdNew
from .bundled.talk.mail import CmdMail
from .bundled.talk.pages import CmdChannel, CmdPage, CmdWho
from .bundled.talk.room import (
    CmdCharCreate,
    CmdEmit,
    CmdLook,
    CmdOOC,
    CmdPose,
    CmdSay,
    CmdSetDesc,
    CmdWhisper,
)
from .commands.cmdsets import OathCmdSet, WarCmdSet

#: For commands that lead to `py`: by acting as the superuser, or by making someone who may use it.
AS_PY = "cmd:perm(Developer)"
#: A nick is a pattern, and one with a few wildcards can take hours to match a line.
TRUSTED = "cmd:perm(Builder)"


class CharacterCmdSet(cmdset_character.CharacterCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([CmdBan, CmdEmit, CmdLook, CmdMail, CmdPose, CmdSay, CmdSetDesc, CmdWhisper])
        self.add([admin.CmdForce(locks=AS_PY), building.CmdSpawn(locks=AS_PY)])
        self.add(general.CmdNick(locks=TRUSTED))
        self.add(WarCmdSet)
        self.add(OathCmdSet)


class AccountCmdSet(cmdset_account.AccountCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([CmdChannel, CmdCharCreate, CmdOOC, CmdPage, CmdWho])
        self.add([CmdPassword, CmdQuit, CmdUserPassword, general.CmdNick(locks=TRUSTED)])


class UnloggedinCmdSet(cmdset_unloggedin.UnloggedinCmdSet):
    def at_cmdset_creation(self) -> None:
        super().at_cmdset_creation()
        self.add([CmdConnect, CmdCreate, CmdHelp, CmdInfo, CmdNew])

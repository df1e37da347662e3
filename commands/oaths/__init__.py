"""The commands of Oaths."""

from .admin import CmdStoryAdmin
from .conflict import CmdBid, CmdConflict
from .oath import CmdOath
from .purse import CmdPurse
from .story import CmdStory

COMMANDS = (CmdStory, CmdOath, CmdConflict, CmdBid, CmdPurse, CmdStoryAdmin)

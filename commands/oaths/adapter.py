"""Stories, as the shared terminal code sees them."""

from oaths.reads import Status

from ..output.adapter import TerminalGame
from ..shared.parley import CmdParley
from ..shared.todo import CmdTodo
from .panel import PANEL
from .practice import StoryCourse
from .verbs.conflict import CmdBid, CmdConflict
from .verbs.oath import CmdOath
from .verbs.purse import CmdPurse
from .verbs.staff import CmdStoryAdmin
from .verbs.story import CmdStory


class Stories(TerminalGame[Status]):
    command = CmdStory.standard
    commands = (CmdStory, CmdOath, CmdConflict, CmdBid, CmdPurse, CmdStoryAdmin, CmdTodo, CmdParley)
    course_class = StoryCourse
    panel = PANEL
    meanwhile = "You may be skipped after one wait."

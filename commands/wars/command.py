"""`+war`, and the list of every command of wars."""

from ..family import Family
from ..practice.war import WarPractice
from ..shared_verbs import AWAY, for_kind
from . import contract, reading, sides, turn
from .holdings import CmdConsequences, CmdFocus, CmdSheet
from .kind import WARS
from .staff import CmdWarAdmin
from .tokens import CmdDeclare, CmdToken


class CmdWar(Family):
    """
    Two sides sign a contract, then take turns to attack. Each attack rolls
    counters into four buckets, which anyone may spend Focus to move. Counters
    become points, and facts of the story. To learn alone, type +war/practice.
    See also +sheet, +focus, +token, +declare and +consequences.
    """

    key = "+war"
    groups = {
        "Starting": (
            reading.Show,
            WarPractice,
            contract.Begin,
            contract.Accept,
            contract.Reject,
            contract.Conflict,
            contract.Conditions,
            contract.Agree,
        ),
        "Opening": (sides.Join, sides.Leave, sides.Captain, turn.Spend),
        "Attacking": (reading.Odds, turn.Lowrisk, turn.Medrisk, turn.Highrisk),
        "Answering": (turn.Ok, turn.Deny, turn.Cancel),
        "Spending": (turn.Act, turn.Ready),
        "Facts": (turn.Facts, turn.Addfact, turn.Inflict, turn.Nullify, turn.Continue),
        "Ending": (turn.End, turn.Concede, contract.Abandon),
        "Reading": (reading.List, reading.View, contract.Contract, reading.Who, reading.Log),
        "Absence": (sides.Claim, sides.Pause, sides.Resume),
        "Also": (sides.Team, *for_kind(WARS, *AWAY)),
    }


COMMANDS = (CmdWar, CmdSheet, CmdFocus, CmdToken, CmdDeclare, CmdConsequences, CmdWarAdmin)

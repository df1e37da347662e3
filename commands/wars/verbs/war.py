"""`+war`."""

from parley.commands.dispatch.command import SwitchCommand
from parley.commands.shared.scenes import SCENES, Epilogue
from parley.commands.shared.verbs import KEEPING_UP, Publish, for_game
from wars.rules.moves import Move

from ..practice import WarPractice
from . import answers, contract, facts, reading, sides, turn


class CmdWar(SwitchCommand):
    """
    Two sides sign a contract, then take turns to attack. Each attack rolls
    counters into four buckets, which anyone may spend Focus to move. Counters
    become points, and facts of the story. To learn alone, type +war/practice.
    """

    key = "+war"
    see_also = ("+sheet", "+focus", "+token", "+declare", "+consequences")
    first = {
        "practice": "learn alone, against the computer",
        "begin": "challenge someone; they /accept",
        "conflict": "write what is at stake",
        "agree": "sign the contract",
        "medrisk": "declare an attack; or /lowrisk, or /highrisk",
        "ok": "approve their attack, and roll",
        "act": "spend a point of Focus to move a counter",
        "ready": "say that your side has done spending",
        "addfact": "name a fact of the story",
        "continue": "agree to the facts, and swap sides",
        "pose": "write in character",
        "chat": "talk out of character",
    }
    groups = {
        "Starting": (
            reading.Show,
            WarPractice,
            contract.Begin,
            contract.Accept,
            contract.Reject,
            contract.Terms,
            contract.Conflict,
            contract.Conditions,
            contract.Agree,
        ),
        "Sides": (sides.Join, sides.Leave, sides.Invite, sides.Dismiss, sides.Captain, sides.Name),
        "Attacking": (turn.Spend, reading.Odds, turn.Lowrisk, turn.Medrisk, turn.Highrisk),
        "Answering": (answers.Ok, answers.Deny, answers.Cancel, answers.Press),
        "Spending": (turn.Act, turn.Ready),
        "Facts": (
            facts.Facts,
            facts.Addfact,
            facts.Inflict,
            facts.Nullify,
            facts.Strike,
            facts.Continue,
        ),
        "The story": for_game("war", Move, *SCENES, Epilogue),
        "Ending": (answers.End, answers.Concede, answers.Abandon),
        "Reading": (reading.List, reading.View, contract.Contract, reading.Who, reading.Log),
        "Absence": (sides.Claim, sides.Pause, sides.Resume),
        "Also": (sides.Team, *for_game("war", Move, *KEEPING_UP, Publish)),
    }

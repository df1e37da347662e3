"""`+parley`."""

from ..dispatch.command import SwitchCommand
from ..dispatch.verb import Verb


class Show(Verb):
    """
    Show your own choices.

    Usage:   +parley
    """

    name = ""
    writes = False

    def run(self) -> None:
        self.say("You have blocked nobody.")


class CmdParley(SwitchCommand):
    """Your own choices, for wars and stories alike."""

    key = "+parley"
    verbs = (Show,)

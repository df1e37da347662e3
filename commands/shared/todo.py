"""`+todo`."""

from ..dispatch.command import SwitchCommand
from ..dispatch.verb import Verb
from ..output import digest


class Show(Verb):
    """
    List everything that waits on you, oldest first, each with its command.

    Usage:   +todo
    """

    name = ""
    writes = False

    def run(self) -> None:
        if steps := digest.show_todo(self.screen, self.reply):
            self.screen.next(steps[0])
        else:
            self.say("Nothing waits on you.")


class CmdTodo(SwitchCommand):
    """Your moves in every war and story."""

    key = "+todo"
    verbs = (Show,)

"""`+todo`."""

from ..dispatch.command import SwitchCommand
from ..dispatch.verb import Verb
from ..output import digest
from ..post import review


class Show(Verb):
    """
    List what waits on you, oldest first, each with its command.

    Usage:   +todo

    It also names what waits on your account's other characters.
    """

    name = ""
    writes = False

    def run(self) -> None:
        review.shown(digest.show_todo(self.screen, self.reply))


class CmdTodo(SwitchCommand):
    """Your moves in every war and story."""

    key = "+todo"
    verbs = (Show,)

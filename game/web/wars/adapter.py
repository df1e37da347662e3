"""Wars on the website and at the desk."""

from parley.core.games.excerpts import Bookmark
from parley.core.people import Actor
from wars import reads
from wars.reads.excerpt import TURN

from ..adapter import WebGame
from ..exports import Json
from ..narrative import Narrative
from ..writers import Writer
from . import presenter
from .desk import DESKS
from .export import listed_war, of_war, war_json
from .narrative import tell


class Wars(WebGame):
    reads = reads
    desks = DESKS
    bookmarks = (TURN,)

    def has_page(self, status: reads.Status) -> bool:
        return status.begun

    def json(self, number: int, member: Actor | None) -> Json:
        whole = reads.in_full(number, member)
        return war_json(whole, reads.cashouts(number, whole.window.events))

    def listed(self, summary: reads.Summary) -> Json:
        return listed_war(summary)

    def present(self, number: int, member: Actor | None, at: Bookmark) -> presenter.Presented:
        return presenter.arrange(reads.excerpt(number, member, at))

    def narrate(self, number: int, member: Actor | None, at: Bookmark | None) -> Narrative:
        return tell(reads.excerpt(number, member, at) if at else reads.in_full(number, member))

    def export(self, number: int, out: Writer, member: Actor | None) -> None:
        of_war(presenter.arrange(reads.in_full(number, member)), out)

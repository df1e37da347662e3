"""Stories on the website and at the desk."""

from oaths import reads
from oaths.reads.excerpt import CONFLICT, NOTE
from parley.core.games.excerpts import Bookmark
from parley.core.people import Actor

from ..adapter import WebGame
from ..exports import Json
from ..narrative import Narrative
from ..writers import Writer
from . import presenter
from .desk import DESKS
from .export import listed_story, of_story, story_json
from .narrative import tell


class Stories(WebGame):
    reads = reads
    desks = DESKS
    bookmarks = (CONFLICT, NOTE)

    def json(self, number: int, member: Actor | None) -> Json:
        return story_json(reads.document(number, member))

    def listed(self, summary: reads.Summary) -> Json:
        return listed_story(summary)

    def present(self, number: int, member: Actor | None, at: Bookmark) -> presenter.Presented:
        return presenter.arrange(reads.excerpt(number, member, at))

    def narrate(self, number: int, member: Actor | None, at: Bookmark | None) -> Narrative:
        return tell(reads.excerpt(number, member, at) if at else reads.in_full(number, member))

    def export(self, number: int, out: Writer, member: Actor | None) -> None:
        of_story(presenter.arrange(reads.in_full(number, member)), out)

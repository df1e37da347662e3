"""Stories on the website and at the desk."""

from oaths import reads
from oaths.reads.excerpt import CONFLICT, NOTE
from parley.core.excerpts import Bookmark
from parley.core.people import Actor

from .. import serializers
from ..desk.stories import DESKS
from ..exports import chronicles
from ..exports.writers import Writer
from ..narratives.parts import Narrative
from ..narratives.stories import tell
from ..presenters import story
from ..serializers import Json
from .base import WebGame


class Stories(WebGame):
    desks = DESKS
    bookmarks = (CONFLICT, NOTE)

    def json(self, number: int, member: Actor | None) -> Json:
        return serializers.story(reads.document(number, member))

    def listed(self, summary: reads.Summary) -> Json:
        return serializers.listed_story(summary)

    def present(self, number: int, member: Actor | None, at: Bookmark) -> story.Presented:
        return story.arrange(reads.excerpt(number, member, at))

    def narrate(self, number: int, member: Actor | None, at: Bookmark | None) -> Narrative:
        return tell(reads.excerpt(number, member, at) if at else reads.in_full(number, member))

    def export(self, number: int, out: Writer, member: Actor | None) -> None:
        chronicles.of_story(story.arrange(reads.in_full(number, member)), out)

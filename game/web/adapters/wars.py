"""Wars on the website and at the desk."""

from parley.core.excerpts import Bookmark
from parley.core.people import Actor
from wars import reads
from wars.reads.excerpt import TURN

from .. import serializers
from ..desk.wars import DESKS
from ..exports import chronicles
from ..exports.writers import Writer
from ..narratives.parts import Narrative
from ..narratives.wars import tell
from ..presenters import war
from ..serializers import Json
from .base import WebGame


class Wars(WebGame):
    desks = DESKS
    bookmarks = (TURN,)

    def has_page(self, status: reads.Status) -> bool:
        return status.begun

    def json(self, number: int, member: Actor | None) -> Json:
        whole = reads.in_full(number, member)
        return serializers.war(whole, reads.cashouts(number, whole.window.events))

    def listed(self, summary: reads.Summary) -> Json:
        return serializers.listed_war(summary)

    def present(self, number: int, member: Actor | None, at: Bookmark) -> war.Presented:
        return war.arrange(reads.excerpt(number, member, at))

    def narrate(self, number: int, member: Actor | None, at: Bookmark | None) -> Narrative:
        return tell(reads.excerpt(number, member, at) if at else reads.in_full(number, member))

    def export(self, number: int, out: Writer, member: Actor | None) -> None:
        chronicles.of_war(war.arrange(reads.in_full(number, member)), out)

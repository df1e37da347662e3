"""Wars on the website and at the desk."""

from parley.core.people import Actor
from wars import reads

from .. import serializers
from ..desk.wars import DESKS
from ..exports import chronicles
from ..exports.writers import Writer
from ..presenters import war
from ..serializers import Json
from .base import WebGame


class Wars(WebGame):
    desks = DESKS

    def has_page(self, status: reads.Status) -> bool:
        return status.begun

    def json(self, number: int, member: Actor | None) -> Json:
        document = reads.document(number, member)
        events = reads.queries.record(number, most=document.version)
        aftermath = reads.aftermath(document.status)
        return serializers.war(document, war.last_word(events), events, aftermath)

    def listed(self, summary: reads.Summary) -> Json:
        return serializers.listed_war(summary)

    def present(self, number: int, member: Actor | None) -> war.Presented:
        document = reads.document(number, member)
        events = reads.queries.record(number, most=document.version)
        return war.arrange(document, events, reads.aftermath(document.status))

    def export(self, number: int, out: Writer, member: Actor | None) -> None:
        chronicles.of_war(self.present(number, member), out)

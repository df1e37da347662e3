"""Wars on the website and at the desk."""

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

    def json(self, number: int) -> Json:
        return serializers.war(reads.document(number))

    def listed(self, summary: reads.Summary) -> Json:
        return serializers.listed_war(summary)

    def present(self, number: int) -> war.Presented:
        document = reads.document(number)
        return war.arrange(document, reads.queries.record(number, most=document.version))

    def export(self, number: int, out: Writer) -> None:
        chronicles.of_war(self.present(number), out)

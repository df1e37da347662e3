"""Stories on the website and at the desk."""

from oaths import reads

from .. import serializers
from ..desk.stories import DESKS
from ..exports import chronicles
from ..exports.writers import Writer
from ..presenters import story
from ..serializers import Json
from .base import WebGame


class Stories(WebGame):
    desks = DESKS

    def json(self, number: int) -> Json:
        return serializers.story(reads.document(number))

    def listed(self, summary: reads.Summary) -> Json:
        return serializers.listed_story(summary)

    def present(self, number: int) -> story.Presented:
        return story.arrange(reads.document(number))

    def export(self, number: int, out: Writer) -> None:
        chronicles.of_story(self.present(number), out)

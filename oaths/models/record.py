"""A story's journal, and its texts."""

from dataclasses import replace

from django.db import models

from parley.core import words
from parley.core.record import models as core
from parley.core.record.journal import QUOTES, Event
from parley.core.storage.texts import HIDDEN, Texts, fill

from .. import conf
from ..journal import Kind
from ..rules import wording
from .story import Seat, Story


class Text(core.Text):
    ASPECT = "aspect"
    NAMES = {**core.Text.NAMES, ASPECT: core.NameKind("The name of an Aspect", "Aspect")}

    game = models.ForeignKey(Story, models.CASCADE, related_name="+", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta(core.Text.Meta):
        pass


class Entry(core.Entry):
    text_model = Text

    game = models.ForeignKey(Story, models.CASCADE, related_name="entries")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta(core.Entry.Meta):
        pass

    def retold(self, event: Event, texts: Texts) -> Event:
        if QUOTES in self.data or self.kind == Kind.THREAD:
            return replace(event, text=wording.abridged(event.text, conf.NOTE_LENGTH()))
        if self.kind == Kind.REWROTE:
            change = _one_word_changed(fill(self.was, texts), event.text)
            return replace(event, summary=f"{event.summary}{change}.")
        return event


def _one_word_changed(old: str, new: str) -> str:
    pairs = zip(wording.split(old), wording.split(new), strict=False)
    for went, came in () if HIDDEN in (old, new) else pairs:
        if went != came:
            return f": '{words.brief(went)}' becomes '{words.brief(came)}'"
    return ""

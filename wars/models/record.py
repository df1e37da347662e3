"""A war's journal, and the texts of wars and sheets."""

from dataclasses import replace

from django.db import models
from django.db.models import Q

from parley.core.record import diff
from parley.core.record import models as core
from parley.core.record.journal import Event
from parley.core.settings import conf
from parley.core.storage.texts import HIDDEN, NOTHING, Said, Texts, fill, ids_in
from parley.core.storage.work import UnitOfWork

from ..journal import Kind
from ..rules import fact_words, facts, marks, prose
from .sheets import Asset, Sheet
from .war import Member, War


class Text(core.Text):
    """One that belongs to a sheet has no game, and is the same in every war that is shown it."""

    TOKEN = "token"
    NAMES = {
        **core.Text.NAMES,
        Asset.GIFT: core.NameKind("The name of a gift", "Gift"),
        Asset.ITEM: core.NameKind("The name of an item", "Item"),
        TOKEN: core.NameKind("The title of a token", "Preparation"),
    }

    game = models.ForeignKey(
        War, models.CASCADE, null=True, blank=True, related_name="+", db_index=False
    )
    seat = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    sheet = models.ForeignKey(Sheet, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta(core.Text.Meta):
        indexes = [
            *core.Text.Meta.indexes,
            models.Index(
                fields=["game", "moderated_at"],
                condition=Q(moderated_at__isnull=False),
                name="parley_wars_moderated",
            ),
        ]

    @classmethod
    def on_sheet(cls, work: UnitOfWork, sheet: Sheet, words: str, kind: str = "") -> Said:
        """Store a text of a sheet's."""
        return work.add(cls(sheet=sheet, kind=kind, words=words)).shown if words else NOTHING


class Entry(core.Entry):
    """One about facts has them as the editor does, and `data["sides"]`.

    Those are the offense's name and title at the time, and then the defense's.
    """

    text_model = Text

    game = models.ForeignKey(War, models.CASCADE, related_name="entries")
    seat = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")

    @property
    def text_ids(self) -> list[int]:
        sides = (template for side in self.data.get("sides", ()) for template in side)
        return [*super().text_ids, *ids_in(*sides)]

    def retold(self, event: Event, texts: Texts) -> Event:
        if marks.held(marked := event.summary):
            event = replace(
                event, summary=marks.plain(marked), data={**self.data, "marked": marked}
            )
        if "sides" in self.data:
            return self._of_facts(event, texts)
        if self.kind == Kind.EDITED and self.was:
            changes = diff.changes(fill(self.was, texts), event.text)
            rewritten = len(changes) > conf.STATEMENT_LENGTH()  # Then it is read whole.
            return event if rewritten else replace(event, data={**self.data, "changes": changes})
        if self.kind == Kind.SETTLED:
            told = prose.outcome(event.text, succeeded=self.data["succeeded"], hidden=HIDDEN)
            return replace(event, text=told)
        if "winner" in self.data:
            won = prose.prize_told(event.text, self.data.get("prize", ()), hidden=HIDDEN)
            lead = "By the contract:" if won else "At stake:"
            data = {**self.data, "result": event.summary, "marked": f"{marked} {lead}"}
            summary = f"{event.summary} {lead}"
            return replace(event, summary=summary, text=won or event.text, data=data)
        return event

    def _of_facts(self, event: Event, texts: Texts) -> Event:
        sides = ((fill(name, texts), fill(title, texts)) for name, title in self.data["sides"])
        labels = fact_words.Labels(
            *(fact_words.label(name, "" if title == HIDDEN else title) for name, title in sides)
        )
        old, new = _typed(self.was, texts), _typed(self.text, texts)
        event = replace(event, text=fact_words.told(new, labels))
        if self.kind == Kind.FACTS:
            return event
        changes = fact_words.changes(old, new, labels, named=self.data.get("named", False))
        return replace(event, data={**self.data, "changes": changes})


def _typed(template: str, texts: Texts) -> str:
    lines = (line.rpartition(facts.COLON) for line in template.split("\n"))
    return "\n".join(facts.typed(fill(head, texts), fill(words, texts)) for head, _, words in lines)

"""A contest in a room. It is deleted soon after it ends, and only its Focus leaves a trace."""

from django.db import models

from parley.core.record.models import character_field
from parley.core.storage.work import read_columns

from ..rules import contest as rules
from ..rules.contest import Beat, Kind
from .columns import name_field
from .sheets import Sheet


class Contest(models.Model):
    """The locks on its two sheets guard it."""

    room_id: int | None

    room = character_field()
    challenger = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    stat = name_field(help_text="The challenger's.")
    edge = models.SmallIntegerField(help_text="Secret: the challenger's.")
    told = models.JSONField(default=list, help_text="Its beats, oldest first.")
    seen_as = models.JSONField(default=dict, help_text="By viewer: the two names, as first seen.")
    due_at = models.DateTimeField(help_text="When it lapses, settles or, once over, is deleted.")

    def __str__(self) -> str:
        return f"Contest {self.pk}"

    @classmethod
    def stored(cls) -> models.QuerySet["Contest"]:
        return cls.objects.select_related("challenger", "opponent").order_by("pk")

    @classmethod
    def latest_of(cls, who: int) -> "Contest | None":
        """A character has one at a time, so any earlier one is over."""
        sheets = [pk for (pk,) in read_columns(Sheet, "id", character_id=who)]
        theirs = read_columns(cls, "id", challenger_id=sheets)
        theirs += read_columns(cls, "id", opponent_id=sheets)
        return cls.stored().filter(pk__in=max(theirs)).first() if theirs else None

    @property
    def sheets(self) -> tuple[Sheet, Sheet]:
        return self.challenger, self.opponent

    @property
    def characters(self) -> list[int | None]:
        return [sheet.character_id for sheet in self.sheets]

    @property
    def beats(self) -> list[Beat]:
        return [Beat(Kind(kind), *rest) for kind, *rest in self.told]

    @property
    def over(self) -> bool:
        return self.beats[-1].kind in rules.ENDINGS

    @property
    def on_offer(self) -> bool:
        return self.beats[-1].kind is Kind.OFFERED

    @property
    def version(self) -> int:
        """What an acceptance or a done may be typed with. A push changes it."""
        return 10 * self.pk + sum(rules.pushes(self.beats, side) for side in rules.SIDES)

    @property
    def ledger_reason(self) -> str:
        return f"A push in contest {self.pk}"

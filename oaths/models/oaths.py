"""Oaths, and the words that they used to have."""

from django.db import models
from django.db.models import F, Q

from parley.core.storage.texts import HIDDEN, Said, text_field

from ..rules.vocabulary import Cause, OathKind, OathStatus
from .columns import one_of
from .story import Seat, Story


class Oath(models.Model):
    """An Oath and the Aspect that it draws on."""

    game = models.ForeignKey(Story, models.CASCADE, related_name="oaths")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    aspect: Said = text_field()
    kind = one_of(OathKind)
    target = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")
    text: Said = text_field()
    status = one_of(OathStatus, OathStatus.OPEN)
    destroyed = models.PositiveSmallIntegerField(default=0, help_text="Cards out of the game.")
    in_default = models.BooleanField(default=False, help_text="Its owner put a betrayal off.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "aspect"], name="parley_oaths_one_aspect"),
            models.CheckConstraint(
                condition=Q(target__isnull=True) | Q(kind="targeted") & ~Q(target=F("seat")),
                name="parley_oaths_targets_another",
            ),
        ]

    def __str__(self) -> str:
        return self.aspect

    @property
    def ref(self) -> str:
        """Its Aspect's name, for a sentence of the record."""
        return self.aspect.ref

    @property
    def open(self) -> bool:
        return bool(self.status == OathStatus.OPEN)

    @property
    def hidden(self) -> bool:
        """Staff have hidden its words, and it is still to be sworn again."""
        return self.open and self.text == HIDDEN

    @property
    def aimless(self) -> bool:
        """Its target has left, and its owner has yet to pick another."""
        return self.open and self.kind == OathKind.TARGETED and self.target_id is None


class Wording(models.Model):
    """Words that an Oath used to have."""

    oath = models.ForeignKey(Oath, models.CASCADE, related_name="wordings")
    text: Said = text_field()
    cause = one_of(Cause)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.text

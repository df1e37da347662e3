"""Oaths, the cards of their Aspects, and the conflicts in which those are bid."""

from django.db import models
from django.db.models import F, Q

from parley.core.storage.texts import HIDDEN, Said, text_field

from ..rules.vocabulary import Cause, ConflictPhase, OathKind, OathStatus, Payment
from .columns import cards_field, one_of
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


class Conflict(models.Model):
    game = models.ForeignKey(Story, models.CASCADE, related_name="conflicts")
    number = models.PositiveIntegerField()
    phase = one_of(ConflictPhase, ConflictPhase.BID)
    act = models.PositiveSmallIntegerField(default=0)
    claim: Said = text_field()
    note = models.PositiveIntegerField(null=True, blank=True, help_text="The note it began from.")
    objection: Said = text_field()
    peeked = models.BooleanField(default=False)
    opened_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="parley_oaths_conflict_number")
        ]
        indexes = [models.Index(fields=["game", "closed_at"], name="parley_oaths_open_conflicts")]

    def __str__(self) -> str:
        return f"Conflict {self.number}"


class Side(models.Model):
    """One player's part in a conflict. A bid stays in its purse until the exchange."""

    conflict = models.ForeignKey(Conflict, models.CASCADE, related_name="sides")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    initiator = models.BooleanField()
    asked_peek = models.BooleanField(default=False)
    spoils: Said = text_field(help_text="Secret: their loss.")
    sealed = models.BooleanField(default=False)
    bid = cards_field("Secret.")
    description: Said = text_field(help_text="Secret: given with the bid.")
    shown = cards_field("The public part of the bid.")
    revealed = models.BooleanField(default=False, help_text="All of the bid is shown.")
    won = models.BooleanField(default=False)
    takes_spoils = models.BooleanField(default=False)
    concluded = models.BooleanField(default=False)
    kept: Said = text_field()
    skipped = models.BooleanField(default=False, help_text="Their steps take the default.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conflict", "initiator"], name="parley_oaths_two_sides")
        ]

    def __str__(self) -> str:
        return "Initiator" if self.initiator else "Resister"


class Betrayal(models.Model):
    """A betrayal of one Oath, owed to the opponent in one conflict."""

    conflict = models.ForeignKey(Conflict, models.CASCADE, related_name="betrayals")
    oath = models.ForeignKey(Oath, models.CASCADE, related_name="+")
    severity = models.PositiveSmallIntegerField()
    complete = models.BooleanField()
    payment = one_of(Payment, Payment.OWED)
    submitted = models.BooleanField(default=False)
    suggested = models.BooleanField(default=False)
    suggestion: Said = text_field()
    dictated = models.BooleanField(default=False)
    dictation: Said = text_field()
    version = models.PositiveIntegerField(default=0, help_text="Times dictated.")
    deferred = models.BooleanField(default=False, help_text="Skipped: it holds only its debtor.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conflict", "oath"], name="parley_oaths_one_betrayal"),
            models.CheckConstraint(condition=Q(severity__gt=0), name="parley_oaths_severity"),
        ]

    def __str__(self) -> str:
        return f"Betrayal by {self.severity}"

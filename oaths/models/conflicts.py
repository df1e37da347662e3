"""A conflict, its two sides and the betrayals that it causes."""

from django.db import models
from django.db.models import Q

from parley.core.storage.texts import Said, text_field

from ..rules.vocabulary import ConflictPhase, Payment
from .columns import cards_field, one_of
from .oaths import Oath
from .story import Seat, Story


class Conflict(models.Model):
    game = models.ForeignKey(Story, models.CASCADE, related_name="conflicts")
    number = models.PositiveIntegerField()
    step = one_of(ConflictPhase, ConflictPhase.BID)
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

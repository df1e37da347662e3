"""Stories and all that is in them. Cards are JSON objects of Aspect name to count."""

from enum import StrEnum
from typing import Any

from django.db import models
from django.db.models import F, Q

from parley.core import models as core
from parley.core.conf import NAME_LENGTH

from .rules.terms import (
    Cause,
    Ending,
    NoteKind,
    OathKind,
    OathStatus,
    Payment,
    Phase,
    RuleSet,
    Step,
)


def _one_of(terms: type[StrEnum], default: StrEnum | None = None, **options: Any) -> Any:
    if default is not None:
        options["default"] = default.value
    return models.CharField(max_length=20, choices=[(t.value, t.value) for t in terms], **options)


class Story(core.Game):
    rules = _one_of(RuleSet, RuleSet.SECOND)
    phase = _one_of(Phase, Phase.GATHERING)
    ending = _one_of(Ending, blank=True, help_text="Set while the last conflicts finish.")
    aspect_cards = models.PositiveSmallIntegerField(default=0, help_text="Fixed at the deal.")
    length = models.PositiveIntegerField(null=True, blank=True)
    act = models.PositiveSmallIntegerField(default=0)
    opened = models.PositiveIntegerField(default=0, help_text="Conflicts opened.")
    finished = models.PositiveIntegerField(default=0, help_text="Conflicts played out.")
    posted = models.PositiveIntegerField(default=0, help_text="Notes posted.")
    waived = models.BooleanField(default=False, help_text="Rematches were last said to be allowed.")

    class Meta(core.Game.Meta):
        verbose_name_plural = "stories"
        permissions = [("view_secrets", "Can see purses, sealed bids and spoils")]
        constraints = [
            models.CheckConstraint(
                condition=Q(phase="ended", ended_at__isnull=False)
                | ~Q(phase="ended") & Q(ended_at__isnull=True),
                name="parley_oaths_ended_has_a_time",
            )
        ]

    def __str__(self) -> str:
        return f"Story {self.pk}: {self.title}"


class Seat(core.Seat):
    game = models.ForeignKey(Story, models.CASCADE, related_name="seats")
    place = models.PositiveSmallIntegerField(default=0, help_text="From 1. Kept once dealt in.")
    host = models.BooleanField(default=False)
    away = models.BooleanField(default=False, help_text="Skipped, and has not played since.")
    played_at = models.DateTimeField(null=True, blank=True)

    purse = models.JSONField(default=dict, blank=True, help_text="Secret.")
    told = models.JSONField(default=list, blank=True, help_text="Secret: what they could claim.")

    claim = models.TextField(blank=True, help_text="Asserted, and not yet objected to.")
    claim_note = models.PositiveIntegerField(null=True, blank=True)
    held_by = models.PositiveIntegerField(null=True, blank=True, help_text="Their open conflict.")
    last_opponent = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A place.")
    last_scene = models.PositiveIntegerField(default=0, help_text="The story's tally at the time.")
    finished = models.PositiveIntegerField(default=0, help_text="Conflicts played out.")

    notes_used = models.PositiveIntegerField(default=0)
    may_note = models.PositiveIntegerField(null=True, blank=True, help_text="A conflict's number.")
    board_seen = models.PositiveIntegerField(default=0)
    epilogue = models.TextField(blank=True)

    class Meta(core.Seat.Meta):
        constraints = [
            *core.Seat.Meta.constraints,
            models.UniqueConstraint(
                fields=["game", "place"], condition=Q(place__gt=0), name="parley_oaths_one_place"
            ),
        ]

    @property
    def absent(self) -> bool:
        return self.away or self.gone


class Entry(core.Entry):
    game = models.ForeignKey(Story, models.CASCADE, related_name="entries")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta(core.Entry.Meta):
        pass


class Oath(models.Model):
    """An Oath and the Aspect that it draws on."""

    game = models.ForeignKey(Story, models.CASCADE, related_name="oaths")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    aspect = models.CharField(max_length=NAME_LENGTH)
    kind = _one_of(OathKind)
    target = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")
    text = models.TextField()
    status = _one_of(OathStatus, OathStatus.OPEN)
    destroyed = models.PositiveSmallIntegerField(default=0, help_text="Cards out of the game.")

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
    def open(self) -> bool:
        return bool(self.status == OathStatus.OPEN)

    @property
    def aimless(self) -> bool:
        """Its target has left, and its owner has yet to pick another."""
        return self.open and self.kind == OathKind.TARGETED and self.target_id is None


class Wording(models.Model):
    """Words that an Oath used to have."""

    oath = models.ForeignKey(Oath, models.CASCADE, related_name="wordings")
    text = models.TextField()
    cause = _one_of(Cause)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.text


class Conflict(models.Model):
    game = models.ForeignKey(Story, models.CASCADE, related_name="conflicts")
    number = models.PositiveIntegerField()
    step = _one_of(Step, Step.BID)
    act = models.PositiveSmallIntegerField(default=0)
    claim = models.TextField(blank=True)
    note = models.PositiveIntegerField(null=True, blank=True, help_text="The note it began from.")
    objection = models.TextField()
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
    spoils = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="Secret: their loss.")
    sealed = models.BooleanField(default=False)
    bid = models.JSONField(default=dict, blank=True, help_text="Secret.")
    description = models.TextField(blank=True, help_text="Secret: given with the bid.")
    shown = models.JSONField(default=dict, blank=True, help_text="The public part of the bid.")
    revealed = models.BooleanField(default=False, help_text="All of the bid is shown.")
    won = models.BooleanField(default=False)
    takes_spoils = models.BooleanField(default=False)
    concluded = models.BooleanField(default=False)
    kept = models.CharField(max_length=NAME_LENGTH, blank=True)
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
    payment = _one_of(Payment, Payment.OWED)
    submitted = models.BooleanField(default=False)
    suggested = models.BooleanField(default=False)
    suggestion = models.TextField(blank=True)
    dictated = models.BooleanField(default=False)
    dictation = models.TextField(blank=True)
    deferred = models.BooleanField(default=False, help_text="Skipped: it holds only its debtor.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conflict", "oath"], name="parley_oaths_one_betrayal"),
            models.CheckConstraint(condition=Q(severity__gt=0), name="parley_oaths_severity"),
        ]

    def __str__(self) -> str:
        return f"Betrayal by {self.severity}"


class Note(models.Model):
    game = models.ForeignKey(Story, models.CASCADE, related_name="notes")
    number = models.PositiveIntegerField()
    kind = _one_of(NoteKind)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")
    text = models.TextField()
    quote = models.TextField(
        blank=True, help_text="A player's words, in a note that posted itself."
    )
    builds_on = models.PositiveIntegerField(null=True, blank=True)
    conflict = models.PositiveIntegerField(null=True, blank=True)
    act = models.PositiveSmallIntegerField(default=0)
    at = models.DateTimeField()
    pinned = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    taken_up = models.BooleanField(default=False, help_text="A note or a claim follows from it.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="parley_oaths_note_number"),
            models.CheckConstraint(
                condition=Q(builds_on__isnull=True) | Q(builds_on__lt=F("number")),
                name="parley_oaths_builds_on_earlier",
            ),
        ]

    def __str__(self) -> str:
        return f"Note {self.number}"


class Look(models.Model):
    """One look by staff at a story's secrets."""

    game = models.ForeignKey(Story, models.CASCADE, related_name="looks")
    by = models.CharField(max_length=NAME_LENGTH)
    reason = models.TextField()
    at = models.DateTimeField()

    class Meta:
        verbose_name = "look at secrets"
        verbose_name_plural = "looks at secrets"

    def __str__(self) -> str:
        return f"{self.by} looked"

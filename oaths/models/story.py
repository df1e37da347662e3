"""A story, its seats and its board."""

from django.db import models
from django.db.models import F, Q

from parley.core.record import models as core
from parley.core.settings.conf import NAME_LENGTH
from parley.core.storage.texts import Said, text_field

from ..rules.contest import MOST_UNPLAYED
from ..rules.vocabulary import Ending, NoteKind, Phase, RuleSet
from .columns import cards_field, one_of


class Story(core.Game):
    rules = one_of(RuleSet, RuleSet.SECOND)
    phase = one_of(Phase, Phase.GATHERING)
    ending = one_of(Ending, blank=True, help_text="Set while the last conflicts finish.")
    aspect_cards = models.PositiveSmallIntegerField(default=0, help_text="Fixed at the deal.")
    length = models.PositiveIntegerField(null=True, blank=True)
    act = models.PositiveSmallIntegerField(default=0)
    opened = models.PositiveIntegerField(default=0, help_text="Conflicts opened.")
    finished = models.PositiveIntegerField(default=0, help_text="Conflicts played out.")
    posted = models.PositiveIntegerField(default=0, help_text="Notes posted.")
    waived = models.BooleanField(default=False, help_text="Rematches were last said to be allowed.")
    premise: Said = text_field()
    finished_at = models.DateTimeField(null=True, blank=True, help_text="Its latest conflict.")
    fewest = models.PositiveSmallIntegerField(default=3, help_text="Players. Fixed at the deal.")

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
    away_since = models.DateTimeField(
        null=True, blank=True, help_text="When the wait began, if skipped and not playing since."
    )
    played_at = models.DateTimeField(null=True, blank=True)
    door_at = models.DateTimeField(null=True, blank=True, help_text="They asked, or were invited.")
    barred = models.BooleanField(default=False, help_text="They join only by invitation.")

    purse = cards_field("Secret.")
    told = models.JSONField(default=list, blank=True, help_text="Secret: Oaths within reach.")
    earned = models.JSONField(
        default=list, blank=True, help_text="Secret: Oaths open to their leverage, for good."
    )

    claim: Said = text_field(help_text="Asserted, and not yet objected to.")
    claim_note = models.PositiveIntegerField(null=True, blank=True)
    held_by = models.PositiveIntegerField(null=True, blank=True, help_text="Their open conflict.")
    last_opponent = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A place.")
    last_scene = models.PositiveIntegerField(default=0, help_text="The story's tally at the time.")
    finished = models.PositiveIntegerField(default=0, help_text="Conflicts played out.")
    cooling = models.JSONField(
        default=dict, blank=True, help_text="By place: when their objection to it fell."
    )
    ducked = models.PositiveIntegerField(default=0, help_text="Conflicts left unplayed in a row.")
    spoiled = models.PositiveIntegerField(default=0, help_text="Those that weren't just yielded.")

    notes_used = models.PositiveIntegerField(default=0)
    may_note = models.PositiveIntegerField(null=True, blank=True, help_text="A conflict's number.")
    board_seen = models.PositiveIntegerField(default=0)

    class Meta(core.Seat.Meta):
        constraints = [
            *core.Seat.Meta.constraints,
            models.UniqueConstraint(
                fields=["game", "place"], condition=Q(place__gt=0), name="parley_oaths_one_place"
            ),
        ]

    @property
    def away(self) -> bool:
        return self.away_since is not None

    @property
    def absent(self) -> bool:
        return self.away or self.gone

    @property
    def may_object(self) -> bool:
        return self.spoiled < MOST_UNPLAYED

    @property
    def asking(self) -> bool:
        return self.door_at is not None and not self.invited


class Note(models.Model):
    game = models.ForeignKey(Story, models.CASCADE, related_name="notes")
    number = models.PositiveIntegerField()
    kind = one_of(NoteKind)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, blank=True, related_name="+")
    text: Said = text_field(help_text="If a player wrote it for the board.")
    sentence = models.TextField(blank=True, help_text="A template, if it posted itself.")
    quote: Said = text_field(help_text="A text of the record's, of which it shows the start.")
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

    @property
    def words(self) -> Said:
        """The player's part of it."""
        return self.text or self.quote

    @property
    def open(self) -> bool:
        """It is a thread from which nothing follows yet."""
        return not (self.taken_up or self.removed) and self.kind != NoteKind.ACT


class Look(models.Model):
    """One look by staff at a story's secrets."""

    game = models.ForeignKey(Story, models.CASCADE, related_name="looks")
    by = models.CharField(max_length=NAME_LENGTH)
    account = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="Its player key.")
    reason = models.TextField()
    at = models.DateTimeField()

    class Meta:
        verbose_name = "look at secrets"
        verbose_name_plural = "looks at secrets"

    def __str__(self) -> str:
        return f"{self.by} looked"

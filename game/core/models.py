"""The columns that both apps' games, seats and journals have.

Each app's seat model adds a foreign key `game`. Its entry model adds `game` and a nullable `seat`.
What belongs to neither game is stored by the app `parley_commands`.
"""

from datetime import timedelta
from typing import Any, ClassVar

from django.db import models
from django.utils import timezone

from .conf import NAME_LENGTH
from .people import Actor


def character_field(**options: Any) -> Any:
    """A link to a character that outlives it. Store the name beside it."""
    return models.ForeignKey(
        "objects.ObjectDB", models.SET_NULL, null=True, blank=True, related_name="+", **options
    )


class Game(models.Model):
    """A war or a story. Its primary key is its number."""

    title = models.CharField(max_length=NAME_LENGTH)
    practice = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    begun_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    paused_at = models.DateTimeField(null=True, blank=True)
    appealed_at = models.DateTimeField(null=True, blank=True)
    published = models.PositiveIntegerField(default=0, help_text="Public journal entries so far.")
    terms = models.JSONField(default=dict, blank=True, help_text="Those in force.")
    private = models.BooleanField(default=False, help_text="Its terms say readers=members.")
    review_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="When to ask who must be told of it."
    )

    class Meta:
        abstract = True


class Seat(models.Model):
    """One character's place in one game. It stays when they leave, since the record names it."""

    game: Any
    game_id: int
    character_id: int | None

    character = character_field(db_index=False)
    name = models.CharField(max_length=NAME_LENGTH)
    player = models.CharField(max_length=NAME_LENGTH, help_text="Secret: shared by alts.")
    computer = models.BooleanField(default=False)

    playing = models.BooleanField(default=False)
    watching = models.BooleanField(default=False)
    invited = models.BooleanField(default=False, help_text="Their place is not yet confirmed.")
    live = models.BooleanField(default=True, help_text="They follow a game that is still open.")
    chosen_at = models.DateTimeField(null=True, blank=True, help_text="The latest /use wins.")

    seen = models.BigIntegerField(default=0, help_text="The last entry they caught up on.")
    untold = models.BooleanField(default=False, help_text="It ended while they were away.")
    #: Only a game that began leaves a card, or a withdrawn challenge would be litter. None that
    #: ended under 0.1.0 has one.
    finished_card = models.BooleanField(
        default=False, help_text="It has ended, and they have yet to dismiss it from their panel."
    )

    awaited_for = models.CharField(max_length=60, blank=True)
    awaited_since = models.DateTimeField(null=True, blank=True)
    waited = models.DurationField(default=timedelta, help_text="The clock when it last stopped.")
    remind_at = models.DateTimeField(null=True, blank=True, db_index=True)
    nudged_at = models.DateTimeField(null=True, blank=True)
    gone_at = models.DateTimeField(null=True, blank=True, help_text="When they were deleted.")
    consents = models.BooleanField(default=False, help_text="To publishing a private game.")
    epilogue = models.TextField(blank=True)
    hidden_names = models.JSONField(null=True, blank=True, help_text="Each with its stand-in.")
    heard = models.JSONField(
        null=True, blank=True, help_text="The first and last entry of each visit since `seen`."
    )
    holiday_until = models.DateTimeField(null=True, blank=True, db_index=True)
    holiday_counted = models.DateTimeField(
        null=True, blank=True, help_text="Their stored times allow for the holiday up to this."
    )

    class Meta:
        abstract = True
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["game", "character"], name="%(app_label)s_one_seat")
        ]
        indexes: ClassVar = [
            models.Index(fields=["character", "live"], name="%(app_label)s_live_seats")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def who(self) -> int:
        """The `Actor.id` of whoever sits here."""
        return self.character_id or -self.pk

    @property
    def actor(self) -> Actor:
        return Actor(self.who, self.name, self.player)

    def known_as(self, name: str) -> str:
        """What this game calls them while their character has that name."""
        return str(self.hidden_names.get(name, name)) if self.hidden_names else name

    @property
    def gone(self) -> bool:
        """Their character has been deleted."""
        return self.character_id is None and not self.computer

    @property
    def follows(self) -> bool:
        return self.playing or self.watching or self.invited


class Entry(models.Model):
    """One line of a journal. It is addressed when written. `origins` says how it may be altered."""

    game: Any
    game_id: int
    seat_id: int | None

    number = models.PositiveIntegerField(null=True, blank=True, help_text="Only if public.")
    readers = models.TextField(blank=True, help_text="If private: their ids, between commas.")
    chapter = models.PositiveIntegerField(default=0, help_text="The turn or conflict.")
    kind = models.CharField(max_length=30)
    at = models.DateTimeField()
    by = models.CharField(max_length=NAME_LENGTH, blank=True)
    summary = models.TextField(help_text="What happened, in a sentence.")
    text = models.TextField(blank=True, help_text="What the player wrote, as it is shown.")
    original = models.TextField(blank=True, help_text="Secret: as it was typed, if that differs.")
    hidden = models.BooleanField(default=False, help_text="Staff have hidden its own words.")
    data = models.JSONField(default=dict, blank=True)

    class Meta:
        abstract = True
        verbose_name_plural = "entries"
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["game", "number"], name="%(app_label)s_entry_number"),
            models.CheckConstraint(
                condition=models.Q(number__isnull=False, readers="")
                | models.Q(number__isnull=True) & ~models.Q(readers=""),
                name="%(app_label)s_entry_addressed",
            ),
        ]
        indexes: ClassVar = [
            models.Index(fields=["game", "chapter"], name="%(app_label)s_chapters")
        ]

    def __str__(self) -> str:
        return self.summary

    @property
    def typed(self) -> str:
        """Secret: its text as it was typed, hidden or not."""
        return self.original or self.text

    @property
    def shown(self) -> str:
        return self.text


class Block(models.Model):
    """Secret. `character` has shut out `target`, and the player behind them."""

    character = models.ForeignKey("objects.ObjectDB", models.CASCADE, related_name="+")
    target = character_field()
    name = models.CharField(max_length=NAME_LENGTH, help_text="The target's, at the time.")
    player = models.CharField(max_length=NAME_LENGTH)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["character", "target"], name="parley_one_block")
        ]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class Holiday(models.Model):
    """One character's time away. `player` is secret, and shares the year's allowance."""

    character = character_field()
    player = models.CharField(max_length=NAME_LENGTH, db_index=True)
    began_at = models.DateTimeField()
    until = models.DateTimeField()

    class Meta:
        app_label = "parley_commands"

    def __str__(self) -> str:
        return f"Holiday {self.pk}"


class Appeal(models.Model):
    """Secret: a word to staff from outside any game. One made in a game is in its journal."""

    character_id: int | None

    character = character_field()
    name = models.CharField(max_length=NAME_LENGTH)
    player = models.CharField(max_length=NAME_LENGTH)
    at = models.DateTimeField()
    text = models.TextField()
    answered_by = models.CharField(max_length=NAME_LENGTH, blank=True)
    answer = models.TextField(blank=True, help_text="Empty while the appeal is open.")

    class Meta:
        app_label = "parley_commands"

    def __str__(self) -> str:
        return f"Appeal {self.pk}"


class Aside(models.Model):
    """News that belongs to no game, kept until its character logs in."""

    character = models.ForeignKey("objects.ObjectDB", models.CASCADE, related_name="+")
    sentence = models.TextField()
    text = models.TextField(blank=True)

    class Meta:
        app_label = "parley_commands"

    def __str__(self) -> str:
        return f"Aside {self.pk}"

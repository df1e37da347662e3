"""The columns that both apps' games, seats and journals have.

Each app's seat model adds a foreign key `game`. Its entries and texts add `game` and `seat`.
What belongs to neither game is stored by the app `parley_commands`.
"""

from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple

from django.db import models
from django.utils import timezone

from ..people import Actor
from ..settings.conf import NAME_LENGTH
from ..storage.texts import Said, ids_in, text_field
from ..storage.work import read_columns

CHARACTER, SCENE = "character", "scene"
_MOST_IDS = 900  # In one statement, so that any SQLite takes its parameters.


def character_field(**options: Any) -> Any:
    """A link to a character that outlives it. Store the name beside it."""
    return models.ForeignKey(
        "objects.ObjectDB", models.SET_NULL, null=True, blank=True, related_name="+", **options
    )


class Game(models.Model):
    """A war or a story. Its primary key is its number."""

    title: Said = text_field(with_names=True)
    practice = models.BooleanField(default=False)
    sample = models.BooleanField(default=False, help_text="Made by parley_demo, to be read.")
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
    name: Said = text_field()
    player = models.CharField(max_length=NAME_LENGTH, help_text="Secret: shared by alts.")
    computer = models.BooleanField(default=False)

    playing = models.BooleanField(default=False)
    watching = models.BooleanField(default=False)
    invited = models.BooleanField(default=False, help_text="Their place is not yet confirmed.")
    live = models.BooleanField(default=True, help_text="They follow a game that is still open.")
    chosen_at = models.DateTimeField(null=True, blank=True, help_text="The latest /use wins.")

    seen = models.BigIntegerField(default=0, help_text="The last entry they caught up on.")
    untold = models.BooleanField(default=False, help_text="It ended while they were away.")
    #: Only a game that began leaves a card, or a withdrawn challenge would be litter.
    finished_card = models.BooleanField(
        default=False, help_text="It has ended, and they have yet to dismiss it from their panel."
    )

    awaited_for = models.CharField(max_length=60, blank=True)
    awaited_since = models.DateTimeField(null=True, blank=True)
    remind_at = models.DateTimeField(null=True, blank=True, db_index=True)
    nudged_at = models.DateTimeField(null=True, blank=True)
    gone_at = models.DateTimeField(null=True, blank=True, help_text="When they were deleted.")
    consents = models.BooleanField(default=False, help_text="To publishing a private game.")
    epilogue: Said = text_field(with_names=True)
    heard = models.JSONField(
        null=True, blank=True, help_text="The first and last entry of each visit since `seen`."
    )
    holiday_until = models.DateTimeField(null=True, blank=True)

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

    @property
    def ref(self) -> str:
        """Their name, for a sentence of the record."""
        return self.name.ref

    @property
    def gone(self) -> bool:
        """Their character has been deleted."""
        return self.character_id is None and not self.computer

    @property
    def follows(self) -> bool:
        return self.playing or self.watching or self.invited


class NameKind(NamedTuple):
    """`what` heads it in a list. `stem` begins the neutral name that stands in for it."""

    what: str
    stem: str


class Text(models.Model):
    """One text or name that a player typed. `seat` is its author, and `texts` refers to it.

    Our own additions are kept out of `words`: a pose that begins with its author's name has that
    as `name_before`.
    """

    NAMES: ClassVar[dict[str, NameKind]] = {
        CHARACTER: NameKind("The name of a character", "Player"),
        SCENE: NameKind("The title of a scene", "Scene"),
    }

    game_id: int | None
    seat_id: int | None

    kind = models.CharField(max_length=30, blank=True, help_text="What it names or describes.")
    words = models.TextField(help_text="If it is hidden, what stands in for them.")
    name_before: Said = text_field()
    name_after: Said = text_field()
    hidden = models.BooleanField(default=False)
    original = models.TextField(blank=True, help_text="Secret: the words that are hidden.")
    moderated_at = models.DateTimeField(null=True, blank=True, help_text="Hidden or restored.")

    class Meta:
        abstract = True
        indexes: ClassVar = [models.Index(fields=["game", "kind"], name="%(app_label)s_text_kinds")]

    def __str__(self) -> str:
        return f"Text {self.pk}"

    @classmethod
    def by_id(cls, ids: Iterable[int]) -> dict[int, Said]:
        columns, wanted = ("id", "hidden", "name_before", "words", "name_after"), list(ids)
        return {
            pk: Said.of(pk, _shown(*parts))
            for start in range(0, len(wanted), _MOST_IDS)
            for pk, *parts in read_columns(cls, *columns, id=wanted[start : start + _MOST_IDS])
        }

    @property
    def shown(self) -> Said:
        return Said.of(self.pk, _shown(self.hidden, self.name_before, self.words, self.name_after))

    @property
    def typed(self) -> str:
        """Secret: as it would be shown if it were not hidden."""
        return f"{self.name_before}{self.original or self.words}{self.name_after}"

    @property
    def is_name(self) -> bool:
        return self.kind in self.NAMES


def _shown(hidden: bool, before: str, words: str, after: str) -> str:
    return words if hidden else f"{before}{words}{after}"


class Entry(models.Model):
    """One line of a journal. It is addressed when written, and its strings are templates."""

    text_model: ClassVar[type[Text]]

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
    text = models.TextField(blank=True, help_text="What the player wrote.")
    was = models.TextField(blank=True, help_text="What `text` replaced, if the change is shown.")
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
            models.Index(fields=["game", "chapter"], name="%(app_label)s_chapters"),
            models.Index(fields=["game", "kind"], name="%(app_label)s_entry_kinds"),
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

    @property
    def text_ids(self) -> list[int]:
        """Every text and name that it shows."""
        return ids_in(self.by, self.summary, self.text, self.was)

    def retold(self, event: Any, texts: Any) -> Any:
        """Its event, with whatever its game works out from the texts as they now stand."""
        return event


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
    """When one character has said that they will be back."""

    character = character_field()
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


class KeptNotice(models.Model):
    """News that belongs to no game, kept until its character logs in."""

    character = models.ForeignKey("objects.ObjectDB", models.CASCADE, related_name="+")
    sentence = models.TextField()
    text = models.TextField(blank=True)

    class Meta:
        app_label = "parley_commands"

    def __str__(self) -> str:
        return f"Notice {self.pk}"

"""What a character brings to wars: a sheet, Focus and tokens."""

from datetime import datetime, timedelta

from django.db import models

from parley.core import words
from parley.core.record.models import character_field
from parley.core.storage.texts import Said, ids_in, text_field
from parley.core.storage.work import read_columns

from .. import conf, stats
from ..rules import economy
from .columns import check, name_field, unique, word_field


class Sheet(models.Model):
    """A character's stats and Focus. One that belongs to a practice war holds play Focus."""

    character_id: int | None

    character = character_field()
    practice = models.ForeignKey("War", models.CASCADE, null=True, blank=True, related_name="+")
    name = name_field()
    npc = models.BooleanField("NPC", default=False)
    force = models.SmallIntegerField()
    grace = models.SmallIntegerField()
    wits = models.SmallIntegerField()
    resolve = models.SmallIntegerField()
    focus = models.PositiveIntegerField(default=0, help_text="As of the last ledger line.")
    focus_since = models.DateTimeField(help_text="When the wait for the next point began.")

    class Meta:
        constraints = [unique("one_sheet", "character", where=models.Q(practice=None))]

    def __str__(self) -> str:
        return self.name

    @property
    def stats(self) -> dict[str, int]:
        return {name: getattr(self, column) for column, name in stats.names().items()}

    def accrual(self, now: datetime) -> tuple[int, datetime]:
        period = timedelta(seconds=conf.FOCUS_SECONDS())
        return economy.accrue(
            self.focus, self.focus_since, now, cap=conf.FOCUS_CAP(), period=period
        )

    def focus_at(self, now: datetime) -> int:
        return self.focus + self.accrual(now)[0]


class Asset(models.Model):
    GIFT, ITEM = "gift", "item"

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="assets")
    kind = word_field([GIFT, ITEM])
    name: Said = text_field()
    text: Said = text_field()
    bonus = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.name


class LedgerLine(models.Model):
    """One change of Focus. A sheet's lines sum to its balance."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="ledger")
    amount = models.IntegerField()
    reason = models.TextField()
    at = models.DateTimeField()

    class Meta:
        verbose_name = "Focus ledger line"
        constraints = [check("ledger_changes", ~models.Q(amount=0))]

    def __str__(self) -> str:
        return f"{self.amount:+} {self.reason}"


class Token(models.Model):
    """A text that holds invested Focus. A destroyed one is kept, since the record names it."""

    holder = models.ForeignKey(Sheet, models.CASCADE, related_name="tokens")
    title: Said = text_field()
    text: Said = text_field()
    author = name_field()
    written_at = models.DateTimeField()
    focus = models.PositiveIntegerField(default=0)
    destroyed_at = models.DateTimeField(null=True, blank=True)
    given = models.BooleanField(default=False, help_text="Its holder had it as a gift.")

    def __str__(self) -> str:
        return f"Token {self.pk}: {self.title}"

    @property
    def wording(self) -> str:
        return f"{self.title}\n{self.text}".rstrip()

    @property
    def template(self) -> str:
        """Its wording, for the record."""
        return f"{self.title.ref}\n{self.text.ref}".rstrip()

    @property
    def text_ids(self) -> list[int]:
        return ids_in(self.template)

    def details(self, points: int) -> str:
        """What heads its wording, for the captain who is asked to approve it."""
        written = f"{self.written_at:%d %b %Y %H:%M} UTC"
        worth = words.count(points, "point")
        return f"Token {self.pk}, written {written}, holds {self.focus} Focus for {worth}"


class TokenLine(models.Model):
    """An investment, a cash-out or its undoing. A token's lines sum to its Focus."""

    token = models.ForeignKey(Token, models.CASCADE, related_name="lines")
    amount = models.IntegerField()
    reason = models.TextField()
    at = models.DateTimeField()
    investor = models.ForeignKey(Sheet, models.CASCADE, null=True, blank=True, related_name="+")
    player = name_field(blank=True, help_text="Secret: who was behind the investor.")

    def __str__(self) -> str:
        return f"{self.amount:+} {self.reason}"


class Gift(models.Model):
    """Secret. One giving of a token, kept for the limits on gifts."""

    giver = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    player = name_field(db_index=True, help_text="Who was behind the giver.")
    taker = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Gift {self.pk}"


class Showing(models.Model):
    """This character has been shown this token, and may read it again."""

    token = models.ForeignKey(Token, models.CASCADE, related_name="showings")
    character = models.ForeignKey("objects.ObjectDB", models.CASCADE, related_name="+")

    class Meta:
        constraints = [unique("shown_once", "token", "character")]

    def __str__(self) -> str:
        return f"Showing of token {self.token_id}"


class Link(models.Model):
    """Secret. Player keys with the same `group` are one person."""

    player = name_field(unique=True)
    group = name_field(db_index=True)
    name = name_field(help_text="The character through whom staff named this player.")

    class Meta:
        verbose_name = "linked alt"

    def __str__(self) -> str:
        return f"Link {self.pk}"

    @classmethod
    def linked_to(cls, player: str) -> list[str]:
        groups = [group for (group,) in read_columns(cls, "group", player=player)]
        return [other for (other,) in read_columns(cls, "player", group=groups)]


class StaffNote(models.Model):
    """The record of an intervention that belongs to no war."""

    at = models.DateTimeField()
    by = name_field()
    deed = models.TextField()
    reason = models.TextField()
    secret = models.BooleanField(default=False, help_text="It says who is whose alt.")

    def __str__(self) -> str:
        return f"Staff note {self.pk}"

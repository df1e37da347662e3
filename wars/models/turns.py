"""A turn, the Focus staked in it, and what it leaves behind."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from django.db import models
from django.db.models import F, Q

from parley.core.storage.texts import Said, text_field

from ..rules import facts
from ..rules.counters import Bucket, Counters
from ..rules.roll import Risk
from .columns import check, unique, word_field
from .sheets import Token
from .war import Member, War


class Turn(models.Model):
    """Made at its opening, and filled in as it is declared, rolled and settled."""

    game = models.ForeignKey(War, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    offense = models.PositiveSmallIntegerField(help_text="A side's index.")

    captain: Said = text_field()
    risk = word_field(Risk, blank=True)
    loadout = models.JSONField(default=dict, blank=True, help_text="The stat, and any bonuses.")
    item: Said = text_field()
    gift: Said = text_field()
    edge = models.SmallIntegerField(default=0)
    statement: Said = text_field()
    close = models.BooleanField(default=False, help_text="It was declared under close dice.")

    refusals = models.PositiveIntegerField(default=0, help_text="Declarations denied or withdrawn.")
    refused = models.JSONField(default=dict, blank=True, help_text="The last of those.")
    pressed_by: Said = text_field()

    dice = models.JSONField(default=list, blank=True)
    rolled = models.JSONField(default=list, blank=True, help_text="The buckets as rolled.")
    direct_points = models.PositiveIntegerField(default=0)
    total = models.PositiveSmallIntegerField(default=0)
    offense_score = models.PositiveSmallIntegerField(default=0)
    offense_facts = models.PositiveSmallIntegerField(default=0)
    defense_facts = models.PositiveSmallIntegerField(default=0)
    defense_score = models.PositiveSmallIntegerField(default=0)

    succeeded = models.BooleanField(null=True, blank=True)
    scores = models.JSONField(default=list, blank=True, help_text="Both, once it has settled.")
    signatures = models.JSONField(default=list, blank=True, help_text="Each side's, to its facts.")
    facts_pressed_by: Said = text_field()
    disputed = models.BooleanField(default=False, help_text="Its facts were never agreed.")

    class Meta:
        constraints = [
            unique("turn_number", "game", "number"),
            check("turn_offense", offense__lte=1),
            check(
                "counters_conserved",
                total=F("offense_score")
                + F("offense_facts")
                + F("defense_facts")
                + F("defense_score"),
            ),
        ]

    def __str__(self) -> str:
        return f"Turn {self.number}"

    @property
    def counters(self) -> Counters:
        return Counters(
            self.offense_score, self.offense_facts, self.defense_facts, self.defense_score
        )

    @counters.setter
    def counters(self, counters: Counters) -> None:
        self.offense_score, self.offense_facts, self.defense_facts, self.defense_score = counters


class Stake(models.Model):
    """Focus spent in a turn: an act, which has a bucket, or a cash-out, which has a token."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="stakes")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    side = models.PositiveSmallIntegerField()
    focus = models.PositiveIntegerField()
    bucket = word_field(Bucket, blank=True)
    statement: Said = text_field(with_names=True)
    token = models.ForeignKey(Token, models.CASCADE, null=True, blank=True, related_name="+")
    points = models.PositiveIntegerField(default=0)
    ally = models.BooleanField(default=False, help_text="Its member had never been a captain.")

    class Meta:
        constraints = [
            check("stake_spends", focus__gte=1, side__lte=1),
            check(
                "act_or_cashout", Q(bucket="", token__isnull=False) | ~Q(bucket="") & Q(token=None)
            ),
        ]

    def __str__(self) -> str:
        return f"Stake {self.pk}"


class Fact(models.Model):
    """One of a turn's facts or, if `attacking` is None, a line of colour or a blank one."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="lines")
    place = models.PositiveIntegerField(help_text="Among the turn's lines.")
    attacking = models.BooleanField(null=True, blank=True)
    text: Said = text_field()
    victim = models.ForeignKey(Member, models.CASCADE, null=True, blank=True, related_name="+")
    against: Said = text_field(help_text="The victim's name.")
    namesake = models.BooleanField(default=False, help_text="Someone else has that name too.")
    cancels = models.PositiveIntegerField(null=True, blank=True, help_text="A fact's number.")
    recorded = models.BooleanField(default=False, help_text="Its turn is over, so it is public.")

    def __str__(self) -> str:
        """As the editor shows it."""
        return facts.typed(self._head(self.against), self.text)

    @property
    def template(self) -> str:
        head = self._head(self.against.ref)
        return f"{head}{facts.COLON}{self.text.ref}" if head else self.text.ref

    def _head(self, name: str) -> str:
        if self.attacking is None:
            return ""
        against = facts.seated(name, self.victim_id or 0) if self.namesake else name
        return facts.head(attacking=self.attacking, against=against, cancels=self.cancels)

    @staticmethod
    def uncancelled(lines: Iterable["Fact"]) -> list["Fact"]:
        """The facts among one turn's lines that nothing cancels."""
        named = [row for row in lines if row.attacking is not None]
        cancelled = {row.cancels for row in named}
        return [row for number, row in enumerate(named, 1) if number not in cancelled]

    @classmethod
    def recorded_in(cls, turns: Iterable[int]) -> dict[int, str]:
        """The facts of these turns as the editor showed them, by the turn's id."""
        rows = cls.objects.filter(turn__in=turns, recorded=True).order_by("turn_id", "place")
        return {pk: facts.joined(lines) for pk, lines in groupby(rows, attrgetter("turn_id"))}


class Consequence(models.Model):
    """A signed fact that stands against a character."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="consequences")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    text: Said = text_field()
    resolved_at = models.DateTimeField(null=True, blank=True, help_text="Its bearer ended it.")

    def __str__(self) -> str:
        return self.text

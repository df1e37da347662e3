"""A war, its sides and members, its contract and its offers."""

from datetime import timedelta

from django.db import models
from django.db.models import Q

from parley.core.record import models as core
from parley.core.storage.texts import HIDDEN, Said, text_field

from ..rules import marks
from ..rules.handshakes import HANDSHAKES, Handshake, OfferKind
from ..rules.moves import Ending, Phase
from .columns import check, name_field, unique, word_field
from .sheets import Sheet, Token


class War(core.Game):
    phase = word_field(Phase, default=Phase.CHALLENGED.value)
    turn_number = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0, help_text="The last version number given.")
    versions = models.JSONField(default=dict, blank=True, help_text="Each handshake's version.")
    lapses_at = models.DateTimeField(null=True, blank=True, db_index=True)
    ending = word_field(Ending, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A side's index.")
    drafted_terms = models.JSONField(null=True, blank=True, help_text="Until both have signed.")
    drafted_by = models.JSONField(
        default=dict, blank=True, help_text="The side that last changed each term and section."
    )
    mover = models.PositiveSmallIntegerField(
        default=0, help_text="The side that has the move. Its captain's seat says since when."
    )
    disputed_at = models.DateTimeField(
        null=True, blank=True, db_index=True, help_text="When this turn's refusals allowed a press."
    )

    class Meta:
        permissions = [("see_secrets", "Can see who is whose alt")]
        constraints = [
            check("war_phase", phase__in=[phase.value for phase in Phase]),
            check(
                "war_ends_whole",
                Q(phase="ended", ended_at__isnull=False) & ~Q(ending="")
                | ~Q(phase="ended") & Q(ended_at=None, ending="", winner=None),
            ),
        ]

    def __str__(self) -> str:
        return f"War {self.pk}: {self.title}"


class Member(core.Seat):
    game = models.ForeignKey(War, models.CASCADE, related_name="members")
    sheet = models.ForeignKey(Sheet, models.CASCADE, null=True, blank=True, related_name="+")
    side = models.PositiveSmallIntegerField(default=0, help_text="Its index, while they play.")
    joining = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A side's index.")
    leaving = models.BooleanField(default=False)
    invited_to = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A side.")
    asked_at = models.DateTimeField(null=True, blank=True, help_text="Or when invited.")
    dismissed_from = models.JSONField(default=list, blank=True, help_text="Sides' indexes.")
    trusted = models.BooleanField(default=False, help_text="They may claim the captain's seat.")
    led = models.BooleanField(default=False, help_text="They have been a captain, so are no ally.")
    offers_left = models.PositiveIntegerField(
        null=True, blank=True, help_text="Cash-outs left in this opening, once one is denied."
    )
    denied_token = models.ForeignKey(
        Token, models.SET_NULL, null=True, blank=True, related_name="+", help_text="This turn."
    )
    ready_in = models.PositiveIntegerField(
        null=True, blank=True, help_text="The turn in which they are ready, as an ally."
    )
    reward = models.PositiveIntegerField(null=True, blank=True)
    declared_ahead = models.JSONField(null=True, blank=True, help_text="Secret, until it is made.")

    class Meta(core.Seat.Meta):
        constraints = [*core.Seat.Meta.constraints, check("member_side", side__lte=1)]

    @classmethod
    def fixing(cls, sheet: Sheet, who: int) -> int | None:
        """A war that has begun, and so keeps its player from changing this sheet."""
        begun = cls.objects.filter(
            character_id=who, sheet=sheet, live=True, playing=True, game__begun_at__isnull=False
        )
        return begun.values_list("game_id", flat=True).first()


class Side(models.Model):
    """Index 0 is the challenger's."""

    game = models.ForeignKey(War, models.CASCADE, related_name="sides", db_index=False)
    index = models.PositiveSmallIntegerField()
    name: Said = text_field(with_names=True)
    first_name: Said = text_field(
        with_names=True, help_text="If its founder has been renamed since."
    )
    given_title: Said = text_field(help_text="What its captain has named it.")
    score = models.PositiveIntegerField(default=0)
    captain = models.ForeignKey(Member, models.CASCADE, related_name="+")
    heir = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    deposed = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    claimed_at = models.DateTimeField(null=True, blank=True, help_text="If it has a stand-in.")
    overrun = models.DurationField(default=timedelta, help_text="What its reserve has paid for.")
    extra_time = models.DurationField(default=timedelta, help_text="Its reserve, beyond the usual.")
    moves = models.PositiveIntegerField(default=0, help_text="The acts that it has made.")
    allies = models.JSONField(
        default=list, blank=True, help_text="The members who spent as allies."
    )
    extra_moves = models.IntegerField(default=0, help_text="Its chest, beyond the terms.")
    cashed = models.PositiveIntegerField(default=0, help_text="Its points from tokens.")

    class Meta:
        constraints = [unique("two_sides", "game", "index"), check("side_index", index__lte=1)]

    def __str__(self) -> str:
        return self.name

    @property
    def ref(self) -> str:
        """Its name, for a sentence of the record."""
        return marks.side(self.index, self.name.ref)

    @property
    def title(self) -> str:
        """A side whose title is hidden goes by its founder's name."""
        return "" if self.given_title == HIDDEN else self.given_title


class Contribution(models.Model):
    """Secret. This player has served this side as this member, so their alts may not."""

    game = models.ForeignKey(War, models.CASCADE, related_name="+", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    side = models.PositiveSmallIntegerField()
    player = name_field()

    class Meta:
        constraints = [unique("contributed_once", "game", "member", "side", "player")]

    def __str__(self) -> str:
        return f"Contribution {self.pk}"


class Section(models.Model):
    """A text that the captains write together. Its earlier versions are in the journal.

    A part of the contract is a template with a text for each line. The facts are rows of `Fact`,
    so their section is only a lock.
    """

    CONFLICT, CONDITIONS, FACTS = "conflict", "conditions", "facts"
    CONTRACT = (CONFLICT, CONDITIONS)

    game = models.ForeignKey(War, models.CASCADE, related_name="sections", db_index=False)
    kind = word_field([*CONTRACT, FACTS])
    text = models.TextField(blank=True, help_text="The draft.")
    signed = models.TextField(blank=True, help_text="What stands, for a part of the contract.")
    editor = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    touched_at = models.DateTimeField(null=True, blank=True)
    opened_with = models.PositiveIntegerField(
        default=0, help_text="How many lines of the facts its editor was given."
    )

    class Meta:
        constraints = [unique("one_section", "game", "kind")]

    def __str__(self) -> str:
        return self.kind

    def unlock(self) -> None:
        self.editor, self.touched_at = None, None


class Offer(models.Model):
    """One side has signed this, and it waits for the other."""

    game = models.ForeignKey(War, models.CASCADE, related_name="offers")
    kind = models.CharField(max_length=20, help_text="An OfferKind.")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    side = models.PositiveSmallIntegerField()
    version = models.PositiveIntegerField()
    token = models.OneToOneField(Token, models.CASCADE, null=True, blank=True, related_name="offer")
    at = models.DateTimeField()
    lapses_at = models.DateTimeField(null=True, blank=True, db_index=True)
    holds = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="For a held ready: the other side's acts that it outlasts."
    )

    class Meta:
        constraints = [
            unique("one_offer", "game", "kind", where=~Q(kind="cashout")),
            unique("one_cashout", "member", where=Q(kind="cashout")),
            check(
                "cashout_has_token",
                Q(kind="cashout", token__isnull=False) | ~Q(kind="cashout") & Q(token=None),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} #{self.version}"

    @property
    def handshake(self) -> Handshake:
        return HANDSHAKES[OfferKind(self.kind)]

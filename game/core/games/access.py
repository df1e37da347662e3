"""Who may read one game, who may have a place in it, and the refusals for those who may not."""

from typing import Any, ClassVar

from django.db.models import Q

from .. import people
from ..errors import Refusal
from ..people import Actor, blocks, play_lock
from ..record.models import CHARACTER
from ..settings import conf
from ..steps import Step
from . import holidays, samples
from .clocks import Clocks
from .rows import G, S


class Access(Clocks[G, S]):
    """Who may read the game or join it."""

    noun: ClassVar[str]  # "war"
    plural: ClassVar[str]  # "wars"
    #: The game's `Move`. Each has SHOW, LIST, LOG, WATCH, PRACTICE, POSE, SCENE and EPILOGUE.
    moves: ClassVar[Any]
    #: The seats that someone else gave a character, which don't count among their open games.
    unanswered: ClassVar[Q] = Q(playing=True, invited=True)

    def __init__(self, game: G) -> None:
        super().__init__(game)
        self._identities: dict[str, frozenset[str]] = {}
        self._muting: dict[int, frozenset[int]] = {}

    # What a game may define

    @property
    def visible(self) -> bool:
        """May outsiders read it?"""
        return not (self.game.practice or self.game.private)

    def admits(self, seat: S) -> bool:
        """May they read it, even if outsiders may not?"""
        return seat.playing or seat.invited

    def must_answer(self, seat: S) -> bool:
        """Is it a challenge or an invitation that waits on them?"""
        return seat.invited

    # Naming it

    @classmethod
    def missing(cls, number: int) -> Refusal:
        return Refusal(f"There is no {cls.noun} {number} that you can see.", Step(cls.moves.LIST))

    @property
    def label(self) -> str:
        return f"{self.noun.capitalize()} {self.number}"

    @property
    def heading(self) -> str:
        return f"{samples.marked(self.label, self.game.sample)}: {self.game.title}"

    # Reading it

    def require_readable(self, actor: Actor | None) -> None:
        """Refuse an outsider a game that is not public, as if it did not exist."""
        if not (self.visible or (actor and (actor.staff or self.may_read(actor.id)))):
            raise self.missing(self.number)

    def may_read(self, who: int) -> bool:
        return self.visible or ((seat := self.find(who)) is not None and self.admits(seat))

    def follows(self, seat: S) -> bool:
        """Do they hear of its moves?"""
        return seat.follows and (self.visible or self.admits(seat))

    def muting(self, author: S) -> frozenset[int]:
        """`blocks.muting`, asked once a move."""
        if author.who not in self._muting:
            self._muting[author.who] = blocks.muting(author.character_id)
        return self._muting[author.who]

    # Taking part

    def player(self, actor: Actor) -> S:
        """The actor's seat, if they play in this game."""
        seat = self.find(actor.id)
        if seat is None or not seat.playing:
            self.require_readable(actor)
            raise Refusal(f"You are not playing in {self.label}.", Step(self.moves.LIST))
        return seat

    def sit(self, actor: Actor, **columns: Any) -> S:
        """The actor's seat, made with `columns` if they never had one here."""
        seat = self.find(actor.id)
        if seat is None:
            seats = self.seats
            seat = self.seat_model(
                game=self.game,
                character_id=actor.id if actor.id > 0 else None,
                player=actor.player,
                **columns,
            )
            seat.holiday_until = None if self.game.practice else holidays.until(actor.id)
            seats.append(self.add(seat))
            seat.name = self.write(actor.name, seat, kind=CHARACTER)
            self.flush()
        return seat

    def identities(self, player: str) -> frozenset[str]:
        """`people.identities`, asked once a move."""
        if player not in self._identities:
            self._identities[player] = people.identities(player)
        return self._identities[player]

    def require_room(self, actor: Actor) -> None:
        """Refuse someone who may not play, or is in too many games. Anyone may practise."""
        if not self.game.practice:
            play_lock.require(actor, Step(self.moves.PRACTICE), Step(self.moves.LIST))
            self.require_under_limit(actor)

    def require_under_limit(self, actor: Actor, *, more: int = 0) -> None:
        """Refuse someone who is in as many other games as one character may be.

        Practice doesn't count. Nor do `unanswered` seats, unless they are added as `more`.
        """
        seats = self.seat_model.objects.filter(character_id=actor.id, live=True, watching=False)
        others = seats.exclude(game_id=self.number).exclude(self.unanswered)
        if others.filter(game__practice=False).count() + more >= conf.OPEN_GAMES():
            raise Refusal(
                f"You are in {conf.OPEN_GAMES()} open {self.plural}, which is the limit. "
                "Finish or leave one first.",
                Step(self.moves.LIST),
            )

    def require_real(self) -> None:
        """Refuse anyone a place in a sample."""
        if self.game.sample:
            watch = [] if self.game.ended_at else [Step(self.moves.WATCH, number=self.number)]
            raise Refusal(
                f"{self.label} is a sample. Nobody plays it, so it can't be joined.",
                Step(self.moves.PRACTICE),
                Step(self.moves.LIST),
                *watch,
            )

    def require_open(self) -> None:
        if self.game.ended_at:
            raise Refusal(f"{self.label} has ended.", Step(self.moves.LOG))

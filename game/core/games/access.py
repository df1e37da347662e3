"""Who may read one game, who may have a place in it, and how many it holds.

Every move loads all of a game's seats, so their number has a limit.
"""

from typing import Any, ClassVar, Generic

from django.db.models import Q

from ..errors import Refusal
from ..people import Actor, play_lock
from ..settings import conf
from ..steps import Step
from .rows import G, GameRows, S


class Access(Generic[G, S]):
    """A state has one, as `access`. A game may derive its own."""

    #: The seats that someone else gave a character, which don't count among their open games.
    unanswered: ClassVar[Q] = Q(playing=True, invited=True)

    def __init__(self, state: GameRows[G, S]) -> None:
        self.state, self.game = state, state.game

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

    # Reading it

    def require_readable(self, actor: Actor | None) -> None:
        """Refuse an outsider a game that is not public, as if it did not exist."""
        if not (self.visible or (actor and (actor.staff or self.may_read(actor.id)))):
            raise self.state.missing(self.state.number)

    def may_read(self, who: int) -> bool:
        return self.visible or ((seat := self.state.find(who)) is not None and self.admits(seat))

    def follows(self, seat: S) -> bool:
        """Do they hear of its moves?"""
        return seat.follows and (self.visible or self.admits(seat))

    # Taking part

    def require_room(self, actor: Actor) -> None:
        """Refuse someone who may not play, or is in too many games. Anyone may practise."""
        if not self.game.practice:
            play_lock.require(actor, Step(self.state.moves.PRACTICE), Step(self.state.moves.LIST))
            self.require_under_limit(actor)

    def require_under_limit(self, actor: Actor, *, more: int = 0) -> None:
        """Refuse someone who is in as many other games as one character may be.

        Practice doesn't count. Nor do `unanswered` seats, unless they are added as `more`.
        """
        seats = self.state.seat_model.objects.filter(
            character_id=actor.id, live=True, watching=False
        )
        others = seats.exclude(game_id=self.state.number).exclude(self.unanswered)
        if others.filter(game__practice=False).count() + more >= conf.OPEN_GAMES():
            raise Refusal(
                f"You are in {conf.OPEN_GAMES()} open {self.state.plural}, which is the limit. "
                "Finish or leave one first.",
                Step(self.state.moves.LIST),
            )

    def require_real(self) -> None:
        """Refuse anyone a place in a sample."""
        if self.game.sample:
            watch = (
                []
                if self.game.ended_at
                else [Step(self.state.moves.WATCH, number=self.state.number)]
            )
            raise Refusal(
                f"{self.state.label} is a sample. Nobody plays it, so it can't be joined.",
                Step(self.state.moves.PRACTICE),
                Step(self.state.moves.LIST),
                *watch,
            )


def require_seat(state: GameRows[Any, Any], who: int) -> None:
    """For someone who comes unasked. A seat stays when they leave, so each counts for good."""
    if len(state.seats) >= conf.SEATS() and state.find(who) is None:
        raise Refusal(
            f"{conf.SEATS():,} characters have had a place in {state.label}, which is the limit. "
            "Anyone else needs an invitation.",
            Step(state.moves.LIST),
        )


def require_invitation(state: GameRows[Any, Any], who: int, *, sent: Any) -> None:
    """Strangers and rivals can't use up invitations: only those `sent` by this party count.

    `sent` is a query, which is run only in a game that has no seats left.
    """
    most = conf.SEATS()
    if len(state.seats) >= most and state.find(who) is None and sent.count() >= most:
        raise Refusal(
            f"{most:,} invitations have been sent, which is the limit. "
            f"You can still invite someone who has had a place in {state.label}."
        )


def require_room_to_watch(state: GameRows[Any, Any], who: int) -> None:
    others = sum(seat.watching and not seat.gone and seat.who != who for seat in state.seats)
    seat = state.find(who)
    if others >= conf.WATCHERS() and not (seat and (seat.watching or seat.playing)):
        raise Refusal(
            f"{state.label} has {conf.WATCHERS():,} watchers, which is the limit. "
            "You can still read its record.",
            Step(state.moves.LOG, number=state.number),
        )
    require_seat(state, who)

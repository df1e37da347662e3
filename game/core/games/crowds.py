"""How many characters one game holds. Every move loads all of their seats."""

from typing import Any

from ..errors import Refusal
from ..settings import conf
from ..steps import Step
from .state import GameState


def require_seat(state: GameState[Any, Any], who: int) -> None:
    """For someone who comes unasked. A seat stays when they leave, so each counts for good."""
    if len(state.seats) >= conf.SEATS() and state.find(who) is None:
        raise Refusal(
            f"{conf.SEATS():,} characters have had a place in {state.label}, which is the limit. "
            "Anyone else needs an invitation.",
            Step(state.moves.LIST),
        )


def require_invitation(state: GameState[Any, Any], who: int, *, sent: Any) -> None:
    """Strangers and rivals can't use up invitations: only those `sent` by this party count.

    `sent` is a query, which is run only in a game that has no seats left.
    """
    most = conf.SEATS()
    if len(state.seats) >= most and state.find(who) is None and sent.count() >= most:
        raise Refusal(
            f"{most:,} invitations have been sent, which is the limit. "
            f"You can still invite someone who has had a place in {state.label}."
        )


def require_room_to_watch(state: GameState[Any, Any], who: int) -> None:
    others = sum(seat.watching and not seat.gone and seat.who != who for seat in state.seats)
    seat = state.find(who)
    if others >= conf.WATCHERS() and not (seat and (seat.watching or seat.playing)):
        raise Refusal(
            f"{state.label} has {conf.WATCHERS():,} watchers, which is the limit. "
            "You can still read its record.",
            Step(state.moves.LOG, number=state.number),
        )
    require_seat(state, who)

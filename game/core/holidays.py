"""Holidays: a character's time away, during which no clock runs on them.

A `Holiday` row counts against the player's allowance. Each of the character's seats repeats its
end, so that a move needs no query to know of it.

A holiday also stops whatever else would let others go on without the player: a challenge's lapse,
the time to take a seat back, the facts' two waits, a host's silence, and a story's two waits before
rematches. It is one character's, since two who left together would be known for alts. The year is
any 365 days, as a calendar year would allow two allowances on end.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from . import conf, words
from .apps import games
from .errors import Refusal
from .models import Holiday
from .people import Actor
from .work import UnitOfWork, unit_of_work

DAY = timedelta(days=1)
YEAR = 365 * DAY

Stretch = tuple[datetime, datetime]


def until(character_id: int) -> datetime | None:
    """When their holiday ends, if they are on one."""
    current = Holiday.objects.filter(character_id=character_id, until__gt=timezone.now())
    return current.values_list("until", flat=True).first()


def notice(back: datetime, *, of: str = "") -> str:
    """Says that the character named `of` is away, or else that the reader is."""
    if of:
        return f"{of} is on holiday until {words.moment(back)}."
    return f"You are on holiday until {words.moment(back)}, or until you next move."


def days_left(actor: Actor) -> int:
    """The longest holiday that they could begin now, in place of any that they are on.

    A day that several of a player's characters are away counts once, and the total is rounded.
    """
    now, allowed = timezone.now(), conf.AWAY_DAYS()
    theirs = Q(player__in=actor.players) | Q(character_id=actor.id)
    rows = Holiday.objects.filter(theirs, until__gt=now - YEAR)
    taken = [
        (max(began, now - YEAR), min(end, now) if who == actor.id else end)
        for who, began, end in rows.values_list("character_id", "began_at", "until")
    ]
    lengths = range(allowed, 0, -1)
    return next((n for n in lengths if _days([*taken, (now, now + n * DAY)]) <= allowed), 0)


def _days(stretches: Iterable[Stretch]) -> int:
    total, reached = timedelta(), None
    for start, end in sorted(stretches):
        reached = max(reached or start, start)
        total += max(end - reached, timedelta())
        reached = max(reached, end)
    return round(total / DAY)


def begin(*, actor: Actor, days: int) -> datetime:
    """Returns when it ends. It replaces a holiday that they are on."""
    if days > (left := days_left(actor)):
        raise Refusal(
            f"You have {words.count(left, 'day')} of holiday left, "
            f"of {conf.AWAY_DAYS()} in any year."
        )
    with unit_of_work() as work:
        back = work.now + days * DAY
        _close(work, actor.id)
        work.add(Holiday(character_id=actor.id, player=actor.player, began_at=work.now, until=back))
        for shared in _shared_moves():
            shared.set_holiday(who=actor.id, until=back)
    return back


def end(*, actor: Actor) -> None:
    if until(actor.id) is None:
        raise Refusal("You are not on holiday.")
    with unit_of_work() as work:
        _close(work, actor.id)
        for shared in _shared_moves():
            shared.set_holiday(who=actor.id, until=None)


def cut_short(work: UnitOfWork, character_id: int) -> None:
    """They have made a move. Their clocks run from now, and the timer tells their other games.

    Those games are not locked here, since a move holds the lock of one game only.
    """
    _close(work, character_id)
    for shared in _shared_moves():
        seats = shared.state.seat_model.objects.filter(character_id=character_id)
        for seat in work.query(seats.filter(holiday_until__gt=work.now)):
            seat.holiday_until = work.now


def audit() -> Iterator[str]:
    """One line for each seat whose clocks are stopped by a holiday that is not on record."""
    now = timezone.now()
    taken = set(Holiday.objects.filter(until__gt=now).values_list("character_id", "until"))
    for shared in _shared_moves():
        seats = shared.state.seat_model.objects.filter(holiday_until__gt=now, game__ended_at=None)
        for seat in seats.exclude(character=None):
            if (seat.character_id, seat.holiday_until) not in taken:
                game = f"{shared.state.noun.capitalize()} {seat.game_id}"
                yield f"{game}: {seat.name}'s clock is stopped, but by no holiday of theirs."


def _close(work: UnitOfWork, character_id: int) -> None:
    for holiday in work.fetch(Holiday, character_id=character_id):
        holiday.until = min(holiday.until, work.now)


def _shared_moves() -> list[Any]:
    return [app.part("services.base").shared for app in games()]

"""Deciding what each player who is away must be told.

A move only stamps its game with `review_at`. The timer then compares each character's concerns
with those that are noted for them, and puts the new ones in the outbox. A concern is new if it
isn't noted, or has changed since they saw it. One that they were told of and have not come to see
is not told again.
"""

import hashlib
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from parley.core import people
from parley.core.games import concerns as core
from parley.core.games.concerns import Concern, Reason
from parley.core.games.shared_moves import Deadline
from parley.core.games.state import AnyState
from parley.core.record import journal
from parley.core.record.models import Seat
from parley.core.settings import conf
from parley.core.storage.work import read_columns
from parley.post.models import Noted, Outgoing

from ..output.adapter import TerminalGame, terminal_games
from ..output.waiting import Sighting
from . import routes

MOST_GAMES = 100  # In one tick. The rest wait for the next.


def note_move(state: AnyState) -> None:
    """Nothing that is done in a game after its end is a concern."""
    game = state.game
    if routes.personal() and not game.practice and game.ended_at in (None, state.now):
        game.review_at = state.now


def schedule(characters: Iterable[int] | None = None) -> None:
    """Review these characters' open games, or everyone's, as there is a new way to reach them."""
    for game in terminal_games().values() if routes.personal() else ():
        seats = game.state.seat_model.objects.filter(live=True, game__practice=False)
        seats = seats if characters is None else seats.filter(character_id__in=characters)
        games = game.state.game_model.objects.filter(pk__in=seats.values("game_id"))
        games.exclude(review_at__lte=timezone.now()).update(review_at=timezone.now())


def due(game: TerminalGame[Any]) -> list[Deadline]:
    if not routes.personal():
        return []
    stamped = game.state.game_model.objects.filter(review_at__lte=timezone.now())
    numbers = stamped.order_by("review_at").values_list("pk", flat=True)[:MOST_GAMES]
    return [(number, partial(review, game, number)) for number in numbers]


@transaction.atomic
def review(game: TerminalGame[Any], number: int) -> None:
    state = game.state.load(number, lock=True)
    arose = state.game.review_at or state.now
    accounts = {
        seat: people.account_of(people.character(seat.who), seat.player)
        for seat in state.seats
        if seat.character_id and state.access.admits(seat)
    }
    reached = {
        route: route.reaches([*filter(None, accounts.values())]) for route in routes.personal()
    }
    followed = []
    for seat, account_id in accounts.items():
        if ways := [route for route in reached if account_id in reached[route]]:
            followed.append(seat.who)
            for noted, due_at in _unseen(state, seat, game.concerns(state, seat), arose):
                rows = [way.row(account_id=account_id, noted=noted, due_at=due_at) for way in ways]
                state.append(rows)
    _noted_in(state).exclude(character_id__in=followed).delete()
    state.game.review_at = min(_turning_points(game, state), default=None)
    state.flush()


def _unseen(
    state: AnyState, seat: Seat, concerns: Sequence[Concern], arose: datetime
) -> Iterator[tuple[Noted, datetime]]:
    """Note their concerns. Yields each that they must be told of, and when."""
    noted = _noted_in(state).filter(character_id=seat.who)
    noted.exclude(key__in=[concern.key for concern in concerns]).delete()
    known, character = {row.key: row for row in noted}, people.online(seat.who)
    for concern in concerns:
        row = known.get(concern.key)
        if row and not (row.seen and row.stamp != _stamp(concern)):
            continue
        if concern.reason is not Reason.WARNING:
            row = _note(state, seat.who, concern, seen=character is not None)
            due_at = arose + timedelta(seconds=conf.NOTIFY_DELAY_SECONDS())
        else:  # No move showed them this, and a client may be left connected for days.
            row, due_at = _note(state, seat.who, concern, seen=_typing(character)), state.now
            if character:
                journal.tell(seat.who, f"{state.label} needs you. {concern.sentence}")
        if not row.seen:
            yield row, due_at


def _typing(character: Any) -> bool:
    lately = time.time() - conf.NOTIFY_DELAY_SECONDS()
    sessions = character.sessions.all() if character else ()
    return any(session.cmd_last_visible > lately for session in sessions)


def _turning_points(game: TerminalGame[Any], state: AnyState) -> Iterator[datetime]:
    """When time alone will bring a warning to someone, or a remedy to the others."""
    for seat in state.players:
        if cutoff := game.cutoff(state, seat):
            warning = core.warning_at(state, cutoff)
            yield from (
                at for at in (warning, cutoff.wait_ends, cutoff.at) if at and at > state.now
            )


def arrived(character: Any) -> None:
    """Their login shows all that they were to be told."""
    if routes.personal() and read_columns(Noted, "id", character_id=character.id, seen=False):
        unseen = Noted.objects.filter(character_id=character.id, seen=False)
        with transaction.atomic():
            Outgoing.objects.filter(noted__in=unseen).delete()
            unseen.update(seen=True)


def left(character: Any, account_id: int) -> None:
    """They have seen everything up to now, though it may not have been reviewed yet."""
    if not any(route.reaches([account_id]) for route in routes.personal()):
        return
    who = character.id
    with transaction.atomic():
        # No move shows a warning, so leaving says nothing of whether they have seen one.
        Noted.objects.filter(character_id=who).exclude(key__startswith=Reason.WARNING).delete()
        seen = []
        for game in terminal_games().values():
            numbers = [each.number for each in game.queries.memberships([who])[who]]
            for state in game.state.load_all(numbers):
                concerns = () if state.game.practice else game.concerns(state, state.find(who))
                seen += [(state, who, c) for c in concerns if c.reason is not Reason.WARNING]
        _note_seen(seen)


def shown(sightings: Sequence[Sighting]) -> None:
    """These have been shown to another character of the same account."""
    if sightings and routes.personal():
        with transaction.atomic():
            _note_seen(sightings)
            characters = {who for _, who, _ in sightings}
            Outgoing.objects.filter(noted__character_id__in=characters, noted__seen=True).delete()


def _note_seen(sightings: Sequence[Sighting]) -> None:
    rows = {
        (state, who, concern.key): Noted(
            noun=state.noun,
            number=state.number,
            character_id=who,
            key=concern.key,
            stamp=_stamp(concern),
            seen=True,
        )
        for state, who, concern in sightings
    }
    Noted.objects.bulk_create(
        rows.values(),
        update_conflicts=True,
        unique_fields=["number", "noun", "character", "key"],
        update_fields=["stamp", "seen"],
    )


def _noted_in(state: AnyState) -> Any:
    return Noted.objects.filter(noun=state.noun, number=state.number)


def _note(state: AnyState, who: int, concern: Concern, *, seen: bool) -> Noted:
    return Noted.objects.update_or_create(
        noun=state.noun,
        number=state.number,
        character_id=who,
        key=concern.key,
        defaults={"stamp": _stamp(concern), "seen": seen},
    )[0]


def _stamp(concern: Concern) -> str:
    return hashlib.sha256(concern.stamp.encode()).hexdigest()[:32]

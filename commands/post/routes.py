"""The ways of reaching a player who is away, and offering them mail."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib.auth import get_user_model
from django.db import Error as DatabaseError
from django.utils import timezone

from parley.core import people
from parley.core.games.concerns import Reason
from parley.core.log import log_failure
from parley.core.settings import conf
from parley.post import addresses, mail, outbox
from parley.post.models import Outgoing
from parley.post.outbox import Outcome, Parcel, Result, Route

from ..dispatch.reply import Reply
from ..output.adapter import terminal_games
from ..signals import message_due
from . import message
from .message import Message, Part

# The routes to one player: mail, and the signal that a host may listen to.


class PersonalRoute(Route):
    """One message holds all of an account's rows, even those whose delay has not quite passed."""

    def reaches(self, accounts: Iterable[int]) -> set[int]:
        found = get_user_model().objects.filter(pk__in=accounts)
        return {account.pk for account in found if not people.is_banned(account)}

    def sender(self, account_id: int, due: Message) -> Callable[[], Outcome]:
        raise NotImplementedError

    def pack(self, first: Outgoing) -> Parcel | None:
        account_id, now = first.account_id or 0, timezone.now()
        own = self.rows().filter(account_id=account_id)
        if not self.reaches([account_id]):
            own.delete()
            return None
        parts, holding = _parts(account_id, own.select_related("noted"))
        own.exclude(pk__in=[row.pk for row in holding]).delete()
        if not (due := [row for row in holding if row.due_at <= now]):
            return None
        latest = self.sent_today().filter(account_id=account_id).order_by("-at")
        oldest_counted = latest[conf.NOTIFY_PER_DAY() - 1 :].first()
        if oldest_counted and not any(_warns(row) for row in due):
            own.filter(pk__in=[row.pk for row in due]).update(due_at=oldest_counted.at + outbox.DAY)
            return None
        send = self.sender(account_id, message.message(parts))
        return Parcel([row.pk for row in holding], send, account_id)


def _warns(row: Any) -> bool:
    return bool(row.noted.key.startswith(Reason.WARNING))


def _parts(account_id: int, rows: Iterable[Any]) -> tuple[list[Part], list[Outgoing]]:
    """What there is to say of each game as it now stands, and the rows that still hold."""
    by_seat = defaultdict(list)
    for row in rows:
        by_seat[row.noted.noun, row.noted.number, row.noted.character_id].append(row)
    parts, holding = [], []
    for (noun, number, who), waiting in by_seat.items():
        game = terminal_games()[noun]
        state = game.state.load(number)
        seat = state.find(who)
        theirs = seat and people.account_of(people.character(who), seat.player) == account_id
        concerns = game.concerns(state, seat) if theirs else []
        keys = {concern.key for concern in concerns}
        if held := [row for row in waiting if row.noted.key in keys]:
            parts.append(message.part(game, state, seat, concerns))
            holding += held
    return parts, holding


class Mail(PersonalRoute):
    name, title = "mail", "the mail server"

    def on(self) -> bool:
        return mail.on()

    def reaches(self, accounts: Iterable[int]) -> set[int]:
        return super().reaches(addresses.confirmed(accounts))

    def sender(self, account_id: int, due: Message) -> Callable[[], Outcome]:
        row = addresses.of(account_id)
        link = addresses.unsubscribe_link(row, row.confirmed)
        return partial(mail.send, row.confirmed, due.subject, due.text, unsubscribe=link)


class Hosted(PersonalRoute):
    name, title = "signal", "the receiver of message_due"

    def on(self) -> bool:
        return message_due.has_listeners()

    def sender(self, account_id: int, due: Message) -> Callable[[], Outcome]:
        return partial(_signal, get_user_model().objects.get(pk=account_id), due)


def _signal(account: Any, due: Message) -> Outcome:
    """It is sent again only if every receiver failed, so that none of them gets it twice."""
    results = [result for _, result in message_due.send_robust(None, account=account, message=due)]
    failures = [result for result in results if isinstance(result, Exception)]
    for failure in failures:
        log_failure("a receiver of message_due failed", failure)
    failed = failures and len(failures) == len(results)
    return Outcome(Result.REFUSED, outbox.RAISED) if failed else Outcome(Result.SENT)


PERSONAL = (Mail(), Hosted())


def personal() -> list[PersonalRoute]:
    """Those that the game has turned on."""
    return [route for route in PERSONAL if route.on()]


# Offering mail: once after a player's first move in a real game, and if their address dies.


def offer_mail(reply: Reply) -> None:
    """One of the reply's `composers`. It only adds a line, and leaves the rest to the others."""
    account = reply.character.account if mail.on() else None
    if account is None or account.ndb.parley_offered_mail or not _plays(reply):
        return
    with suppress(DatabaseError):  # The move is made, and its reply matters more.
        if addresses.first_offer(account.id):
            reply.screen.line(f"To be mailed when a game waits on you, type {addresses.ASK}.")
        account.ndb.parley_offered_mail = True


def show_retired(reply: Reply) -> None:
    """At each login, until they give an address or turn mail off."""
    account = reply.character.account if mail.on() else None
    if account and (row := addresses.of(account.id)).retired and not row.confirmed:
        reply.screen.line(
            f"{addresses.why_retired(row)} Type {addresses.ASK}, or +parley/email off."
        )


def _plays(reply: Reply) -> bool:
    seats = (news.state.find(reply.character.id) for news in reply.news if not news.practice)
    return any(seat and seat.playing for seat in seats)

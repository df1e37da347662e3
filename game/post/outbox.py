"""The outbox: rows that are stored with a move, and deleted only once they have been sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from django.contrib.auth import get_user_model
from django.db.models import Count, F, Min, QuerySet
from django.utils import timezone

from parley.core.games.state import AnyState
from parley.core.log import log_warning
from parley.core.record import notifier
from parley.core.record.journal import Event
from parley.core.settings import conf
from parley.core.storage.work import UnitOfWork

from .models import Outgoing, Sent

DAY = timedelta(days=1)
#: The wait after a failure is a tick of the timer, and doubles this many times.
DOUBLINGS = 5
#: How long something is tried again while it is refused for no clear cause.
PATIENCE = 3 * DAY

#: The fault where code, and not the other end, has failed.
RAISED = "met an error, which is in the server log"


class Result(Enum):
    SENT = auto()
    FAILED = auto()  # It may work later.
    REFUSED = auto()  # So may this, but it is given up after `PATIENCE`.
    DROPPED = auto()
    UNTRIED = auto()  # The other end asks for a rest first.


class Outcome(NamedTuple):
    result: Result
    fault: str = ""  # For the log and the desk, so it holds no address.
    rest: float = 0  # Seconds before the next send.
    dead: str = ""  # A mail address that turned out not to exist.


@dataclass(frozen=True)
class Parcel:
    """One message, and the ids of the rows that it holds.

    `send` runs off the game's thread. It counts towards the daily limit of `account_id`, if given.
    """

    rows: Sequence[int]
    send: Callable[[], Outcome]
    account_id: int | None = None


class Route:
    """One way out. Its methods run on the game's thread."""

    name: ClassVar[str]
    #: What the log and the desk call it.
    title: ClassVar[str]

    def on(self) -> bool:
        raise NotImplementedError

    def hear(self, state: AnyState, events: Sequence[Event]) -> None:
        """A move is about to be saved."""

    def pack(self, first: Outgoing) -> Parcel | None:
        """The message that now holds this row. If there is none, delete the row or put it off."""
        raise NotImplementedError

    def first(self) -> Outgoing | None:
        return self.rows().filter(due_at__lte=timezone.now()).order_by("due_at", "pk").first()

    def rows(self) -> QuerySet[Outgoing]:
        return Outgoing.objects.filter(route=self.name)

    def row(self, *, due_at: datetime | None = None, **columns: Any) -> Outgoing:
        now = timezone.now()
        return Outgoing(route=self.name, created_at=now, due_at=due_at or now, **columns)

    def sent_today(self) -> QuerySet[Sent]:
        now = timezone.now()  # A clock that was once ahead leaves sends that are dated later.
        return Sent.objects.filter(route=self.name, at__gt=now - DAY, at__lte=now)

    def count(self, account_id: int, mailbox: str = "") -> None:
        now = timezone.now()
        Sent.objects.filter(at__lte=now - DAY).delete()
        Sent.objects.create(route=self.name, account_id=account_id, mailbox=mailbox, at=now)


#: By name. An app adds its own when it is ready.
routes: dict[str, Route] = {}


def add(rows: Sequence[Outgoing]) -> None:
    """Store rows in the transaction that is open, to be sent once it commits."""
    UnitOfWork().append(rows)
    notifier.after_commit(notifier.current.send_post)


def settle(route: Route, parcel: Parcel, outcome: Outcome) -> None:
    """Record what came of a send."""
    now, rows = timezone.now(), route.rows().filter(pk__in=parcel.rows)
    match outcome.result:
        case Result.SENT:
            rows.delete()
            if parcel.account_id and get_user_model().objects.filter(pk=parcel.account_id).exists():
                route.count(parcel.account_id)
        case Result.DROPPED:
            rows.delete()
            log_warning(f"{route.title} {outcome.fault}, so a message was dropped.")
        case Result.REFUSED if rows.filter(created_at__lte=now - PATIENCE, tries__gt=0).exists():
            rows.delete()
            log_warning(f"{route.title} {outcome.fault} for days, so a message was dropped.")
        case Result.FAILED | Result.REFUSED:
            if put_off(rows, outcome.fault):
                log_warning(f"{route.title} {outcome.fault}. The message will be tried again.")


def put_off(rows: QuerySet[Outgoing], fault: str) -> bool:
    """After a failure. False if their last try failed in the same way."""
    new = not rows.filter(fault=fault).exists()
    tries = max(rows.values_list("tries", flat=True), default=0)
    wait = timedelta(seconds=conf.TIMER_SECONDS() * 2 ** min(tries, DOUBLINGS))
    rows.update(tries=F("tries") + 1, due_at=timezone.now() + wait, fault=fault)
    return new


def stuck() -> list[tuple[str, str, int, datetime, datetime]]:
    """Each failure's route and fault, the rows that it holds up, since when, and the next try."""
    live = [name for name, route in routes.items() if route.on()]
    failed = Outgoing.objects.filter(route__in=live, tries__gt=0).values_list("route", "fault")
    found = failed.annotate(Count("pk"), Min("created_at"), Min("due_at"))
    return [
        (routes[name].title, fault, count, since, due)
        for name, fault, count, since, due in found.order_by("route", "fault")
    ]

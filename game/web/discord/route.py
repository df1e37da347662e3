"""The outbox's route to Discord. A row names one public entry, which is read when it is sent."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import partial
from itertools import groupby
from typing import Any

from django.utils import timezone

from parley.core.apps import games
from parley.core.journal import Event
from parley.core.log import log_warning
from parley.core.state import GameState
from parley.post import links, outbox
from parley.post.models import Outgoing
from parley.post.outbox import Outcome, Parcel, Result, Route

from .. import conf
from . import messages, webhook
from .messages import Item

MOST_ROWS = 40  # More than one message can hold.
#: An event that Discord has not taken for so long is no longer news.
STALE_AFTER = timedelta(days=7)

#: Discord's codes for a message that is too large, empty, malformed, or blocked by a filter.
_BAD_MESSAGE = (40005, 50006, 50035, 200000, 240000)
_CHECK = "check PARLEY_DISCORD_WEBHOOK, and reload"
_ADVICE = {
    10003: "its thread is unknown: check the thread_id in PARLEY_DISCORD_WEBHOOK, and reload",
    50083: "its thread is archived: reopen it",
    160005: "its thread is locked: unlock it",
    220001: "its channel is a forum: end PARLEY_DISCORD_WEBHOOK with ?thread_id= and the id of a "
    "post there, and reload",
}


class Discord(Route):
    name, title = "discord", "the Discord webhook"

    def __init__(self) -> None:
        #: An address that Discord has disowned, and how. It is not used again until a reload.
        self.closed, self._disowned = "", Outcome(Result.FAILED)

    def on(self) -> bool:
        return bool(conf.DISCORD_WEBHOOK())

    def hear(self, state: GameState[Any, Any], events: Sequence[Event], **_: Any) -> None:
        """Receive a move that is about to be saved."""
        if self.on() and state.visible and (public := [e.number for e in events if e.public]):
            outbox.add(
                [self.row(data={"of": [state.noun, state.number], "entry": n}) for n in public]
            )

    def first(self) -> Outgoing | None:
        """The oldest holds up the rest, so that events stay in order."""
        row, now = self.rows().order_by("pk").first(), timezone.now()
        return row if row and row.due_at <= now else None

    def pack(self, first: Outgoing) -> Parcel | None:
        if self.rows().filter(created_at__lte=timezone.now() - STALE_AFTER).delete()[0]:
            log_warning("the Discord webhook is a week behind, so its oldest events were dropped.")
            return None
        rows = list(self.rows().order_by("pk")[:MOST_ROWS])
        items = dict(_items(rows))
        self.rows().filter(pk__in=[row.pk for row in rows if row.pk not in items]).delete()
        if not items:
            return None
        body, taken = messages.first_of(list(items.values()))
        return Parcel(list(items)[:taken], partial(self._post, conf.DISCORD_WEBHOOK() or "", body))

    def _post(self, address: str, body: dict[str, Any]) -> Outcome:
        if address == self.closed:
            return self._disowned
        status, rest, code, fields = webhook.post(address, body)
        answered = f"answered {status or 'nothing'}" + (f" with code {code}" if code else "")
        if 200 <= status < 300:
            return Outcome(Result.SENT, rest=rest)
        if status == 429:
            return Outcome(Result.UNTRIED, rest=rest)
        if status in (0, 408) or status >= 500:
            return Outcome(Result.FAILED, answered, rest)
        bad_address = "webhook_id" in fields or "thread_id" in fields
        if status == 413 or (code in _BAD_MESSAGE and not bad_address):
            return Outcome(Result.DROPPED, answered, rest)
        answered += f" ({_ADVICE.get(code, _CHECK)})"
        if status in webhook.FINAL:
            self.closed = address
            self._disowned = Outcome(Result.FAILED, f"{answered}, and is off until a reload")
            return self._disowned
        return Outcome(Result.FAILED, answered, rest)


def _items(rows: Sequence[Outgoing]) -> Iterator[tuple[int, Item]]:
    """Each row's event as it now reads, unless its game is no longer public."""
    reads = {app.noun: app.part("reads") for app in games()}
    for (noun, number), run in groupby(rows, key=lambda row: row.data["of"]):
        if reads[noun].version(number) is None:
            continue
        wanted, queries = {row.data["entry"]: row.pk for row in run}, reads[noun].queries
        game = f"{noun.capitalize()} {number}: {queries.titles([number])[number]}"
        link, start = links.page(noun, number), min(wanted)
        for event in queries.record_part(number, start=start, most=max(wanted) - start + 1):
            if event.number in wanted:
                yield wanted[event.number], Item(game, event.summary, event.text, link)


DISCORD = Discord()

"""Passing public events on to a Discord webhook, through the outbox."""

import http.client
import json
import re
import urllib.error
import urllib.request
from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta
from functools import cache, partial
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.utils import timezone

from parley.core.apps import games
from parley.core.games.state import AnyState
from parley.core.log import log_warning
from parley.core.record.journal import Event
from parley.post import links, outbox
from parley.post.models import Outgoing
from parley.post.outbox import Outcome, Parcel, Result, Route

from . import conf, writers

TIMEOUT = 10
LONGEST_WAIT = 3600
#: Seconds to wait after a 429 that names no time.
USUAL_WAIT = 5
#: Discord restricts an address that keeps using a deleted webhook or a wrong token.
FINAL = (401, 403, 404)
_VERSION = 10  # Of the API. An address that names none gets a deprecated one.
_PATH = re.compile(r"/api(?:/v\d+)?(/webhooks/[^/]+/[^/]+)(?:/slack|/github)?/*$")
# Discord asks for a User-Agent of this form.
_HEADERS = {"Content-Type": "application/json", "User-Agent": "DiscordBot (evennia-parley, 1)"}


class Reply(NamedTuple):
    status: int  # 0 if none came
    wait: float  # Seconds that Discord asks for before the next request
    code: int = 0  # Discord's own, for an error
    fields: Collection[str] = ()  # Those that it found fault with


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


@cache
def _opener() -> urllib.request.OpenerDirector:
    """Building one reads every trusted certificate, so it is done once."""
    return urllib.request.build_opener(_NoRedirects)


def post(address: str, body: dict[str, Any]) -> Reply:
    request = urllib.request.Request(_endpoint(address), json.dumps(body).encode(), _HEADERS)
    try:
        try:
            response = _opener().open(request, timeout=TIMEOUT)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            error = _error(response) if response.status >= 400 else {}
            wait = _wait_asked(response, error.get("retry_after"))
            return Reply(response.status, wait, error.get("code", 0), error.get("errors") or ())
    except (OSError, http.client.HTTPException):
        return Reply(0, 0)


def _endpoint(address: str) -> str:
    """Without `wait`, Discord gives no error for a message that it fails to save."""
    parts = urlsplit(address.strip())
    return parts._replace(
        path=_PATH.sub(rf"/api/v{_VERSION}\1", parts.path),
        query=urlencode({**dict(parse_qsl(parts.query)), "wait": "true"}),
    ).geturl()


def _error(response: Any) -> dict[str, Any]:
    """Empty if it is not Discord that answers, but something on the way."""
    try:
        return dict(json.loads(response.read(10_000)))
    except (ValueError, TypeError):
        return {}


def _wait_asked(response: Any, exact: Any) -> float:
    headers = response.headers
    if response.status == 429:
        return _seconds(exact) or _seconds(headers["Retry-After"]) or USUAL_WAIT
    spent = headers["X-RateLimit-Remaining"] == "0"
    return _seconds(headers["X-RateLimit-Reset-After"]) if spent else 0


def _seconds(value: Any) -> float:
    try:
        return min(max(0, float(value)), LONGEST_WAIT)
    except (TypeError, ValueError):
        return 0


#: Discord's limit on `content`. It is counted here in UTF-16 units, the stricter reading.
LIMIT = 2000
SUPPRESS_EMBEDS = 1 << 2
CUT = "…"


class Item(NamedTuple):
    game: str
    summary: str
    text: str
    link: str = ""


def first_of(items: Sequence[Item]) -> tuple[dict[str, Any], int]:
    """The body of one message that holds as many of the first items as fit, and how many do."""
    content, game, taken = "", None, 0
    for item in items:
        block = _block(item, headed=item.game != game)
        joined = f"{content}\n{block}" if content else _cut(block)
        if _size(joined) > LIMIT:
            break
        content, game, taken = joined, item.game, taken + 1
    return {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}, taken


def _block(item: Item, *, headed: bool) -> str:
    link = f" <{item.link}>" if item.link else ""
    lines = [f"**{_inline(item.game)}**{link}"] if headed else []
    lines.append(_inline(item.summary))
    quoted = map(writers.discord, item.text.strip().split("\n") if item.text.strip() else ())
    for written, run in groupby(quoted, key=bool):  # One empty line stands for any number.
        lines += [f"> {line}" for line in (run if written else [""])]
    return "\n".join(lines)


def _inline(text: str) -> str:
    return writers.discord(" ".join(text.split()))


def _size(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _cut(block: str) -> str:
    if _size(block) <= LIMIT:
        return block
    kept = block.encode("utf-16-le")[: 2 * (LIMIT - len(CUT))].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + CUT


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

    def hear(self, state: AnyState, events: Sequence[Event]) -> None:
        if (
            self.on()
            and state.access.visible
            and (public := [e.number for e in events if e.public])
        ):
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
        body, taken = first_of(list(items.values()))
        return Parcel(list(items)[:taken], partial(self._post, conf.DISCORD_WEBHOOK() or "", body))

    def _post(self, address: str, body: dict[str, Any]) -> Outcome:
        if address == self.closed:
            return self._disowned
        status, rest, code, fields = post(address, body)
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
        if status in FINAL:
            self.closed = address
            self._disowned = Outcome(Result.FAILED, f"{answered}, and is off until a reload")
            return self._disowned
        return Outcome(Result.FAILED, answered, rest)


def _items(rows: Sequence[Outgoing]) -> Iterator[tuple[int, Item]]:
    """Each row's event as it now reads, unless its game is no longer public."""
    reads = {app.noun: app.web.reads for app in games()}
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

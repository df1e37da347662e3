"""Posting to one webhook, in order, on a thread that lives only while there is work."""

import http.client
import json
import threading
import time
import urllib.error
import urllib.request
from collections import deque
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from parley.core.log import log_failure

from . import messages
from .messages import Item

MOST_WAITING = 2000
TIMEOUT = 10
#: Seconds to wait after each failure to get through. After the last, the message is dropped.
PAUSES: tuple[float, ...] = (1, 5, 30)
MOST_RATE_LIMITS = 10
LONGEST_WAIT = 3600
#: Discord restricts an address that keeps using a deleted webhook or a wrong token.
FINAL = (401, 403, 404)
# Discord asks for a User-Agent of this form.
_HEADERS = {"Content-Type": "application/json", "User-Agent": "DiscordBot (evennia-parley, 1)"}


class Reply(NamedTuple):
    status: int  # 0 if none came
    wait: float  # Seconds that Discord asks for before the next request


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class Sender:
    """The address is a secret, so it never reaches the log."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._waiting: deque[Item] = deque()
        self._lock = threading.Lock()
        self._closed = self._overflowed = False
        self.thread: threading.Thread | None = None

    @cached_property
    def _opener(self) -> urllib.request.OpenerDirector:
        """Building one reads every trusted certificate, so it is done once."""
        return urllib.request.build_opener(_NoRedirects)

    def add(self, items: Sequence[Item]) -> None:
        with self._lock:
            if self._closed:
                return
            if len(self._waiting) >= MOST_WAITING:
                if not self._overflowed:
                    _warn("is too far behind, so new events are being dropped")
                self._overflowed = True
                return
            self._waiting.extend(items)
            if self.thread is None:
                thread = threading.Thread(target=self._run, name="parley-discord", daemon=True)
                thread.start()
                self.thread = thread

    def _run(self) -> None:
        while self._more():
            try:
                self._deliver(json.dumps(messages.take(self._waiting)).encode())
            except Exception as error:
                log_failure("the Discord webhook failed", error, secret=True)
                self._waiting.clear()

    def _more(self) -> bool:
        with self._lock:
            if self._closed or not self._waiting:
                self._waiting.clear()
                self.thread, self._overflowed = None, False
                return False
            return True

    def _deliver(self, body: bytes) -> None:
        pauses, limits = list(PAUSES), MOST_RATE_LIMITS
        while True:
            status, wait = self._post(body)
            time.sleep(wait)
            if 200 <= status < 300:
                return
            if status in FINAL:
                self._closed = True
                _warn(f"answered {status}, and is off until the next reload. Check its address")
                return
            if status == 429 and limits:
                limits -= 1
            elif (status == 0 or status >= 500) and pauses:
                time.sleep(pauses.pop(0))
            else:
                _warn(f"answered {status or 'nothing'}, so a message was dropped")
                return

    def _post(self, body: bytes) -> Reply:
        request = urllib.request.Request(self._address, body, _HEADERS)
        try:
            try:
                response = self._opener.open(request, timeout=TIMEOUT)
            except urllib.error.HTTPError as refusal:
                response = refusal
            with response:
                return Reply(response.status, _wait_asked(response))
        except (OSError, http.client.HTTPException):
            return Reply(0, 0)


def _wait_asked(response: Any) -> float:
    headers = response.headers
    if response.status == 429:
        try:
            exact = json.loads(response.read(10_000))["retry_after"]
        except (ValueError, KeyError, TypeError):
            exact = None
        return _seconds(exact) or _seconds(headers["Retry-After"]) or PAUSES[0]
    spent = headers["X-RateLimit-Remaining"] == "0"
    return _seconds(headers["X-RateLimit-Reset-After"]) if spent else 0


def _seconds(value: Any) -> float:
    try:
        return min(max(0, float(value)), LONGEST_WAIT)
    except (TypeError, ValueError):
        return 0


def _warn(fault: str) -> None:
    from evennia.utils import logger  # Evennia's logger can't be imported while apps load.

    logger.log_warn(f"Parley: the Discord webhook {fault}.")

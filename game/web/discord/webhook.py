"""One request to a webhook. Its address is a secret, so it never reaches the log."""

import http.client
import json
import re
import urllib.error
import urllib.request
from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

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

"""Sending the panel's message to the connections that asked, whenever it changes.

A player who has not asked costs no query. Choices and pages are read on request, which keeps a
move's cost to each subscriber at a few queries.

Over GMCP, a client may also ask by `Core.Supports.Set ["Parley 1"]`.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from functools import partial
from typing import Any

import evennia
from django.utils import timezone
from evennia.server.signals import (
    SIGNAL_ACCOUNT_POST_LOGIN,
    SIGNAL_OBJECT_POST_PUPPET,
    SIGNAL_OBJECT_POST_UNPUPPET,
)
from twisted.internet import reactor

from parley.core import people
from parley.core.log import log_failure
from parley.core.record.journal import News

from ..dispatch import database
from . import message, reading, sending, settings_page
from .forms import Data

#: The input function and the message. Over GMCP both are `Parley.Panel`.
NAME = "parley_panel"
#: The subscription of a client that lists Parley among the GMCP packages that it supports.
SUPPORTED = "supported"
#: Time alone brings Focus, frees locks and lets seats be claimed.
STALE_AFTER = timedelta(minutes=5)


class Feed:
    """One connection's panel."""

    def __init__(self, session: Any) -> None:
        self.session = session
        self.views: dict[str, message.Views] = {}
        self.read_at = timezone.now()
        self.sent: Data | None = None
        self._queued = False

    def reread(self) -> None:
        self.views.clear()
        self.read_at = timezone.now()
        self.queue()

    def queue(self) -> None:
        """Send once the command in hand is done, however many things it changes."""
        if not self._queued:
            self._queued = True
            reactor.callLater(0, self._send)  # type: ignore[attr-defined]

    def _send(self) -> None:
        self._queued = False
        session = self.session
        if session.sessionhandler.get(session.sessid) is not session or not subscription(session):
            return
        try:
            with database.impatient():
                built = message.build(session, self.views)
        except Exception as error:
            log_failure("a panel failed", error, secret=True)
            database.drop_if_dead()
            self.views.clear()
            return
        # A repeat would also tell an onlooker that something secret had moved.
        if built != self.sent:
            self.sent = built
            session.data_out(**{NAME: built}, options={"raw": True})


def install(inputs: dict[str, Any]) -> None:
    inputs.update({NAME: ask, reading.NAME: reading.read, sending.NAME: sending.send})
    inputs.setdefault(settings_page.NAME, settings_page.ask)  # The bundled game's own adds to it.
    SIGNAL_ACCOUNT_POST_LOGIN.connect(_hear_session)
    SIGNAL_OBJECT_POST_PUPPET.connect(_hear_session)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_hear_session)


def ask(session: Any, *_: Any, on: Any = True, **__: Any) -> None:
    """Send Parley's panel now and whenever it changes. `on` set to false stops it."""
    subscribe(session, bool(on))


def subscribe(session: Any, how: bool | str) -> None:
    session.parley_subscription = how
    _tell_portal(session)
    for feed in _feeds([session]):
        feed.sent = None
        feed.reread()


def subscription(session: Any) -> bool | str:
    """False, True or `SUPPORTED`."""
    return getattr(session, "parley_subscription", session.server_data.get(NAME, False))


def _tell_portal(session: Any) -> None:
    """It keeps this across a reload.

    A protocol flag would do too, but `option/save` copies those to every later connection,
    whatever its client.
    """
    session.server_data[NAME] = subscription(session)
    session.sessionhandler.session_portal_partial_sync(
        {session.sessid: {"server_data": session.server_data}}
    )


def tick() -> None:
    stale = timezone.now() - STALE_AFTER
    sessions: Any = evennia.SESSION_HANDLER
    for feed in _feeds(sessions.values()):
        # A Server that has just started doesn't know what the client was last sent.
        if feed.sent is None or feed.read_at <= stale:
            feed.reread()


def _feeds(sessions: Iterable[Any]) -> Iterator[Feed]:
    for session in filter(subscription, sessions):
        if not hasattr(session, "parley_feed"):
            session.parley_feed = Feed(session)
        yield session.parley_feed


def _feeds_of(who: int | None) -> Iterator[Feed]:
    character = people.online(who)
    return _feeds(character.sessions.all() if character else ())


def moved(news: News) -> None:
    # Every seat, since someone who has just left is no longer a listener.
    for seat in news.state.seats:
        for feed in _feeds_of(seat.who):
            if views := feed.views.get(news.game):
                views.note(news, seat.who)
            feed.queue()


def outdated(who: int | None, noun: str = "") -> None:
    """Something besides a move has changed what they see of one game, or of any."""
    for feed in _feeds_of(who):
        if noun:
            feed.views.pop(noun, None)
            feed.queue()
        else:
            feed.reread()


def _hear_session(session: Any = None, **_: Any) -> None:
    for feed in _feeds([session] if session else ()):
        if not session.server_data.get(NAME):  # The end of telnet's handshake has overwritten it.
            _tell_portal(session)
        feed.reread()


PACKAGES = ("parley", "parley.panel")


def hear_supports(inputs: dict[str, Any]) -> None:
    """Evennia's or the host's own functions of these names still run."""
    for verb in ("set", "add", "remove"):
        name = f"supports_{verb}"
        inputs[name] = partial(_supports, verb, inputs.get(name))


def _supports(
    verb: str, usual: Callable[..., None] | None, session: Any, /, *listed: Any, **options: Any
) -> None:
    if usual:
        usual(session, *listed, **options)
    if any(str(each).lower().partition(" ")[0] in PACKAGES for each in listed):
        subscribe(session, verb != "remove" and SUPPORTED)
    elif verb == "set" and subscription(session) == SUPPORTED:
        subscribe(session, False)  # Set replaces the whole list.

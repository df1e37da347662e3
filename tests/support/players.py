"""Players who type into the in-process game."""

import itertools

import evennia
from django.conf import settings
from django.db import connection

from parley.core import people

from .overrides import overridden
from .portal import Inbox
from .spares import ACCOUNTS
from .world import WORLD

PASSWORD = "a-long-password"
#: A change to any other setting might change what Evennia makes, so then no spare will do.
_NOT_READ_AT_LOGIN = {"PARLEY_DISCORD_WEBHOOK", "PARLEY_WEB_LOGIN_REQUIRED"}
_NOT_READ_AT_LOGIN |= {"EMAIL_BACKEND", "EMAIL_HOST", "EMAIL_PORT"}
_NOT_READ_AT_LOGIN |= {"EMAIL_USE_TLS", "EMAIL_HOST_USER", "EMAIL_HOST_PASSWORD"}
_NOT_READ_AT_LOGIN |= {"PARLEY_EMAIL_FROM", "PARLEY_SITE_URL", "PARLEY_NOTIFY_DELAY_SECONDS"}
_session_ids = itertools.count(1)


class Player:
    """One character, and the telnet client of the person who plays it."""

    def __init__(self, account, character, flags):
        self.account = account
        self.character = character
        self.name = character.key if character else "A visitor"
        self.session = None
        self.raw = ""
        self._flags = flags
        self._inbox = Inbox()

    def __repr__(self):
        return f"<Player {self.name}>"

    @property
    def oob(self):
        """Every message that wasn't text, as (name, args, kwargs)."""
        return self._inbox.oob

    def do(self, line):
        """Type a line, and return the reply alone."""
        __tracebackhide__ = True
        return self.send("text", f"{line}\n")  # telnet passes the line's end on

    def send(self, inputfunc, *args, **kwargs):
        """Call any input function, as a client would, and return the text of the reply."""
        __tracebackhide__ = True
        assert self.session, f"{self.name} is offline"
        WORLD.set_ups.stop()
        WORLD.settle()
        self._inbox.texts.clear()
        evennia.SESSION_HANDLER.data_in(self.session, **{inputfunc: [list(args), kwargs]})
        return self.heard()

    def heard(self):
        """The text that has arrived since the last look."""
        __tracebackhide__ = True
        WORLD.settle()
        texts, self._inbox.texts = self._inbox.texts, []
        self.raw = "\n".join(text.marked for text in texts)
        return "\n".join(text.as_telnet() for text in texts)

    def connect(self):
        """Open a connection, and stay at the login screen."""
        from evennia.utils.utils import class_from_module

        assert not self.session, f"{self.name} is already online"
        self.heard()
        handler = evennia.SESSION_HANDLER
        session = class_from_module(settings.SERVER_SESSION_CLASS)()
        session.init_session("telnet", "127.0.0.1", handler)
        session.sessid = next(_session_ids)
        self.adopt(session)
        session.at_sync()
        handler[session.sessid] = session

    def adopt(self, session):
        """Be the client at the far end of this session."""
        self.session = session
        session.protocol_flags.update(self._flags)
        WORLD.portal.inboxes[session.sessid] = self._inbox

    def login(self):
        """Connect afresh, and return what the game says on the way in."""
        __tracebackhide__ = True
        self.connect()
        self.account.db._last_puppet = self.character
        evennia.SESSION_HANDLER.login(self.session, self.account)
        return self.heard()

    def logout(self):
        """Drop the connection."""
        __tracebackhide__ = True
        assert self.session, f"{self.name} is offline"
        evennia.SESSION_HANDLER.portal_disconnect(self.session)
        self.session = None
        self.heard()

    def delete(self):
        """Delete the character for good. The account stays."""
        if self.session:
            self.logout()
        self.character.delete()
        WORLD.settle()


class Cast:
    """Makes players: each an account and its character, logged in, in the starting room.

    One cast with `online=False` has logged in once and left. Their password is `PASSWORD`, and
    `raw` is their last text with its markup.
    """

    def __call__(
        self,
        name,
        *,
        alt_of=None,
        staff=False,
        online=True,
        width=78,
        screenreader=False,
        encoding="utf-8",
    ):
        flags = {
            "SCREENWIDTH": {0: width},
            "SCREENHEIGHT": {0: settings.CLIENT_DEFAULT_HEIGHT},
            "SCREENREADER": screenreader,
            "ENCODING": encoding,
        }
        WORLD.settle()
        unread = [(inbox, len(inbox.texts)) for inbox in WORLD.portal.inboxes.values()]
        spare = None if alt_of or overridden() - _NOT_READ_AT_LOGIN else WORLD.spares.next()
        if spare:
            session = spare.copy(username=_unused(name), key=name)
            player = Player(session.account, session.puppet, flags)
            player.adopt(session)
            people.zone_of(player.account)  # A real login has read it, so no count of queries does.
        else:
            player = _make(name, flags, alt_of)
        if staff:
            player.account.permissions.add("Admin")
        if not online:
            player.logout()
        for inbox, count in unread:  # the others don't hear the entrance
            del inbox.texts[count:]
        player.oob.clear()
        return player

    def set_up(self, name, type_lines):
        """Call a function that only sets a scene, or bring back what it did in an earlier test."""
        return WORLD.set_ups.play(name, type_lines)

    def reset(self):
        """Start a new game within one test, as each example of a property test must."""
        WORLD.reset()


def log_in_newcomer():
    """The session of a new player, to keep as a spare."""
    player = _make("Spare", {})
    # Fill the caches that any first line would.
    player.character.nicks.nickreplace("look")
    assert not player.character.contents
    return player.session


def _make(name, flags, alt_of=None):
    account = alt_of.account if alt_of else evennia.create_account(_unused(name), None, PASSWORD)
    # Renaming allows what Evennia's sign-up would alter or refuse: namesakes, and any script.
    character, errors = account.create_character(key="Newcomer")
    assert character, errors
    character.key = name
    player = Player(account, character, flags)
    player.login()
    return player


def _unused(name):
    with connection.cursor() as cursor:
        taken = cursor.execute(f"SELECT username FROM {ACCOUNTS}").fetchall()
    return f"{name}{len(taken)}" if name.lower() in {row[0].lower() for row in taken} else name

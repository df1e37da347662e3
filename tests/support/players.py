"""Players who type into the in-process game."""

import itertools

import evennia
from django.conf import settings

from .portal import Inbox
from .world import WORLD

PASSWORD = "a-long-password"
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
        self.heard()
        evennia.SESSION_HANDLER.data_in(self.session, **{inputfunc: [list(args), kwargs]})
        return self.heard()

    def heard(self):
        """The text that has arrived since the last look."""
        __tracebackhide__ = True
        WORLD.settle()
        inbox = self._inbox
        plain, self.raw = "\n".join(inbox.plain), "\n".join(inbox.marked)
        inbox.plain.clear()
        inbox.marked.clear()
        return plain

    def connect(self):
        """Open a connection, and stay at the login screen."""
        from evennia.utils.utils import class_from_module

        assert not self.session, f"{self.name} is already online"
        self.heard()
        handler = evennia.SESSION_HANDLER
        session = self.session = class_from_module(settings.SERVER_SESSION_CLASS)()
        session.init_session("telnet", "127.0.0.1", handler)
        session.sessid = next(_session_ids)
        session.protocol_flags.update(self._flags)
        session.at_sync()
        handler[session.sessid] = session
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
    """Makes players."""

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
        unread = [(inbox, len(inbox.plain)) for inbox in WORLD.portal.inboxes.values()]
        account = alt_of.account if alt_of else _new_account(name)
        player = Player(account, _new_character(account, name), flags)
        if staff:
            account.permissions.add("Admin")
        player.login()
        if not online:
            player.logout()
        for inbox, count in unread:  # the others don't hear the entrance
            del inbox.plain[count:], inbox.marked[count:]
        player.oob.clear()
        return player

    def reset(self):
        """Start a new game within one test, as each example of a property test must."""
        WORLD.reset()


def _new_account(name):
    accounts = evennia.AccountDB.objects
    if accounts.filter(username__iexact=name).exists():
        name = f"{name}{accounts.count()}"
    return evennia.create_account(name, None, PASSWORD)


def _new_character(account, name):
    # Renaming allows what Evennia's sign-up would alter or refuse: namesakes, and any script.
    character, errors = account.create_character(key="Newcomer")
    assert character, errors
    character.key = name
    return character

"""Faults of the Server's commands and connections."""

from collections.abc import Callable
from typing import Any

from evennia.commands import cmdhandler
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET

# When a command fails, Evennia 5 and 6 log the typed line and show the player the raw error.
# Evennia 6 masks the passwords of its own commands only, and Evennia 5 masks none.


class _Withheld(cmdhandler.ErrorReported):
    def __init__(self, raw_string: str) -> None:
        super().__init__("(withheld: it may hold a password)")


def withhold(report: Callable[..., None]) -> None:
    """`report` is called with the player, while the exception is being handled."""
    handler: Any = cmdhandler
    handler.ErrorReported, handler._msg_err = _Withheld, report


# Evennia 5 and 6 list a character's connections, by number, in a column of 32 characters.
# Past that, PostgreSQL refuses the login with a traceback. On SQLite, the seventeenth connection
# plays the character but is sent nothing. So room is always kept for one more.


def keep_room() -> None:
    SIGNAL_OBJECT_POST_PUPPET.connect(_make_room)


def _make_room(sender: Any, account: Any, session: Any, **_: Any) -> None:
    width = sender._meta.get_field("db_sessid").max_length
    one_more = f",{max(session.sessionhandler)}0"  # Its number may be a digit longer.
    others = (each for each in sender.sessions.all() if each is not session)
    for idlest in sorted(others, key=lambda each: each.cmd_last_visible):
        if len(sender.db_sessid + one_more) <= width:
            return
        account.unpuppet_object(idlest)
        idlest.msg(
            f"{sender.key} has too many connections, and this one was idle the longest. "
            f"Type |wic {sender.key}|n to play here again."
        )


# Evennia 5 and 6 tell the Portal who plays whom only at a clean reload.
# After a crash of the Server, everyone would come back out of character.


def keep_portal_told() -> None:
    SIGNAL_OBJECT_POST_PUPPET.connect(_tell_portal)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_tell_portal)


def _tell_portal(sender: Any, signal: Any, session: Any, **_: Any) -> None:
    playing = sender.id if signal is SIGNAL_OBJECT_POST_PUPPET else None
    session.sessionhandler.session_portal_partial_sync({session.sessid: {"puid": playing}})


# Evennia 5 and 6 drop their notice that an Ajax connection is closed, if it follows any text.
# The page then looks connected, and waits for ever.


def announce_close(session: Any, reason: str) -> None:
    """Call it before any farewell: only the first message finds the client's poll open."""
    if session.protocol_key.startswith("ajax"):
        session.data_out(connection_close={"reason": reason})

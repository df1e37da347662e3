"""Evennia 5 and 6 list a character's connections, by number, in a column of 32 characters.

Past that, PostgreSQL refuses the login with a traceback. On SQLite, the seventeenth connection
plays the character but is sent nothing. So room is always kept for one more.
"""

from typing import Any

from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET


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

"""Evennia 5 and 6 tell the Portal who plays whom only at a clean reload.

After a crash of the Server, everyone would come back out of character.
"""

from typing import Any

from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET


def keep_portal_told() -> None:
    SIGNAL_OBJECT_POST_PUPPET.connect(_tell_portal)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_tell_portal)


def _tell_portal(sender: Any, signal: Any, session: Any, **_: Any) -> None:
    playing = sender.id if signal is SIGNAL_OBJECT_POST_PUPPET else None
    session.sessionhandler.session_portal_partial_sync({session.sessid: {"puid": playing}})

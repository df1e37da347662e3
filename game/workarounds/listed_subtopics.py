"""Evennia 5 and 6 list every subtopic under a help topic, and don't tell it what was asked."""

from typing import Any


def topic_alone(caller: Any) -> bool:
    """Does the line being run ask for no subtopic? `stripped_links.remembering` keeps the line."""
    sessions = caller.sessions.all() if hasattr(caller, "sessions") else ()
    typed = "".join(getattr(session, "parley_typed", "") for session in sessions)
    return bool(typed) and "/" not in typed

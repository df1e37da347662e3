"""Evennia 5 and 6 list every subtopic under a help topic, and don't tell it what was asked."""

from typing import Any


def topic_alone(caller: Any) -> bool:
    """Is the line being run one that asks for no subtopic?"""
    sessions = caller.sessions.all() if hasattr(caller, "sessions") else ()
    typed = "".join(getattr(session, "parley_typed", "") for session in sessions)
    return bool(typed) and "/" not in typed

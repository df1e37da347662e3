"""Hooking Parley into a running Server, so that a host game needs no edit for it."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import evennia
from django.conf import settings
from django.db import Error as DatabaseError
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET
from twisted.internet.task import LoopingCall

from ..core import conf, journal
from ..core.log import log_failure
from . import cmdsets, database, digest, drafts, editor, notices  # noqa: F401  cmdsets fills KINDS.
from .kinds import KINDS
from .panel import feed
from .practice import guide, store
from .reply import composers, respond


@cache
def install() -> None:
    """Connect the notices, login digest, editor, panel and practice. It acts once."""
    for kind in KINDS.values():
        kind.common.table.signal.connect(notices.hear)
    journal.told.connect(notices.hear_aside)
    SIGNAL_OBJECT_POST_PUPPET.connect(digest.greet)
    SIGNAL_OBJECT_POST_PUPPET.connect(_tell_portal)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_tell_portal)
    sessions: Any = evennia.SERVER_SESSION_HANDLER
    inputs = sessions.get_inputfuncs()
    inputs["text"] = partial(_text, inputs["text"])
    feed.install(inputs)
    composers.append(guide.compose)


def _tell_portal(sender: Any, signal: Any, session: Any, **_: Any) -> None:
    """Evennia does this only at a clean reload, so a crash would put everyone out of character."""
    playing = sender.id if signal is SIGNAL_OBJECT_POST_PUPPET else None
    session.sessionhandler.session_portal_partial_sync({session.sessid: {"puid": playing}})


def _text(usual: Callable[..., None], session: Any, *args: Any, **kwargs: Any) -> None:
    """See each line before the game's own `text` input function expands nicks in it."""
    typed = args[0] if args else None
    if isinstance(typed, str) and typed.strip() not in ("idle", settings.IDLE_COMMAND):
        if session.puppet and _editing(session.puppet):
            respond(session.puppet, lambda reply: editor.take(reply, typed))
            session.update_session_counters()
            return
        session.parley_typed = typed
    try:
        usual(session, *args, **kwargs)
    finally:
        session.parley_typed = ""


def _editing(character: Any) -> bool:
    try:
        return drafts.editing(character) is not None
    except DatabaseError:
        # They were in the editor, or we can't tell. It will refuse the line and say why.
        database.drop_if_dead()
        return True


def start_timer() -> None:
    LoopingCall(tick).start(conf.TIMER_SECONDS(), now=False)


def tick() -> None:
    """Fire every stored deadline that has passed. A failure must not stop the timer."""
    feed.tick()
    jobs = {kind.plural: kind.tick for kind in KINDS.values()} | {"practice": store.clear_forgotten}
    for name, job in jobs.items():
        try:
            with database.impatient():
                job()
        except Exception as error:
            log_failure(f"the timer failed for {name}", error)
            database.drop_if_dead()

"""Hooking Parley into a running Server, so that a host game needs no edit for it."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import evennia
from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models.signals import post_delete
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET

from parley.core.record import notifier
from parley.post import addresses, outbox
from parley.workarounds import markup, portal, server

from ..dispatch import database, drafts, parsing
from ..dispatch.reply import Reply, composers, respond
from ..editor import keys, lines
from ..output import digest, spelling
from ..output.adapter import terminal_games
from ..panel import feed
from ..post import review, routes
from ..practice import guide
from . import downtime, presence, timer
from .notifier import ServerNotifier


@cache
def install() -> None:
    """Connect the notices, login digest, editor, panel, practice and outbox. It acts once."""
    spelling.spellers()  # Raises if a move has no verb.
    sessions: Any = evennia.SERVER_SESSION_HANDLER
    inputs = sessions.get_inputfuncs()
    inputs["text"] = partial(_text, inputs["text"])
    inputs[portal.DROPPED] = keys.note_dropped
    for game in terminal_games().values():
        game.install(inputs)
    notifier.current = ServerNotifier()
    SIGNAL_OBJECT_POST_PUPPET.connect(presence.hear_sharing)  # Before the digest is drawn.
    SIGNAL_OBJECT_POST_PUPPET.connect(greet)
    post_delete.connect(timer.hear_deletion)
    server.keep_portal_told()
    feed.install(inputs)
    feed.hear_supports(inputs)
    presence.install()
    composers.extend([routes.offer_mail, guide.compose])
    outbox.routes |= {route.name: route for route in (addresses.CODES, *routes.PERSONAL)}


def greet(sender: Any, **_: Any) -> None:
    respond(sender, _show_login)


def _show_login(reply: Reply) -> None:
    elsewhere = digest.show_login(reply.screen, reply)
    routes.show_retired(reply)
    keys.remind(reply)
    with timer.log_failures("a login", "a hook"):
        review.arrived(reply.character)
        review.shown(elsewhere)


def _text(usual: Callable[..., None], session: Any, *args: Any, **kwargs: Any) -> None:
    """See each line before the game's own `text` input function expands nicks in it."""
    typed = args[0] if args else None
    if not isinstance(typed, str) or typed.strip() in ("idle", settings.IDLE_COMMAND):
        usual(session, *args, **kwargs)
        return
    if downtime.pending():
        timer.beat()
    character = session.puppet
    try:
        draft = drafts.editing(character) if character else None
    except DatabaseError:
        # They were in the editor, or we can't tell. It will refuse the line and say why.
        database.drop_if_dead()
        respond(character, lambda reply: keys.take(reply, typed))
        return
    if character and (draft or not typed) and parsing.misread(session, typed):
        respond(character, lambda reply: keys.refuse_misread(reply, session))
        return
    if draft:
        command = _edit(session, typed)
    else:
        command = typed if parsing.misread(session, typed) else lines.as_seen(typed)
    if command is not None:
        with markup.remembering(session, command):
            usual(session, command, *args[1:], **kwargs)


def _edit(session: Any, typed: str) -> str | None:
    """Give the line to the editor. Returns the command that the game should run, if any."""
    if lines.is_keepalive(typed):
        session.update_session_counters(idle=True)
        return None
    if talk := lines.escaped(typed):
        return talk
    respond(session.puppet, lambda reply: keys.take(reply, typed))
    session.update_session_counters()
    return None

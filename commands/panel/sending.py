"""`parley_send`: running a form's command at most once, and saying how it went."""

import re
from typing import Any

from django.db import Error as DatabaseError

from parley.core import people
from parley.core.errors import Refusal
from parley.core.settings import conf
from parley.core.settings.renaming import renamed

from ..dispatch import database, receipts
from ..dispatch.hosting import installed
from .forms import Data
from .reading import game_named, is_game_number

#: The input function and its answer. Over GMCP both are `Parley.Send`.
NAME = "parley_send"

CHANGED = "Not sent, as this has changed since you began. Read it again, then send."

_KEY = re.compile(r"[\w-]{8,40}", re.ASCII)
_COMMAND = re.compile(r"[^\s/]*")


def send(session: Any, *_: Any, **sent: Any) -> None:
    """Run `line` as if typed, unless its `id` has been carried out. Without a line, only ask."""
    key = sent.get("id")
    if not (isinstance(key, str) and _KEY.fullmatch(key)):
        return
    try:
        answer = _deliver(session, key, sent)
    except DatabaseError:
        database.drop_if_dead()
        answer = {"result": "unsure"}
    session.data_out(**{NAME: {"id": key, "reason": "", **answer}}, options={"raw": True})


def _deliver(session: Any, key: str, sent: Data) -> Data:
    character, line = session.puppet, sent.get("line")
    if character is None:
        return {"result": "unsure"}
    if _signed(character, key):
        return {"result": "done" if line is None else "repeat"}
    if line is None:
        return {"result": "unsent"}
    if fault := _fault(line) or _outdated(character, sent):
        return {"result": "refused", "reason": fault}
    with receipts.expecting(key) as delivery:
        session.data_in(text=((line,), {}))
    if _signed(character, key):
        return {"result": "done"}
    reason = delivery.reply.refusal if delivery.reply else ""
    return {"result": "refused", "reason": renamed(reason) or "The game did not take it just now."}


def _outdated(character: Any, sent: Data) -> str:
    """Is the form's `stamp` no longer its move's? No other line can come before its command."""
    if sent.get("stamp") is None:
        return ""
    game = game_named(sent)
    move = game and game.state.moves.__members__.get(str(sent.get("move")).upper())
    if not (game and move and is_game_number(number := sent.get("number"))):
        return "A stamp needs its step's game, number and move."
    try:
        with database.impatient():
            view = game.status(number, people.actor_of(character))
    except Refusal as refusal:
        return renamed(refusal.reason)
    return CHANGED if game.panel.footing(move, view).stamp != sent["stamp"] else ""


def _signed(character: Any, key: str) -> bool:
    with database.impatient():
        return receipts.signed(character.id, key)


def _fault(line: Any) -> str:
    """The Portal's limit on a line doesn't reach these, so only Parley's commands may come."""
    name = _COMMAND.match(line) if isinstance(line, str) else None
    if not name or name[0] not in installed():
        return "That is not one of Parley's commands."
    longest = max(conf.SECTION_LENGTH(), conf.STATEMENT_LENGTH())
    # Escapes can double a text, and the verb names the exact limit of one that is a little over.
    return f"No text may pass {longest:,} characters." if len(line) > 3 * longest else ""

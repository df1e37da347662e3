"""The line editor. While a draft is open, every line comes here before any nick or command."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from parley.core import limits, words
from parley.core.errors import Refusal

from ..dispatch import drafts, encodings, parsing
from ..dispatch.drafts import ESCAPE, STEPS
from ..dispatch.reply import Reply
from ..dispatch.verb import GameVerb, Verb
from ..models import Draft
from ..output import spelling
from . import buffer, lines
from .resuming import Retired, class_for, run_draft, verb_for

KEYS = (
    (":wq", "send the text and leave"),
    (":q", "leave, keeping the draft unsent"),
    (":q!", "leave, throwing the draft away"),
    (":w", "save the draft (each line is saved anyway)"),
    (":p", "show the draft; a lone colon does too"),
    (":n", "in an attack, go on from intent to success to failure"),
    (":r 2 text", "replace line 2"),
    (":i 2 text", "insert before line 2"),
    (":dd 2", "delete line 2, or lines 2-4, or with no number the last"),
    (":DD", "delete everything"),
    (":s old = new", "replace words everywhere"),
    (":u", "undo the last change"),
    (":a text", "add a line as it is, even one that looks like a command"),
    (f"{ESCAPE}page ...", "run page, who, option, ooc <text>, or a game's /chat or /team"),
)
_SHOW_DRAFT = re.compile(r"[+@]?\w+/draft", re.IGNORECASE)


def take(reply: Reply, typed: str) -> None:
    """Deal with one line typed in the editor."""
    typed = words.clean(typed).rstrip()
    if typed.strip().lower() in (":wq", ":wq!", ":x"):
        _send(reply)
        return
    reply.usage = STEPS
    reply.attempt(lambda: _edit(reply, typed), writes=True)
    if reply.refused and reply.about:
        reply.screen.next(*(reply.screen.steps or STEPS))


def for_the_game(character: Any, draft: Draft, typed: str) -> bool:
    """Is this a command, typed over a draft that can't be sent? Then it should run after all."""
    return class_for(draft) is Retired and lines.is_command(character, typed)


def refuse_misread(reply: Reply, session: Any) -> None:
    """Answer a line that came in the wrong encoding, in the editor or out of it."""

    def refuse() -> None:
        editing = note_dropped(session)
        raise encodings.refusal(session, escape=ESCAPE * editing)

    reply.attempt(refuse, writes=False)


def note_dropped(session: Any, *_: Any, **__: Any) -> bool:
    """A line of this connection's was lost on its way. True if it was meant for the editor."""
    draft = drafts.editing(session.puppet) if session.puppet else None
    if draft:
        session.puppet.ndb.parley_turned_away = draft.pk
    return draft is not None


def remind(reply: Reply) -> None:
    """At login, tell a player who lost their link that the editor is still open."""
    draft = drafts.editing(reply.character)
    if draft and isinstance(verb := verb_for(reply, draft), Retired):
        _retire(reply, draft, verb)
    elif draft:
        reply.screen.line(f"You are still in the editor, writing for {drafts.purpose(draft)}.")
        drafts.show(reply.screen, draft, class_for(draft).outline)


def _open_draft(reply: Reply) -> tuple[Draft, Verb]:
    draft = drafts.editing(reply.character)
    if draft is None:
        raise Refusal("The editor is not open.", "+todo")
    return draft, verb_for(reply, draft)


def _send(reply: Reply) -> None:
    def send() -> None:
        draft, verb = _open_draft(reply)
        if reply.character.ndb.parley_turned_away == draft.pk:
            _hold_back(reply, draft)
            return
        verb.sending = True
        try:
            with transaction.atomic():
                run_draft(verb, draft)
        except Refusal as refusal:
            reply.say(spelling.spelled(refusal.text), colour="r")
            _leave(reply, draft, verb)
        else:
            draft.delete()

    reply.attempt(send, writes=True)


def _hold_back(reply: Reply, draft: Draft) -> None:
    """A paste may end in `:wq` though one of its lines was refused. This is said once."""
    reply.character.ndb.parley_turned_away = None
    cause = "A line was turned away, so it is missing from the draft."
    *before, last = draft.text.split("\n")
    reply.screen.line(f"Not sent yet. {cause} The draft ends:", colour="r")
    drafts.show_text(reply.screen, last or " ", first=len(before) + 1)
    reply.screen.paragraph("Read it with :p, and add what is missing. :wq now sends it as it is.")
    reply.screen.next(":p", *STEPS[:2])


def _leave(reply: Reply, draft: Draft, verb: Verb, *, discard: bool = False) -> None:
    with suppress(Refusal), transaction.atomic():  # The game itself may be gone.
        verb.stop_editing()
    if isinstance(verb, GameVerb) and draft.number:
        verb.about(draft.number)
    if discard:
        draft.text = draft.original
    if drafts.shelve(draft):
        command = drafts.home(draft)
        reply.say("You have left the editor. Nothing was sent, and your draft is kept.")
        reply.screen.next(f"{command}/draft", command)
    else:
        reply.say("You have left the editor. Nothing was sent.")


def _retire(reply: Reply, draft: Draft, verb: Retired) -> None:
    reply.say(verb.reason, colour="r")
    _leave(reply, draft, verb)


def _edit(reply: Reply, typed: str) -> None:
    draft, verb = _open_draft(reply)
    key, args = parsing.first_word(typed)
    key = key if key == ":DD" else key.lower()
    if key.startswith(":"):
        reply.character.ndb.parley_turned_away = None  # The writer is at the keys, and knows.
    if key == ":q!":
        _leave(reply, draft, verb, discard=True)
    elif isinstance(verb, Retired):
        if not (key.startswith(":") or lines.is_command(reply.character, typed)):
            draft.text = f"{draft.text}\n{parsing.prose(typed)}".strip("\n")
            draft.save(update_fields=["text"])
        _retire(reply, draft, verb)
    elif key == ":q":
        _leave(reply, draft, verb)
    elif key in (":", "::", ":p") or _SHOW_DRAFT.fullmatch(key):
        drafts.show(reply.screen, draft, verb.outline)
    elif key in (":h", ":help", ":?"):
        reply.screen.table(("Type", "To"), KEYS).next(*STEPS[:2])
    elif key == ":w":
        reply.screen.line("The draft is saved. It takes effect when you send it.").next(*STEPS)
    else:
        change = _change(draft, verb, key, args, typed)
        text = "\n".join(change(draft.text.split("\n") if draft.text else []))
        _store(reply, draft, verb, text, active=bool(typed))


def _change(
    draft: Draft, verb: Verb, key: str, args: str, typed: str
) -> Callable[[list[str]], list[str]]:
    changes: dict[str, Callable[[list[str]], list[str]]] = {
        ":a": partial(buffer.add, typed=parsing.prose(args), outline=verb.outline),
        ":dd": partial(buffer.delete, args=args),
        ":DD": lambda _: [],
        ":i": partial(buffer.insert, args=args),
        ":n": partial(buffer.advance, outline=verb.outline),
        ":r": partial(buffer.replace, args=args),
        ":s": partial(buffer.substitute, args=args, most=verb.limit()),
        ":u": lambda _: draft.earlier.split("\n"),
    }
    if key in changes:
        return changes[key]
    if lines.holds_password(typed.strip().removeprefix(ESCAPE)):
        raise Refusal(
            "You are in the editor, and that line may hold a password, so it was neither run nor "
            "added. Leave with :q to run it. If it is prose, put :a in front."
        )
    if key.startswith(ESCAPE):
        raise Refusal(
            f"Only page, who, option, ooc <text>, and a game's /chat and /team run "
            f"behind {ESCAPE}. "
            "For any other command, leave with :q, which keeps your text."
        )
    if re.match(r":[a-z]", key) or lines.is_command(verb.character, typed):
        talk = f"To run it now, put {ESCAPE} in front. " * bool(lines.escaped(ESCAPE + typed))
        raise Refusal(
            f"You are in the editor, so '{words.brief(typed)}' was neither run nor added. "
            f"{talk}Leave with :wq to send your text, or :q to keep it for later. "
            "To add such a line, put :a in front."
        )
    return partial(buffer.add, typed=parsing.prose(typed), outline=verb.outline)


def _store(reply: Reply, draft: Draft, verb: Verb, text: str, *, active: bool) -> None:
    """An empty line is not `active`: it may be a keepalive, so it renews no lock."""
    before = draft.text
    try:
        buffer.require_room(len(text), verb.limit(), had=len(before))
        most = limits.most_lines(verb.limit())
        buffer.require_room(limits.lines(text), most, "lines", had=limits.lines(before))
    except Refusal:
        reply.character.ndb.parley_turned_away = draft.pk
        raise
    draft.text, draft.earlier, draft.updated_at = text, before, timezone.now()
    draft.save(update_fields=["text", "earlier", "updated_at"])
    if active:
        with suppress(Refusal), transaction.atomic():
            verb.keep_editing()
    reply.about = None  # An echo needs no prompt.
    _echo(reply, before, text)
    if (outline := verb.outline) and any(
        look(before) != look(text) for look in (outline.current, outline.begun)
    ):
        drafts.ask(reply.screen, text, outline)


def _echo(reply: Reply, before: str, text: str) -> None:
    """Show what was added at the end, or after any other change the whole text."""
    if not text:
        reply.screen.line("The draft is empty.")
        return
    start = 0
    if before and text.startswith(before):
        start = len(before) + 1 if text.startswith(before + "\n") else before.rfind("\n") + 1
    drafts.show_text(reply.screen, text[start:] or " ", first=text.count("\n", 0, start) + 1)

"""The line editor. While a draft is open, every line comes here before any nick or command."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.db import transaction
from django.utils import timezone

from parley.core import words
from parley.core.errors import Refusal

from ..dispatch import drafts, parsing
from ..dispatch.reply import Reply
from ..dispatch.verb import GameVerb, Verb
from ..models import Draft
from ..output import spelling
from ..output.screen import renamed
from . import buffer
from .resuming import Retired, class_for, home, run_draft, verb_for

KEYS = (
    (":wq", "send the text and leave"),
    (":q", "leave, keeping the draft unsent"),
    (":q!", "leave, throwing the draft away"),
    (":w", "save the draft (each line is saved anyway)"),
    (":p", "show the draft; a lone colon does too"),
    (":r 2 text", "replace line 2"),
    (":i 2 text", "insert before line 2"),
    (":dd 2", "delete line 2, or lines 2-4, or with no number the last"),
    (":DD", "delete everything"),
    (":s old = new", "replace words everywhere"),
    (":u", "undo the last change"),
    (":a text", "add a line as it is, even one that looks like a command"),
)
_STEPS = (":wq", ":q", ":h")
_COMMAND = re.compile(r"\+[a-z]|(?:page|tell|whisper|p)(?:/\w+)? [^=]{1,60}=", re.IGNORECASE)
_FIRST_WORD = re.compile(r"([+@]?)(\w+)(/[a-z])?")
_SHOW_DRAFT = re.compile(r"[+@]?\w+/draft", re.IGNORECASE)


def take(reply: Reply, typed: str) -> None:
    """Deal with one line typed in the editor."""
    typed = words.clean(typed).rstrip()
    if typed.strip().lower() in (":wq", ":wq!", ":x"):
        _send(reply)
        return
    reply.usage = _STEPS
    reply.attempt(lambda: _edit(reply, typed), writes=True)
    if reply.refused and reply.about:
        reply.screen.next(*(reply.screen.steps or _STEPS))


def for_the_game(draft: Draft, typed: str) -> bool:
    """Is this a command, typed over a draft that can't be sent? Then it should run after all."""
    return class_for(draft) is Retired and _is_command(typed)


def remind(reply: Reply) -> None:
    """At login, tell a player who lost their link that the editor is still open."""
    draft = drafts.editing(reply.character)
    if draft and isinstance(verb := verb_for(reply, draft), Retired):
        _retire(reply, draft, verb)
    elif draft:
        reply.screen.line(f"You are still in the editor, writing for {drafts.purpose(draft)}.")
        drafts.show(reply.screen, draft)


def _open_draft(reply: Reply) -> tuple[Draft, Verb]:
    draft = drafts.editing(reply.character)
    if draft is None:
        raise Refusal("The editor is not open.", "+todo")
    return draft, verb_for(reply, draft)


def _send(reply: Reply) -> None:
    def send() -> None:
        draft, verb = _open_draft(reply)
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


def _leave(reply: Reply, draft: Draft, verb: Verb, *, discard: bool = False) -> None:
    with suppress(Refusal), transaction.atomic():  # The game itself may be gone.
        verb.stop_editing()
    if isinstance(verb, GameVerb) and draft.number:
        verb.about(draft.number)
    if discard:
        draft.text = draft.original
    if drafts.shelve(draft):
        command = home(draft)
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
    if key == ":q!":
        _leave(reply, draft, verb, discard=True)
    elif isinstance(verb, Retired):
        if not (key.startswith(":") or _is_command(typed)):
            draft.text = f"{draft.text}\n{parsing.prose(typed)}".strip("\n")
            draft.save(update_fields=["text"])
        _retire(reply, draft, verb)
    elif key == ":q":
        _leave(reply, draft, verb)
    elif key in (":", "::", ":p") or _SHOW_DRAFT.fullmatch(key):
        drafts.show(reply.screen, draft)
    elif key in (":h", ":help", ":?"):
        reply.screen.table(("Type", "To"), KEYS).next(*_STEPS[:2])
    elif key == ":w":
        reply.screen.line("The draft is saved. It takes effect when you send it.").next(*_STEPS)
    else:
        lines = draft.text.split("\n") if draft.text else []
        _store(reply, draft, verb, _change(draft, verb, key, args, typed)(lines))


def _change(
    draft: Draft, verb: Verb, key: str, args: str, typed: str
) -> Callable[[list[str]], list[str]]:
    changes: dict[str, Callable[[list[str]], list[str]]] = {
        ":a": lambda lines: [*lines, parsing.prose(args)],
        ":dd": partial(buffer.delete, args=args),
        ":DD": lambda _: [],
        ":i": partial(buffer.insert, args=args),
        ":r": partial(buffer.replace, args=args),
        ":s": partial(buffer.substitute, args=args, most=verb.limit()),
        ":u": lambda _: draft.earlier.split("\n"),
    }
    if key in changes:
        return changes[key]
    if re.match(r":[a-z]", key) or _looks_like_command(typed.strip()):
        raise Refusal(
            f"You are in the editor, so '{words.brief(typed)}' was neither run nor added. "
            "Leave with :wq to send your text, or :q to keep it for later. "
            "To add such a line, put :a in front."
        )
    return partial(buffer.add, typed=parsing.prose(typed), labels=verb.labels)


def _is_command(typed: str) -> bool:
    return typed.strip().lower() == "quit" or _looks_like_command(typed.strip())


def _looks_like_command(typed: str) -> bool:
    """A bare word is prose, even if it is one of our commands without its prefix."""
    word = _FIRST_WORD.match(typed.lower())
    names = {renamed(command).lstrip("+@") for command in spelling.commands()}
    return bool(_COMMAND.match(typed) or (word and (word[1] or word[3]) and word[2] in names))


def _store(reply: Reply, draft: Draft, verb: Verb, lines: list[str]) -> None:
    text = "\n".join(lines)
    if len(text) > len(draft.text):
        buffer.require_room(len(text), verb.limit())
    before = draft.text
    draft.text, draft.earlier, draft.updated_at = text, before, timezone.now()
    draft.save(update_fields=["text", "earlier", "updated_at"])
    with suppress(Refusal), transaction.atomic():
        verb.keep_editing()
    reply.about = None  # An echo needs no prompt.
    if before and text.startswith(before + "\n"):
        drafts.show_text(reply.screen, text[len(before) + 1 :] or " ", first=before.count("\n") + 2)
    elif text:
        drafts.show_text(reply.screen, text)
    else:
        reply.screen.line("The draft is empty.")

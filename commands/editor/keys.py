"""The line editor. While a draft is open, every line comes here before any nick or command."""

import re
from contextlib import suppress
from typing import Any

from django.db import transaction

from parley.core import words
from parley.core.errors import Refusal

from ..dispatch import drafts, parsing, receipts
from ..dispatch.drafts import ESCAPE, STEPS
from ..dispatch.reply import Reply
from ..dispatch.verb import GameVerb, Verb
from ..models import Draft
from ..output import spelling
from . import lines, writing
from .writing import Retired, Serial, class_for, run_draft, verb_for

KEYS = (
    (":wq", "send the text and leave"),
    (":q", "leave, keeping the draft unsent"),
    (":q!", "leave, throwing the draft away"),
    (":show", "show the draft"),
    (":del 2", "delete line 2, or lines 2-4, or with no number the last"),
    (":ins 2 text", "insert before line 2"),
    (":sub old = new", "replace words everywhere"),
    (":undo", "take back a change made by a key; repeat it to go further back"),
    (":n", "in an attack, go on from intent to success to failure"),
    (f"{ESCAPE}page ...", "run page, who, option, ooc <text>, or a game's /chat or /team"),
)
#: A key is a whole line. Any other is text, since poses and smileys begin with a colon too.
_KEY = re.compile(
    r":(?:q!?|h|n|show|undo|![ +@]*[a-zA-Z].*|del(?: +([0-9]{1,9})(?: ?- ?([0-9]{1,9}))?)?"
    r"|ins +([0-9]{1,9})(?: (.*))?|sub ([^=]*=.*))"
)


def take(reply: Reply, typed: str) -> None:
    """Deal with a line typed in the editor, or with a paste, which a browser sends whole."""
    typed = words.clean(typed).rstrip()
    before, _, last = typed.rpartition("\n")
    sends = last.strip().lower() == ":wq"
    reply.usage = STEPS
    if receipts.claim(reply):
        reply.refuse("You are in the editor. Leave it first, with :wq or :q.")
    elif before or not sends:
        typed = before if sends else typed
        done = reply.attempt(lambda: _edit(reply, typed), writes=True)
        if not done and (typed.startswith(ESCAPE) or not _KEY.fullmatch(typed.strip())):
            writing.note_missing(reply.character)
        if reply.refused and reply.about:
            reply.screen.next(*(reply.screen.steps or STEPS))
    if sends and not reply.refused:
        reply.attempt(lambda: _send(reply), writes=True)
        if before:  # The paste is in the draft, so no client should offer it again.
            reply.refusal = ""


def refuse_misread(reply: Reply, session: Any) -> None:
    """Answer a line that came in the wrong encoding, in the editor or out of it."""

    def refuse() -> None:
        raise parsing.misread_refusal(session, escape=ESCAPE * note_dropped(session))

    reply.attempt(refuse, writes=False)


def note_dropped(session: Any, *_: Any, **__: Any) -> bool:
    """A line of this connection's was lost on its way. True if it was meant for the editor."""
    draft = drafts.editing(session.puppet) if session.puppet else None
    if draft:
        writing.note_missing(session.puppet)
    return draft is not None


def remind(reply: Reply) -> None:
    """At login, tell a player who lost their link that the editor is still open."""
    draft = drafts.editing(reply.character)
    if draft and isinstance(verb := verb_for(reply, draft), Retired):
        _leave(reply, draft, verb, verb.reason)
    elif draft:
        reply.screen.line(f"You are still in the editor, writing for {drafts.purpose(draft)}.")
        drafts.show(reply.screen, draft, class_for(draft).outline)


def _open_draft(reply: Reply) -> tuple[Draft, Verb]:
    draft = drafts.editing(reply.character)
    if draft is None:
        raise Refusal("The editor is not open.", "+todo")
    return draft, verb_for(reply, draft)


def _send(reply: Reply) -> None:
    draft, verb = _open_draft(reply)
    whole, rest = draft.text, lines.left_over(draft.text, verb.limit(), draft.original)
    fitting = whole.rstrip().split("\n")[: -len(rest)]
    if rest and not (fitting and isinstance(verb, Serial)):
        raise Refusal(f"Not sent. {writing.excess(draft, verb)}", ":show", *STEPS[1:])
    if writing.hold_back(reply, draft, verb):
        return
    verb.sending, draft.text = True, "\n".join(fitting) if rest else whole
    try:
        with transaction.atomic():
            run_draft(verb, draft)
    except Refusal as refusal:
        draft.text = whole
        _leave(reply, draft, verb, spelling.spelled(refusal.text))
        return
    if rest and isinstance(verb, Serial):
        draft.args, draft.open = verb.sequel(), False
        draft.text = draft.earlier = "\n".join(rest).lstrip("\n")
        draft.save()
        reply.say(f"The rest is kept as a draft, for {drafts.purpose(draft)}.")
        reply.screen.next(f"{drafts.home(draft)}/draft")
    else:
        draft.delete()


def _leave(reply: Reply, draft: Draft, verb: Verb, fault: str = "") -> None:
    if fault:
        reply.say(fault, colour="r")
    with suppress(Refusal), transaction.atomic():  # The game itself may be gone.
        verb.stop_editing()
    if isinstance(verb, GameVerb) and draft.number:
        verb.about(draft.number)
    if drafts.shelve(draft):
        command = drafts.home(draft)
        reply.say("You have left the editor. Nothing was sent, and your draft is kept.")
        reply.screen.next(f"{command}/draft", command)
    else:
        reply.say("You have left the editor. Nothing was sent.")


def _edit(reply: Reply, typed: str) -> None:
    draft, verb = _open_draft(reply)
    found = _KEY.fullmatch(typed.strip())
    key = parsing.first_word(found[0])[0] if found else ""
    if key == ":q!":
        if draft.text != draft.original:
            reply.character.ndb.parley_thrown_away, draft.text = draft.text, draft.original
            reply.say("Your text is thrown away. :undo in your next editor brings it back.")
        _leave(reply, draft, verb)
    elif isinstance(verb, Retired):
        if not found:
            writing.add(reply, draft, verb, typed)
        _leave(reply, draft, verb, verb.reason)
    elif not found or (key == ":n" and not verb.outline):
        writing.add(reply, draft, verb, typed)
    elif key == ":q":
        _leave(reply, draft, verb)
    elif key == ":show":
        drafts.show(reply.screen, draft, verb.outline)
    elif key == ":h":
        reply.screen.table(("Type", "To"), KEYS).next(*STEPS[:2])
    elif key == ":undo":
        writing.undo(reply, draft, verb)
    else:
        writing.change(reply, draft, verb, _changed(draft.text, verb, key, found))


def _changed(text: str, verb: Verb, key: str, found: re.Match[str]) -> str:
    first, last, before, inserted, swap = found.groups("")
    if key == ":del":
        return lines.delete(text, first, last)
    if key == ":ins":
        return lines.insert(text, before, parsing.prose(inserted))
    if key == ":sub":
        return lines.substitute(text, *parsing.divide(swap), most=verb.limit())
    if key == ":n" and verb.outline:
        return lines.advance(text, verb.outline)
    raise Refusal(
        f"Only page, who, option, ooc <text>, and a game's /chat and /team run behind {ESCAPE}. "
        "For any other command, leave with :q, which keeps your text."
    )

"""Running the verb that a draft is for, and storing each change to the open one.

A draft may run past its limit, so that a long paste loses nothing. It can't be sent so.
"""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.utils import timezone

from parley.core import limits, words
from parley.core.errors import Refusal

from ..dispatch import drafts, parsing
from ..dispatch.refused import MOST_SECTIONS
from ..dispatch.reply import Reply
from ..dispatch.verb import Verb
from ..models import Draft
from ..output import spelling
from . import lines


class Retired(Verb):
    """Stands in for a verb that the game has lost since a draft was begun for it."""

    @property
    def reason(self) -> str:
        if self.draft and self.draft.moment == drafts.UNPLACED:
            return f"There is no {self.stem}."
        return f"This game no longer has {self.stem}, so a draft for it can't be sent."

    def turn_key(self) -> str:
        raise Refusal(self.reason)


class Serial(Verb):
    """A verb whose text may be sent in instalments, if it is past the limit."""

    def sequel(self) -> str:
        """The arguments of the next one."""
        return ""


def class_for(draft: Draft) -> type[Verb]:
    command = spelling.commands().get(draft.command)
    return command.by_name().get(draft.verb, Retired) if command else Retired


def verb_for(reply: Reply, draft: Draft) -> Verb:
    verb = class_for(draft)(reply, draft.command, drafts.line_of(draft))
    verb.draft = draft
    return verb


def run_draft(verb: Verb, draft: Draft) -> None:
    """Run the verb that a draft was written for, unless play has left it behind."""
    if draft.moment not in (verb.turn_key(), drafts.UNPLACED):
        raise Refusal("Play has moved on since that draft was written, so it can't be sent now.")
    verb.perform()


MOST_VERSIONS = 10
#: Divides the versions in `Draft.earlier`. Typed text is cleaned of it.
_BETWEEN = "\x01"
_PASSWORD = "A line may hold a password, so it was neither run nor added. If it is prose, use :ins."


def add(reply: Reply, draft: Draft, verb: Verb, typed: str) -> None:
    """Every version gets the lines, so that they outlast the undoing of an earlier change."""
    pasted = parsing.prose(typed).split("\n")
    kept = [line for line in pasted if not lines.holds_password(line)]
    if not kept:
        raise Refusal(_PASSWORD)
    added = "\n".join(kept)
    _require_room(verb, draft.text, added)
    if kept != pasted:
        note_missing(reply.character)
        reply.screen.line(_PASSWORD, colour="r")
    versions = [lines.add(text, added, verb.outline) for text in _versions(draft)]
    _store(reply, draft, verb, versions, active=bool(typed))
    if len(pasted) == 1 and lines.is_command(typed.strip()):
        reply.screen.line("That was added as text. :del takes it out, and :q leaves the editor.")


def change(reply: Reply, draft: Draft, verb: Verb, text: str) -> None:
    if len(text) > len(draft.text):
        _require_room(verb, text)
    _store(reply, draft, verb, [text, *_versions(draft)])


def undo(reply: Reply, draft: Draft, verb: Verb) -> None:
    """The versions are a ring, so what this takes away comes round again."""
    text, *earlier = _versions(draft)
    if not earlier:
        raise Refusal("There is nothing to undo. :del takes out the last line.")
    _store(reply, draft, verb, [*earlier, text])


def note_missing(character: Any) -> None:
    """A line that was meant for the open draft is not in it."""
    ndb = character.ndb
    ndb.parley_missing = {*(ndb.parley_missing or ()), ndb.parley_open_draft}


def hold_back(reply: Reply, draft: Draft, verb: Verb) -> bool:
    """A paste may end in `:wq` though not all of it would be sent. True if this says so, once."""
    ndb, over = reply.character.ndb, excess(draft, verb)
    causes = [over] if over and ndb.parley_told_of != (draft.pk, over) else []
    if draft.pk in (ndb.parley_missing or ()):
        ndb.parley_missing.remove(draft.pk)
        causes.append("A line was turned away, so it is missing. :show shows the draft.")
    ndb.parley_told_of = draft.pk, over
    if causes:
        reply.refuse(f"Not sent yet. {' '.join(causes)} Type :wq again to send it.")
        reply.screen.next(":show", *drafts.STEPS[:2])
    return bool(causes)


def excess(draft: Draft, verb: Verb) -> str:
    """What is past the limit, and what to do about it, or ""."""
    if not (rest := lines.left_over(draft.text, verb.limit(), draft.original)):
        return ""
    last, most = limits.lines(draft.text.rstrip()), verb.limit()
    first = last - len(rest) + 1
    way_out = f"Shorten it, or cut the rest with :del {first}-{last}."
    if first > 1 and isinstance(verb, Serial):
        way_out = f"The rest will be kept for a second {verb.name}."
    return (
        f"The limit is {most:,} characters and {limits.most_lines(most):,} lines, so it stops "
        f"before line {first}, with {words.count(len(rest), 'line')} left over. {way_out}"
    )


def _require_room(verb: Verb, *texts: str) -> None:
    most, most_lines = verb.limit(), limits.most_lines(verb.limit())
    if any(max(len(t) / most, limits.lines(t) / most_lines) > MOST_SECTIONS for t in texts):
        raise Refusal(
            f"That was not added. The limit is {most:,} characters and {most_lines:,} lines, "
            f"and a draft holds only {MOST_SECTIONS} times that."
        )


def _versions(draft: Draft) -> list[str]:
    return list(dict.fromkeys([draft.text, *draft.earlier.split(_BETWEEN)]))


def _store(
    reply: Reply, draft: Draft, verb: Verb, versions: list[str], *, active: bool = True
) -> None:
    """An empty line is not `active`: it may be a keepalive, so it renews no lock."""
    before, text, was_over = draft.text, versions[0], excess(draft, verb)
    draft.text, draft.earlier = text, _BETWEEN.join(versions[:MOST_VERSIONS])
    draft.updated_at = timezone.now()
    draft.save(update_fields=["text", "earlier", "updated_at"])
    if active:
        with suppress(Refusal), transaction.atomic():
            verb.keep_editing()
    reply.about = None  # An echo needs no prompt.
    over = excess(draft, verb)
    if was_over and text.startswith(f"{before}\n"):
        rest = lines.left_over(text, verb.limit(), draft.original)
        reply.screen.line(f"{words.count(len(rest), 'line')} left over.")
        return
    _echo(reply, before, text)
    if over:
        reply.screen.line(over, colour="r")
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

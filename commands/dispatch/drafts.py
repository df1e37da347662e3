"""Opening, showing and shelving the editor's drafts."""

from collections.abc import Iterable
from typing import Any

from django.utils import timezone

from parley.core import words
from parley.core.steps import Step

from ..models import Draft
from ..output import spelling
from ..output.screen import Screen
from . import database, parsing
from .parsing import Line


def editing(character: Any) -> Draft | None:
    """The open draft. Every typed line asks, so "none" is remembered until an editor opens."""
    if character.ndb.parley_not_editing:
        return None
    with database.impatient():
        draft = Draft.objects.filter(character_id=character.id, open=True).first()
    character.ndb.parley_not_editing = draft is None
    return draft


def kept(character: Any) -> list[Draft]:
    """The drafts that were never sent, newest first."""
    return list(Draft.objects.filter(character_id=character.id).order_by("-updated_at", "-pk"))


def blank(labels: Iterable[str]) -> str:
    """What the editor opens with, where there is no text to change."""
    return "\n".join(f"{label}:" for label in labels)


def keep_unsent(who: int, step: Step, moment: str, text: str, **_: Any) -> None:
    """Receive a text that a game held for a step, and has let go."""
    typed = spelling.spell(step).removesuffix("= ...")
    command, verb = spelling.verb_of(typed)
    line = parsing.read_line(typed.removeprefix(command))
    Draft.objects.create(
        character_id=who,
        command=command,
        verb=line.verb,
        args=line.args,
        number=line.number,
        moment=moment,
        original=blank(verb.labels),
        text=text,
        earlier=text,
        open=False,
        updated_at=timezone.now(),
    )


def line_of(draft: Draft) -> Line:
    return Line(draft.verb, tuple(draft.switches), draft.number, draft.args)


def purpose(draft: Draft) -> str:
    stem = "/".join(filter(None, [draft.command, draft.verb, *draft.switches]))
    return f"{stem} {words.brief(draft.args, 120)}".strip()


def open_for(character: Any, draft: Draft) -> None:
    """Make this the character's one open draft."""
    Draft.objects.filter(character_id=character.id, open=True).update(open=False)
    draft.open, draft.updated_at = True, timezone.now()
    draft.save()
    character.ndb.parley_not_editing = False


def show(screen: Screen, draft: Draft) -> None:
    show_text(screen, draft.text)
    screen.line("Each line that you type is added. :wq sends it, :q leaves, :h lists the rest.")
    screen.next(":wq", ":q", ":h")


def show_text(screen: Screen, text: str, *, first: int = 1) -> None:
    lines = text.split("\n") if text else []
    if lines:
        screen.quote("\n".join(f"{n:>2}: {line}" for n, line in enumerate(lines, first)), indent=2)


def shelve(draft: Draft) -> bool:
    """Close the editor. True if the draft is kept, as it is when anything was written."""
    if draft.text == draft.original:
        draft.delete()
        return False
    draft.open = False
    draft.save(update_fields=["open"])
    return True

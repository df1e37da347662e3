"""Saving a text box: a whole section at once, unless someone has changed it meanwhile."""

from typing import Any

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.settings.renaming import renamed
from wars import reads
from wars.rules.terms import lacking

from ..dispatch import drafts
from ..output.screen import Screen
from ..output.spelling import spelled
from ..panel.reading import is_game_number
from .panel import card, forms

#: The input function and its answer. Over GMCP both are `Parley.Write`.
NAME = "parley_write"

_ESCAPES = str.maketrans({"%": "%%", "\n": "%r", "\t": "%t"})


def write(session: Any, *_: Any, **sent: Any) -> None:
    """Replace a section of a war with `text`, if its `stamp` is still the panel's."""
    number, section, text = sent.get("war"), sent.get("section"), sent.get("text")
    result = "refused"
    try:
        if session.puppet and is_game_number(number) and isinstance(text, str):
            result = _save(session, number, str(section), text, sent.get("stamp"))
    except Refusal as refusal:
        Screen().line(spelled(refusal.text), colour="r").send(session.puppet)
    finally:
        session.data_out(**{NAME: {"result": result}})


def _save(session: Any, number: int, section: str, text: str, stamp: Any) -> str:
    standing, current, optional = _standing(session.puppet, number, section)
    text = "" if optional and not text.strip() else limits.section(text, was=standing)
    if standing == text:
        return "saved"
    if stamp != current:
        return "changed"
    if drafts.editing(session.puppet):  # It would take the command for a line of its text.
        raise Refusal("You are in the editor. Leave it first, with :wq or :q.")
    # The command itself runs, so its locks and any replacement of it apply. No other line
    # can come between this and the check. The first %r is dropped, and shields an indent.
    line = f"{renamed('+war')}/{section}/{number} = %r{text.translate(_ESCAPES) or 'none'}"
    session.data_in(text=((line,), {}))
    return "saved" if _standing(session.puppet, number, section)[1] != current else "refused"


def _standing(character: Any, number: int, section: str) -> tuple[str, str, bool]:
    """The section's text and stamp, and whether the contract can do without it."""
    view = reads.status(number, people.actor_of(character))
    stamps = card.stamps(view)
    if view.me is None or section not in stamps:
        raise Refusal(f"That text of War {number} is not yours to write just now.")
    optional = not lacking({section: ""}, forms.proposed_terms(view))
    return view.me.texts[section], stamps[section], optional

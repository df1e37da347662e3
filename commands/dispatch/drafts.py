"""Opening, showing and shelving the editor's drafts."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from parley.core import words
from parley.core.steps import Step

from ..models import Draft, Practice
from ..output import spelling
from ..output.adapter import terminal_games
from ..output.screen import Screen
from . import database, parsing
from .parsing import Line


@dataclass(frozen=True)
class Outline:
    """`questions` has each part's name and what it asks. `read` finds the parts in a text.

    The first part needs no label. A label that stands alone at the end waits for the next line.
    """

    questions: Mapping[str, str]
    read: Callable[[str], Mapping[str, str]]

    def current(self, text: str) -> str:
        """The part that the next line goes to."""
        _, waiting = self._divide(text)
        return waiting or next(reversed([*self.read(text)]), self._first)

    def begun(self, text: str) -> bool:
        """Has the current part any words yet?"""
        return bool(text.strip()) and not self._divide(text)[1]

    def upcoming(self, text: str) -> str:
        """The part to ask for next, or "" if all are written."""
        done = {self._first, self.current(text), *self.read(text)}
        return next((part for part in self.questions if part not in done), "")

    def advance(self, text: str) -> str:
        return f"{self.finished(text)}\n{self.upcoming(text).capitalize()}:".lstrip("\n")

    def add(self, text: str, typed: str) -> str:
        """A line that opens a part in its own words takes the place of a waiting label."""
        body, waiting = self._divide(text)
        if not waiting:
            return f"{text}\n{typed}" if text else typed
        if not typed.strip():
            return text
        label = typed.partition(":")[0].strip().lower() if ":" in typed else ""
        parts, all_parts = self.read(typed).keys(), self.read(f"{body}\n{typed}").keys()
        if label not in self.questions and (self._first in parts or not parts or parts - all_parts):
            typed = f"{waiting.capitalize()}: {typed.strip()}"
        return f"{body}\n{typed}" if body else typed

    def finished(self, text: str) -> str:
        """The text without a label that nothing followed."""
        return self._divide(text)[0]

    @property
    def _first(self) -> str:
        return next(iter(self.questions))

    def _divide(self, text: str) -> tuple[str, str]:
        lines, waiting = text.split("\n"), ""
        while lines and (last := lines[-1].strip().lower()).endswith(":"):
            if last[:-1] not in self.questions:
                break
            waiting = last[:-1]
            lines.pop()
        return "\n".join(lines), waiting


MOST_KEPT = 20
#: The moment of a refused line's draft, which belongs to no turn until the editor takes it up.
UNPLACED = "*"
#: What goes before a command that is to run while the editor is open.
ESCAPE = ":!"
STEPS = (":wq", ":q", ":h")
HOW_TO_SEND = "To start from it, type the command again with only ... as its text."


def editing(character: Any) -> Draft | None:
    """The open draft. Every typed line asks, so "none" is remembered until an editor opens."""
    if character.ndb.parley_not_editing:
        return None
    with database.impatient():
        draft = Draft.objects.filter(character_id=character.id, open=True).first()
    character.ndb.parley_not_editing = draft is None
    character.ndb.parley_open_draft = draft and draft.pk
    return draft


def kept(character: Any) -> list[Draft]:
    """The drafts that were never sent, newest first."""
    return list(Draft.objects.filter(character_id=character.id).order_by("-updated_at", "-pk"))


def keep_unsent(who: int, step: Step, moment: str, text: str) -> None:
    """Store a text that a game held for a step, and has let go."""
    typed = spelling.spell(step).removesuffix("= ...")
    command, _verb = spelling.verb_of(typed)
    line = parsing.read_line(typed.removeprefix(command))
    draft = Draft.objects.create(
        character_id=who,
        command=command,
        verb=line.verb,
        args=line.args,
        number=line.number,
        moment=moment,
        text=text,
        earlier=text,
        open=False,
        updated_at=timezone.now(),
    )
    trim(who, sparing=draft)


def trim(who: int, *, sparing: Draft) -> list[Draft]:
    """Delete and return the drafts that are too many: refused lines first, and the oldest."""
    others = Draft.objects.filter(character_id=who, open=False).exclude(pk=sparing.pk)
    ranked = sorted(others.order_by("-updated_at", "-pk"), key=lambda d: d.moment == UNPLACED)
    dropped = ranked[MOST_KEPT - 1 :]
    if dropped:
        others.filter(pk__in=[draft.pk for draft in dropped]).delete()
    return dropped


def tell_dropped(screen: Screen, dropped: list[Draft]) -> None:
    """Their words are shown one last time."""
    for draft in dropped:
        screen.line(f"You keep {MOST_KEPT} drafts at most, so this one for {purpose(draft)} goes:")
        screen.quote(draft.text)


def to_start_from(new: Draft, sharing: Collection[str], noun: str, *, asked: bool) -> Draft | None:
    """The kept draft that the editor should hold in place of `new`, if there is one.

    That is a refused line's, for one of the verbs in `sharing` or for a mistyped one. If the player
    `asked` with a placeholder, it may be one that they left in this same turn.

    Without one it is not, since someone who left a draft may want an empty page.
    """
    verbs = spelling.commands()[new.command].by_name()
    # A practice takes its drafts with it when it ends.
    practising = Practice.objects.filter(noun=noun, number=new.number or 0).exists()

    def fits(draft: Draft) -> bool:
        if draft.verb in verbs and not (draft.verb in sharing and _does(draft) == _does(new)):
            return False
        if draft.moment == UNPLACED:
            return draft.number == new.number or not practising
        return asked and draft.verb in sharing and (draft.number, draft.moment) == here

    here = (new.number, new.moment)
    own = Draft.objects.filter(character_id=new.character_id, command=new.command, open=False)
    found = filter(fits, own.order_by("-updated_at", "-pk"))
    return min(found, key=lambda draft: draft.number not in (new.number, None), default=None)


def _does(draft: Draft) -> set[str]:
    """The switches that say what becomes of the text, such as `add`."""
    return set(draft.switches) - {"confirm"}


def home(draft: Draft) -> str:
    """The command whose `/draft` the writer is sure to have."""
    games = list(terminal_games().values())
    own = [g for g in games if any(each.standard == draft.command for each in g.commands)]
    return (own or games)[0].command


def line_of(draft: Draft) -> Line:
    return Line(draft.verb, tuple(draft.switches), draft.number, draft.args)


def purpose(draft: Draft) -> str:
    stem = "/".join(filter(None, [draft.command, draft.verb, *draft.switches]))
    return f"{stem} {words.brief(draft.args, 120)}".strip()


def open_for(character: Any, draft: Draft) -> None:
    """Make this the character's one open draft."""
    Draft.objects.filter(character_id=character.id, open=True).update(open=False)
    draft.open, draft.updated_at = True, timezone.now()
    if draft.earlier == draft.text:
        draft.earlier = character.ndb.parley_thrown_away or draft.text
    draft.save()
    character.ndb.parley_not_editing, character.ndb.parley_open_draft = False, draft.pk


def show(screen: Screen, draft: Draft, outline: Outline | None) -> None:
    show_text(screen, draft.text)
    screen.paragraph(
        "Each line that you type is added. :wq sends it, :q leaves, :h lists the rest. "
        f"To talk meanwhile, put {ESCAPE} before page or {home(draft)}/chat."
    )
    screen.next(*STEPS)
    if outline:
        ask(screen, draft.text, outline)


def ask(screen: Screen, text: str, outline: Outline) -> None:
    """Say which part is being written, and how to go on from it."""
    part, upcoming = outline.current(text), outline.upcoming(text)
    onward = f":n for the {upcoming}" if upcoming else ":wq to send it all"
    if outline.begun(text):
        screen.paragraph(f"Add more to the {part}, or type {onward}.")
    else:
        question = outline.questions[part]
        screen.paragraph(f"The {part}: {question} Take any number of lines, then {onward}.")
    screen.next(*([":n"] if upcoming else []), *STEPS)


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

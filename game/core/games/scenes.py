"""The moves that only add to a game's story: poses, scenes, epilogues, and mending a text.

They go on after the end, when the last scene is usually played. Each player has one epilogue, since
it is a last word.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from .. import limits, words
from ..errors import Refusal
from ..people import Actor
from ..record import journal, notifier
from ..record.models import SCENE, Seat
from ..settings import conf
from ..steps import Step
from ..storage.texts import HIDDEN, NOTHING, Said, ids_in
from .state import AnyState

LONGEST_MENDED = 500


class Scenes:
    """None of them costs anything, or moves a clock."""

    def __init__(self, state: type[AnyState]) -> None:
        self.state = state

    @contextmanager
    def _writing(self, number: int, actor: Actor, move: Any) -> Iterator[tuple[Any, Any]]:
        with self.state.move(number, actor) as state:
            seat = state.player(actor)
            state.require(move)
            if state.game.begun_at is None:
                raise Refusal(f"{state.label} never began.", Step(state.moves.LIST))
            yield state, seat

    def pose(self, *, actor: Actor, number: int, text: str) -> None:
        with self._writing(number, actor, self.state.moves.POSE) as (state, seat):
            text = state.posed(seat, text)
            _require_room(state, seat)
            summary = f"{seat.ref} writes:"
            state.record(journal.POSED, summary, text=text, chapter=state.chapter_of(seat))

    def attach(self, *, actor: Actor, number: int, title: str, text: str) -> None:
        """`text` is the scene's log, or its address, or nothing."""
        with self._writing(number, actor, self.state.moves.SCENE) as (state, seat):
            title = limits.name(title, "scene's title")
            text = limits.section(text, "scene") if text.strip() else ""
            _require_room(state, seat)
            attached = state.entry_model.objects.filter(game_id=number, kind=journal.SCENE)
            scene = attached.count() + 1
            own = attached.filter(seat_id=seat.pk).exclude(text="")
            if scene > conf.SCENES() and own.count() >= conf.SCENES():
                raise Refusal(
                    f"You have attached {conf.SCENES():,} scenes to {state.label}, "
                    "which is the limit. Take one down first.",
                    Step(state.moves.REMOVE_SCENE),
                )
            head, body = state.write(title, seat, kind=SCENE), state.write(text, seat)
            state.record(
                journal.SCENE,
                f"{seat.ref} attaches scene {scene}:",
                template=f"{head.ref}\n{body.ref}".strip(),
                chapter=state.chapter_of(seat),
                scene=scene,
            )

    def take_down(self, *, actor: Actor, number: int, scene: int) -> None:
        """Its words go back to its author, as a draft."""
        with self.state.move(number, actor) as state:
            attached = state.rows(state.entry_model, kind=journal.SCENE)
            entry = next((e for e in attached if e.data["scene"] == scene and e.text), None)
            if entry is None:
                raise Refusal(f"{state.label} has no scene {scene}.", Step(state.moves.LOG))
            author = state.seat(entry.seat_id)
            if author.who != actor.id and not state.leads(state.player(actor)):
                raise Refusal(f"Only its author or {state.leader} can take a scene down.")
            title, _, text = state.fill(entry.text).partition("\n")
            if text not in ("", HIDDEN) and author.character_id:
                again = Step(state.moves.SCENE, title=title, number=number)
                notifier.current.keep_draft(author.who, again, "", text)
            state.remove(*state.fetch(state.text_model, id=ids_in(entry.text)))
            entry.text = ""
            entry.summary = f"{entry.by} attached scene {scene}, which has been taken down."
            summary = f"{state.mover} takes down scene {scene}. Its author keeps it as a draft."
            state.record(journal.SCENE_REMOVED, summary, chapter=entry.chapter)

    def epilogue(self, *, actor: Actor, number: int, text: str) -> None:
        with self._writing(number, actor, self.state.moves.EPILOGUE) as (state, seat):
            if seat.epilogue:
                raise Refusal("You have written your epilogue.", Step(state.moves.LOG))
            seat.epilogue = state.posed(seat, limits.statement(text, "epilogue"))
            state.record(journal.EPILOGUE, f"{seat.ref}'s epilogue:", text=seat.epilogue)

    def fix(self, *, actor: Actor, number: int, old: str, new: str) -> None:
        """Replace words in the actor's latest text of a kind that binds nobody."""
        if len(old) > LONGEST_MENDED:
            raise Refusal(
                f"Give only the old words that change: {LONGEST_MENDED} characters at most."
            )
        with transaction.atomic():
            entry, was = _mend(self.state.load(number, actor, lock=True), actor, old, new)
            with self.state.move(number, actor) as state:  # Its rows now have the new words.
                state.record(
                    journal.FIXED,
                    f"{state.mover} edits their {state.mendable[entry.kind]}:",
                    template=entry.text,
                    was=was.ref,
                    chapter=entry.chapter,
                    mends=entry.number,
                )


def _mend(state: AnyState, actor: Actor, old: str, new: str) -> tuple[Any, Said]:
    """Returns the entry of the text that is mended, and a new text with its old words."""
    seat = state.player(actor)
    _require_room(state, seat)
    entry, row = _holding(state, seat, old)
    mended = state.mended(entry.kind, _replaced(row.shown, old, new), row.shown)
    if mended == row.shown:
        raise Refusal("That would change nothing.")
    was = state.write(row.words, seat, name_before=row.name_before)
    if not re.match(rf"{re.escape(row.name_before)}\W", mended):
        row.name_before = NOTHING
    row.words = mended.removeprefix(row.name_before)
    fixes = state.entry_model.objects.filter(game_id=state.number, kind=journal.FIXED)
    for last in state.query(fixes.filter(text=entry.text)):
        last.text = was.ref
    entry.data = {**entry.data, "edited": True}
    state.flush()
    return entry, was


def _require_room(state: AnyState, seat: Seat) -> None:
    """Each character has their own allowance, so that nobody can use up another's."""
    most, kinds = conf.POSES(), (journal.POSED, journal.SCENE, journal.FIXED)
    if state.game.published < most:
        return
    own = state.entry_model.objects.filter(game_id=state.number, seat_id=seat.pk, kind__in=kinds)
    if own.count() >= most:
        raise Refusal(
            f"You have added {most:,} poses, scenes and mended texts to {state.label}, "
            "which is the limit. You can still play and chat."
        )


def _holding(state: AnyState, seat: Seat, old: str) -> tuple[Any, Any]:
    """Of their latest text of each kind, the newest that has these words, after its entry."""
    own = state.entry_model.objects.filter(game_id=state.number, seat_id=seat.pk).order_by("-pk")
    own = own.exclude(text="").exclude(data__has_key=journal.QUOTES)
    latest = [entry for kind in state.mendable for entry in state.query(own.filter(kind=kind)[:1])]
    for entry in sorted(latest, key=lambda entry: -entry.pk):
        (row,) = state.fetch(state.text_model, id=ids_in(entry.text))
        if not row.hidden and _pattern(old).search(row.shown):
            return entry, row
    kinds = words.listed(state.mendable.values(), "or")
    raise Refusal(f"'{words.brief(old)}' is not in your latest {kinds}. Only those can be mended.")


def _pattern(old: str, edges: str = "{}") -> re.Pattern[str]:
    return re.compile(edges.format(words.loosely(old)))


def _replaced(text: str, old: str, new: str) -> str:
    """Wherever `old` stands as whole words. If it never does, wherever it stands."""
    whole = _pattern(old, r"(?<!\w){}(?!\w)")
    parts = (whole if whole.search(text) else _pattern(old)).split(text)
    if (len(parts) - 1) * len(new) > conf.SECTION_LENGTH():
        raise Refusal("That would make the text too long.")
    return new.join(parts)

"""The moves that only add to a game's story: poses, scenes, epilogues, and mending a text.

They go on after the end, when the last scene is usually played. Each player has one epilogue, since
it is a last word.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from . import conf, diff, journal, limits, words
from .errors import Refusal
from .origins import Origins
from .people import Actor
from .state import GameState
from .steps import Step

LONGEST_MENDED = 500


class Scenes:
    """None of them costs anything, or moves a clock."""

    def __init__(self, state: type[GameState[Any, Any]], origins: type[Origins[Any]]) -> None:
        self.state, self.origins = state, origins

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
            text, data = state.posed(seat, text)
            _require_room(state, seat)
            summary = f"{seat.name} writes:"
            state.record(journal.POSED, summary, text=text, chapter=state.chapter_of(seat), **data)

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
            state.record(
                journal.SCENE,
                f"{seat.name} attaches scene {scene}:",
                text=f"{title}\n{text}".strip(),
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
            title, _, text = entry.text.partition("\n")
            if text and author.character_id and not entry.hidden:
                again = Step(state.moves.SCENE, title=title, number=number)
                journal.unsent.send(None, who=author.who, step=again, moment="", text=text)
            entry.text, entry.original, entry.hidden = "", "", False
            entry.summary = f"{entry.by} attached scene {scene}, which has been taken down."
            summary = f"{state.mover} takes down scene {scene}. Its author keeps it as a draft."
            state.record(journal.SCENE_REMOVED, summary, chapter=entry.chapter)

    def epilogue(self, *, actor: Actor, number: int, text: str) -> None:
        with self._writing(number, actor, self.state.moves.EPILOGUE) as (state, seat):
            if seat.epilogue:
                raise Refusal("You have written your epilogue.", Step(state.moves.LOG))
            seat.epilogue, data = state.posed(seat, limits.statement(text, "epilogue"))
            state.record(journal.EPILOGUE, f"{seat.name}'s epilogue:", text=seat.epilogue, **data)

    def fix(self, *, actor: Actor, number: int, old: str, new: str) -> None:
        """Replace words in the actor's latest text of a kind that binds nobody."""
        if len(old) > LONGEST_MENDED:
            raise Refusal(
                f"Give only the old words that change: {LONGEST_MENDED} characters at most."
            )
        with self.state.move(number, actor) as state:
            seat = state.player(actor)
            _require_room(state, seat)
            origins = self.origins(state, self.origins.mendable)
            with origins.retelling():
                entry = _holding(origins, seat, old)
                was = entry.typed
                mended = origins.checked(entry.kind, _replaced(was, old, new), was)
                if mended == was:
                    raise Refusal("That would change nothing.")
                entry.original, entry.data = mended, {**entry.data, "edited": True}
            named: dict[str, Any] = dict.fromkeys(entry.data.keys() & {journal.NAMED_FIRST}, True)
            state.record(
                journal.FIXED,
                f"{seat.name} edits their {origins.mendable[entry.kind]}:",
                text=diff.changes(was, mended),
                original=was,
                chapter=entry.chapter,
                mends=entry.number,
                was=was,
                **named,
            )


def _require_room(state: GameState[Any, Any], seat: Any) -> None:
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


def _holding(origins: Origins[Any], seat: Any, old: str) -> Any:
    """Of their latest text of each kind, the newest that has these words."""
    own = (each.entry for each in origins.origins.values() if origins.wrote(seat, each.entry))
    latest = {entry.kind: entry for entry in own if entry.kind in origins.mendable}
    kinds = words.listed(dict.fromkeys(origins.mendable.values()), "or")
    for entry in sorted(latest.values(), key=lambda entry: -entry.pk):
        if _pattern(old).search(entry.text) and entry.text != journal.HIDDEN:
            return entry
    raise Refusal(f"'{words.brief(old)}' is not in your latest {kinds}. Only those can be mended.")


def _pattern(old: str, edges: str = "{}") -> re.Pattern[str]:
    """Words copied from a screen may have been broken across lines."""
    return re.compile(edges.format(r"\s+".join(map(re.escape, old.split()))))


def _replaced(text: str, old: str, new: str) -> str:
    """Wherever `old` stands as whole words. If it never does, wherever it stands."""
    whole = _pattern(old, r"(?<!\w){}(?!\w)")
    parts = (whole if whole.search(text) else _pattern(old)).split(text)
    if (len(parts) - 1) * len(new) > conf.SECTION_LENGTH():
        raise Refusal("That would make the text too long.")
    return new.join(parts)

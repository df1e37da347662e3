"""Staff's finding, hiding and restoring of anything that a player typed into a game.

Staff point to a text by its entry. A name is given a private entry when it is first listed.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count, product
from string import ascii_uppercase
from typing import Any

from django.db import transaction
from django.db.models import Q

from .. import people, words
from ..errors import Refusal
from ..people import Actor
from ..record import journal
from ..record.journal import Event
from ..record.models import CHARACTER, Entry, Text
from ..storage.texts import HIDDEN, ids_in
from .queries import GameQueries
from .shared_moves import SharedMoves
from .state import AnyState

MOST_WORDINGS = 20


@dataclass(frozen=True)
class Listed:
    """One thing that staff can hide. The event's text is that thing, and `by` is its author.

    A name that has no entry yet is known by the negative of its text's id.
    """

    entry_id: int
    event: Event
    hidden: bool
    #: Secret: its words, even if they are hidden.
    typed: str
    #: It only repeats what an earlier entry showed.
    quote: bool = False

    @property
    def name(self) -> bool:
        return self.event.kind == journal.NAME


def mark(row: Text, *, hidden: bool, now: datetime, taken: Collection[str] = ()) -> None:
    """Hide a text or bring it back. `taken` has the folded names that a name must not become."""
    if not hidden and words.fold(row.original) in taken:
        raise Refusal("That name is in use again, so this one can't have it back.")
    if hidden:
        row.original, row.words = row.words, _neutral(row, taken) if row.is_name else HIDDEN
    else:
        row.original, row.words = "", row.original
    row.hidden, row.moderated_at = hidden, now


def changeable(rows: Iterable[Text], *, hidden: bool, what: str) -> list[Text]:
    """Those that can be hidden, or brought back. Refuses if there is none."""
    other = [row for row in rows if row.hidden != hidden]
    if not other:
        raise Refusal(f"{what} is {'hidden already' if hidden else 'not hidden'}.")
    if found := [row for row in other if hidden or row.original]:
        return found
    raise Refusal(f"{what} was hidden when no copy was kept, so it is gone.")


def _neutral(row: Text, taken: Collection[str]) -> str:
    letters = (one for size in count(1) for one in product(ascii_uppercase, repeat=size))
    choices = (f"{row.NAMES[row.kind].stem} {''.join(one)}" for one in letters)
    return next(choice for choice in choices if words.fold(choice) not in taken)


class Hiding:
    """Staff's hiding and restoring of texts and names. Each game has a subclass.

    Throughout, `seated` says that the member of staff is known to play in the game.
    """

    def __init__(self, shared: SharedMoves[Any], queries: GameQueries) -> None:
        self.shared, self.queries, self.state = shared, queries, shared.state

    # What a game may define

    def own_texts(self, number: int) -> Q:
        return Q(game_id=number)

    def in_use(self, state: Any, row: Any) -> Iterable[str]:
        """The names that could be mistaken for this one in play."""
        return ()

    def wordings(self, entry: Any) -> Q:
        """The entries that word the same thing as this one."""
        mended = entry.data.get("mends", entry.number) or 0
        return Q(number=mended) | Q(kind=journal.FIXED, data__mends=mended)

    def marked(self, state: Any, entry: Any, row: Any) -> None:
        """This text, which the entry shows, has been hidden or brought back."""

    # Finding

    def any_hidden(self, number: int) -> bool:
        texts = self.state.text_model.objects.filter(self.own_texts(number), hidden=True)
        return bool(texts.exists())

    def texts(
        self, *, actor: Actor, number: int, seated: bool = False, numbering: bool = True
    ) -> list[Listed]:
        """All that they may read, oldest first. With `numbering`, each name is given an entry."""
        with transaction.atomic():
            state = self.state.load(number, lock=numbering)
            entries = list(self.queries.for_staff(state, actor, seated=seated).order_by("pk"))
            rows = _rows(state, entries)
            return [*_prose(entries, rows), *_names(state, entries, rows, numbering=numbering)]

    def entries(self, actor: Actor, number: int, *, seated: bool) -> list[tuple[Event, int | None]]:
        """The journal as they may read it. Each entry has its id if there is a text to hide."""
        state = self.state.load(number)
        entries = list(self.queries.for_staff(state, actor, seated=seated).order_by("pk"))
        rows = _rows(state, entries)
        shown = {pk: row.shown for pk, row in rows.items()}
        return [
            (journal.event_of(e, shown), None if all(r.hidden for r in _own(e, rows)) else e.pk)
            for e in entries
        ]

    # Changing

    def hide(
        self, *, actor: Actor, number: int, entry_id: int, reason: str, seated: bool = False
    ) -> list[Listed]:
        """Returns the other wordings of the same thing, which are still shown."""
        with transaction.atomic():
            state, readable, entry = self._set(actor, number, entry_id, reason, seated, hidden=True)
            others = readable.filter(self.wordings(entry)) if entry else readable.none()
            latest = list(others.order_by("-pk")[:MOST_WORDINGS])[::-1]
            return [t for t in _prose(latest, _rows(state, latest)) if not (t.hidden or t.quote)]

    def restore(
        self, *, actor: Actor, number: int, entry_id: int, reason: str, seated: bool = False
    ) -> None:
        with transaction.atomic():
            self._set(actor, number, entry_id, reason, seated, hidden=False)

    def _set(
        self, actor: Actor, number: int, entry_id: int, reason: str, seated: bool, *, hidden: bool
    ) -> tuple[AnyState, Any, Any]:
        """Returns the game, the entries that they may read, and the entry unless it is a name's."""
        people.require_staff(actor)
        before = self.state.load(number, lock=True)
        readable = self.queries.for_staff(before, actor, seated=seated)
        entry, found = _find(before, readable, entry_id)
        rows = changeable(found, hidden=hidden, what=f"Entry {entry_id}")
        for row in rows:
            taken = self._taken(before, row) if row.is_name else ()
            mark(row, hidden=hidden, now=before.now, taken=taken)
        before.flush()
        name = rows[0].is_name
        # The move loads the game again, as its rows hold the old words.
        with self.shared.intervene(actor=actor, number=number, reason=reason) as (state, why):
            authors = dict.fromkeys(_author(state, row, entry) for row in rows)
            deed = f"{'hides' if hidden else 'restores'} a {'name' if name else 'text'}"
            self.shared.record_staff(state, f"{deed} by {words.listed(authors)}", why)
            self.marked(state, entry, rows[0])
        return state, readable, None if name else entry

    def _taken(self, state: AnyState, row: Text) -> set[str]:
        """A name that is being hidden gets one that this game has never used."""
        names = self.state.text_model.objects.filter(self.own_texts(state.number), kind=row.kind)
        used = () if row.hidden else names.values_list("words", flat=True)
        return {*map(words.fold, [*self.in_use(state, row), *used])}


def _find(state: AnyState, readable: Any, entry_id: int) -> tuple[Any, list[Any]]:
    """The texts that a number means, locked, after an entry that shows them to this reader."""
    entry = readable.filter(pk=entry_id).first()
    naming = state.rows(state.entry_model, id=entry_id, kind=journal.NAME) if not entry else []
    ids = _own_ids(entry) if entry else ids_in(naming[0].text) if naming else [-entry_id]
    rows = state.fetch(state.text_model, id=ids, lock=True)
    rows = [row for row in rows if row.is_name == (entry is None)]
    if rows and entry is None:
        name = rows[0].shown.ref
        showing = Q(by=name) | Q(summary__contains=name) | Q(text__contains=name)
        entry = readable.filter(showing).first()
    if not (entry and rows):
        raise Refusal(f"{state.label} has no entry {entry_id} with a text to hide.")
    return entry, rows


def _author(state: AnyState, row: Text, entry: Entry) -> str:
    """For a sentence of the record. A sheet's text counts as that of whoever showed it."""
    return str(state.seat(row.seat_id).ref if row.seat_id else entry.by or "the game")


def _own_ids(entry: Entry) -> list[int]:
    """Of a change, only what it added. Of a mend, only the words that it replaced."""
    if entry.kind == journal.FIXED:
        return ids_in(entry.was)
    earlier = set(ids_in(entry.was))
    return [pk for pk in ids_in(entry.text) if pk not in earlier]


def _rows(state: AnyState, entries: Iterable[Entry]) -> dict[int, Text]:
    return dict(state.text_model.objects.in_bulk({pk for e in entries for pk in e.text_ids}))


def _own(entry: Entry, rows: dict[int, Text]) -> list[Text]:
    return [rows[pk] for pk in _own_ids(entry) if not rows[pk].is_name]


def _prose(entries: Iterable[Entry], rows: dict[int, Text]) -> Iterator[Listed]:
    shown, seen = {pk: row.shown for pk, row in rows.items()}, set[Text]()
    for entry in entries:
        if own := _own(entry, rows):
            hidden = all(row.hidden for row in own)
            text = HIDDEN if hidden else "\n".join(row.shown for row in own)
            event = replace(journal.event_of(entry, shown), text=text, data={})
            typed = "\n".join(row.typed for row in own)
            yield Listed(entry.pk, event, hidden, typed, quote=seen.issuperset(own))
            seen.update(own)


def _names(
    state: AnyState, entries: Sequence[Entry], rows: dict[int, Text], *, numbering: bool
) -> Iterator[Listed]:
    first = {pk: entry for entry in reversed(entries) for pk in entry.text_ids}
    numbered = {entry.text: entry for entry in state.rows(state.entry_model, kind=journal.NAME)}
    shown = {pk: row.shown for pk, row in rows.items()}
    for row in (rows[pk] for pk in sorted(first) if rows[pk].is_name):
        entry = numbered.get(row.shown.ref) or state.entry_model(
            game_id=state.number,
            readers=journal.address([0]),
            kind=journal.NAME,
            at=state.now,
            text=row.shown.ref,
        )
        if numbering and entry.pk is None:
            state.add(entry)
        by = state.fill(_author(state, row, first[row.pk]))
        whose = "" if row.kind == CHARACTER else f", by {by}"
        summary = f"{row.NAMES[row.kind].what}{whose}{', hidden' if row.hidden else ''}:"
        event = replace(journal.event_of(entry, shown), by=by, summary=summary, data={})
        yield Listed(entry.pk if numbering else -row.pk, event, row.hidden, row.typed)

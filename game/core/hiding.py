"""Staff's finding, hiding and restoring of anything that a player typed into a game."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any
from zlib import crc32

from django.db import transaction

from . import journal, people, words
from .errors import Refusal
from .game_names import CHARACTER, Name, Names
from .journal import HIDDEN, Event
from .origins import Origins
from .people import Actor
from .queries import GameQueries
from .shared_moves import SharedMoves


@dataclass(frozen=True)
class Text:
    """One thing that staff can hide. The event's text is that thing, and `by` is its author."""

    entry_id: int
    event: Event
    hidden: bool
    #: It only repeats other entries, which this member of staff can read.
    quote: bool = False
    #: For a name: a negative number that means it too, even before it has an entry.
    alias: int = 0

    @property
    def ids(self) -> list[int]:
        return [each for each in (self.alias, self.entry_id) if each]

    @property
    def name(self) -> bool:
        return self.event.kind == journal.NAME


class Hiding:
    """Staff's hiding and restoring of texts and names, bound to wars or to stories.

    Throughout, `seated` says that the member of staff is known to play in the game.
    """

    def __init__(
        self,
        shared: SharedMoves[Any],
        queries: GameQueries,
        origins: type[Origins[Any]],
        names: type[Names[Any]],
    ) -> None:
        self.shared, self.queries, self.origins, self.names = shared, queries, origins, names

    def texts(
        self, *, actor: Actor, number: int, seated: bool = False, numbering: bool = True
    ) -> list[Text]:
        """All that they may read, oldest first. With `numbering`, each name is given an entry."""
        people.require_staff(actor)
        with transaction.atomic() if numbering else nullcontext():
            origins = self.origins(self.shared.state.load(number, lock=numbering))
            origins.trace()
            return self._texts(origins, actor, seated=seated, numbering=numbering)

    def entries(self, actor: Actor, number: int, *, seated: bool) -> list[tuple[Event, int | None]]:
        """The journal as they may read it. Each entry has its id if there is a text to hide."""
        origins = self.origins(self.shared.state.load(number))
        origins.trace()
        readable = self.queries.for_staff(origins.state, actor, seated=seated)
        hideable = {text.entry_id for text in self._prose(origins, readable) if not text.hidden}
        return [
            (journal.event_of(entry), entry.pk if entry.pk in hideable else None)
            for entry in origins.entries
            if entry.pk in readable
        ]

    def hide(
        self, *, actor: Actor, number: int, entry_id: int, reason: str, seated: bool = False
    ) -> list[Text]:
        """Returns the other wordings of the same thing, which are still shown."""
        return self._set(actor, number, entry_id, reason, seated, hidden=True)

    def restore(
        self, *, actor: Actor, number: int, entry_id: int, reason: str, seated: bool = False
    ) -> None:
        self._set(actor, number, entry_id, reason, seated, hidden=False)

    def audit(self) -> Iterator[str]:
        """One line for each row that still shows a hidden text."""
        kind = self.shared.state
        hidden = kind.entry_model.objects.filter(hidden=True).values_list("game_id", flat=True)
        for state in map(kind.load, sorted(set(hidden))):
            for row in self.origins(state).misplaced():
                yield f"{state.label}: {row._meta.verbose_name} {row.pk} shows a hidden text."

    def _set(
        self, actor: Actor, number: int, entry_id: int, reason: str, seated: bool, *, hidden: bool
    ) -> list[Text]:
        with self.shared.intervene(actor=actor, number=number, reason=reason) as (state, why):
            origins = self.origins(state)
            with origins.retelling():
                texts = self._texts(origins, actor, seated=seated, numbering=True)
                if (text := next((each for each in texts if entry_id in each.ids), None)) is None:
                    raise Refusal(f"{state.label} has no entry {entry_id} with a text to hide.")
                ids = origins.quoted.get(text.entry_id, [text.entry_id])
                entries = [e for e in origins.entries if e.pk in ids and e.hidden != hidden]
                if not entries or (hidden and text.event.text == HIDDEN):
                    raise Refusal(f"Entry {text.entry_id} {_unchanged(text, hidden=hidden)}.")
                for entry in entries:
                    self._mark(origins, entry, hidden=hidden)
            authors = dict.fromkeys(self._author(origins, entry) for entry in entries)
            deed = f"{'hides' if hidden else 'restores'} a {'name' if text.name else 'text'}"
            self.shared.record_staff(state, f"{deed} by {words.listed(authors)}", why)
            others = {each.entry.pk for each in origins.family(ids)}
            return [each for each in texts if each.entry_id in others and not each.hidden]

    def _texts(
        self, origins: Origins[Any], actor: Actor, *, seated: bool, numbering: bool
    ) -> list[Text]:
        readable = self.queries.for_staff(origins.state, actor, seated=seated)
        return [*self._prose(origins, readable), *self._names(origins, readable, numbering)]

    def _mark(self, origins: Origins[Any], entry: Any, *, hidden: bool) -> None:
        entry.hidden = hidden
        if entry.kind != journal.NAME:
            return
        names, name = self.names(origins), Name.of(entry)
        new = names.neutral(name) if hidden else entry.original
        again = {each._replace(words=words.fold(each.words)) for each, _ in names.found()}
        if words.fold(new) in names.taken(name) or name._replace(words=words.fold(new)) in again:
            raise Refusal("That name is in use again, so this one can't have it back.")
        names.rename(name, new)
        entry.text, entry.original = new, name.words if hidden else ""

    @staticmethod
    def _author(origins: Origins[Any], entry: Any) -> str:
        if entry.kind == journal.NAME and entry.data["seat"]:
            return str(origins.state.seat(entry.data["seat"]).name)
        return origins.author(entry) or "the game"

    def _prose(self, origins: Origins[Any], readable: set[int]) -> Iterator[Text]:
        hidden = {entry.pk for entry in origins.entries if entry.hidden}
        for entry in (each for each in origins.entries if each.pk in readable):
            origin, quoted = origins.origins.get(entry.pk), origins.quoted.get(entry.pk, [])
            event = replace(journal.event_of(entry), by=self._author(origins, entry))
            if origin and origin.words:
                text = HIDDEN if entry.hidden else origin.words
                yield Text(entry.pk, replace(event, text=text, data={}), text == HIDDEN)
            elif quoted:
                yield Text(entry.pk, event, hidden.issuperset(quoted), readable.issuperset(quoted))

    def _names(self, origins: Origins[Any], readable: set[int], numbering: bool) -> Iterator[Text]:
        state, names = origins.state, self.names(origins)
        numbered = {
            Name.of(entry): entry for entry in origins.entries if entry.kind == journal.NAME
        }
        seen = [name for name, entry in names.found() if entry.pk in readable]
        seen += [
            name for name, entry in numbered.items() if entry.hidden and name.kind != CHARACTER
        ]
        for name in dict.fromkeys(seen):
            entry = numbered.get(name) or state.entry_model(
                game_id=state.number,
                readers=journal.address([0]),
                kind=journal.NAME,
                at=state.now,
                text=name.words,
                data={"of": name.kind, "seat": name.seat, "key": name.key},
            )
            if numbering and entry.pk is None:
                origins.entries.append(state.add(entry))
            by = self._author(origins, entry)
            whose = "" if name.kind == CHARACTER else f", by {by}"
            summary = f"{names.kinds[name.kind].what}{whose}{', hidden' * entry.hidden}:"
            event = replace(journal.event_of(entry), by=by, summary=summary, data={})
            yield Text(entry.pk or 0, event, entry.hidden, alias=-1 - crc32(repr(name).encode()))


def _unchanged(text: Text, *, hidden: bool) -> str:
    if hidden:
        return "is hidden already"
    return "was hidden when no copy was kept, so it is gone" if text.hidden else "is not hidden"

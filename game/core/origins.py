"""Where each of a game's texts came from, and every place that repeats it.

A text's origin is the journal entry in which its author first wrote it. Whatever repeats it is
worked out from the order and kinds of the entries, and never by looking for equal words, so this
serves for games stored by any release. To hide, restore or mend a text, change its entry inside
`retelling`. Only the places whose value then differs are written.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from . import diff, journal, limits
from .journal import HIDDEN
from .state import GameState

T = TypeVar("T", bound=GameState[Any, Any])


@dataclass(frozen=True)
class Origin:
    """`words` are those that its entry was the first to hold. One `family` words the same thing."""

    entry: Any
    words: str
    family: object = None


class Place(NamedTuple):
    """A column, or a key of `data`. Its value is `make(*basis)`, and is made only if needed."""

    row: Any
    column: str
    make: Callable[..., Any]
    basis: tuple[Any, ...]


def _itself(value: Any) -> Any:
    return value


def shown(entry: Any) -> str:
    return HIDDEN if entry.hidden else entry.typed


def headed(entry: Any) -> tuple[str, str]:
    """The name on the first line of a text, and the rest as it is shown."""
    head, _, body = entry.typed.partition("\n")
    return head, HIDDEN if entry.hidden else body


class Origins(Generic[T]):
    """A subclass has a method `on_<kind>` for each kind of entry that is repeated, or repeats."""

    #: The kinds of entry that their author may mend, each with what to call it.
    mendable: ClassVar[dict[str, str]] = {journal.POSED: "pose", journal.EPILOGUE: "epilogue"}

    def __init__(self, state: T, kinds: Iterable[str] | None = None) -> None:
        """With `kinds`, only those are traced."""
        self.state, self._kinds = state, kinds
        self.origins: dict[int, Origin] = {}
        #: For each entry that only repeats others, their ids.
        self.quoted: dict[int, list[int]] = {}
        self._places: dict[tuple[type, int, str], Place] = {}
        #: What a handler needs to know of the entries before its own.
        self.so_far: dict[Hashable, Any] = {}

    @cached_property
    def entries(self) -> list[Any]:
        only = {} if self._kinds is None else {"kind": [*map(str, self._kinds)]}
        return self.state.rows(self.state.entry_model, **only)

    def trace(self) -> None:
        self.origins, self.quoted, self._places, self.so_far = {}, {}, {}, {}
        for entry in self.entries:
            getattr(self, f"on_{entry.kind}", self.own)(entry)
        self._trace_fixes()

    @contextmanager
    def retelling(self) -> Iterator[None]:
        self.trace()
        before = self._places
        yield
        self.trace()
        typed = [(origin.entry, origin.entry.typed) for origin in self.origins.values()]
        for key, place in self._places.items():
            if key in before and place.basis != before[key].basis:
                _write(place, before[key])
        for entry, words in typed:
            if entry.original or entry.text != words:
                entry.original = "" if entry.text == words else words

    def misplaced(self) -> Iterator[Any]:
        """The rows that should hide a text, and don't."""
        self.trace()
        for place in self._places.values():
            if HIDDEN in str(place.make(*place.basis)) and HIDDEN not in str(_read(place)):
                yield place.row

    # What a game may define

    def author(self, entry: Any) -> str:
        return str(entry.by)

    def wrote(self, seat: Any, entry: Any) -> bool:
        return bool(entry.seat_id == seat.pk)

    def checked(self, kind: str, text: str, was: str) -> str:
        """A mended text of this kind, if it is within its limit."""
        return limits.statement(text, self.mendable[kind], was=was)

    # For handlers

    def put(self, row: Any, column: str, *basis: Any, make: Callable[..., Any] = _itself) -> None:
        """Of several values for one place, the last holds."""
        self._places[type(row), row.pk, column] = Place(row, column, make, basis)

    def own(self, entry: Any, family: object = None) -> str:
        """The entry's text is its own. Returns it as it is shown."""
        if entry.typed and entry.kind != journal.NAME:
            self.origins[entry.pk] = Origin(entry, entry.typed, family or entry.number)
            self.put(entry, "text", shown(entry))
        return shown(entry)

    def own_body(self, entry: Any) -> str:
        """The same, where its first line is a name, which is hidden apart."""
        self.origins[entry.pk] = Origin(entry, entry.typed.partition("\n")[2])
        whole = "\n".join(headed(entry)).strip()
        self.put(entry, "text", whole)
        return whole

    def quote(
        self, entry: Any, origins: Iterable[Any], *basis: Any, make: Callable[..., Any] = _itself
    ) -> None:
        """The entry's text repeats theirs."""
        self.quoted[entry.pk] = list(dict.fromkeys(origin.pk for origin in origins))
        self.put(entry, "text", *basis, make=make)

    # The kinds that both games have

    def on_scene(self, entry: Any) -> None:
        self.own_body(entry)

    def on_epilogue(self, entry: Any) -> None:
        text = self.own(entry)
        if entry.seat_id:
            self.put(self.state.seat(entry.seat_id), "epilogue", text)

    def on_fixed(self, entry: Any) -> None:
        """Its own words are those that were replaced, and its text is the change."""
        self.origins[entry.pk] = Origin(entry, entry.typed, entry.data["mends"])
        self.put(entry, "data.was", shown(entry))

    def _trace_fixes(self) -> None:
        later = {entry.number: entry for entry in self.entries}
        for fix in (entry for entry in reversed(self.entries) if entry.kind == journal.FIXED):
            if after := later.get(fix.data["mends"]):
                self.put(fix, "text", shown(fix), shown(after), make=diff.changes)
                later[fix.data["mends"]] = fix

    def family(self, ids: Iterable[int]) -> list[Origin]:
        """The other wordings of these entries' texts, that are not hidden."""
        families = {self.origins[pk].family for pk in ids if pk in self.origins} - {None}
        return [o for o in self.origins.values() if o.family in families and not o.entry.hidden]


def _read(place: Place) -> Any:
    column, _, key = place.column.partition(".")
    return getattr(place.row, column).get(key) if key else getattr(place.row, column)


def _write(place: Place, before: Place) -> None:
    """Release 0.1.0 blanked a place and kept no record of it. Such a place stays blank."""
    if _read(place) == HIDDEN and before.make(*before.basis) != HIDDEN:
        return
    column, _, key = place.column.partition(".")
    value = place.make(*place.basis)
    setattr(place.row, column, {**getattr(place.row, column), key: value} if key else value)

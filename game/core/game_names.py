"""The names that players have put into one game, and changing one of them throughout.

Our own sentences hold names as plain words. There a name is known by standing whole, outside any
longer name, and in the place that its kind takes. Players' prose is never searched.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, product
from string import ascii_uppercase
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from . import journal, words
from .origins import Origins, headed

O = TypeVar("O", bound=Origins[Any])  # noqa: E741

CHARACTER, SCENE = "character", "scene"


class Name(NamedTuple):
    """`seat` is the id of whoever chose it. `key` is a scene's entry or a token's number."""

    kind: str
    seat: int | None
    key: int | None
    words: str

    @classmethod
    def of(cls, entry: Any) -> "Name":
        return cls(entry.data["of"], entry.data["seat"], entry.data["key"], entry.text)


class NameKind(NamedTuple):
    """`what` heads it in a list. `stem` begins the neutral name that stands in for it."""

    what: str
    stem: str


def any_of(names: Iterable[str]) -> str:
    """A pattern for these names, the longest first."""
    return "|".join(map(re.escape, sorted(set(names), key=len, reverse=True))) or "(?!)"


def rehead(entry: Any, head: str) -> None:
    """Change the name on the first line of its text."""
    entry.text, entry.original = (
        text and "\n".join([head, *text.split("\n", 1)[1:]])
        for text in (entry.text, entry.original)
    )


class Names(Generic[O]):
    """Finds and changes the names in one game's record.

    A subclass adds its own kinds, each with a method `rename_<kind>`.
    """

    kinds: ClassVar[dict[str, NameKind]] = {
        CHARACTER: NameKind("The name of a character", "Player"),
        SCENE: NameKind("The title of a scene", "Scene"),
    }

    def __init__(self, origins: O) -> None:
        self.origins, self.state = origins, origins.state
        self.entries = origins.entries

    def found(self) -> Iterator[tuple[Name, Any]]:
        """Each name as it is now shown, with an entry that shows it. A name may come again."""
        for entry in self.entries:
            for name in self.held_by(entry):
                yield name, entry
        pattern, seats = self._pattern(), defaultdict[str, list[Any]](list)
        for seat in self.state.seats:
            seats[seat.name] += [seat] * (not seat.watching)
        for entry in self.entries:
            for match in pattern.finditer(entry.summary):
                for seat in seats.get(match[CHARACTER], ()):
                    yield Name(CHARACTER, seat.pk, None, seat.name), entry

    def neutral(self, name: Name) -> str:
        """One that this game has never used."""
        used = {words.fold(each.words) for each, _ in self.found()} | self.taken(name)
        used |= {words.fold(entry.text) for entry in self.entries if entry.kind == journal.NAME}
        letters = (one for size in count(1) for one in product(ascii_uppercase, repeat=size))
        choices = (f"{self.kinds[name.kind].stem} {''.join(one)}" for one in letters)
        return next(choice for choice in choices if words.fold(choice) not in used)

    def rename(self, name: Name, new: str) -> None:
        getattr(self, f"rename_{name.kind}")(name, new)

    # What a game may add to

    def held_by(self, entry: Any) -> Iterator[Name]:
        if entry.seat_id:
            for each in filter(None, (entry.by, entry.data.get("called"))):
                yield Name(CHARACTER, entry.seat_id, None, each)
        if entry.kind == journal.SCENE and entry.typed:
            yield Name(SCENE, entry.seat_id, entry.number, headed(entry)[0])

    def taken(self, name: Name) -> set[str]:
        """The folded names that this one must not become."""
        return set()

    def things(self) -> str:
        """A pattern for the other names in our sentences, with the words that mark them."""
        return "(?!)"

    # Changing one

    def _pattern(self) -> re.Pattern[str]:
        known = [seat.name for seat in self.state.seats]
        known += [each for entry in self.entries for each in (entry.by, entry.data.get("called"))]
        characters = any_of(filter(None, known))
        return re.compile(rf"(?<!\w)(?:{self.things()}|(?P<{CHARACTER}>{characters}))(?!\w)")

    def swap(self, group: str, old: str, new: str) -> "Swap":
        """Make it before anything is changed."""
        return Swap(self._pattern(), group, old, new)

    def rename_scene(self, name: Name, new: str) -> None:
        for entry in self.entries:
            if entry.number == name.key and entry.typed:
                rehead(entry, new)

    def rename_character(self, name: Name, new: str) -> None:
        """A sentence of a namesake's is left alone.

        Of two namesakes in one game, a sentence by a third player loses both.
        """
        old, seat = name.words, self.state.seat(name.seat)
        swap = self.swap(CHARACTER, old, new)
        for entry in self.entries:
            if entry.by == old and entry.seat_id not in (None, seat.pk):
                continue
            entry.summary = swap(entry.summary)
            if entry.seat_id == seat.pk and entry.by == old:
                entry.by = new
                if journal.NAMED_FIRST in entry.data and entry.typed.startswith(old):
                    entry.original = new + entry.typed.removeprefix(old)
            named = {key: new for key in ("player", "called") if entry.data.get(key) == old}
            entry.data = {**entry.data, **named}
        hidden = dict(seat.hidden_names or {})
        if hidden.get(new) == old:
            del hidden[new]
        else:
            hidden[old] = new
        seat.hidden_names, seat.name = hidden or None, new if seat.name == old else seat.name
        self.character_renamed(seat, swap)

    def character_renamed(self, seat: Any, swap: "Swap") -> None:
        """Change the name wherever else this game holds it."""


class Swap(NamedTuple):
    """Changes one name in a sentence of ours."""

    pattern: re.Pattern[str]
    group: str
    old: str
    new: str

    def __call__(self, sentence: str) -> str:
        return self.pattern.sub(self._one, sentence) if self.old in sentence else sentence

    def _one(self, match: re.Match[str]) -> str:
        if match[self.group] != self.old:
            return match[0]
        start, end = (at - match.start() for at in match.span(self.group))
        return match[0][:start] + self.new + match[0][end:]

    def alone(self, name: str) -> str:
        """For a column that holds a name and nothing else."""
        return self.new if name == self.old else name

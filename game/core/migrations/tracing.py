"""Giving each text of a game that release 0.1.0 or 0.2.0 stored its one row.

Those releases copied a text wherever it was shown, and put names into sentences as plain words.
Here the journal is read in order to find which entry each copy came from. A copy is joined to its
origin only if the two read alike, and otherwise becomes a text of its own, so nothing is lost or
uncovered. What 0.1.0 hid was overwritten, and becomes a hidden text with no original.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from django.db import migrations, models

HIDDEN = "[Hidden by staff.]"
CHARACTER = "character"

#: The keys of an entry's data that held copies, or were hints for finding them.
_OBSOLETE = {
    *("anew", "named_first", "called", "player", "was", "old", "new", "shown"),
    *("fulfilled", "complete", "outcome", "of", "seat", "key"),
}


def ref(row: Any) -> str:
    return f"\x02{row.pk}\x03" if row else ""


def column(row: Any) -> str:
    """For a column that is about to become a number."""
    return str(row.pk if row else 0)


def empty_the_unused(label: str, operations: Iterable[Any], apps: Any, schema_editor: Any) -> None:
    """Once `operations` have made such columns numbers, they can be null in place of 0."""
    for change in operations:
        if (
            isinstance(change, migrations.AlterField)
            and type(change.field) is models.BigIntegerField
        ):
            rows = apps.get_model(label, change.model_name).objects
            rows.filter(**{change.name: 0}).update(**{change.name: None})


def shown(row: Any) -> str:
    return "" if row is None else row.words if row.hidden else typed(row)


def typed(row: Any) -> str:
    return f"{row.before}{row.original or row.words}{row.after}"


def any_of(names: Iterable[str]) -> str:
    """A pattern for these names, the longest first."""
    return (
        "|".join(map(re.escape, sorted(set(filter(None, names)), key=len, reverse=True))) or "(?!)"
    )


def new_text(
    model: Any, words: str, original: str = "", before: Any = None, after: Any = None, **owner: Any
) -> Any:
    """None if it has no words. `before` and `after` are the rows of names."""
    if not words:
        return None
    row = model.objects.create(
        words=words,
        hidden=words == HIDDEN,
        original="" if original == HIDDEN else original,
        name_before=before and before.pk,
        name_after=after and after.pk,
        **owner,
    )
    row.before, row.after = (name.words if name else "" for name in (before, after))
    return row


class Tracing:
    """One game. A subclass has a method `on_<kind>` for each kind of entry that needs one.

    Such a method is given the entry as it was stored, and returns the template of its text.
    """

    def __init__(self, model: Callable[[str], Any], game: Any, seats: Iterable[Any]) -> None:
        self.model, self.game = model, game
        self.seats = {seat.pk: seat for seat in seats}
        self.entries = list(model("Entry").objects.filter(game=game).order_by("pk"))
        self.names: dict[tuple[Any, ...], Any] = {}
        #: The row of each public entry's own text, by its number.
        self.owned: dict[int, Any] = {}
        self.title = None
        self.epilogues: dict[int, Any] = {}
        #: For each name that a character has had, its row by the seat's id.
        self.characters: dict[str, dict[int, Any]] = {}
        for seat in self.seats.values():
            self.character(seat.name, seat.pk)
        for entry in self.entries:
            for name in (entry.by, entry.data.get("called")) if entry.seat_id else ():
                self.character(name, entry.seat_id)

    # What a game defines

    def things(self) -> str:
        """A pattern for its other names in our sentences, each in a group named for its kind."""
        raise NotImplementedError

    def thing(self, kind: str, words: str) -> Any:
        """The row of a name that the pattern has found."""
        raise NotImplementedError

    def finish(self) -> None:
        """Change the game's other rows, once the journal has been read."""
        raise NotImplementedError

    # Texts

    def text(self, words: str, seat: int | None = None, **more: Any) -> Any:
        return new_text(self.model("Text"), words, game=self.game, seat_id=seat, **more)

    def copy(self, words: str, origin: Any, seat: int | None = None) -> Any:
        return origin if words and shown(origin) == words else self.text(words, seat)

    def own(self, entry: Any, words: str | None = None) -> Any:
        """The row of an entry's own text. `words` is that as it is shown."""
        words = entry.text if words is None else words
        whole, before = entry.original if entry.hidden else words, None
        if "named_first" in entry.data and whole.startswith(f"{entry.by} "):
            whole, before = whole.removeprefix(entry.by), self.character(entry.by, entry.seat_id)
        words, original = (HIDDEN, whole) if entry.hidden else (whole, "")
        row = self.owned[entry.number] = self.text(
            words, entry.seat_id, original=original, before=before
        )
        return row

    # Names

    def name(self, kind: str, seat: int | None, words: str, key: int | None = None) -> Any:
        if (kind, seat, words, key) not in self.names:
            self.names[kind, seat, words, key] = self.text(words, seat, kind=kind)
        return self.names[kind, seat, words, key]

    def character(self, words: str | None, seat: int | None = None) -> Any:
        """A name of this seat's or, with none, of the first that has had it."""
        if not words:
            return None
        if seat is None:
            known = self.characters.get(words)
            return next(iter(known.values())) if known else self.text(words)
        row = self.characters.setdefault(words, {})[seat] = self.name(CHARACTER, seat, words)
        return row

    def sentence(self, sentence: str, seat: int | None = None) -> str:
        """As a template. Of two namesakes, it is taken to name its own author."""

        def one(match: re.Match[str]) -> str:
            kind, words = next(pair for pair in match.groupdict().items() if pair[1])
            if kind == CHARACTER:
                row = self.characters[words].get(seat or 0) or self.character(words)
            else:
                row = self.thing(kind, words)
            start, end = (at - match.start() for at in match.span(kind))
            return match[0][:start] + (ref(row) or words) + match[0][end:]

        return self.pattern.sub(one, sentence)

    # The journal

    def run(self) -> None:
        characters = f"(?P<{CHARACTER}>{any_of(self.characters)})"
        self.pattern = re.compile(rf"(?<!\w)(?:{self.things()}|{characters})(?!\w)")
        for entry in (each for each in self.entries if each.kind != "name"):
            entry.text = getattr(self, f"on_{entry.kind}", self.plain)(entry)
            entry.summary = self.sentence(entry.summary, entry.seat_id)
            if entry.seat_id or (entry.kind != "staff" and entry.by in self.characters):
                entry.by = ref(self.character(entry.by, entry.seat_id))
        self._follow_fixes()
        self.finish()
        for seat in self.seats.values():
            seat.name = column(self.character(seat.name, seat.pk))
            seat.epilogue = column(self.copy(seat.epilogue, self.epilogues.get(seat.pk), seat.pk))
            seat.save()
        self.game.title = column(self.copy(self.game.title, self.title))
        computers = any(seat.computer for seat in self.seats.values())
        self.game.sample = computers and not self.game.practice
        self.game.save()
        for entry in self.entries:
            if entry.kind == "name":
                self._numbered(entry)
            entry.data = {key: value for key, value in entry.data.items() if key not in _OBSOLETE}
            entry.save()

    def plain(self, entry: Any) -> str:
        return ref(self.own(entry))

    def on_scene(self, entry: Any) -> str:
        title, _, body = entry.text.partition("\n")
        original = entry.original.partition("\n")[2] if entry.hidden else ""
        head = self.name("scene", entry.seat_id, title, entry.number)
        return f"{ref(head)}\n{ref(self.text(body, entry.seat_id, original=original))}".strip()

    def on_epilogue(self, entry: Any) -> str:
        self.epilogues[entry.seat_id] = self.own(entry)
        return ref(self.epilogues[entry.seat_id])

    def on_fixed(self, entry: Any) -> str:
        entry.was = ref(self.own(entry, entry.data["was"]))
        return ""

    def _follow_fixes(self) -> None:
        """Each mend changed its words into those of the next, and the last into today's."""
        later = {number: ref(row) for number, row in self.owned.items()}
        for fix in (entry for entry in reversed(self.entries) if entry.kind == "fixed"):
            fix.text, later[fix.data["mends"]] = later.get(fix.data["mends"], ""), fix.was

    def _numbered(self, entry: Any) -> None:
        """An entry that gave a name a number, and kept it while it was hidden."""
        row = self.name(entry.data["of"], entry.data["seat"], entry.text, entry.data["key"])
        if entry.hidden:
            row.hidden, row.original = True, entry.original
            row.save()
        entry.text = ref(row)

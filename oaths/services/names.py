"""The names in a story: those of characters and scenes, and of Aspects."""

from collections.abc import Iterator, Mapping
from typing import Any

from parley.core import words
from parley.core.game_names import Name, NameKind, Names, Swap, any_of

from ..journal import Kind
from ..models import Entry, Seat
from .origins import StoryOrigins

ASPECT = "aspect"
#: What stands before an Aspect's name, in every sentence of ours that has one.
_BEFORE = r"\d+|back one|Oath of|swears on|again on|betrays?|destroys?|outbid in|betrayal of"


class StoryNames(Names[StoryOrigins]):
    kinds = {**Names.kinds, ASPECT: NameKind("The name of an Aspect", "Aspect")}

    def held_by(self, entry: Entry) -> Iterator[Name]:
        yield from super().held_by(entry)
        if entry.kind == Kind.SWORN:
            yield Name(ASPECT, entry.seat_id, None, entry.data["aspect"])

    def taken(self, name: Name) -> set[str]:
        return {words.fold(aspect) for aspect in self.state.aspects if name.kind == ASPECT}

    def things(self) -> str:
        aspects = (entry.data["aspect"] for entry in self.entries if entry.kind == Kind.SWORN)
        return rf"(?:{_BEFORE}) (?P<{ASPECT}>{any_of(aspects)})"

    def rename_aspect(self, name: Name, new: str) -> None:
        """Purses and sealed bids change with it, and nobody learns what they hold.

        Before the deal, a name that one player has dropped may have been taken up by another.
        """
        swap, oath = self.swap(ASPECT, name.words, new), self.state.aspects.get(name.words)
        in_play = oath is not None and oath.seat_id == name.seat
        for entry in self.entries:
            swearing = entry.kind in (Kind.SWORN, Kind.FORSWORN)
            if entry.seat_id == name.seat if swearing else in_play:
                entry.summary, entry.data = swap(entry.summary), _data(entry.data, swap)
        if oath and in_play:
            oath.aspect = new
            self._recard(swap)
            self._renote(swap)

    def _recard(self, swap: Swap) -> None:
        for seat in self.state.seats:
            seat.purse, seat.told = _cards(seat.purse, swap), [*map(swap.alone, seat.told)]
        for side in (side for each in self.origins.conflicts.values() for side in each.sides):
            side.bid, side.shown = _cards(side.bid, swap), _cards(side.shown, swap)
            side.spoils, side.kept = swap.alone(side.spoils), swap.alone(side.kept)

    def _renote(self, swap: Swap) -> None:
        for note in self.origins.notes.values():
            if note.seat_id is None:
                note.text = swap(note.text)

    def character_renamed(self, seat: Seat, swap: Swap) -> None:
        self._renote(swap)


def _cards(cards: Mapping[str, int], swap: Swap) -> dict[str, int]:
    return {swap.alone(aspect): count for aspect, count in cards.items()}


def _data(data: dict[str, Any], swap: Swap) -> dict[str, Any]:
    changed: dict[str, str] = {
        key: swap.alone(data[key]) for key in ("aspect", "fulfilled") if key in data
    }
    moved = {"shown": _cards(data["shown"], swap)} if "shown" in data else {}
    cards = [[place, swap.alone(aspect), n] for place, aspect, n in data.get("cards", ())]
    return {**data, **changed, **moved, **({"cards": cards} if cards else {})}

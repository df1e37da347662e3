"""The names in a war: those of characters and scenes, and of gifts, items and tokens."""

import re
from collections.abc import Iterator
from typing import Any

from parley.core import words
from parley.core.game_names import Name, NameKind, Names, Swap, any_of, rehead
from parley.core.journal import HIDDEN
from parley.core.origins import headed

from ..journal import Kind
from ..models import Asset, Entry, Member
from ..rules import facts
from ..rules.facts import Fact
from .origins import WarOrigins, token_of

TOKEN = "token"
_BONUS = r" \([+-]\d+\)"
_LOADOUT = re.compile(
    rf" risk, using .+? -?\d+(?: and (?P<item>.+?){_BONUS})?(?: with (?P<gift>.+){_BONUS})?"
    r"\. Edge [+-]\d+\.$"
)


class WarNames(Names[WarOrigins]):
    kinds = {
        **Names.kinds,
        Asset.GIFT: NameKind("The name of a gift", "Gift"),
        Asset.ITEM: NameKind("The name of an item", "Item"),
        TOKEN: NameKind("The title of a token", "Preparation"),
    }

    def held_by(self, entry: Entry) -> Iterator[Name]:
        yield from super().held_by(entry)
        if entry.kind == Kind.SHOWN and entry.text != HIDDEN:
            kind = Asset.GIFT if " declares a gift (" in entry.summary[-24:] else Asset.ITEM
            token = token_of(entry)
            yield Name(TOKEN if token else kind, entry.seat_id, token, headed(entry)[0])
        elif entry.kind == Kind.DECLARED and (found := _LOADOUT.search(entry.summary)):
            held = self.origins.assets(entry.seat_id)
            for kind, name in found.groupdict().items():
                # A name may itself look like the end of one, so the sheet is asked first.
                known = [a.name for a in held if a.kind == kind and f" {a.name} (" in found[0]]
                if name:
                    yield Name(kind, entry.seat_id, None, max([name, *known], key=len))

    def taken(self, name: Name) -> set[str]:
        on_sheet = name.kind in (Asset.GIFT, Asset.ITEM)
        return {words.fold(asset.name) for asset in self.origins.assets(name.seat) if on_sheet}

    def things(self) -> str:
        held = (name for entry in self.entries for name in self.held_by(entry))
        assets = any_of(name.words for name in held if name.kind in (Asset.GIFT, Asset.ITEM))
        return rf"(?:and (?P<item>{assets})|with (?P<gift>{assets})){_BONUS}"

    def rename_token(self, name: Name, new: str) -> None:
        rehead(self.origins.so_far["shown", name.key], new)

    def rename_gift(self, name: Name, new: str) -> None:
        """On the sheet too, so that the next attack can be typed and doesn't bring it back."""
        swap, member = self.swap(name.kind, name.words, new), self.state.seat(name.seat)
        turns = set()
        for entry in self.entries:
            if name in self.held_by(entry) and entry.kind == Kind.SHOWN:
                rehead(entry, new)
            elif name in self.held_by(entry) or (
                entry.kind == Kind.PRESSED and entry.chapter in turns
            ):
                entry.summary = swap(entry.summary)
                turns.add(entry.chapter)
        for turn in map(self.origins.turns.__getitem__, turns):
            turn.loadout = _reloaded(turn.loadout, name.kind, swap)
            if turn.denied:
                loadout = _reloaded(turn.denied["loadout"], name.kind, swap)
                turn.denied = {**turn.denied, "loadout": loadout}
        for asset in self.origins.assets(name.seat, name.words):
            asset.name = new
        if ahead := member.declared_ahead:
            shown = swap(ahead["loadout"])
            using = ahead["using"] if shown == ahead["loadout"] else _typed(shown)
            member.declared_ahead = {**ahead, "loadout": shown, "using": using}

    rename_item = rename_gift

    def character_renamed(self, seat: Member, swap: Swap) -> None:
        self.origins.renamings += 1
        for side, founder in zip(self.state.sides, self.state.seats, strict=False):
            if founder == seat:
                side.name, side.first_name = swap(side.name), swap(side.first_name)
        for turn in self.origins.turns.values():
            for column in ("captain", "pressed_by", "facts_pressed_by"):
                setattr(turn, column, swap.alone(getattr(turn, column)))
            if turn.denied:
                turn.denied = {**turn.denied, "captain": swap.alone(turn.denied["captain"])}
        for entry in self.entries:
            if entry.kind == Kind.CHALLENGED:
                self._retitle(entry, swap)
            elif entry.kind == Kind.EDITED and entry.about_facts:
                self._reaim(entry, seat, swap)

    def _retitle(self, entry: Entry, swap: Swap) -> None:
        """A title that nobody typed is made of the two names."""
        pair = entry.summary.removesuffix(" to a war:")
        if (title := swap(entry.typed)) == pair.replace(" challenges ", " against ", 1):
            entry.original = title

    def _reaim(self, entry: Entry, seat: Member, swap: Swap) -> None:
        names = {member.pk: member.name for member in self.state.seats} | {seat.pk: swap.old}
        parts = [
            piece.but(against=swap.new)
            if isinstance(piece, Fact) and piece.against and facts.victim(piece, names, {seat.pk})
            else piece
            for piece in facts.pieces(entry.typed)
        ]
        if (typed := facts.joined(parts)) != entry.typed:
            entry.original = typed


def _reloaded(loadout: dict[str, Any], kind: str, swap: Swap) -> dict[str, Any]:
    asset = loadout.get(kind)
    return {**loadout, kind: {**asset, "name": swap.alone(asset["name"])}} if asset else loadout


def _typed(loadout: str) -> str:
    """`Force 5 and Sabre (+1)` as it would be typed."""
    return re.sub(rf"{_BONUS}| -?\d+(?= and | with |$)", "", loadout)

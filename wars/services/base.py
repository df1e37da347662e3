"""The moves that wars share with stories."""

from collections.abc import Iterable

from django.db.models import Q

from parley.core.games.hiding import Hiding
from parley.core.games.scenes import Scenes
from parley.core.games.shared_moves import SharedMoves
from parley.core.storage.work import read

from ..journal import Kind
from ..models import Asset, Entry, Member, Section, Text, Token
from ..reads import queries
from ..state import WarState
from . import tokens


class WarHiding(Hiding):
    def own_texts(self, number: int) -> Q:
        sheets = Member.objects.filter(game_id=number).values("sheet_id")
        return super().own_texts(number) | Q(sheet__in=sheets)

    def in_use(self, state: WarState, row: Text) -> Iterable[str]:
        on_sheet = row.sheet_id and row.kind in (Asset.GIFT, Asset.ITEM)
        return [asset.name for asset in read(Asset, sheet_id=row.sheet_id)] if on_sheet else ()

    def wordings(self, entry: Entry) -> Q:
        if (section := entry.data.get("section")) in Section.CONTRACT:
            return Q(kind=Kind.EDITED, data__section=section)
        return super().wordings(entry)

    def marked(self, state: WarState, entry: Entry, row: Text) -> None:
        if row.sheet_id and "token" in entry.data:
            (token,) = read(Token, id=entry.data["token"])
            tokens.tell_holder(token, state.fill(state.mover), hidden=row.hidden)


shared = SharedMoves(WarState)
scenes = Scenes(WarState)
hiding = WarHiding(shared, queries)

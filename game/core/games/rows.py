"""The rows of one game, each read when it is first asked for."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Any, ClassVar, Generic, TypeVar

from django.db import models

from .. import people, words
from ..errors import Refusal
from ..people import Actor, blocks
from ..record.models import CHARACTER, Game, Seat
from ..steps import Step
from ..storage.texts import NOTHING, Said, Texts, fill, ids_in
from ..storage.work import UnitOfWork, read
from . import clocks

G = TypeVar("G", bound=Game)
S = TypeVar("S", bound=Seat)
M = TypeVar("M", bound=models.Model)


class GameRows(UnitOfWork, Generic[G, S]):
    """A game's row, its seats and its texts. `GameState` adds the making of a move."""

    noun: ClassVar[str]  # "war"
    plural: ClassVar[str]  # "wars"
    #: The game's `Move`. Each has SHOW, LIST, LOG, WATCH, PRACTICE, POSE, SCENE and EPILOGUE.
    moves: ClassVar[Any]
    game_model: ClassVar[Any]
    seat_model: ClassVar[Any]
    text_model: ClassVar[Any]

    def __init__(self, game: G) -> None:
        super().__init__()
        self.game = self.track(game)
        self._texts: dict[int, Said] = {}
        self._filled: dict[str, str] = {}
        # Each of these costs a query, and no move changes its answer.
        self.identities = cache(people.identities)
        self._muting, self._locked_out = cache(blocks.muting), cache(people.locked_out)

    def rows(self, model: type[M], **where: Any) -> list[M]:
        """This game's rows of a model that has a foreign key `game`, oldest first."""
        return self.fetch(model, game_id=self.number, **where)

    @property
    def number(self) -> int:
        return int(self.game.pk)

    @property
    def label(self) -> str:
        return f"{self.noun.capitalize()} {self.number}"

    @property
    def heading(self) -> str:
        return f"{words.sample_marked(self.label, self.game.sample)}: {self.game.title}"

    @classmethod
    def missing(cls, number: int) -> Refusal:
        return Refusal(f"There is no {cls.noun} {number} that you can see.", Step(cls.moves.LIST))

    # Seats

    @cached_property
    def seats(self) -> list[S]:
        return self.rows(self.seat_model)

    @property
    def players(self) -> list[S]:
        return [seat for seat in self.seats if seat.playing]

    def find(self, who: int | None) -> S | None:
        return self._by_who.get(who)

    @cached_property
    def _by_who(self) -> dict[int | None, S]:
        return {seat.who: seat for seat in self.seats}

    def seat(self, pk: int | None) -> S:
        return self._by_pk[pk]

    @cached_property
    def _by_pk(self) -> dict[int | None, S]:
        return {seat.pk: seat for seat in self.seats}

    def sit(self, actor: Actor, **columns: Any) -> S:
        """The actor's seat, made with `columns` if they never had one here."""
        seat = self.find(actor.id)
        if seat is None:
            seat = self.seat_model(
                game=self.game,
                character_id=actor.id if actor.id > 0 else None,
                player=actor.player,
                **columns,
            )
            seat.holiday_until = None if self.game.practice else clocks.holiday_end(actor.id)
            self.seats.append(self.add(seat))
            self._by_who[seat.who] = self._by_pk[seat.pk] = seat
            seat.name = self.write(actor.name, seat, kind=CHARACTER)
            self.flush()
        return seat

    def muting(self, author: S) -> frozenset[int]:
        """Those who have blocked them."""
        return self._muting(author.character_id)

    def lost(self, seat: S) -> bool:
        """They can no longer play. Only staff are told whether that is a ban."""
        return not seat.computer and self._locked_out(seat.character_id, seat.player)

    # Texts

    def texts(self, ids: Iterable[int]) -> Texts:
        """These and others, each read once."""
        if missing := set(ids) - self._texts.keys():
            self._texts |= {seat.name.id or 0: seat.name for seat in self.seats}
            self._texts |= self.text_model.by_id(missing - self._texts.keys())
        return self._texts

    def fill(self, template: str) -> str:
        if template not in self._filled:
            self._filled[template] = fill(template, self.texts(ids_in(template)))
        return self._filled[template]

    def write(self, words: str, author: S | None, **columns: Any) -> Said:
        """Store a text. Only staff's have no `author`."""
        return self.write_all([words], author, **columns)[0]

    def write_all(self, each: Sequence[str], author: S | None, **columns: Any) -> list[Said]:
        """The same for several. An empty one is not stored."""
        columns |= {"game_id": self.number, "seat_id": author and author.pk}
        rows = [self.text_model(words=str(words), **columns) for words in each if words]
        self.append(rows)
        self._texts |= {row.pk: row.shown for row in rows}
        stored = (self._texts[row.pk] for row in rows)
        return [next(stored) if words else NOTHING for words in each]

    def name(self, seat: S, kind: str, words: str) -> Said:
        """A name that this seat may have used here before. One that was hidden stays so."""
        if isinstance(words, Said):
            return words
        rows = read(self.text_model, game_id=self.number, kind=kind, seat_id=seat.pk)
        known = (row.shown for row in rows if words in (row.words, row.original))
        return next(known, None) or self.write(words, seat, kind=kind)

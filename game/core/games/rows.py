"""The rows of one game, each read when it is first asked for."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, wraps
from typing import Any, ClassVar, Generic, ParamSpec, Self, TypeVar, cast

from django.db import models

from .. import people
from ..errors import Refusal
from ..people import Actor, blocks
from ..record.models import CHARACTER, Game, Seat
from ..steps import Step
from ..storage.texts import NOTHING, Said, Texts, fill, ids_in
from ..storage.work import UnitOfWork, read
from . import holidays, samples

G = TypeVar("G", bound=Game)
S = TypeVar("S", bound=Seat)
M = TypeVar("M", bound=models.Model)
P = ParamSpec("P")
V = TypeVar("V")


def once_final(ask: Callable[P, V]) -> Callable[P, V]:
    """For a costly question of a state, about seats or nothing, that each viewer's status asks.

    The answer is kept once the state is `final`, so callers must not change it.
    """

    @wraps(ask)
    def remembered(state: Any, *seats: Any) -> Any:
        if not state.final:
            return cast(Any, ask)(state, *seats)
        key = (ask, *map(id, seats))
        if key not in state._answers:
            state._answers[key] = cast(Any, ask)(state, *seats)
        return state._answers[key]

    return cast(Callable[P, V], remembered)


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
        #: It will not change again: it was loaded to be read, or its move is made.
        self.final = False
        #: The games that were loaded with it, itself among them. Empty if there were none.
        self.together: Sequence[Self] = ()
        self._answers: dict[object, Any] = {}
        self._read_ahead: dict[object, list[Any]] = {}
        self._texts: dict[int, Said] = {}
        self._filled: dict[str, str] = {}
        self._identities: dict[str, frozenset[str]] = {}
        self._muting: dict[int, frozenset[int]] = {}

    def rows(self, model: type[M], **where: Any) -> list[M]:
        """This game's rows of a model that has a foreign key `game`, oldest first."""
        if not self.together or any(where.values()):  # A value would differ from game to game.
            return self.fetch(model, game_id=self.number, **where)
        key = (model, *where.items())
        if key not in self._read_ahead:
            found: dict[int, list[M]] = {state.number: [] for state in self.together}
            for row in read(model, game_id=list(found), **where):
                found[vars(row)["game_id"]].append(row)
            for state in self.together:
                state._read_ahead[key] = found[state.number]
        return [*map(self.track, self._read_ahead[key])]

    @property
    def number(self) -> int:
        return int(self.game.pk)

    @property
    def label(self) -> str:
        return f"{self.noun.capitalize()} {self.number}"

    @property
    def heading(self) -> str:
        return f"{samples.marked(self.label, self.game.sample)}: {self.game.title}"

    @classmethod
    def missing(cls, number: int) -> Refusal:
        return Refusal(f"There is no {cls.noun} {number} that you can see.", Step(cls.moves.LIST))

    # Seats

    @cached_property
    def seats(self) -> list[S]:
        return self.rows(self.seat_model)

    @property
    @once_final
    def players(self) -> list[S]:
        return [seat for seat in self.seats if seat.playing]

    def find(self, who: int | None) -> S | None:
        if self.final:
            return self._by_who.get(who)
        return next((seat for seat in self.seats if seat.who == who), None)

    @cached_property
    def _by_who(self) -> dict[int | None, S]:
        return {seat.who: seat for seat in self.seats}

    def seat(self, pk: int | None) -> S:
        return next(seat for seat in self.seats if seat.pk == pk)

    def sit(self, actor: Actor, **columns: Any) -> S:
        """The actor's seat, made with `columns` if they never had one here."""
        seat = self.find(actor.id)
        if seat is None:
            seats = self.seats
            seat = self.seat_model(
                game=self.game,
                character_id=actor.id if actor.id > 0 else None,
                player=actor.player,
                **columns,
            )
            seat.holiday_until = None if self.game.practice else holidays.until(actor.id)
            seats.append(self.add(seat))
            seat.name = self.write(actor.name, seat, kind=CHARACTER)
            self.flush()
        return seat

    def muting(self, author: S) -> frozenset[int]:
        """`blocks.muting`, asked once a move."""
        if author.who not in self._muting:
            self._muting[author.who] = blocks.muting(author.character_id)
        return self._muting[author.who]

    def identities(self, player: str) -> frozenset[str]:
        """`people.identities`, asked once a move."""
        if player not in self._identities:
            self._identities[player] = people.identities(player)
        return self._identities[player]

    # Texts

    def texts(self, ids: Iterable[int]) -> Texts:
        """These and others, each read once for all the games that were loaded together."""
        known = self.together[0]._texts if self.together else self._texts
        if missing := set(ids) - known.keys():
            known |= {seat.name.id or 0: seat.name for seat in self.seats}
            known |= self.text_model.by_id(missing - known.keys())
        return known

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

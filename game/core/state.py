"""One war or story in memory, for the length of one move or of one read."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial, wraps
from typing import Any, ClassVar, ParamSpec, Self, TypeVar, cast

from django.db import models, transaction
from django.db.models import Q
from django.dispatch import Signal
from django.utils import timezone

from . import blocks, conf, holidays, journal, limits, people, samples, terms, words
from .clocks import Clocks, G, S
from .errors import Refusal
from .models import Entry
from .people import Actor
from .steps import Step
from .work import UnitOfWork, read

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


class GameState(Clocks[G, S]):
    """A game, its seats, and whatever else a subclass loads through `rows`.

    Inside `move`, a service changes those rows as plain objects and calls `record`. When it
    returns, the changed columns are written, the clocks are set and the news is queued for
    after the commit.
    """

    noun: ClassVar[str]  # "war"
    plural: ClassVar[str]  # "wars"
    #: The game's `Move`. Each has SHOW, LIST, LOG, WATCH, PRACTICE, POSE, SCENE and EPILOGUE.
    moves: ClassVar[Any]
    signal: ClassVar[Signal]
    #: Whoever `leads`, as in "a captain".
    leader: ClassVar[str]
    game_model: ClassVar[Any]
    seat_model: ClassVar[Any]
    entry_model: ClassVar[Any]
    #: The kinds of private entry that a mail to one of their readers may quote.
    fit_for_mail: ClassVar[tuple[str, ...]] = ()
    #: The kinds of entry that don't reach someone who has blocked their author.
    talk: ClassVar[tuple[str, ...]] = (*journal.TALK, *journal.PROSE, journal.NUDGED)
    #: The seats that someone else gave a character, which don't count among their open games.
    unanswered: ClassVar[Q] = Q(playing=True, invited=True)

    def __init__(self, game: G, actor: Actor | None = None) -> None:
        super().__init__()
        self.actor = actor
        #: A service sets this when nobody else may notice its move, which then makes no news.
        self.secret = False
        #: It will not change again: it was loaded to be read, or its move is made.
        self.final = False
        #: The games that were loaded with it, itself among them. Empty if there were none.
        self.together: Sequence[Self] = ()
        self._answers: dict[object, Any] = {}
        self._read_ahead: dict[object, list[Any]] = {}
        self._entries: list[Entry] = []
        self._identities: dict[str, frozenset[str]] = {}
        self.game = self.keep(game)

    # What a game defines

    def awaited(self) -> Mapping[S, str]:
        """Who holds up play, each with a key for what they owe. A new key restarts their clock."""
        raise NotImplementedError

    @property
    def visible(self) -> bool:
        """May outsiders read it?"""
        return not (self.game.practice or self.game.private)

    def admits(self, seat: S) -> bool:
        """May they read it, even if outsiders may not?"""
        return seat.playing or seat.invited

    def must_answer(self, seat: S) -> bool:
        """Is it a challenge or an invitation that waits on them?"""
        return seat.invited

    def must_consent(self) -> list[S]:
        """Those without whom a private game is not published."""
        return self.players

    @property
    def chapter(self) -> int:
        """The part of the record that new entries belong to."""
        return 0

    def require(self, move: Any) -> None:
        """Refuse a move that the table of phases doesn't allow now."""
        raise NotImplementedError

    def chapter_of(self, seat: S) -> int:
        """The part of the record that this player's scenes belong to."""
        return self.chapter

    def leads(self, seat: S) -> bool:
        """May they take down what others have attached?"""
        raise NotImplementedError

    def renamed(self, seat: S, old: str) -> None:
        """This seat has a new name."""

    def deleted(self, seat: S) -> None:
        """This seat's character has been deleted, and the players have been told."""

    # Loading

    @classmethod
    def load(cls, number: int, actor: Actor | None = None, *, lock: bool = False) -> Self:
        found = UnitOfWork().fetch(cls.game_model, id=number, lock=lock)
        if not found:
            raise cls.missing(number)
        state = cls(found[0], actor)
        state._count_holidays()
        return state

    @classmethod
    def load_all(cls, numbers: Iterable[int]) -> list[Self]:
        """Those that exist of these games, by number, to be read. They share their statements."""
        states = [cls(game) for game in read(cls.game_model, id=list(numbers))]
        for state in states if len(states) > 1 else ():
            state.together = states
        for state in states:
            state._count_holidays()
            state.final = True
        return states

    @classmethod
    def readable(cls, number: int, viewer: Actor | None) -> Self:
        """The game, unless it is hidden from this viewer. None is the public."""
        state = cls.load(number, viewer)
        state.final = True
        state.require_readable(viewer)
        return state

    @classmethod
    def missing(cls, number: int) -> Refusal:
        return Refusal(f"There is no {cls.noun} {number} that you can see.", Step(cls.moves.LIST))

    @classmethod
    @contextmanager
    def move(cls, number: int, actor: Actor | None, *, outsider: bool = False) -> Iterator[Self]:
        """One transaction, with the game locked. `actor` is None when a deadline fires.

        An actor who may not read the game is refused, unless the move is one for an `outsider`.
        Inside another it has no savepoint, so whoever catches its refusal there must make one.
        """
        with transaction.atomic(savepoint=False):
            state = cls.load(number, actor, lock=True)
            if actor and not outsider:
                state.require_readable(actor)
            seat = state.find(actor.id) if actor else None
            if actor and seat:
                known_as, seat.player = seat.name, actor.player
                seat.name = seat.known_as(actor.name)
                state.actor = actor if seat.name == actor.name else replace(actor, name=seat.name)
            yield state
            if seat and state.secret:
                seat.name = known_as
                state.flush()
            else:
                state._finish()

    @classmethod
    @contextmanager
    def create(cls, actor: Actor, **columns: Any) -> Iterator[Self]:
        """The first move of a new game."""
        with transaction.atomic():
            game = UnitOfWork().add(cls.game_model(created_at=timezone.now(), **columns))
            state = cls(game, actor)
            yield state
            state._finish()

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
        return self._read_ahead[key]

    @property
    def number(self) -> int:
        return int(self.game.pk)

    @property
    def label(self) -> str:
        return f"{self.noun.capitalize()} {self.number}"

    @property
    @once_final
    def sample(self) -> bool:
        return samples.is_sample(self.game, self.seats)

    @property
    def heading(self) -> str:
        return f"{samples.marked(self.label, self.sample)}: {self.game.title}"

    @property
    def mover(self) -> str:
        """What the record calls whoever makes this move."""
        return self.actor.name if self.actor else ""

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

    def player(self, actor: Actor) -> S:
        """The actor's seat, if they play in this game."""
        seat = self.find(actor.id)
        if seat is None or not seat.playing:
            self.require_readable(actor)
            raise Refusal(f"You are not playing in {self.label}.", Step(self.moves.LIST))
        return seat

    def sit(self, actor: Actor, **columns: Any) -> S:
        """The actor's seat, made with `columns` if they never had one here."""
        seat = self.find(actor.id)
        if seat is None:
            seats = self.seats
            seat = self.seat_model(
                game=self.game,
                character_id=actor.id if actor.id > 0 else None,
                name=actor.name,
                player=actor.player,
                **columns,
            )
            if not self.game.practice and (back := holidays.until(actor.id)):
                seat.holiday_until, seat.holiday_counted = back, self.now
            seats.append(self.add(seat))
        return seat

    def identities(self, player: str) -> frozenset[str]:
        """`people.identities`, asked once a move."""
        if player not in self._identities:
            self._identities[player] = people.identities(player)
        return self._identities[player]

    def require_room(self, actor: Actor, *, more: int = 0) -> None:
        """Refuse someone who is in as many other games as one character may be.

        Practice doesn't count. Nor do `unanswered` seats, unless they are added as `more`.
        """
        if self.game.practice:
            return
        seats = self.seat_model.objects.filter(character_id=actor.id, live=True, watching=False)
        others = seats.exclude(game_id=self.number).exclude(self.unanswered)
        if others.filter(game__practice=False).count() + more >= conf.OPEN_GAMES():
            raise Refusal(
                f"You are in {conf.OPEN_GAMES()} open {self.plural}, which is the limit. "
                "Finish or leave one first.",
                Step(self.moves.LIST),
            )

    def require_readable(self, actor: Actor | None) -> None:
        """Refuse an outsider a game that is not public, as if it did not exist."""
        if not (self.visible or (actor and (actor.staff or self.may_read(actor.id)))):
            raise self.missing(self.number)

    def may_read(self, who: int) -> bool:
        return self.visible or ((seat := self.find(who)) is not None and self.admits(seat))

    def follows(self, seat: S) -> bool:
        """Do they hear of its moves?"""
        return seat.follows and (self.visible or self.admits(seat))

    def hearing(self, sender: S, seats: Iterable[S]) -> list[S]:
        """Those of `seats` who have not blocked the sender's character."""
        muted = blocks.muting(sender.character_id)
        return [seat for seat in seats if seat.who not in muted]

    def require_real(self) -> None:
        """Refuse anyone a place in a sample."""
        if self.sample:
            watch = [] if self.game.ended_at else [Step(self.moves.WATCH, number=self.number)]
            raise Refusal(
                f"{self.label} is a sample. Nobody plays it, so it can't be joined.",
                Step(self.moves.PRACTICE),
                Step(self.moves.LIST),
                *watch,
            )

    def require_open(self) -> None:
        if self.game.ended_at:
            raise Refusal(f"{self.label} has ended.", Step(self.moves.LOG))

    # Terms

    def set_terms(self, new: terms.Terms) -> None:
        """Put these in force. A change of pace restarts every clock."""
        game = self.game
        private = new.get(terms.READERS.name) == terms.PRIVATE
        for seat in self.seats:
            if new.get(terms.PACE.name) != game.terms.get(terms.PACE.name):
                self.restart_clock(seat)
            seat.consents = seat.consents and private
            seat.untold = seat.untold and not (private and not self.admits(seat))
        game.terms, game.private = dict(new), private

    def publish_if_agreed(self) -> None:
        """Publish a private game, or say whose consent it lacks."""
        if lacking := [seat for seat in self.must_consent() if not seat.consents]:
            names = words.listed(seat.name for seat in lacking)
            summary = f"The {self.noun} stays private without the consent of {names}."
            self.record(journal.PUBLISHING, summary, to=[*self.players, *lacking])
            for seat in lacking:  # Their next login tells them, though the game has ended.
                seat.untold = self.admits(seat) and not (seat.live or people.online(seat.who))
            return
        self.set_terms({**self.game.terms, terms.READERS.name: terms.PUBLIC})
        self.record(journal.PUBLISHED, f"The {self.noun} is published. Anyone may now read it.")

    # Holidays

    def tell_of_holiday(self, seat: S, summary: str, *, also_them: bool = False) -> None:
        """Only those who take part hear of it: it is the player's own life, and not the story."""
        hearers = [each for each in self.seats if self.admits(each) and (also_them or each != seat)]
        if hearers and self.admits(seat) and not self.game.ended_at:
            self.record(journal.HOLIDAY, f"{seat.name} {summary}", to=hearers)

    def come_back(self, seat: S, *, also_them: bool = True) -> None:
        seat.holiday_until = seat.holiday_counted = None
        self.tell_of_holiday(seat, "is back from holiday.", also_them=also_them)

    def _end_movers_holiday(self) -> None:
        """Only a move that another player can see ends one, so that its end betrays no secret."""
        seat = self.find(self.actor.id) if self.actor else None
        if seat is None or not self.on_holiday(seat):
            return
        own = journal.address([seat.who])
        if any(
            e.kind not in (*journal.ASIDES, *self.talk) and e.readers != own for e in self._entries
        ):
            holidays.cut_short(self, seat.who)
            self.come_back(seat)

    # Writing

    def posed(self, seat: S, text: str) -> tuple[str, dict[str, Any]]:
        """A statement with its author's name for a leading colon, and the data for its entry."""
        if text[:1] == ":" and text[1:2].isalpha():
            return limits.statement(f"{seat.name} {text[1:]}"), {journal.NAMED_FIRST: True}
        return limits.statement(text), {}

    def record(
        self,
        kind: str,
        summary: str,
        *,
        text: str = "",
        original: str = "",
        to: Iterable[S] | None = None,
        chapter: int | None = None,
        instructed_by: S | None = None,
        **data: Any,
    ) -> None:
        """Add to the journal: in public, or for the seats in `to` alone.

        The entry is the actor's, unless it carries out what another seat asked for earlier.
        """
        if to is None:
            self.game.published += 1
        author = instructed_by.actor if instructed_by else self.actor
        seat = self.find(author.id) if author else None
        if instructed_by:
            data[journal.INSTRUCTED] = True
        if seat and to is not None and kind in self.talk:
            to = self.hearing(seat, to)
        self._entries.append(
            self.entry_model(
                game_id=self.number,
                seat_id=seat and seat.pk,
                number=self.game.published if to is None else None,
                readers="" if to is None else journal.address(each.who for each in to),
                chapter=self.chapter if chapter is None else chapter,
                kind=kind,
                at=self.now,
                by=author.name if author else "",
                summary=summary,
                text=text,
                original=original,
                data=data,
            )
        )

    def _finish(self) -> None:
        self._end_movers_holiday()
        ended = self.game.ended_at is not None
        awaited = {} if ended else self.awaited()
        for seat in self.seats:
            self._set_clock(seat, awaited.get(seat))
            if ended and seat.live:
                seat.untold |= not people.online(seat.character_id)
                took_part = self.game.begun_at and (seat.playing or seat.watching)
                seat.finished_card = bool(took_part and not self.game.practice)
            seat.live = not ended and self.follows(seat)
        events = tuple(map(self._event, self._entries))
        journal.saving.send(None, state=self, events=events)
        self.flush()
        self.append(self._entries)
        self.final = True
        news = journal.News(
            game=self.noun,
            number=self.number,
            title=self.game.title,
            practice=self.game.practice,
            visible=self.visible,
            events=events,
            listeners=tuple(seat.who for seat in self.seats if self.follows(seat)),
            state=self,
        )
        transaction.on_commit(partial(journal.announce, self.signal, self.game_model, news))

    def _event(self, entry: Entry) -> journal.Event:
        """Public talk is on the record for everyone, but is not news to those who block it."""
        if self.actor and entry.number and entry.kind in self.talk:
            return journal.event_of(entry, blocks.muting(self.actor.id))
        return journal.event_of(entry)

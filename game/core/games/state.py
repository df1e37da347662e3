"""One war or story in memory, for the length of one move or of one read."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any, ClassVar, Self

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from .. import limits, people, words
from ..errors import Refusal
from ..people import Actor
from ..record import journal, notifier
from ..record.models import CHARACTER, Entry
from ..steps import Step
from ..storage.texts import Said, Texts
from ..storage.work import UnitOfWork, read
from . import terms
from .access import Access
from .clocks import Waits
from .rows import G, GameRows, S


class GameState(GameRows[G, S]):
    """A game, its seats, and whatever else a subclass loads through `rows`.

    Inside `move`, a service changes those rows as plain objects and calls `record`. When it
    returns, the changed columns are written, the clocks are set and the news is queued for
    after the commit.
    """

    signal: ClassVar[Signal]
    access_class: ClassVar[type[Access[Any, Any]]] = Access
    #: Whoever `leads`, as in "a captain".
    leader: ClassVar[str]
    entry_model: ClassVar[Any]
    #: The kinds of private entry that a mail to one of their readers may quote.
    fit_for_mail: ClassVar[tuple[str, ...]] = ()
    #: The kinds of entry that don't reach someone who has blocked their author.
    talk: ClassVar[tuple[str, ...]] = (*journal.TALK, *journal.PROSE, journal.NUDGED)
    #: The kinds whose text is not the mover's own, but staff's or what both sides have signed.
    #: Any other reaches someone who has blocked its author without its text.
    unblockable: ClassVar[tuple[str, ...]] = (journal.STAFF,)
    #: The kinds whose authors are all who `lead`, and the seats that its data lists as `writers`.
    joint: ClassVar[tuple[str, ...]] = ()

    #: The kinds that their author may mend, each with what to call it.
    mendable: ClassVar[dict[str, str]] = {journal.POSED: "pose", journal.EPILOGUE: "epilogue"}

    def __init__(self, game: G, actor: Actor | None = None) -> None:
        super().__init__(game)
        self.actor = actor
        self.access: Access[G, S] = self.access_class(self)
        self.waits = Waits(self.game, self.now)
        #: A service sets this when nobody else may notice its move, which then makes no news.
        self.secret = False
        self._entries: list[Entry] = []

    # What a game defines

    def awaited(self) -> Mapping[S, str]:
        """Who holds up play, each with a key for what they owe. A new key restarts their clock."""
        raise NotImplementedError

    def may_wait_on(self, seat: S) -> bool:
        """False only if their prompt is sure to have no `since` and no `alert`. It saves reads."""
        return True

    def spared_until(self, seat: S) -> datetime | None:
        """Until when they could stay away, if play waited on them at once. None is for ever."""
        raise NotImplementedError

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

    def mended(self, kind: str, text: str, was: str) -> str:
        """A mended text of this kind, if it is within its limit."""
        return limits.statement(text, self.mendable[kind], was=was)

    def renamed(self, seat: S) -> None:
        """This seat has a new name."""

    def deleted(self, seat: S) -> None:
        """This seat's character has been deleted, and the players have been told."""

    # Loading

    @classmethod
    def load(cls, number: int, actor: Actor | None = None, *, lock: bool = False) -> Self:
        found = UnitOfWork().fetch(cls.game_model, id=number, lock=lock)
        if not found:
            raise cls.missing(number)
        return cls(found[0], actor)

    @classmethod
    def load_all(cls, numbers: Iterable[int]) -> list[Self]:
        """Those that exist of these games, by number, to be read."""
        return [cls(game) for game in read(cls.game_model, id=list(numbers))]

    @classmethod
    def readable(cls, number: int, viewer: Actor | None) -> Self:
        """The game, unless it is hidden from this viewer. None is the public."""
        state = cls.load(number, viewer)
        state.access.require_readable(viewer)
        return state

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
                state.access.require_readable(actor)
            seat = state.find(actor.id) if actor else None
            if actor and seat:
                known_as, seat.player = seat.name, actor.player
                if seat.name != actor.name:
                    seat.name = state.name(seat, CHARACTER, actor.name)
                    state.actor = replace(actor, name=seat.name)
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

    def player(self, actor: Actor) -> S:
        """The actor's seat, if they play in this game."""
        seat = self.find(actor.id)
        if seat is None or not seat.playing:
            self.access.require_readable(actor)
            raise Refusal(f"You are not playing in {self.label}.", Step(self.moves.LIST))
        return seat

    def require_open(self) -> None:
        if self.game.ended_at:
            raise Refusal(f"{self.label} has ended.", Step(self.moves.LOG))

    @property
    def movers_seat(self) -> S | None:
        return self.find(self.actor.id) if self.actor else None

    @property
    def mover(self) -> str:
        """Whoever makes this move, for a sentence of the record."""
        seat = self.movers_seat
        return seat.ref if seat else self.actor.name if self.actor else ""

    # Terms

    def set_terms(self, new: terms.Terms) -> None:
        """Put these in force."""
        private = new.get(terms.READERS.name) == terms.PRIVATE
        for seat in self.seats:
            seat.consents = seat.consents and private
            seat.untold = seat.untold and not (private and not self.access.admits(seat))
        self.game.terms, self.game.private = dict(new), private

    def publish_if_agreed(self) -> None:
        """Publish a private game, or say whose consent it lacks."""
        if lacking := [seat for seat in self.must_consent() if not seat.consents]:
            names = words.listed(seat.ref for seat in lacking)
            summary = f"The {self.noun} stays private without the consent of {names}."
            self.record(journal.PUBLISHING, summary, to=[*self.players, *lacking])
            for seat in lacking:  # Their next login tells them, though the game has ended.
                seat.untold = self.access.admits(seat) and not (
                    seat.live or people.online(seat.who)
                )
            return
        self.set_terms({**self.game.terms, terms.READERS.name: terms.PUBLIC})
        self.record(journal.PUBLISHED, f"The {self.noun} is published. Anyone may now read it.")

    # Writing

    def posed(self, seat: S, text: str) -> Said:
        """Store a statement, in which a leading colon stands for its author's name."""
        if pose := words.posed(text):
            whole = limits.statement(seat.name + pose)
            return self.write(whole.removeprefix(seat.name), seat, name_before=seat.name)
        return self.write(limits.statement(text), seat)

    def record(
        self,
        kind: str,
        summary: str,
        *,
        text: str = "",
        template: str = "",
        was: str = "",
        to: Iterable[S] | None = None,
        chapter: int | None = None,
        instructed_by: S | None = None,
        **data: Any,
    ) -> None:
        """Add to the journal: in public, or for the seats in `to` alone.

        `summary` and `was` are templates. `text` is stored as its author's, unless it is a `Said`,
        and a `template` takes its place. The entry is the actor's, unless it carries out what
        another seat asked for earlier.
        """
        if to is None:
            self.game.published += 1
        seat = instructed_by or self.movers_seat
        said = text if isinstance(text, Said) else self.write(text, seat)
        if instructed_by:
            data[journal.INSTRUCTED] = True
        if seat and to is not None and kind in self.talk:
            to = [each for each in to if each.who not in self.muting(seat)]
        self._entries.append(
            self.entry_model(
                game_id=self.number,
                seat_id=seat and seat.pk,
                number=self.game.published if to is None else None,
                readers="" if to is None else journal.address(each.who for each in to),
                chapter=self.chapter if chapter is None else chapter,
                kind=kind,
                at=self.now,
                by=seat.ref if seat else self.mover,
                summary=summary,
                text=template or said.ref,
                was=was,
                data=data,
            )
        )

    def _finish(self) -> None:
        ended = self.game.ended_at is not None
        awaited = {} if ended else self.awaited()
        for seat in self.seats:
            if (owed := awaited.get(seat, "")) != seat.awaited_for:
                self.waits.await_from(seat, self.waits.clock_time if owed else None, owed)
            if ended and seat.live:
                seat.untold |= not people.online(seat.character_id)
                took_part = self.game.begun_at and (seat.playing or seat.watching)
                seat.finished_card = bool(took_part and not self.game.practice)
            seat.live = not ended and self.access.follows(seat)
        texts = self.texts(pk for entry in self._entries for pk in entry.text_ids)
        events = tuple(self._event(entry, texts) for entry in self._entries)
        notifier.current.saving(self, events)
        self.flush()
        self.append(self._entries)
        news = journal.News(
            game=self.noun,
            number=self.number,
            title=self.game.title,
            practice=self.game.practice,
            visible=self.access.visible,
            events=events,
            listeners=tuple(seat.who for seat in self.seats if self.access.follows(seat)),
            state=self,
        )
        notifier.after_commit(notifier.current.moved, news)
        notifier.after_commit(journal.announce, self.signal, self.game_model, news)

    def _event(self, entry: Entry, texts: Texts) -> journal.Event:
        """The record is the same for everyone, but the news leaves out what a reader blocks."""
        event, talk = journal.event_of(entry, texts), entry.kind in self.talk
        if entry.kind in self.unblockable or not (talk or event.gist):
            return event
        joint, writers = entry.kind in self.joint, (entry.seat_id, *entry.data.get("writers", ()))
        authors = [s for s in self.seats if s.pk in writers or (joint and self.leads(s))]
        return replace(event, muted=frozenset().union(*map(self.muting, authors)), talk=talk)


#: A war or a story, for code that serves both.
AnyState = GameState[Any, Any]

"""Queries that wars and stories share: who is in which game, the journal, the staff queue."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.core.paginator import Paginator
from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Concat
from django.utils import timezone

from ..people import Actor, actor_of, blocks, require_staff, staff_actor
from ..record import journal
from ..record.journal import Event
from ..record.models import Seat
from ..settings.conf import NAME_LENGTH
from ..storage.work import read, read_columns
from . import appeals
from .clocks import wait_under
from .state import AnyState

T = TypeVar("T")
PAGE_SIZE = 20


@dataclass(frozen=True)
class Listing(Generic[T]):
    games: Sequence[T]
    total: int
    page: int
    pages: int


def paged(
    games: QuerySet[Any],
    players: QuerySet[Any],
    summarise: Callable[[list[Any]], list[T]],
    *,
    search: str = "",
    ended: bool | None = None,
    page: int = 1,
    size: int = PAGE_SIZE,
) -> Listing[T]:
    """Those whose title or a player's name holds `search`, newest first.

    A page that is out of range gives the nearest one. `summarise` gets the rows on the page.
    """
    if ended is not None:
        games = games.filter(ended_at__isnull=not ended)
    if searched := search[:NAME_LENGTH]:  # No name is longer, and SQLite fails on a huge pattern.
        named = players.filter(name__icontains=searched).values("game_id")
        games = games.filter(Q(title__icontains=searched) | Q(pk__in=named))
    games = games.order_by("-pk")
    # Counting a search and then slicing it would run it twice.
    paginator = Paginator(list(games.values_list("pk", flat=True)) if searched else games, size)
    shown = paginator.get_page(max(page, 1))
    rows = games.model.objects.filter(pk__in=list(shown)).order_by("-pk") if searched else shown
    return Listing(summarise(list(rows)), paginator.count, shown.number, paginator.num_pages)


#: How long after its end a game goes on offering its epilogue.
EPILOGUE_OFFERED = timedelta(days=7)
#: Enough entries to hold a turn or a conflict.
MOST_LATELY = 40
MOST_EPILOGUES = 3


@dataclass(frozen=True)
class Membership:
    """One of a character's open games."""

    number: int
    playing: bool
    invited: bool
    chosen_at: datetime | None

    @property
    def watching(self) -> bool:
        return not (self.playing or self.invited)


#: The open games of each of some characters.
Memberships = dict[int, list[Membership]]


@dataclass(frozen=True)
class Missed:
    """How much happened since someone last looked, and the latest of it."""

    total: int
    events: tuple[Event, ...]


@dataclass(frozen=True)
class QueueItem:
    """A game in the staff queue. `flag` is a reason of that game's own, in a few words."""

    number: int
    title: str
    since: datetime
    appealed: bool
    awaited: tuple[str, ...]
    flag: str = ""


def candidates(memberships: Sequence[Membership]) -> list[int]:
    """The games that a bare command could apply to. It applies only if there is just one.

    A move in the wrong game can't be taken back, so among several the player must choose. An
    unanswered challenge or invitation never gets in the way.
    """
    chosen = [
        (membership.chosen_at, membership.number)
        for membership in memberships
        if membership.chosen_at and not membership.watching
    ]
    if chosen:
        return [max(chosen)[1]]
    accepted = [
        membership.number
        for membership in memberships
        if membership.playing and not membership.invited
    ]
    invited = [membership.number for membership in memberships if membership.invited]
    return accepted or invited or [membership.number for membership in memberships]


class GameQueries:
    """The queries that wars and stories share, bound to one of the two."""

    #: The seats on which a clock may run.
    timed = Q()

    def __init__(self, state: type[AnyState]) -> None:
        self.state = state
        self._seats = state.seat_model.objects
        self._entries = state.entry_model.objects

    def memberships(self, characters: Iterable[int]) -> Memberships:
        """The open games of each of these characters, oldest first."""
        memberships: Memberships = {who: [] for who in characters}
        wanted = ("character_id", "game_id", "playing", "invited", "chosen_at")
        rows = read_columns(
            self.state.seat_model, *wanted, character_id=list(memberships), live=True
        )
        for who, *columns in sorted(rows):
            memberships[who].append(Membership(*columns))
        return memberships

    def last_played(self, who: int) -> int | None:
        seats = self._seats.filter(character_id=who, live=False, playing=True).order_by("-pk")
        number: int | None = seats.values_list("game_id", flat=True).first()
        return number

    def played_by(self, player: str) -> set[int]:
        """The characters in open games whose latest move there was this player's."""
        seats = self._seats.filter(player=player, live=True, character__isnull=False)
        return set(seats.values_list("character_id", flat=True))

    def untold(self, who: int) -> list[int]:
        """The games that ended while this character was away, any that they never took up last."""
        rows = read_columns(
            self.state.seat_model, "invited", "game_id", character_id=who, live=False, untold=True
        )
        return [number for _, number in sorted(rows)]

    def finished(self, who: int, *, most: int) -> list[int]:
        """The latest of the ended games whose cards this character has yet to dismiss."""
        seats = self._seats.filter(character_id=who, live=False, finished_card=True)
        return list(seats.order_by("-game__ended_at").values_list("game_id", flat=True)[:most])

    def titles(self, numbers: Iterable[int]) -> dict[int, str]:
        rows = read_columns(self.state.game_model, "id", "title", id=list(numbers))
        return {row[0]: row[1] for row in rows}

    def missed(self, number: int, who: int, *, most: int) -> Missed:
        """What this character may read that came after their last move or catch-up."""
        return self.missed_in([number], who, most=most).get(number, Missed(0, ()))

    def missed_in(
        self, numbers: Sequence[int], who: int, *, most: int, games: int | None = None
    ) -> dict[int, Missed]:
        """The same for each of these games that has any, in their order.

        Only the first `games` of those come with events, since each of those costs a query.
        """
        seats = read(self.state.seat_model, character_id=who, game_id=list(numbers))
        if not seats:
            return {}
        heard, unseen = self._heard_by(who, blocking=blocks.has_blocked(who)), self._unseen(seats)
        counted = heard.filter(Q(*unseen.values(), _connector=Q.OR)).values_list("game_id")
        totals = dict(counted.annotate(Count("pk")))
        found = [number for number in numbers if number in totals]
        latest = {each: self._latest(heard.filter(unseen[each]), most) for each in found[:games]}
        return {number: Missed(totals[number], latest.get(number, ())) for number in found}

    def missed_for_mail(self, seat: Seat, *, most: int) -> tuple[Event, ...]:
        """The latest of it that holds no secret."""
        fit = journal.readable_by(None) | Q(kind__in=self.state.fit_for_mail)
        unseen = self._unseen([seat])[seat.game_id]
        return self._latest(self._heard_by(seat.who).filter(unseen, fit), most)

    def _unseen(self, seats: Sequence[Any]) -> dict[int, Q]:
        """For each seat's game, the entries since its last move or catch-up, less its visits."""
        own = dict(self._last_moves.filter(pk__in=[seat.pk for seat in seats]))
        return {
            seat.game_id: Q(
                *(~Q(pk__range=visit) for visit in seat.heard or ()),
                game_id=seat.game_id,
                pk__gt=max(seat.seen, own.get(seat.pk) or 0),
            )
            for seat in seats
        }

    @cached_property
    def _last_moves(self) -> Any:
        """Each seat's id, with that of the last entry that it made. Filter it before use."""
        made = self._entries.filter(seat=OuterRef("pk")).exclude(data__has_key=journal.INSTRUCTED)
        return self._seats.values_list("pk", Subquery(made.order_by("-pk").values("pk")[:1]))

    def talk(self, number: int, who: int, *, most: int) -> tuple[Event, ...]:
        """The latest out-of-character talk that this character was party to."""
        return self._latest(self._heard_by(who).filter(game_id=number, kind__in=journal.TALK), most)

    def lately(self, number: int, who: int, *, but: Iterable[str]) -> tuple[Event, ...]:
        """The latest that this character was told, less talk and these other kinds."""
        told = self._heard_by(who).filter(game_id=number)
        return self._latest(told.exclude(kind__in=[*journal.TALK, journal.NAME, *but]), MOST_LATELY)

    def has_ended(self, number: int) -> bool:
        """The caller checks that the game is readable."""
        return bool(self.state.game_model.objects.filter(pk=number).exclude(ended_at=None).exists())

    def ending(self, number: int, who: int) -> tuple[Event, ...]:
        """The entry that tells how it ended, if any. The caller checks that it is readable."""
        return self._latest(self._heard_by(who).filter(game_id=number, kind=journal.ENDED), 1)

    def _heard_by(self, who: int, *, blocking: bool = True) -> Any:
        """For someone known not to be `blocking` anyone, the query is far quicker to build."""
        entries = self._entries.filter(journal.readable_by(who))
        if not blocking:
            return entries
        blocked = self._seats.filter(character_id__in=blocks.muted_by(who))
        theirs = Q(seat__in=blocked) & ~Q(kind__in=self.state.unblockable)
        joint = Q(kind__in=self.state.joint, game__in=blocked.values("game_id"))
        heard = entries.exclude(Q(kind__in=self.state.talk, seat__in=blocked))
        return heard.annotate(withheld=theirs | joint)

    def record(
        self, number: int, *, chapter: int | None = None, most: int | None = None
    ) -> tuple[Event, ...]:
        """The public record, or one chapter of it. The caller checks that the game is readable."""
        entries = self._entries.filter(journal.readable_by(None), game_id=number)
        if chapter is not None:
            entries = entries.filter(chapter=chapter)
        return journal.events_of(entries.order_by("pk")[:most])

    def seated(self, account: Any) -> set[int]:
        """The games in which an account plays, through any character or a linked account."""
        selves = [staff_actor(account), *map(actor_of, account.characters.all())]
        keys = {key for one in selves for key in one.players}
        theirs = Q(player__in=keys) | Q(character_id__in=[one.id for one in selves])
        return set(self._seats.filter(theirs, playing=True).values_list("game_id", flat=True))

    def own_actor(self, account: Any, number: int) -> Actor | None:
        """A character of this account's who may read the game even if it is private."""
        own = {character.id for character in account.characters.all()}
        if not self._seats.filter(game_id=number, character_id__in=own).exists():
            return None
        state = self.state.load(number)
        return next((s.actor for s in state.seats if s.who in own and state.access.admits(s)), None)

    def record_part(
        self, number: int, *, start: int | None = None, chapter: int | None = None, most: int
    ) -> tuple[Event, ...]:
        """Some of the public record: from an entry's number, or of a chapter, or the latest."""
        if chapter is not None:
            return self.record(number, chapter=chapter, most=most)
        entries = self._entries.filter(game_id=number, number__gte=start or 1)
        if start is None:
            return self._latest(entries, most, "-number")
        return journal.events_of(entries.order_by("number")[:most])

    def scenes(self, number: int) -> tuple[Event, ...]:
        """Those that are still attached. The caller checks that the game is readable."""
        entries = self._entries.filter(game_id=number, kind=journal.SCENE).exclude(text="")
        return journal.events_of(entries.order_by("pk"))

    def epilogues_due(self, who: int) -> dict[int, str]:
        """The titles of the last few games to end without this character's epilogue, in order."""
        lately = timezone.now() - EPILOGUE_OFFERED
        due = self._without_epilogue.filter(character_id=who, game__ended_at__gt=lately)
        return dict(list(due[:MOST_EPILOGUES])[::-1])

    @cached_property
    def _without_epilogue(self) -> Any:
        """Built once, as that takes longer than running it. Filter it before use."""
        seats = self._seats.filter(
            live=False,
            playing=True,
            epilogue="",
            game__practice=False,
            game__begun_at__isnull=False,
        )
        return seats.order_by("-game__ended_at", "-game_id").values_list("game_id", "game__title")

    def for_staff(self, state: AnyState, staff: Actor, *, seated: bool) -> Any:
        """The entries that a member of staff may read.

        Only an appeal among them has one reader, its author. Staff who take part in the game, or
        are known to be `seated`, get only what they could read as players.
        """
        require_staff(staff)
        if seated or appeals.took_part(state, staff):
            readable = journal.readable_by(staff.id)
        else:
            readable = journal.readable_by(None) | self.open_to_staff(state, staff)
        author = Concat(Value(","), "seat__character_id", Value(","), output_field=TextField())
        shared = ~Q(readers=F("author")) | Q(kind__in=journal.APPEALS)
        return self._entries.alias(author=author).filter(readable, shared, game_id=state.number)

    def open_to_staff(self, state: AnyState, staff: Actor) -> Q:
        """The private entries that this member of staff may read, if they don't play."""
        return Q(kind__in=[*journal.TALK, *journal.APPEALS])

    def queue(self) -> list[QueueItem]:
        """For staff: the games that are appealed, flagged or overdue, oldest first."""
        now, flags = timezone.now(), self.flagged()
        running = self._seats.filter(self.timed, awaited_since__isnull=False, game__paused_at=None)
        overdue: dict[int, list[tuple[datetime, str]]] = {}
        rows = running.order_by("pk").values_list("game_id", "game__terms", "awaited_since", "name")
        for number, terms, since, name in rows:
            if now - since >= wait_under(terms):
                overdue.setdefault(number, []).append((since, name))
        games = self.state.game_model.objects.filter(
            Q(appealed_at__isnull=False) | Q(pk__in=[*overdue, *flags]), practice=False
        )
        found = []
        for game in games:
            flagged_at, flag = flags.get(game.pk, (None, ""))
            late = overdue.get(game.pk, [])
            times = [game.appealed_at, flagged_at, *(since for since, _ in late)]
            found.append(
                QueueItem(
                    number=game.pk,
                    title=game.title,
                    since=min(filter(None, times)),
                    appealed=game.appealed_at is not None,
                    awaited=tuple(name for _, name in late),
                    flag=flag,
                )
            )
        return sorted(found, key=lambda item: item.since)

    def flagged(self) -> dict[int, tuple[datetime, str]]:
        """The games that are in the queue for a reason of their own: since when, and why."""
        return {}

    @staticmethod
    def _latest(entries: Any, most: int, order: str = "-pk") -> tuple[Event, ...]:
        rows = list(entries.order_by(order)[:most])[::-1]
        return tuple(
            event.withheld() if getattr(row, "withheld", False) else event
            for row, event in zip(rows, journal.events_of(rows), strict=True)
        )

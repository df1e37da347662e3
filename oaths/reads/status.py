"""Where a story stands now, for one viewer. The cost doesn't grow with its history."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from parley.core.people import Actor
from parley.core.record.journal import News

from .. import conf
from ..journal import Kind
from ..models import Seat
from ..rules import cards, contest
from ..rules.moves import Move
from ..rules.vocabulary import Phase
from ..state import StoryState
from . import parts, seats
from .parts import ConflictView, Holding, Names, PlayerView
from .queries import joinable
from .seats import OpenStep
from .steps import open_steps

_OF_AN_INVITATION = (Kind.DOOR, Kind.TERMS, Kind.LENGTH, Kind.PREMISE)


@dataclass(frozen=True)
class Wait:
    name: str
    since: datetime
    waited: timedelta
    until: datetime | None  # When others may go on, unless that time has come.


@dataclass(frozen=True)
class Mine:
    """Secret: what only the viewer knows."""

    name: str
    host: bool
    purse: tuple[Holding, ...]
    conflict: int | None
    may_bid: bool
    must_bid_own: bool
    bid: Mapping[str, int] | None
    description: str
    peek_offered: bool  # The opponent has asked to peek.
    spoils: Mapping[str, str]  # After a peek: the card that each player stands to lose, or "".
    may_face: tuple[str, ...]
    claimable: tuple[str, ...]  # The Aspects that they could fulfil, or use as leverage.
    notes_left: int
    unread_notes: int
    awaited_since: datetime | None
    invited: tuple[str, ...]  # For the host: who has yet to answer an invitation.
    asking: tuple[str, ...]  # And who asks for a seat.
    may_object: bool
    may_nudge: bool
    cooling: timedelta | None  # Until they may repeat an objection that went unplayed.


@dataclass(frozen=True)
class Status:
    number: int
    title: str
    heading: str
    rules: str
    phase: str
    practice: bool
    private: bool
    sample: bool
    joinable: bool
    premise: str
    terms: Mapping[str, Any]  # Every term, with None for one that is off.
    term_lines: tuple[str, ...]  # A sentence for each that is on.
    term_rows: tuple[tuple[str, str], ...]  # Every term as typed, beside its sentence.
    term_wording: str  # The standard ones in brief, and any others in full.
    begun: bool
    closing: bool
    act: int  # 0 without a length.
    acts: int
    length: int | None
    finished: int
    aspect_cards: int
    seats_needed: int
    rematches_allowed: bool
    published: int
    players: tuple[PlayerView, ...]
    conflicts: tuple[ConflictView, ...]  # The open ones.
    overlooked: tuple[str, ...]  # Who has not had a scene lately, longest first.
    awaited: tuple[Wait, ...]
    #: Who is on holiday, and until when. Only those who take part are shown it.
    holidays: Mapping[str, datetime]
    me: Mine | None
    steps: tuple[OpenStep, ...]
    #: Secret: "invited", "asking", "barred", or "outside" for one who may no longer read it.
    door: str = ""
    door_since: datetime | None = None  # A request or an invitation waits for their answer.


def status(number: int, viewer: Actor | None) -> Status:
    story = StoryState.readable(number, viewer)
    return status_of(story, viewer.id if viewer else None)


def status_after(news: News, who: int) -> Status:
    """The status once a move is made, from the rows that the move had loaded."""
    return _for_viewer(news.view(_for_anyone), news.state, news.state.find(who))


def onlooker(news: News, who: int) -> bool:
    """Did this move only tell them of other people's business, and free or hold nobody for them?"""
    seat = news.state.find(who)
    if seat and seat.invited:
        return not any(e.kind in _OF_AN_INVITATION for e in news.events if e.reaches(who))
    free = bool(seat and seat.playing and not seat.held_by)
    if free and any(event.kind == Kind.OBJECTED for event in news.events):
        return False
    conflicts = [news.state.loaded.get(e.chapter) for e in news.events if e.reaches(who)]
    return all(
        conflict and not (seat and conflict.side(seat)) and not (free and conflict.row.closed_at)
        for conflict in conflicts
    )


def status_of(story: StoryState, who: int | None) -> Status:
    return _for_viewer(_for_anyone(story), story, story.find(who))


def _for_viewer(public: Status, story: StoryState, seat: Seat | None) -> Status:
    me = _mine(story, seat, story.handles()) if seat and seat.playing else None
    unanswered = [seat] if seat and seat.invited else seats.requests(story, seat) if seat else []
    return replace(
        public,
        me=me,
        steps=open_steps(story, seat),
        door=_door(story, seat) if seat and not seat.playing else "",
        door_since=unanswered[0].door_at if unanswered else None,
    )


def _door(story: StoryState, seat: Seat) -> str:
    if seat.door_at:
        return "invited" if seat.invited else "asking"
    if not story.access.visible:
        return "outside"
    return "barred" if seat.barred and story.phase is Phase.GATHERING else ""


def _for_anyone(story: StoryState) -> Status:
    game, names, players = story.game, story.handles(), story.players
    playing = game.phase == Phase.PLAYING
    overlooked = [
        player
        for player in sorted(players, key=lambda player: player.last_scene)
        if playing
        and not (player.held_by or player.absent)
        and contest.overlooked(game.finished - player.last_scene, len(players))
    ]
    return Status(
        number=story.number,
        title=game.title,
        heading=story.heading,
        rules=str(game.rules),
        phase=str(game.phase),
        practice=game.practice,
        private=game.private,
        sample=game.sample,
        joinable=joinable(game, players=len(story.players)),
        premise=game.premise,
        terms=story.term_values,
        term_lines=story.term_lines,
        term_rows=tuple(story.term_table.rows(story.terms)),
        term_wording=story.term_wording,
        begun=game.begun_at is not None,
        closing=playing and bool(game.ending),
        act=game.act if game.length else 0,
        acts=conf.ACTS(),
        length=game.length,
        finished=game.finished,
        aspect_cards=game.aspect_cards,
        seats_needed=max(conf.MIN_PLAYERS() - len(players), 0),
        rematches_allowed=playing and not game.ending and story.rematches_allowed,
        published=game.published,
        players=parts.player_views(story, names),
        conflicts=tuple(parts.conflict_view(conflict, names) for conflict in story.conflicts),
        overlooked=tuple(names[player.pk] for player in overlooked),
        awaited=tuple(
            Wait(
                names[p.pk],
                p.awaited_since,
                story.waits.waited_on(p),
                _until(story, p.awaited_since),
            )
            for p in players
            if p.awaited_since
        ),
        holidays={names[p.pk]: back for p in players if (back := story.waits.on_holiday(p))},
        me=None,
        steps=(),
    )


def _until(story: StoryState, since: datetime) -> datetime | None:
    return since + story.waits.wait if since + story.waits.wait > story.now else None


def _mine(story: StoryState, seat: Seat, names: Names) -> Mine:
    game, conflict = story.game, story.conflict_of(seat)
    side = conflict.side(seat) if conflict else None
    peeked = conflict.sides if conflict and conflict.row.peeked else ()
    free = game.phase == Phase.PLAYING and not (game.ending or seat.held_by)
    bars = story.opponents(seat) if free else {}
    waiting = story.at_the_door if seat.host else []
    door = story.door_handles() if waiting else {}
    return Mine(
        name=names[seat.pk],
        host=seat.host,
        purse=parts.holdings(story, seat, names),
        conflict=seat.held_by,
        may_bid=any(o.move is Move.BID and not o.bar for o in story.options_of(seat)),
        must_bid_own=bool(side and side.initiator),
        bid=dict(cards.ordered(side.bid)) if side and side.sealed else None,
        description=side.description if side else "",
        peek_offered=bool(conflict and side and conflict.other(side).asked_peek),
        spoils={names[each.seat_id]: each.spoils for each in peeked},
        may_face=tuple(names[other.pk] for other, bar in bars.items() if not bar),
        claimable=tuple(oath.aspect for oath in story.claimable(seat)),
        notes_left=story.notes_left(seat),
        unread_notes=game.posted - seat.board_seen,
        awaited_since=seat.awaited_since,
        invited=tuple(door[each.pk] for each in waiting if each.invited),
        asking=tuple(door[each.pk] for each in waiting if each.asking),
        may_object=seat.may_object,
        may_nudge=any(story.waits.worth_nudging(other) for other in story.players if other != seat),
        cooling=min(filter(None, (story.cooling(seat, other) for other in bars)), default=None),
    )

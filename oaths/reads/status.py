"""Where a story stands now, for one viewer. The cost doesn't grow with its history."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from parley.core.journal import News
from parley.core.people import Actor

from .. import conf, moves
from ..models import Seat
from ..prompts import Prompt, prompts
from ..rules import cards, contest
from ..rules.terms import Phase
from ..table import StoryTable
from . import parts
from .parts import ConflictView, Holding, Names, PlayerView


@dataclass(frozen=True)
class Wait:
    name: str
    since: datetime
    waited: timedelta
    overdue: bool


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


@dataclass(frozen=True)
class Status:
    number: int
    title: str
    rules: str
    phase: str
    practice: bool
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
    me: Mine | None
    prompts: tuple[Prompt, ...]


def status(number: int, viewer: Actor | None) -> Status:
    table = parts.readable(number, viewer)
    return status_of(table, table.find(viewer.id) if viewer else None)


def status_after(news: News, who: int) -> Status:
    """The status once a move is made, from the rows that the move had loaded."""
    return _for_viewer(news.shared(_for_anyone), news.table, news.table.find(who))


def onlooker(news: News, who: int) -> bool:
    """Did this move only tell them of other people's conflicts, and free nobody for them?"""
    seat = news.table.find(who)
    free = bool(seat and seat.playing and not seat.held_by)
    scenes = [news.table.staged.get(e.chapter) for e in news.events if e.reaches(who)]
    return all(
        scene and not (seat and scene.side(seat)) and not (free and scene.conflict.closed_at)
        for scene in scenes
    )


def status_of(table: StoryTable, seat: Seat | None) -> Status:
    return _for_viewer(_for_anyone(table), table, seat)


def _for_viewer(public: Status, table: StoryTable, seat: Seat | None) -> Status:
    me = _mine(table, seat, table.handles()) if seat and seat.playing else None
    return replace(public, me=me, prompts=tuple(prompts(table, seat)))


def _for_anyone(table: StoryTable) -> Status:
    story, names, players = table.game, table.handles(), table.players
    playing = story.phase == Phase.PLAYING
    overlooked = [
        player
        for player in sorted(players, key=lambda player: player.last_scene)
        if playing
        and not (player.held_by or player.absent)
        and contest.overlooked(story.finished - player.last_scene, len(players))
    ]
    return Status(
        number=table.number,
        title=story.title,
        rules=str(story.rules),
        phase=str(story.phase),
        practice=story.practice,
        begun=story.begun_at is not None,
        closing=playing and bool(story.ending),
        act=story.act if story.length else 0,
        acts=conf.ACTS(),
        length=story.length,
        finished=story.finished,
        aspect_cards=story.aspect_cards,
        seats_needed=max(conf.MIN_PLAYERS() - len(players), 0),
        rematches_allowed=playing and not story.ending and table.rematches_allowed,
        published=story.published,
        players=parts.player_views(table, names),
        conflicts=tuple(parts.conflict_view(scene, names) for scene in table.scenes),
        overlooked=tuple(names[player.pk] for player in overlooked),
        awaited=tuple(
            Wait(names[p.pk], p.awaited_since, table.waited_on(p), table.overdue(p))
            for p in players
            if p.awaited_since
        ),
        me=None,
        prompts=(),
    )


def _mine(table: StoryTable, seat: Seat, names: Names) -> Mine:
    story, scene = table.game, table.scene_of(seat)
    side = scene.side(seat) if scene else None
    peeked = scene.sides if scene and scene.conflict.peeked else ()
    free = story.phase == Phase.PLAYING and not (story.ending or seat.held_by)
    bars = table.opponents(seat) if free else {}
    return Mine(
        name=names[seat.pk],
        host=seat.host,
        purse=parts.holdings(table, seat, names),
        conflict=seat.held_by,
        may_bid=any(o.move is moves.Move.BID and not o.bar for o in table.options(seat)),
        must_bid_own=bool(side and side.initiator),
        bid=dict(cards.ordered(side.bid)) if side and side.sealed else None,
        description=side.description if side else "",
        peek_offered=bool(scene and side and scene.other(side).asked_peek),
        spoils={names[each.seat_id]: each.spoils for each in peeked},
        may_face=tuple(names[other.pk] for other, bar in bars.items() if not bar),
        claimable=tuple(oath.aspect for oath in table.claimable(seat)),
        notes_left=table.notes_left(seat),
        unread_notes=story.posted - seat.board_seen,
        awaited_since=seat.awaited_since,
    )

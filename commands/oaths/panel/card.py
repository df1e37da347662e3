"""One story in the panel's message."""

from collections.abc import Iterator, Mapping, Sequence

from oaths.journal import Kind
from oaths.reads import ConflictView, Mine, Status
from oaths.rules.moves import Move
from oaths.rules.vocabulary import Phase
from parley.core.record.journal import Event
from parley.core.steps import Step

from ...panel.forms import Data
from ...panel.shared_pages import tabs
from ...panel.steps import GameInView, moment
from .. import screens

#: The rest of the card tells these.
_ON_THE_CARD = {Kind.CREATED, Kind.JOINED, Kind.PREMISE, Kind.BEGUN, Kind.DEALT, Kind.BID}
_OUTCOME = (Kind.JUDGED, Kind.CHOSE, Kind.CONCLUDED)


def card(place: GameInView, told: Sequence[Event]) -> Data:
    view: Status = place.view
    me, ended = view.me, view.phase == Phase.ENDED
    conflict = next((each for each in view.conflicts if me and each.number == me.conflict), None)
    extra = [*_answers(place, told), *_of_the_moment(view)]
    return {
        "title": view.title,
        "practice": view.practice,
        "sample": view.sample,
        "private": view.private,
        "premise": view.premise,
        "terms": dict(view.terms),
        "term_lines": list(view.term_lines),
        "begun": view.begun,
        "phase": view.phase,
        "rules": view.rules,
        "players": [
            {
                "name": player.name,
                "rgb": player.rgb,
                "purse_size": player.purse_size,
                "holiday_until": moment(view.holidays.get(player.name)) if me else None,
            }
            for player in view.players
            if not player.left
        ],
        "me": _own(me) if me else None,
        "conflict": _conflict(conflict) if conflict else None,
        "passage": _passage(conflict.number if conflict else 0, _unrepeated(view, told)),
        "bidding": _bidding(me, conflict, place) if me and me.may_bid and conflict else None,
        "stage": "Ended" if ended else screens.progress(view).removesuffix("."),
        "result": screens.progress(view) if ended else None,
        "extra_steps": [place.described(step) for step in extra],
        "pages": tabs(
            record="Record",
            talk="Talk",
            board=f"Board ({me.unread_notes} new)" if me and me.unread_notes else "Board",
            oaths="Oaths",
            overview="Terms",
            options="Options",
        ),
    }


def _unrepeated(view: Status, told: Sequence[Event]) -> list[Event]:
    """Less the thread that the card's own form shows."""
    offered = [each.step.given.get("note") for each in view.steps]
    return [e for e in told if e.kind != Kind.THREAD or e.data["note"] not in offered]


def _passage(own: int, told: Sequence[Event]) -> list[Event]:
    """Their `own` open conflict, or else the latest, with what has happened since outside any.

    How their last one came out stays until they are in another, whatever others play meanwhile.
    """
    chapter = own or max((event.chapter for event in told), default=0)
    last = own or max((event.chapter for event in told if event.kind == Kind.BID), default=0)
    dealt = [at for at, event in enumerate(told) if event.kind == Kind.BEGUN]
    start = next((at for at, e in enumerate(told) if chapter == e.chapter != 0), max(dealt or [0]))
    parties = {event.by for event in told if event.chapter == chapter}
    claims = [e for e in told[:start] if e.kind == Kind.ASSERTED and e.by in parties]
    claim = [e for e in claims[-1:] if e.by != told[start].by]
    return [
        event
        for at, event in enumerate(told)
        if event in claim
        or (event.chapter == last and event.kind in _OUTCOME)
        or (at >= start and event.chapter in (0, chapter) and event.kind not in _ON_THE_CARD)
    ]


def _answers(place: GameInView, told: Sequence[Event]) -> Iterator[Step]:
    """For each recent question about their cards that they have not answered since."""
    view, me = place.view, place.viewer.actor
    theirs_or_answered = (
        e for e in told if e.kind == Kind.ASKED and ("question" in e.data) != (e.by == me.name)
    )
    latest = {event.readers: event for event in theirs_or_answered}
    for each in view.players if view.phase == Phase.PLAYING else ():
        asked = latest.get(frozenset((me.id, each.who)))
        if asked and "question" in asked.data and not each.left:
            yield Step(Move.ANSWER, f"Answer {each.name}", about=asked.text, player=each.name)


def _of_the_moment(view: Status) -> list[Step]:
    """Steps that the prompt leaves to help, and that belong on the card just now."""
    if view.practice or not (view.me and view.me.host and view.phase == Phase.GATHERING):
        return []
    return [*([Step(Move.PREMISE)] if not view.premise else []), Step(Move.INVITE)]


def _own(me: Mine) -> Data:
    return {
        "name": me.name,
        "purse": [
            {
                "aspect": held.aspect,
                "count": held.count,
                "biddable": held.biddable,
                "owner": held.owner,
                "own": held.own,
            }
            for held in me.purse
        ],
        "bid": None if me.bid is None else _cards(me.bid),
        "description": me.description,
        "spoils": [{"name": name, "aspect": aspect} for name, aspect in me.spoils.items()],
    }


def _conflict(conflict: ConflictView) -> Data:
    return {
        "number": conflict.number,
        "step": str(conflict.phase),
        "standing": conflict.standing,
        "claim": conflict.claim,
        "objection": conflict.objection,
        "winner": conflict.winner,
        "sides": [
            {
                "name": side.name,
                "sealed": side.sealed,
                "revealed": side.revealed,
                "shown": _cards(side.shown),
            }
            for side in conflict.sides
        ],
    }


def _bidding(me: Mine, conflict: ConflictView, place: GameInView) -> Data:
    return {
        "command": place.command(Step(Move.BID, asks=())),
        "needs_own": me.must_bid_own,
        "final": conflict.final_for(me.name),
        "step": place.described(Step(Move.BID)),
    }


def _cards(cards: Mapping[str, int]) -> list[Data]:
    return [{"aspect": aspect, "count": count} for aspect, count in cards.items()]

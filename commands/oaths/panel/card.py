"""One story in the panel's message."""

from collections.abc import Mapping

from oaths.reads import ConflictView, Mine, Status
from oaths.rules.moves import Move
from oaths.rules.vocabulary import Phase
from parley.core.steps import Step

from ...panel.forms import Data
from ...panel.shared_pages import tabs
from ...panel.steps import Place, moment
from .. import screens


def card(place: Place) -> Data:
    view: Status = place.view
    me, ended = view.me, view.phase == Phase.ENDED
    conflict = next((each for each in view.conflicts if me and each.number == me.conflict), None)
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
        "bidding": _bidding(me, conflict, place) if me and me.may_bid and conflict else None,
        "stage": "Ended" if ended else screens.progress(view).removesuffix("."),
        "result": screens.progress(view) if ended else None,
        "extra_steps": [place.described(step) for step in _of_the_moment(view)],
        "pages": tabs(
            record="Record",
            talk="Talk",
            board=f"Board ({me.unread_notes} new)" if me and me.unread_notes else "Board",
            oaths="Oaths",
            overview="Terms",
            options="More",
        ),
    }


def _of_the_moment(view: Status) -> list[Step]:
    """Steps that the prompt leaves to help, and that belong on the card just now."""
    if view.practice or not (view.me and view.me.host and view.phase == Phase.GATHERING):
        return []
    return [*[Step(Move.PREMISE)] * (not view.premise), Step(Move.INVITE)]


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


def _bidding(me: Mine, conflict: ConflictView, place: Place) -> Data:
    return {
        "command": place.command(Step(Move.BID, asks=())),
        "needs_own": me.must_bid_own,
        "final": conflict.final_for(me.name),
        "step": place.described(Step(Move.BID)),
    }


def _cards(cards: Mapping[str, int]) -> list[Data]:
    return [{"aspect": aspect, "count": count} for aspect, count in cards.items()]

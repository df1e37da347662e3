"""Wars and stories as JSON. Outside programs rely on every key here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from oaths import reads as story_reads
from oaths.journal import Kind as StoryKind
from parley.core import journal
from parley.core.journal import Event
from wars import reads as war_reads
from wars.rules.result import Result

from .presenters import telling

Json = dict[str, Any]


def war(whole: war_reads.Excerpt, cashouts: Sequence[war_reads.CashOut]) -> Json:
    document, status, events = whole.document, whole.document.status, whole.window.events
    names = [side.first_name for side in status.sides]
    return {
        "number": status.number,
        "title": status.title,
        "phase": status.phase,
        "sample": status.sample,
        **_result(status.result, names),
        "won": document.won or None,
        "last_word": whole.last_word or None,
        "contract": dict(document.contract),
        "terms": dict(status.terms),
        "sides": [
            {
                "name": side.first_name,
                "title": side.title or None,
                "captain": side.captain.name,
                "stand_in": side.stand_in,
                "score": side.score,
                "chest": side.chest,
                "members": [member.name for member in side.members],
            }
            for side in status.sides
        ],
        "turns": [_turn(turn, names[turn.offense]) for turn in document.turns],
        "cashouts": [{**asdict(each), "side": names[each.side]} for each in cashouts],
        "adjustments": [
            {"turn": event.chapter, "side": names[event.data["side"]], "points": points}
            for event in events
            if event.kind == journal.STAFF and (points := event.data.get("points"))
        ],
        "rewards": dict(document.rewards),
        "consequences": [
            {"on": each.bearer, "turn": each.turn, "text": each.text, "resolved": each.resolved}
            for each in whole.aftermath.consequences
        ],
        **_prose(events, "turn"),
    }


def _prose(events: Sequence[Event], chapter: str) -> Json:
    """`chapter` is the key for the turn or conflict that each belongs to."""
    found: Json = {"poses": [], "scenes": [], "epilogues": []}
    lists = dict(zip((journal.POSED, journal.SCENE, journal.EPILOGUE), found.values(), strict=True))
    for told in telling.of(events):
        if (event := told.event).kind in lists and event.text:
            lists[event.kind].append(
                {
                    "by": event.by,
                    "at": event.at.isoformat(timespec="seconds"),
                    chapter: event.chapter or None,
                    **({"title": told.title} if told.title else {}),
                    "text": told.text,
                    "earlier": told.earlier,
                }
            )
    return found


def _result(result: Result | None, names: Sequence[str]) -> Json:
    """`winner` alone can't tell a draw from the win of a side that is called "draw"."""
    return {
        "winner": result and (result.winner if result.side is None else names[result.side]),
        "winning_side": result and result.side,
        "result": result and result.sentence,
    }


def _turn(turn: war_reads.TurnRecord, offense: str) -> Json:
    return {
        "number": turn.number,
        "offense": offense,
        "risk": turn.risk,
        "edge": turn.edge,
        "statement": turn.statement,
        "dice": turn.dice,
        "direct_points": turn.direct_points,
        "rolled": turn.rolled,
        "counters": turn.counters,
        "acts": [
            {"by": act.by, "bucket": act.bucket, "statement": act.statement} for act in turn.acts
        ],
        "succeeded": turn.succeeded,
        "facts": turn.facts,
        "pressed_by": turn.pressed_by or None,
        "facts_pressed_by": turn.facts_pressed_by or None,
        "facts_disputed": turn.disputed,
    }


def listed_war(listed: war_reads.Summary) -> Json:
    return {
        "number": listed.number,
        "title": listed.title,
        "phase": listed.phase,
        "sample": listed.sample,
        "turn": listed.turn,
        **_result(listed.result, listed.first_names),
        "sides": [
            {"name": name, "score": score}
            for name, (_, score) in zip(listed.first_names, listed.sides, strict=True)
        ],
    }


def story(document: story_reads.Document) -> Json:
    outcomes = defaultdict(list)
    for event in document.chronicle:
        if event.kind == StoryKind.CONCLUDED:
            outcomes[event.chapter].append({"by": event.by, "text": event.text})
    return {
        "number": document.number,
        "title": document.title,
        "rules": document.rules,
        "phase": document.phase,
        "sample": document.sample,
        "premise": document.premise or None,
        "terms": dict(document.terms),
        "players": [_player(player) for player in document.players],
        "conflicts": [
            {
                "number": conflict.number,
                "initiator": conflict.initiator.name,
                "resister": conflict.resister.name,
                "claim": conflict.claim or None,
                "objection": conflict.objection,
                "closed": conflict.closed,
                "winner": conflict.winner,
                "bids": conflict.bids,
                "outcomes": outcomes[conflict.number],
            }
            for conflict in document.conflicts
        ],
        "board": [
            {
                "number": note.number,
                "by": note.by,
                "text": note.text,
                "builds_on": None if note.builds_on in document.removed else note.builds_on,
            }
            for note in document.board
        ],
        **_prose(document.chronicle, "conflict"),
    }


def _player(player: story_reads.PlayerView) -> Json:
    return {
        "name": player.name,
        "purse_size": player.purse_size,
        "claim": player.claim or None,
        "oaths": [
            {
                "aspect": oath.aspect,
                "text": oath.text,
                "status": oath.status,
                "earlier": [wording.text for wording in oath.earlier],
            }
            for oath in player.oaths
        ],
    }


def listed_story(summary: story_reads.Summary) -> Json:
    return {
        "number": summary.number,
        "title": summary.title,
        "rules": summary.rules,
        "phase": summary.phase,
        "sample": summary.sample,
        "players": summary.players,
        "conflicts": summary.finished,
    }

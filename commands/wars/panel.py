"""One war in the panel's message."""

import hashlib
from datetime import timedelta

from django.utils import timezone

from parley.core import conf
from parley.core.people import Actor
from parley.core.steps import Step
from wars import reads
from wars.reads import ActView, Own
from wars.reads.prompt import acting
from wars.reads.status import Status, TurnView
from wars.rules import phases, terms
from wars.rules.counters import Counters
from wars.rules.moves import SHARED_TEXT, Move
from wars.rules.phases import PHASES

from ..panel.steps import Data, Place, moment
from . import screens

_UNROLLED = dict.fromkeys(("counters", "succeeds", "projected"))


def entry(view: Status, place: Place) -> Data:
    me, turn = view.me, view.turn
    return {
        "title": view.title,
        "practice": view.practice,
        "begun": view.begun,
        "phase": view.phase.value,
        "stage": screens.stage(view),
        "private": view.private,
        "terms": dict(view.terms),
        "term_lines": list(view.term_lines),
        "drafted_terms": _drafted_terms(view),
        "sides": [
            {
                "name": side.name,
                "title": side.title or None,
                "captain": side.captain.name,
                "stand_in": side.stand_in,
                "chest": side.chest,
                "score": side.score,
                "awaited": side.awaited_since is not None,
                "holiday_until": moment(side.captain.back_at) if me else None,
            }
            for side in view.sides
        ],
        "me": _own(me) if me else None,
        "turn": _turn(turn) if turn else None,
        "drafted_facts": view.drafted_facts or None,
        "moves": [_act(act, place) for act in me.acts] if me else [],
        "more_steps": [place.described(step) for step in _captaincy(view)],
        "texts": [
            {
                "section": section,
                "text": me.drafts[section].text,
                "amended": view.begun and section != "facts" and me.drafts[section].changed,
                "editor": me.drafts[section].editor,
                "stamp": stamp,
                "limit": conf.SECTION_LENGTH(),
                "command": place.command(_writing(section)),
            }
            for section, stamp in stamps(view).items()
            if me
        ],
    }


def _own(me: Own) -> Data:
    ahead = me.ahead and {
        "turn": me.ahead.turn,
        "risk": me.ahead.risk.value,
        "using": me.ahead.using,
        "statement": me.ahead.statement,
    }
    return {"side": me.side, "captain": me.captain, "focus": me.focus, "declared_ahead": ahead}


def stamps(view: Status) -> dict[str, str]:
    """The texts that the viewer may write now, each with a mark that changes when it does."""
    found = {}
    for section, draft in view.me.drafts.items() if view.me else ():
        move = phases.editing(section)
        if PHASES.allows(view.phase, move) and (move is Move.EDIT_FACTS or _full_captain(view)):
            turn = view.turn.number if view.turn and move is Move.EDIT_FACTS else 0
            marked = f"{turn}:{draft.text}"
            found[section] = hashlib.sha256(marked.encode()).hexdigest()[:16]
    return found


def _drafted_terms(view: Status) -> str | None:
    contract = view.me and view.me.contract
    drafted = contract.drafted_terms if contract else None
    return None if drafted is None else terms.wording(drafted)


def _full_captain(view: Status) -> bool:
    return bool(view.me and view.me.captain and not view.sides[view.me.side].stand_in)


def _captaincy(view: Status) -> list[Step]:
    """What a captain may do at any time, and so is not prompted to."""
    if view.practice or not _full_captain(view):
        return []
    moves = [Move.TERMS, Move.SET_TERMS, Move.NAME, Move.INVITE, Move.DISMISS]
    moves += [Move.PUBLISH] * view.private
    return [Step(move) for move in moves if PHASES.allows(view.phase, move)]


def _turn(turn: TurnView) -> Data:
    return {
        "number": turn.number,
        "offense": turn.offense,
        "risk": turn.risk or None,
        "using": turn.using,
        "edge": turn.edge,
        "statement": turn.statement,
        "pressed": turn.pressed,
        **(_row(turn.counters, turn.projected) if turn.counters else _UNROLLED),
    }


def _row(row: Counters, projected: tuple[int, int] | None) -> Data:
    return {
        "counters": list(row),
        "succeeds": row.succeeds,
        "projected": projected and list(projected),
    }


def _act(act: ActView, place: Place) -> Data:
    return {
        "into": act.into.value,
        "command": place.command(acting(act.into)),
        **_row(act.counters, act.projected),
    }


def _writing(section: str) -> Step:
    return Step(phases.editing(section), asks=(SHARED_TEXT,), section=section)


def focus(viewer: Actor) -> Data:
    view, due = reads.focus(viewer), None
    if view.next_in is not None:
        # To the minute, so that building it twice gives the same message.
        due = (timezone.now() + view.next_in + timedelta(minutes=1)).replace(second=0)
    return {"balance": view.balance, "cap": view.cap, "next_at": moment(due)}

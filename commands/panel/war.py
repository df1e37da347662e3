"""One war in the panel's message."""

import hashlib

from wars.reads.state import Own, Status, TurnView
from wars.rules import counters, phases
from wars.rules.counters import Counters
from wars.rules.phases import Move

from ...core import conf
from ..wars import screens
from .steps import Data, Place


def entry(view: Status, place: Place) -> Data:
    me, turn = view.me, view.turn
    return {
        "title": view.title,
        "practice": view.practice,
        "begun": view.begun,
        "phase": view.phase.value,
        "stage": screens.stage(view),
        "sides": [
            {
                "name": side.name,
                "captain": side.captain.name,
                "score": side.score,
                "awaited": side.awaited_since is not None,
            }
            for side in view.sides
        ],
        "me": {"side": me.side, "captain": me.captain, "focus": me.focus} if me else None,
        "turn": _turn(turn) if turn else None,
        "moves": _moves(view, me, turn, place) if me and turn else [],
        "texts": [
            {
                "section": section,
                "text": me.drafts[section].text,
                "amended": view.begun and section != "facts" and me.drafts[section].changed,
                "editor": me.drafts[section].editor,
                "stamp": stamp,
                "limit": conf.SECTION_LENGTH(),
                "command": place.command(f"+war/{section} = ..."),
            }
            for section, stamp in stamps(view).items()
            if me
        ],
    }


def stamps(view: Status) -> dict[str, str]:
    """The texts that the viewer may write now, each with a mark that changes when it does."""
    found = {}
    for section, draft in view.me.drafts.items() if view.me else ():
        if phases.allows(view.phase, move := phases.editing(section)):
            turn = view.turn.number if view.turn and move is Move.EDIT_FACTS else 0
            marked = f"{turn}:{draft.text}"
            found[section] = hashlib.sha256(marked.encode()).hexdigest()[:16]
    return found


def _turn(turn: TurnView) -> Data:
    return {
        "number": turn.number,
        "offense": turn.offense,
        "risk": turn.risk or None,
        "using": turn.using,
        "edge": turn.edge,
        "statement": turn.statement,
        **(_row(turn.counters) if turn.counters else {"counters": None, "succeeds": None}),
    }


def _row(row: Counters) -> Data:
    return {"counters": list(row), "succeeds": row.succeeds}


def _moves(view: Status, me: Own, turn: TurnView, place: Place) -> list[Data]:
    if not (me.focus and turn.counters and phases.allows(view.phase, Move.ACT)):
        return []
    attacking = turn.offense == me.side
    return [
        {
            "into": into.value,
            "command": place.command(f"+war/act {into} = ..."),
            **_row(counters.move(turn.counters, into=into, attacking=attacking)),
        }
        for into in counters.possible_moves(turn.counters, attacking=attacking)
    ]

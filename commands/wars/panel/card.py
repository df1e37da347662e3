"""One war in the panel's message."""

import hashlib
from collections.abc import Iterator, Sequence
from datetime import timedelta

from django.utils import timezone

from parley.core.people import Actor
from parley.core.record.journal import Event
from parley.core.settings import conf
from parley.core.settings.renaming import left_out
from parley.core.steps import Step
from wars import reads
from wars.conf import terms_wording
from wars.journal import Kind
from wars.reads import ActView, Own
from wars.reads.prompt import acting
from wars.reads.status import Status, TurnView
from wars.rules import facts, phases
from wars.rules.counters import Counters
from wars.rules.moves import SHARED_TEXT, Move, Phase
from wars.rules.phases import PHASES

from ...output.spelling import spell
from ...panel.forms import Data
from ...panel.shared_pages import tabs
from ...panel.steps import GameInView, moment
from .. import screens

#: Signing a contract fixes a sheet, and so does joining a war that has begun.
SET_UP = Step(Move.SHEET, "Set up your sheet")


def full_captain(view: Status) -> bool:
    return bool(view.me and view.me.captain and not view.sides[view.me.side].stand_in)


def allowed(view: Status, *steps: Step) -> list[Step]:
    return [step for step in steps if view.allows(step.move)]


def writing(section: str, label: str = "") -> Step:
    return Step(phases.editing(section), label, asks=(SHARED_TEXT,), section=section)


def captaincy(view: Status) -> list[Step]:
    """What a captain may do at any time."""
    if view.practice or not (view.me and view.me.captain):
        return []
    moves = [Move.TERMS, Move.SET_TERMS, Move.NAME, Move.INVITE, Move.DISMISS]
    if not full_captain(view):
        moves = [Move.TERMS, Move.NAME, Move.INVITE]
    return allowed(view, *map(Step, moves + ([Move.PUBLISH] if view.private else [])))


def drafting(view: Status) -> list[Step]:
    """Changing the contract, or amending it."""
    if not (view.me and full_captain(view)):
        return []
    verb, drafts = "Amend" if view.begun else "Edit", view.me.texts
    steps = [
        writing(kind, f"{verb if drafts[kind] else 'Write'} the {kind}")
        for kind in ("conflict", "conditions")
    ]
    terms = [] if view.practice else [Step(Move.SET_TERMS, "Choose the terms")]
    return allowed(view, *steps, *terms)


def of_the_moment(view: Status) -> list[Step]:
    """Those that belong on the card just now."""
    me, set_up = view.me, [] if left_out(spell(SET_UP)) else [SET_UP]
    if me is None:
        return set_up if view.guest.invitation else []
    if view.practice:
        return []
    if not view.begun and view.phase is not Phase.ENDED:
        return [*drafting(view), *set_up]
    if not (view.phase is Phase.FACTS and view.turn):
        return []
    named = facts.parse(me.facts)
    theirs = any(fact.attacking != (view.turn.offense == me.side) for fact in named)
    return [
        *([Step(Move.NAME_FACT)] if me.facts_left else []),
        *([Step(Move.NULLIFY, "Cancel one of their facts")] if me.facts_left and theirs else []),
        *([Step(Move.STRIKE)] if named and me.captain else []),
    ]


_UNROLLED = dict.fromkeys(("counters", "succeeds", "projected"))
#: The rest of the card tells these.
_ON_THE_CARD = {
    *(Kind.ACCEPTED, Kind.SIGNED, Kind.VOIDED, Kind.BEGAN),
    *(Kind.CONTRACT, Kind.OPENED, Kind.OFFERED, Kind.SHOWN),
}


def card(place: GameInView, told: Sequence[Event]) -> Data:
    view: Status = place.view
    me, turn, passage = view.me, view.turn, [*_passage(view, told)]
    in_passage = [event.chapter for event in passage if event.kind == Kind.FACTS]
    return {
        "title": view.title,
        "practice": view.practice,
        "sample": view.sample,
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
        "passage": passage,
        "clock": place.local(screens.clock(view)) or None,
        "me": _own(me) if me else None,
        "turn": _turn(turn) if turn else None,
        "drafted_facts": view.drafted_facts or None,
        "standing": [
            {"title": title, "lines": lines}
            for title, lines in screens.standing(view, place.viewer.actor.id, in_passage).items()
        ],
        "moves": [_act(act, place) for act in me.acts] if me else [],
        "more_steps": [place.described(step) for step in captaincy(view)],
        "extra_steps": [place.described(step) for step in of_the_moment(view)],
        "pages": tabs(
            record="Record", talk="Talk", members="Sides", overview="Contract", options="Options"
        ),
        "result": view.result.sentence if view.result else None,
        "won": view.won or None,
        "texts": [
            {
                "section": section,
                "text": me.texts[section],
                "amended": view.begun and me.drafts[section].changed,
                "editor": me.drafts[section].editor,
                "stamp": stamp,
                "limit": conf.SECTION_LENGTH(),
                "lines": conf.SECTION_LINES(),
                "command": place.command(writing(section)),
            }
            for section, stamp in stamps(view).items()
            if me
        ],
    }


def _passage(view: Status, told: Sequence[Event]) -> Iterator[Event]:
    """From the latest attack on. Until that is rolled, the last turn's outcome stays above it."""
    start = Kind.SETTLED if view.phase is Phase.DECLARED else Kind.DECLARED
    starts = (at for at, event in enumerate(told) if event.kind == start)
    titles = [side.title for side in view.sides]
    for event in told[max(starts, default=0) :]:
        if event.kind not in _ON_THE_CARD:
            yield screens.as_news(event, titles)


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
    for section in view.me.texts if view.me else ():
        move = phases.editing(section)
        allowed = move is Move.EDIT_FACTS or full_captain(view)
        if view.me and allowed and PHASES.allows(view.phase, move):
            turn = view.turn.number if view.turn and move is Move.EDIT_FACTS else 0
            marked = f"{turn}:{view.me.texts[section]}"
            found[section] = hashlib.sha256(marked.encode()).hexdigest()[:16]
    return found


def _drafted_terms(view: Status) -> str | None:
    contract = view.me and view.me.contract
    drafted = contract.drafted_terms if contract else None
    return None if drafted is None else terms_wording(drafted)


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


def _act(act: ActView, place: GameInView) -> Data:
    return {
        "into": act.into.value,
        "command": place.command(acting(act.into)),
        "step": place.described(acting(act.into)),
        **_row(act.counters, act.projected),
    }


def focus(viewer: Actor) -> Data:
    view, due = reads.focus(viewer, ledger=False), None
    if view.next_in is not None:
        # To the minute, so that building it twice gives the same message.
        due = (timezone.now() + view.next_in + timedelta(minutes=1)).replace(second=0)
    return {"balance": view.balance, "cap": view.cap, "next_at": moment(due)}

"""The steps that a member may take without being prompted to, which a terminal leaves to help."""

from parley.core.settings.renaming import left_out
from parley.core.steps import Step
from wars.reads import Status
from wars.rules import facts, phases
from wars.rules.moves import SHARED_TEXT, Move
from wars.rules.vocabulary import Phase

from ...output.spelling import spell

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
    return allowed(view, *map(Step, moves + [Move.PUBLISH] * view.private))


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
        return set_up * bool(view.guest.invitation)
    if view.practice:
        return []
    if not view.begun and view.phase is not Phase.ENDED:
        return [*drafting(view), *set_up]
    if not (view.phase is Phase.FACTS and view.turn):
        return []
    named = facts.parse(me.facts)
    theirs = any(fact.attacking != (view.turn.offense == me.side) for fact in named)
    return [
        *[Step(Move.NAME_FACT)] * bool(me.facts_left),
        *[Step(Move.NULLIFY, "Cancel one of their facts")] * bool(me.facts_left and theirs),
        *[Step(Move.STRIKE)] * bool(named and me.captain),
    ]

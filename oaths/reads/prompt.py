"""What to tell one viewer of a story, and the steps to offer them."""

from collections.abc import Iterable

from parley.core import holidays, words
from parley.core.steps import Prompt, Step, Text, joined

from ..rules.moves import Move
from ..rules.phases import PAYING
from ..rules.vocabulary import Phase
from .offers import OpenStep
from .seats import recruiting
from .status import Mine, Status

MOST_STEPS = 5
#: Oaths to swear and betrayals add up, while any other steps that are owed offer a choice.
_ADDING = {Move.SWEAR, Move.PERSONAL, Move.TARGETED} | PAYING
_REMEDIES = (Move.CLAIM, Move.SKIP)
_AT_THE_DOOR = {
    "invited": "You are invited to play.",
    "asking": "You have asked for a seat, and the host has yet to answer.",
    "barred": "You can take a seat only if the host invites you.",
    "outside": "",
}


def first_steps() -> tuple[Step, ...]:
    """For someone who is in no story."""
    return Step(Move.LIST), Step(Move.NEW), Step(Move.PRACTICE)


def prompt(view: Status) -> Prompt:
    me, owed = view.me, [each for each in view.steps if each.owed]
    if owed:
        joiner = "and" if all(each.step.move in _ADDING for each in owed) else "or"
        notes = [joined("", ["Your move: ", _reasons(owed, joiner), "."])]
    else:
        notes = [_standing(view)]
    if extra := _reasons((each for each in view.steps if not each.owed), "or"):
        also = "also " if owed or (me and me.may_face) else ""
        notes.append(joined("", [f"You may {also}", extra, "."]))
    notes += _holidays(view) if me and view.phase != Phase.ENDED else ()
    steps = tuple(each.step for each in view.steps[:MOST_STEPS])
    if not owed and me and me.conflict:
        # While waiting, the first step must not be one that undoes or destroys something.
        skips = [step for step in steps if step.move in _REMEDIES]
        others = [step for step in steps if step.move not in _REMEDIES]
        steps = (*skips, Step(Move.CONFLICT), *(others if steps else [Step(Move.NUDGE)]))
    elif view.door == "asking":
        steps = (Step(Move.SHOW, number=view.number), *steps)
    since = (me.awaited_since if me else None) or view.door_since
    return Prompt(joined(" ", notes), steps or _idle_steps(view), since)


def _holidays(view: Status) -> list[Text]:
    own = view.me.name if view.me else ""
    return [
        holidays.notice(back, of="" if name == own else name)
        for name, back in view.holidays.items()
    ]


def _reasons(steps: Iterable[OpenStep], joiner: str) -> Text:
    reasons: list[Text] = []
    for each in steps:
        if each.why not in reasons:
            reasons.append(each.why)
    return joined(f", {joiner} ", reasons)


def _standing(view: Status) -> Text:
    me = view.me
    if view.door in _AT_THE_DOOR:
        return _AT_THE_DOOR[view.door]
    if view.phase == Phase.GATHERING:
        if view.seats_needed:
            needed = words.count(view.seats_needed, "more player")
            return f"The story needs {needed}. ", *recruiting(view.number, private=view.private)
        return f"The deal waits on {words.listed(wait.name for wait in view.awaited)}."
    if me is None or view.phase == Phase.ENDED:
        return ""
    for conflict in view.conflicts:
        if conflict.number == me.conflict:
            return f"Waiting on {words.listed(s.name for s in conflict.sides if s.awaited)}."
    if view.closing:
        return "The story ends when its open conflicts finish."
    return _between_conflicts(view, me)


def _between_conflicts(view: Status, me: Mine) -> str:
    if me.may_face:
        opening = "Say what you do, or object to what another does. " * (not view.finished)
        if any(player.claim for player in view.players if player.name == me.name):
            opening = "Your claim stands until someone objects. "
        return f"{opening}You may face {words.listed(me.may_face, 'or')}."
    if not me.may_object:
        return "You have left too many conflicts unplayed to object. Others may object to you."
    if me.cooling:
        return (
            f"Your objection went unplayed. You can make another in {words.time_left(me.cooling)}."
        )
    return "Nobody is free to face you until others have had a conflict."


def _idle_steps(view: Status) -> tuple[Step, ...]:
    if view.door in ("outside", "barred"):
        return first_steps()
    if (
        view.private
        and view.seats_needed
        and view.me
        and view.me.host
        and view.phase == Phase.GATHERING
    ):
        return Step(Move.INVITE), Step(Move.SHOW)
    if view.phase == Phase.ENDED:
        return (Step(Move.LOG),)
    if view.phase == Phase.GATHERING:
        return Step(Move.OATHS), Step(Move.SHOW)
    return Step(Move.BOARD), Step(Move.LOG)

"""What to tell one viewer of a story, in play or when they are away, and the steps to offer.

A prompt's note may tell of a purse, so nothing here is taken from one.
"""

from collections.abc import Iterable, Iterator

from parley.core import words
from parley.core.games import clocks
from parley.core.games import concerns as core
from parley.core.games.concerns import Concern, Cutoff, Reason
from parley.core.steps import (
    MOST_ADVISED,
    Lesson,
    Prompt,
    Proposal,
    Step,
    Text,
    joined,
    parts,
    plain,
    sentence_case,
)

from .. import options
from ..models import Seat
from ..rules.moves import Move
from ..rules.phases import PAYING
from ..rules.vocabulary import Phase
from ..state import StoryState
from . import seats
from .seats import OpenStep, recruiting
from .status import Mine, Status

MOST_TIPS = 3
#: Oaths to swear and betrayals add up, while any other steps that are owed offer a choice.
_ADDING = {Move.SWEAR, Move.PERSONAL, Move.TARGETED} | PAYING
_EVERY_CONFLICT = {Move.BID, Move.DESCRIBE, Move.CHOOSE, Move.CONCLUDE}
#: These are open so often, and need no answer, that a prompt doesn't speak of them.
_ROUTINE = {Move.BID, Move.WITHDRAW, Move.SUGGEST, Move.DICTATE, Move.SWEAR, Move.EPILOGUE}
_ROUTINE |= {Move.OBJECT, Move.ASSERT, Move.NOTE, Move.POST_OUTCOME, Move.JOIN, Move.LEAVE}
#: Someone of whom nothing is owed is led to these.
_OPENINGS = {Move.OBJECT, Move.ASSERT, Move.NOTE, Move.EPILOGUE, Move.JOIN, Move.FULFILL}
_OPENINGS |= {Move.LEVERAGE, Move.RETARGET, Move.RESWEAR}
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
    waits = not owed and me is not None and (me.conflict or view.phase == Phase.GATHERING)
    advised = [] if waits else owed or [each for each in view.steps if _leads(view, each.step)]
    if view.door == "invited":
        advised = list(view.steps)
    first, rest = advised[:MOST_ADVISED], [each for each in view.steps if each not in advised]
    joiner = "and" if all(each.step.move in _ADDING for each in owed) else "or"
    notes = [_move(first, joiner) if owed else _standing(view)]
    if not owed and (news := _reasons(filter(_worth_saying, first), "or")):
        notes.append(joined("", ["You may ", news, "."]))
    further = [*owed[MOST_ADVISED:], *filter(_worth_saying, [*advised[MOST_ADVISED:], *rest])]
    tips = tuple(Proposal(f"You may {plain(e.why)}.", (e.step,)) for e in further[:MOST_TIPS])
    notes += _holidays(view) if me and view.phase != Phase.ENDED else ()
    steps = [each.step for each in advised] or _idle_steps(view)
    since = (me.awaited_since if me else None) or view.door_since
    spare = [each.step for each in rest] + ([Step(Move.CONFLICT)] if me and me.conflict else [])
    return Prompt(tuple(notes), (*steps, *spare), since, tips=tips, advised=len(steps))


def _leads(view: Status, step: Step) -> bool:
    """Someone whose claim stands waits. Objecting drops it, which only another's claim is worth."""
    can_wait = step.move in (Move.OBJECT, Move.NOTE) and not step.about
    return step.move in _OPENINGS and not (can_wait and _has_claim(view))


def _has_claim(view: Status) -> bool:
    return any(each.claim for each in view.players if view.me and each.name == view.me.name)


def _move(owed: list[OpenStep], joiner: str) -> Text:
    note = joined("", ["Your move: ", _reasons(owed, joiner), "."])
    return Lesson(parts(note)) if owed[0].step.move in _EVERY_CONFLICT else note


def _worth_saying(each: OpenStep) -> bool:
    return bool(each.why) and each.step.move not in _ROUTINE


def _holidays(view: Status) -> list[Text]:
    own = view.me.name if view.me else ""
    return [
        clocks.holiday_notice(back, of="" if name == own else name)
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
        return _waiting(view, [wait.name for wait in view.awaited])
    if me is None or view.phase == Phase.ENDED:
        return ""
    for conflict in view.conflicts:
        if conflict.number == me.conflict:
            return _waiting(view, [side.name for side in conflict.sides if side.awaited])
    if view.closing:
        return "The story ends when its open conflicts finish."
    return _between_conflicts(view, me)


def _waiting(view: Status, names: list[str]) -> str:
    ends = [wait.until for wait in view.awaited if wait.name in names and wait.until]
    until = f" until {words.moment(max(ends))}" if ends and view.me and not view.practice else ""
    return f"Waiting on {words.listed(names)}{until}."


def _between_conflicts(view: Status, me: Mine) -> Text:
    if me.may_face:
        if _has_claim(view):
            return Lesson(["Your claim stands until someone objects, or you do."])
        return Lesson(["Say what you do, or object to what another does."])
    if not me.may_object:
        return "You have left too many conflicts unplayed to object. Others may object to you."
    if me.cooling:
        return f"Your objection went unplayed. You can make another in {words.span(me.cooling)}."
    return "Nobody is free to face you yet."


def _idle_steps(view: Status) -> list[Step]:
    if view.door in ("outside", "barred"):
        return list(first_steps())
    if view.phase == Phase.ENDED:
        return [Step(Move.LOG)]
    if view.me and view.me.host and view.private and view.seats_needed and not view.begun:
        return [Step(Move.INVITE)]
    return [Step(Move.NUDGE)] if view.me and view.me.may_nudge else []


_GATHERING = {"swear": "Swear your Oaths.", "start": "Deal the cards."}


def cutoff(story: StoryState, seat: Seat) -> Cutoff | None:
    return core.upcoming(story, _cutoffs(story, seat)) if seat.playing else None


def _cutoffs(story: StoryState, seat: Seat) -> Iterator[Cutoff]:
    if story.phase is Phase.PLAYING and not seat.host and (due := story.unseatable_at(seat)):
        yield Cutoff("unseat", due, "the host may unseat you, unless you play")
    if seat.host and len(story.players) > 1:
        yield Cutoff("host", story.host_idle_at, "another player may claim the host's seat")
    if seat.awaited_since and story.holding_up(seat):
        yield Cutoff("overdue", seat.awaited_since + story.waits.wait, "you may be skipped")


def concerns(story: StoryState, seat: Seat) -> list[Concern]:
    if story.phase is Phase.ENDED:
        return [*core.endings(story, seat)]
    if seat.invited:
        return [Concern(Reason.INVITED, "You are invited to take a seat.")]
    return (
        [*core.warnings(story, cutoff(story, seat)), *_of_player(story, seat)]
        if seat.playing
        else []
    )


def _of_player(story: StoryState, seat: Seat) -> Iterator[Concern]:
    if seat.awaited_since:
        yield Concern(Reason.WAITING, _owed(story, seat), "move", seat.awaited_for)
    if asking := words.listed(other.name for other in seats.requests(story, seat)):
        yield Concern(
            Reason.WAITING, f"Answer the request for a seat from {asking}.", "answer", asking
        )
    facing = (conflict.other(side).seat for conflict, side in story.parts(seat))
    if late := [o.name for o in facing if story.overdue(o) and story.may_skip(seat, o)]:
        yield Concern(Reason.WAITING, f"You may go on without {words.listed(late)}.", "skip")


def _owed(story: StoryState, seat: Seat) -> str:
    if story.phase is Phase.GATHERING:
        return _GATHERING[seat.awaited_for]
    duties = (duty.move.phrase for part in story.parts(seat) for duty in options.duties(*part))
    return sentence_case(f"{words.listed(dict.fromkeys(duties))}.")

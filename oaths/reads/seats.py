"""The steps that concern seats and terms: the host's, a claimant's and an outsider's."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from parley.core.steps import Exhibit, Step, Text, sentence_case

from .. import conf
from ..models import Seat
from ..rules.moves import Move
from ..rules.vocabulary import Phase
from ..state import StoryState


class OpenStep(NamedTuple):
    """`owed` means that others are waiting for it.

    `why` follows "You may", and is empty for the moves that are always there between conflicts.
    """

    step: Step
    why: Text
    owed: bool = False


def offer(move: Move, why: str = "", label: str = "", **given: Any) -> OpenStep:
    why = why or move.phrase
    return OpenStep(Step(move, label or sentence_case(why), **given), why)


def demand(move: Move, why: str = "", label: str = "", **given: Any) -> OpenStep:
    return offer(move, why, label, **given)._replace(owed=True)


def recruiting(number: int, *, private: bool) -> tuple[str | Step, ...]:
    """How a story gets more players."""
    if private:
        return "The host brings others in with ", Step(Move.INVITE), "."
    return "Others join with ", Step(Move.JOIN, number=number), "."


def of_outsider(story: StoryState, seat: Seat | None) -> Iterator[OpenStep]:
    number = story.number
    if seat and seat.invited:
        shown = [("The premise:", story.game.premise), ("The terms:", story.term_wording)]
        exhibits = tuple(Exhibit(title, text) for title, text in shown if text)
        yield offer(Move.JOIN, exhibits=exhibits, shown_by=Step(Move.SHOW), number=number)
        yield offer(Move.LEAVE, "decline", number=number)
    elif seat and seat.asking:
        yield offer(Move.LEAVE, "stop asking", number=number)
    elif not story.access.visible:
        if seat and not seat.consents and _publishing(story) and seat in story.must_consent():
            yield offer(Move.PUBLISH, number=number)
    elif story.phase is Phase.GATHERING and not (seat and seat.barred):
        yield offer(Move.JOIN, "ask for a seat" if story.by_invitation else "", number=number)


def requests(story: StoryState, seat: Seat) -> list[Seat]:
    """Those who wait for this player to say whether they may join."""
    return [other for other in story.at_the_door if other.asking] if seat.host else []


def answering(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    for other in requests(story, seat)[:1]:
        name = story.door_handles()[other.pk]
        if len(story.players) < conf.MAX_PLAYERS():
            yield offer(Move.INVITE, f"give {other.name} the seat that they ask for", player=name)
        yield offer(Move.DISMISS, f"turn {other.name} away", player=name)


def unseating(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    if not seat.host:
        return
    for other in story.players:
        if story.phase is Phase.GATHERING:
            due = story.overdue(other)
        else:
            due = story.may_unseat(other) and not story.pinned_down(other)
        if due and other != seat:
            why = "clear an empty seat" if other.gone else f"unseat {other.name}"
            yield offer(Move.UNSEAT, why, player=story.handles()[other.pk])


def claiming(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    if not seat.host and story.host_idle:
        gone = story.host is None or story.host.gone
        yield offer(Move.CLAIM, "take the empty host's seat" if gone else "")


def consenting(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    if not seat.consents and _publishing(story):
        yield offer(Move.PUBLISH, "agree to publish the story, as others wish")


def _publishing(story: StoryState) -> bool:
    return story.game.private and any(seat.consents for seat in story.seats)

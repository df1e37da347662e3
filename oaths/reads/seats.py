"""The steps that concern seats and terms: the host's, a claimant's and an outsider's."""

from collections.abc import Iterator

from parley.core.steps import Exhibit, Step, Text
from parley.core.terms import READERS

from .. import conf
from ..models import Seat
from ..rules.moves import Move
from ..rules.vocabulary import Phase
from ..state import StoryState
from .offers import OpenStep, offer


def recruiting(number: int, *, private: bool) -> tuple[str | Step, ...]:
    """How a story gets more players."""
    if private:
        return "The host brings others in with ", Step(Move.INVITE), "."
    return "Others join with ", Step(Move.JOIN, number=number), "."


def of_outsider(story: StoryState, seat: Seat | None) -> Iterator[OpenStep]:
    number = story.number
    if seat and seat.invited:
        lines = "\n".join(story.term_lines)
        shown = [("The premise:", story.game.premise), ("The terms:", lines)]
        exhibits = tuple(Exhibit(title, text) for title, text in shown if text)
        yield offer(Move.JOIN, exhibits=exhibits, shown_by=Step(Move.SHOW), number=number)
        yield offer(Move.LEAVE, "decline", number=number)
    elif seat and seat.asking:
        yield offer(Move.LEAVE, "stop asking", number=number)
    elif not story.visible:
        if seat and not seat.consents and _publishing(story) and seat in story.must_consent():
            yield offer(Move.PUBLISH, number=number)
    elif story.phase is Phase.GATHERING and not (seat and seat.barred):
        yield offer(Move.JOIN, "ask for a seat" * story.by_invitation, number=number)


def requests(story: StoryState, seat: Seat) -> list[Seat]:
    """Those who wait for this player to say whether they may join."""
    return [other for other in story.at_the_door if other.asking] if seat.host else []


def answering(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    for other in requests(story, seat)[:1]:
        name = story.door_handles()[other.pk]
        if len(story.players) < conf.MAX_PLAYERS():
            yield offer(Move.INVITE, f"give {other.name} the seat that they ask for", player=name)
        yield offer(Move.DISMISS, f"turn {other.name} away", player=name)


def standard_terms(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    """Until the host has chosen any terms but who may read."""
    unchosen = not story.game.terms_chosen and story.game.terms.keys() <= {READERS.name}
    if seat.host and unchosen and not story.game.length and not story.stood_in_for:
        why = "take the standard terms, which set the deal and the length"
        yield offer(Move.SET_TERMS, why, "Take the standard terms", terms="standard")


def unseating(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    if not seat.host or story.stood_in_for:
        return
    for other in story.players:
        if story.phase is Phase.GATHERING:
            due = story.overdue(other)
        else:
            due = story.may_unseat(other) and not story.pinned_down(other)
        if due and other != seat:
            why = "clear an empty seat" if other.gone else f"unseat {other.name}"
            yield offer(Move.UNSEAT, why, player=story.handles()[other.pk])


def taking_back(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    """Offered until the stand-in's time is up and the old host has played on regardless."""
    unaware = seat.deposed_at and (seat.played_at or seat.deposed_at) <= seat.deposed_at
    if unaware or story.stood_in_for == seat:
        yield offer(Move.CLAIM, "take the host's seat back")


def claiming(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    if not (seat.host or seat.deposed_at or seat.awaited_since) and story.host_idle:
        gone = story.host is None or story.host.gone
        yield offer(Move.CLAIM, "take the empty host's seat" * gone)


def consenting(story: StoryState, seat: Seat) -> Iterator[OpenStep]:
    if not seat.consents and _publishing(story):
        yield offer(Move.PUBLISH, "agree to publish the story, as others wish")


def _publishing(story: StoryState) -> bool:
    return story.game.private and any(seat.consents for seat in story.seats)


def alert(story: StoryState, seat: Seat | None) -> Text:
    """What a login must say first."""
    if seat and seat.playing and any(taking_back(story, seat)):
        take_back = Step(Move.CLAIM, number=story.number)
        return f"{story.host} has the host's seat in your place. ", take_back, " takes it back."
    return ""

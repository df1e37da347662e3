"""Getting a seat: joining, asking, being invited and being turned away.

Only the host and the player concerned hear of a request or an invitation.
"""

from contextlib import suppress
from itertools import count

from parley.core import limits, people
from parley.core.errors import Refusal
from parley.core.games import access
from parley.core.people import Actor, blocks, play_lock
from parley.core.steps import Step

from .. import conf
from ..journal import Kind
from ..models import Entry, Seat
from ..rules.moves import Move
from ..state import StoryState
from .base import hosting


def join(*, actor: Actor, number: int) -> None:
    """Take a seat, or ask for one where seats are by invitation."""
    with StoryState.move(number, actor) as story:
        if story.game.practice and not story.find(actor.id):
            raise story.missing(number)
        story.access.require_real()
        _require_seat_for(story, actor)
        known = story.find(actor.id)
        invited = bool(known and known.invited)
        if not invited and any(s.barred and _same_player(s, actor) for s in story.seats):
            raise Refusal(
                f"The host of {story.label} has turned you away, so you need an invitation.",
                Step(Move.LIST),
            )
        access.require_seat(story, actor.id)
        if invited or not story.by_invitation:
            _welcome(story, actor)
        else:
            _ask(story, actor)


def _ask(story: StoryState, actor: Actor) -> None:
    seat = story.sit(actor)
    if seat.asking:
        raise Refusal(f"You have asked already, and {story.host} has yet to answer.")
    seat.door_at = story.now
    _tell(story, seat, f"{seat.ref} asks the host, {story.host and story.host.ref}, for a seat.")


def invite(*, actor: Actor, number: int, whom: Actor) -> None:
    """Seat someone who has asked. Anyone else is offered a seat, and answers for themselves."""
    with hosting(number, actor, Move.INVITE) as story:
        if story.game.practice:
            raise Refusal("Nobody else can join a practice.")
        known = story.find(whom.id)
        if known and (known.playing or known.invited):
            has = "a seat" if known.playing else "an invitation"
            raise Refusal(f"{whom.name} has {has} already.")
        _require_vacancy(story)
        if known and known.asking:
            # What stops them now is their own business, so the host sees only an invitation.
            with suppress(Refusal):
                _require_seat_for(story, whom)
                _welcome(story, whom)
                return
        blocks.require_unblocked(actor, whom)
        play_lock.require_other(whom)
        # An invitation is the one entry of its kind with a text, which is the story's title.
        sent = Entry.objects.filter(game_id=number, kind=Kind.DOOR).exclude(text="")
        access.require_invitation(story, whom.id, sent=sent)
        seat = story.sit(whom)
        seat.invited, seat.barred, seat.door_at = True, False, story.now
        _tell(story, seat, f"{story.mover} invites {seat.ref} to take a seat in:", story.game.title)


def turn_away(story: StoryState, seat: Seat) -> None:
    """The host refuses a request, or takes an invitation back."""
    what = "invitation is taken back" if seat.invited else "request for a seat is refused"
    close_to(story, seat, f"{seat.ref}'s {what}.")
    seat.barred = True


def close_to(story: StoryState, seat: Seat, summary: str) -> None:
    _tell(story, seat, summary)
    seat.invited, seat.door_at, seat.chosen_at = False, None, None
    seat.untold = not people.online(seat.character_id)


def close(story: StoryState) -> None:
    """No more seats are to be had."""
    for seat in story.at_the_door:
        close_to(story, seat, f"The story goes on without {seat.ref}, who has no seat.")


def seat_computer(*, actor: Actor, number: int, name: str) -> Actor:
    """Seat a computer player in practice, or in a sample. Returns its actor."""
    with hosting(number, actor, Move.JOIN) as story:
        if not (story.game.practice or story.game.sample):
            raise Refusal("The computer plays only in practice.")
        _require_vacancy(story)
        computer = Actor(0, limits.name(name), f"computer:{len(story.seats)}")
        seat = _welcome(story, computer, computer=True)
    return seat.actor


def place(story: StoryState, actor: Actor, *, computer: bool = False) -> Seat:
    taken = {seat.place for seat in story.seats}
    seat = story.sit(actor, computer=computer)
    seat.place = next(place for place in count(1) if place not in taken)
    seat.playing, seat.watching = True, False
    seat.invited, seat.door_at = False, None
    return seat


def _welcome(story: StoryState, actor: Actor, *, computer: bool = False) -> Seat:
    if story.host and len(story.players) == 1:  # Silence at an empty table holds nobody up.
        story.host.played_at = story.now
    seat = place(story, actor, computer=computer)
    story.record(Kind.JOINED, f"{seat.ref} takes a seat.")
    return seat


def _tell(story: StoryState, seat: Seat, summary: str, text: str = "") -> None:
    story.record(Kind.DOOR, summary, text=text, to=filter(None, [seat, story.host]))


def _same_player(seat: Seat, actor: Actor) -> bool:
    return seat.who == actor.id or seat.player in actor.players


def _require_seat_for(story: StoryState, actor: Actor) -> None:
    story.require_open()
    if any(seat.who == actor.id for seat in story.players):
        raise Refusal(
            f"You have a seat in {story.label} already.", Step(Move.USE, number=story.number)
        )
    story.require(Move.JOIN)
    for seat in [*story.players, *(seat for seat in story.at_the_door if seat.asking)]:
        if seat.who != actor.id and _same_player(seat, actor):
            has = "has" if seat.playing else "has asked for"
            cause = f"Another of your characters {has} a seat there, and a player gets one."
            raise Refusal(cause, _instead(story))
    if blocks.shielded(actor, [seat.character_id for seat in story.players]):
        raise Refusal(f"A player in {story.label} is not available for that.", Step(Move.LIST))
    _require_vacancy(story, _instead(story))
    story.access.require_room(actor)


def _require_vacancy(story: StoryState, *steps: Step) -> None:
    if len(story.players) >= conf.MAX_PLAYERS():
        raise Refusal(f"{story.label} is full, with {len(story.players)} players.", *steps)


def _instead(story: StoryState) -> Step:
    return Step(Move.WATCH, number=story.number) if story.access.visible else Step(Move.LIST)

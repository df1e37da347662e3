"""Making a story, filling its seats, dealing, and the host's say over its length and end."""

from itertools import count

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step

from .. import conf, dice
from ..journal import Kind
from ..models import Seat
from ..rules import cards, dealing
from ..rules.moves import Move
from ..rules.vocabulary import Ending, Phase, RuleSet
from ..state import StoryState
from . import effects, pacing
from .base import hosting, playing


def create(
    *,
    actor: Actor,
    title: str,
    rules: str = RuleSet.SECOND,
    practice: bool = False,
    computer: bool = False,
) -> int:
    """Returns the new story's number. With `computer`, the host's seat has no character."""
    title = limits.name(title, "title")
    with StoryState.create(actor, title=title, rules=RuleSet(rules), practice=practice) as story:
        seat = _seat(story, actor, computer=computer)
        seat.host = True
        summary = f"{seat.name} hosts a new story, under the {rules} rules:"
        story.record(Kind.CREATED, summary, text=title)
    return story.number


def join(*, actor: Actor, number: int) -> None:
    with StoryState.move(number, actor) as story:
        story.require_readable(actor)
        if story.game.practice and not story.find(actor.id):
            raise story.missing(number)
        story.record(Kind.JOINED, f"{_seat(story, actor).name} takes a seat.")


def seat_computer(*, actor: Actor, number: int, name: str) -> Actor:
    """Seat a computer player in practice, or in a story that one hosts. Returns its actor."""
    with hosting(number, actor, Move.JOIN) as story:
        if not (story.game.practice or story.player(actor).computer):
            raise Refusal("The computer plays only in practice.")
        name = limits.name(name)
        seat = _seat(story, Actor(0, name, f"computer:{len(story.seats)}"), computer=True)
        story.record(Kind.JOINED, f"{seat.name} takes a seat.")
    return seat.actor


def _seat(story: StoryState, actor: Actor, *, computer: bool = False) -> Seat:
    story.require_open()
    watch = Step(Move.WATCH, number=story.number)
    if any(seat.who == actor.id for seat in story.players):
        raise Refusal(
            f"You have a seat in {story.label} already.", Step(Move.USE, number=story.number)
        )
    story.require(Move.JOIN)
    if any(seat.player in actor.players for seat in story.players):
        raise Refusal("Another of your characters has a seat there, and a player gets one.", watch)
    if len(story.players) >= conf.MAX_PLAYERS():
        raise Refusal(f"{story.label} is full, with {len(story.players)} players.", watch)
    if not computer:
        story.require_room(actor)
    taken = {seat.place for seat in story.seats}
    seat = story.sit(actor, computer=computer)
    seat.place = next(place for place in count(1) if place not in taken)
    seat.playing, seat.watching, seat.played_at = True, False, story.now
    return seat


def start(*, actor: Actor, number: int) -> None:
    with hosting(number, actor, Move.START) as story:
        deal(story)


def deal(story: StoryState) -> None:
    game, players = story.game, story.players
    story.require(Move.START)
    if len(players) < conf.MIN_PLAYERS():
        cause = f"A story needs {conf.MIN_PLAYERS()} players, and this has {len(players)}."
        raise Refusal((cause, " Others join with ", Step(Move.JOIN, number=story.number), "."))
    if late := [seat.name for seat in players if story.unsworn(seat)]:
        cause = f"{words.listed(late)} must finish swearing first."
        raise Refusal(cause, Step(Move.OATHS), Step(Move.NUDGE))
    each = game.aspect_cards = conf.ASPECT_CARDS()
    kept = min(conf.CARDS_KEPT(), each - 1)
    story.enter(Phase.PLAYING)
    game.begun_at = story.now
    owners = {oath.aspect: oath.seat.place for oath in story.oaths}
    purses = dealing.deal(owners, each=each, kept=kept, chance=dice.source)
    story.record(
        Kind.BEGUN,
        f"The cards are dealt, and the story begins. Of each Aspect's {each} cards, its owner "
        f"holds {kept} and the other players hold the rest.",
    )
    for seat in players:
        purse = purses[seat.place]
        summary = f"You are dealt {cards.written(purse)}."
        story.record(Kind.DEALT, summary, to=[seat], cards=effects.give(seat, purse))


def hand_host(*, actor: Actor, number: int, who: int) -> None:
    with hosting(number, actor, Move.HOST) as story:
        make_host(story, story.seated(who))


def make_host(story: StoryState, heir: Seat) -> None:
    if heir.host:
        raise Refusal(f"{heir.name} is the host already.")
    if heir.gone:
        raise Refusal(f"{heir.name} is no longer in the game.")
    for seat in story.seats:
        seat.host = seat == heir
    heir.played_at = story.now
    story.record(Kind.HOST, f"{heir.name} is now the host.")


def set_length(*, actor: Actor, number: int, conflicts: int | None) -> None:
    with hosting(number, actor, Move.LENGTH) as story:
        pace(story, conflicts)


def pace(story: StoryState, conflicts: int | None) -> None:
    game = story.game
    if game.ending:
        raise Refusal(f"{story.label} is drawing to a close already.")
    if conflicts is not None and not game.finished < conflicts <= conf.MAX_LENGTH():
        raise Refusal(
            f"The length must be from {game.finished + 1} to {conf.MAX_LENGTH()} conflicts.",
            Step(Move.LENGTH),
            Step(Move.LENGTH, "Set no length", conflicts="none"),
        )
    game.length = conflicts
    if conflicts is None:
        story.record(Kind.LENGTH, "The story has no set length.")
    else:
        story.record(Kind.LENGTH, f"The story will run for {words.count(conflicts, 'conflict')}.")


def end(*, actor: Actor, number: int) -> None:
    with hosting(number, actor, Move.END) as story:
        call_end(story)


def call_end(story: StoryState) -> None:
    if story.game.ending:
        raise Refusal(f"{story.label} ends as soon as its open conflicts finish.")
    pacing.call_end(story, Ending.CALLED)
    if story.game.phase == Phase.GATHERING:
        pacing.finish(story)


def stop_practice(*, actor: Actor, number: int) -> None:
    with StoryState.move(number, actor) as story:
        game = story.game
        if game.phase != Phase.ENDED:
            story.enter(Phase.ENDED)
            game.ending, game.ended_at = Ending.CALLED, story.now
        for seat in story.players:
            seat.playing = seat.computer  # The learner owes no epilogue.
        story.record(Kind.ENDED, f"{actor.name} stops the practice.", ending=str(game.ending))


def epilogue(*, actor: Actor, number: int, text: str) -> None:
    with playing(number, actor, Move.EPILOGUE) as (story, seat):
        if not story.game.begun_at:
            raise Refusal(f"{story.label} was called off before it began.", Step(Move.LIST))
        if seat.epilogue:
            raise Refusal("You have written your epilogue.", Step(Move.LOG))
        seat.epilogue = limits.statement(text, "epilogue")
        story.record(Kind.EPILOGUE, f"{seat.name}'s epilogue:", text=seat.epilogue)

"""Making a story, filling its seats, dealing, and the host's say over its length and end."""

from itertools import count

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import chance, conf
from ..journal import Kind
from ..models import Seat
from ..rules import cards, dealing
from ..rules.terms import Ending, Phase, RuleSet
from ..table import StoryTable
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
    with StoryTable.create(actor, title=title, rules=RuleSet(rules), practice=practice) as table:
        seat = _seat(table, actor, computer=computer)
        seat.host = True
        summary = f"{seat.name} hosts a new story, under the {rules} rules:"
        table.record(Kind.CREATED, summary, text=title)
    return table.number


def join(*, actor: Actor, number: int) -> None:
    with StoryTable.move(number, actor) as table:
        table.require_readable(actor)
        if table.game.practice and not table.find(actor.id):
            raise table.missing(number)
        table.record(Kind.JOINED, f"{_seat(table, actor).name} takes a seat.")


def seat_computer(*, actor: Actor, number: int, name: str) -> Actor:
    """Seat a computer player in practice, or in a story that one hosts. Returns its actor."""
    with hosting(number, actor) as table:
        if not (table.game.practice or table.player(actor).computer):
            raise Refusal("The computer plays only in practice.")
        name = limits.name(name)
        seat = _seat(table, Actor(0, name, f"computer:{len(table.seats)}"), computer=True)
        table.record(Kind.JOINED, f"{seat.name} takes a seat.")
    return seat.actor


def _seat(table: StoryTable, actor: Actor, *, computer: bool = False) -> Seat:
    table.require_open()
    watch = f"+story/watch {table.number}"
    if any(seat.who == actor.id for seat in table.players):
        raise Refusal(f"You have a seat in {table.label} already.", f"+story/use {table.number}")
    if table.game.phase != Phase.GATHERING:
        raise Refusal(f"The cards of {table.label} are dealt, so nobody can join.", watch)
    if any(seat.player in actor.players for seat in table.players):
        raise Refusal("Another of your characters has a seat there, and a player gets one.", watch)
    if len(table.players) >= conf.MAX_PLAYERS():
        raise Refusal(f"{table.label} is full, with {len(table.players)} players.", watch)
    if not computer:
        table.require_room(actor)
    taken = {seat.place for seat in table.seats}
    seat = table.sit(actor, computer=computer)
    seat.place = next(place for place in count(1) if place not in taken)
    seat.playing, seat.watching, seat.played_at = True, False, table.now
    return seat


def start(*, actor: Actor, number: int) -> None:
    with hosting(number, actor) as table:
        deal(table)


def deal(table: StoryTable) -> None:
    story, players = table.game, table.players
    if story.phase != Phase.GATHERING:
        raise Refusal(f"The cards of {table.label} are dealt already.")
    if len(players) < conf.MIN_PLAYERS():
        raise Refusal(
            f"A story needs {conf.MIN_PLAYERS()} players, and this has {len(players)}. "
            f"Others join with +story/join {table.number}."
        )
    if late := [seat.name for seat in players if table.unsworn(seat)]:
        raise Refusal(f"{words.listed(late)} must finish swearing first.", "+oath", "+story/nudge")
    each = story.aspect_cards = conf.ASPECT_CARDS()
    kept = min(conf.CARDS_KEPT(), each - 1)
    story.phase, story.begun_at = Phase.PLAYING, table.now
    owners = {oath.aspect: oath.seat.place for oath in table.oaths}
    purses = dealing.deal(owners, each=each, kept=kept, chance=chance.source)
    table.record(
        Kind.BEGUN,
        f"The cards are dealt, and the story begins. Of each Aspect's {each} cards, its owner "
        f"holds {kept} and the other players hold the rest.",
    )
    for seat in players:
        purse = purses[seat.place]
        summary = f"You are dealt {cards.written(purse)}."
        table.record(Kind.DEALT, summary, to=[seat], cards=effects.give(seat, purse))


def hand_host(*, actor: Actor, number: int, player: str) -> None:
    with hosting(number, actor) as table:
        make_host(table, table.named(player, "+story/host <player>"))


def make_host(table: StoryTable, heir: Seat) -> None:
    if heir.host:
        raise Refusal(f"{heir.name} is the host already.")
    if heir.gone:
        raise Refusal(f"{heir.name} is no longer in the game.")
    for seat in table.seats:
        seat.host = seat == heir
    heir.played_at = table.now
    table.record(Kind.HOST, f"{heir.name} is now the host.")


def set_length(*, actor: Actor, number: int, conflicts: int | None) -> None:
    with hosting(number, actor) as table:
        pace(table, conflicts)


def pace(table: StoryTable, conflicts: int | None) -> None:
    story = table.game
    if story.ending:
        raise Refusal(f"{table.label} is drawing to a close already.")
    if conflicts is not None and not story.finished < conflicts <= conf.MAX_LENGTH():
        raise Refusal(
            f"The length must be from {story.finished + 1} to {conf.MAX_LENGTH()} conflicts.",
            "+story/length <conflicts>",
            "+story/length none",
        )
    story.length = conflicts
    if conflicts is None:
        table.record(Kind.LENGTH, "The story has no set length.")
    else:
        table.record(Kind.LENGTH, f"The story will run for {words.count(conflicts, 'conflict')}.")


def end(*, actor: Actor, number: int) -> None:
    with hosting(number, actor) as table:
        call_end(table)


def call_end(table: StoryTable) -> None:
    if table.game.ending:
        raise Refusal(f"{table.label} ends as soon as its open conflicts finish.")
    pacing.call_end(table, Ending.CALLED)
    if table.game.phase == Phase.GATHERING:
        pacing.finish(table)


def stop_practice(*, actor: Actor, number: int) -> None:
    with StoryTable.move(number, actor) as table:
        story = table.game
        if story.phase != Phase.ENDED:
            story.phase, story.ending, story.ended_at = Phase.ENDED, Ending.CALLED, table.now
        for seat in table.players:
            seat.playing = seat.computer  # The learner owes no epilogue.
        table.record(Kind.ENDED, f"{actor.name} stops the practice.", ending=str(story.ending))


def epilogue(*, actor: Actor, number: int, text: str) -> None:
    with playing(number, actor) as (table, seat):
        if table.game.phase != Phase.ENDED:
            raise Refusal(f"{table.label} has not ended, so it is too soon for an epilogue.")
        if not table.game.begun_at:
            raise Refusal(f"{table.label} was called off before it began.", "+story/list")
        if seat.epilogue:
            raise Refusal("You have written your epilogue.", "+story/log")
        seat.epilogue = limits.statement(text, "epilogue")
        table.record(Kind.EPILOGUE, f"{seat.name}'s epilogue:", text=seat.epilogue)

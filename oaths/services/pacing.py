"""What a story does by itself after each move: acts, notices and its end."""

from parley.core import words

from .. import conf
from ..journal import Kind
from ..models import Note, Seat
from ..rules import contest
from ..rules.terms import Ending, NoteKind, Phase, Step
from ..table import StoryTable
from . import effects, flow

MOST_THREADS = 8  # How many open threads an act's note names.

REASONS = {
    Ending.LENGTH: "it has reached its length",
    Ending.SETTLED: "every Oath is settled",
    Ending.SPENT: "nobody holds a card of their own",
    Ending.FEW: "too few players remain",
    Ending.CALLED: "time has been called",
}


def review(table: StoryTable) -> None:
    if table.game.phase != Phase.PLAYING:
        return
    if not table.game.ending and (ending := _due(table)):
        call_end(table, ending)
    if not table.game.ending:
        _announce_act(table)
        _announce_rematches(table)
    elif not _under_way(table):
        finish(table)
    for seat in table.players:
        _tell_claims(table, seat)


def call_end(table: StoryTable, ending: Ending) -> None:
    """Let no new conflict open."""
    table.game.ending = ending
    if _under_way(table):
        summary = f"The story draws to a close: {REASONS[ending]}. Open conflicts finish first."
        table.record(Kind.CLOSING, summary)


def finish(table: StoryTable) -> None:
    story = table.game
    for scene in list(table.scenes):
        if scene.step in (Step.BETRAYAL, Step.OWED):
            effects.lapse(table, scene)
            flow.advance(table, scene)
        else:
            flow.void(table, scene)
    story.phase, story.ended_at = Phase.ENDED, table.now
    if story.begun_at:
        summary = f"The story has ended: {REASONS[story.ending]}. Each player may add an epilogue."
    else:
        summary = "The story is called off before the deal."
    table.record(Kind.ENDED, summary, ending=str(story.ending))


def _under_way(table: StoryTable) -> bool:
    return any(scene.step is not Step.OWED for scene in table.scenes)


def _due(table: StoryTable) -> Ending | None:
    story = table.game
    if len(table.players) < conf.MIN_PLAYERS():
        return Ending.FEW
    if not any(oath.open for oath in table.oaths):
        return Ending.SETTLED
    if story.length and story.finished >= story.length:
        return Ending.LENGTH
    # An open conflict may yet send someone's cards home.
    if not _under_way(table) and not any(table.contender(s).can_initiate for s in table.players):
        return Ending.SPENT
    return None


def _announce_act(table: StoryTable) -> None:
    story = table.game
    act = contest.act(story.finished, story.length, conf.ACTS()) if story.length else 0
    if act <= story.act:
        return
    story.act = act
    loose = Note.objects.filter(game=story, removed=False, taken_up=False).exclude(
        kind=NoteKind.ACT
    )
    latest = loose.order_by("-number").values_list("number", flat=True)[:MOST_THREADS]
    threads = words.listed(f"#{number}" for number in sorted(latest))
    text = f"Act {act} of {conf.ACTS()} begins."
    if threads:
        text += f" Threads still open: {threads}."
    effects.add_note(table, NoteKind.ACT, text)
    table.record(Kind.ACT, text, act=act)


def _announce_rematches(table: StoryTable) -> None:
    waived = table.rematches_allowed
    if waived and not table.game.waived:
        summary = "The bar on rematches is waived for now, since it leaves no conflict to be had."
        table.record(Kind.WAIVED, summary)
    table.game.waived = waived


def _tell_claims(table: StoryTable, seat: Seat) -> None:
    if seat.held_by:
        return
    claimable = table.claimable(seat)
    for oath in claimable:
        if oath.aspect not in seat.told:
            use = "fulfil its Oath" if oath.seat == seat else f"use leverage on {oath.seat.name}"
            summary = f"You hold {seat.purse[oath.aspect]} {oath.aspect}, enough to {use}."
            table.record(Kind.QUALIFIED, summary, to=[seat])
    seat.told = [oath.aspect for oath in claimable]

"""What a story does by itself after each move: acts, notices and its end."""

from .. import conf
from ..journal import Kind
from ..models import Seat
from ..reads.board import open_threads
from ..rules import contest
from ..rules.vocabulary import ConflictPhase, Ending, NoteKind, Phase
from ..state import StoryState
from . import effects, flow

MOST_THREADS = 4  # An act opens with so many of the latest.

REASONS = {
    Ending.LENGTH: "it has reached its length",
    Ending.SETTLED: "every Oath is settled",
    Ending.SPENT: "nobody holds a card of their own",
    Ending.FEW: "too few players remain",
    Ending.CALLED: "time has been called",
}


def review(story: StoryState) -> None:
    if story.game.phase != Phase.PLAYING:
        return
    if not story.game.ending and (ending := _due(story)):
        call_end(story, ending)
    if not story.game.ending:
        _announce_act(story)
        _announce_rematches(story)
    elif not _under_way(story):
        finish(story)
    for seat in story.players:
        _tell_claims(story, seat)


def call_end(story: StoryState, ending: Ending) -> None:
    """Let no new conflict open."""
    story.game.ending = ending
    if _under_way(story):
        summary = f"The story draws to a close: {REASONS[ending]}. Open conflicts finish first."
        story.record(Kind.CLOSING, summary)


def finish(story: StoryState) -> None:
    game = story.game
    for conflict in list(story.conflicts):
        if conflict.paying:
            for debt in conflict.debts:
                debt.oath.in_default = debt.deferred and not debt.submitted
            effects.lapse(story, conflict)
            flow.advance(story, conflict)
        else:
            flow.void(story, conflict)
    for seat in story.seats:
        seat.invited, seat.door_at = False, None
    keep_leverage(story, story.players)
    story.enter(Phase.ENDED)
    game.ended_at = story.now
    if game.begun_at:
        summary = f"The story has ended: {REASONS[game.ending]}. Each player may add an epilogue."
    else:
        summary = "The story is called off before the deal."
    story.record(Kind.ENDED, summary, ending=str(game.ending))


def keep_leverage(story: StoryState, over: list[Seat]) -> None:
    """Whoever could use leverage on these players now keeps it, whatever becomes of their Oaths."""
    for seat in story.players:
        held = [o.pk for o in story.within_reach(seat) if o.seat != seat and o.seat in over]
        seat.earned = sorted({*seat.earned, *held})


def _under_way(story: StoryState) -> bool:
    return any(conflict.phase is not ConflictPhase.OWED for conflict in story.conflicts)


def _due(story: StoryState) -> Ending | None:
    game = story.game
    if len(story.players) < game.fewest:
        return Ending.FEW
    if not any(oath.open for oath in story.oaths):
        return Ending.SETTLED
    if game.length and game.finished >= game.length:
        return Ending.LENGTH
    # An open conflict may yet send someone's cards home.
    if not _under_way(story) and not any(story.contender(s).can_initiate for s in story.players):
        return Ending.SPENT
    return None


def _announce_act(story: StoryState) -> None:
    game = story.game
    act = contest.act(game.finished, game.length, conf.ACTS()) if game.length else 0
    if act <= game.act:
        return
    game.act = act
    text = f"Act {act} of {conf.ACTS()} begins."
    effects.add_note(story, NoteKind.ACT, sentence=text)
    story.record(Kind.ACT, text, act=act)
    # Each is its author's entry, so that a block withholds their words and nobody else's.
    for thread in open_threads(story)[-MOST_THREADS:]:
        story.record(
            Kind.THREAD,
            thread.caption,
            text=thread.note.words,
            instructed_by=thread.author,
            note=thread.note.number,
        )


def _announce_rematches(story: StoryState) -> None:
    waived = story.deadlocked
    if waived and not story.game.waived:
        summary = "The bar on rematches is waived for now, since it leaves no conflict to be had."
        story.record(Kind.WAIVED, summary)
    story.game.waived = waived


def _tell_claims(story: StoryState, seat: Seat) -> None:
    if seat.held_by:
        return
    claimable = story.claimable(seat)
    for oath in claimable:
        if oath.pk not in seat.told:
            use = "fulfil its Oath" if oath.seat == seat else f"use leverage on {oath.seat.ref}"
            held = f"held enough {oath.ref}"
            if oath in story.within_reach(seat):
                held = f"hold {seat.purse[oath.aspect]} {oath.ref}, enough"
            summary = f"You {held} to {use}."
            story.record(Kind.QUALIFIED, summary, to=[seat])
    seat.told = [oath.pk for oath in claimable]

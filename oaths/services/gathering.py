"""Making a story, dealing its cards, and ending it."""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.texts import ref

from .. import conf
from ..journal import Kind
from ..reads import seats
from ..rules import cards, dealing
from ..rules.cards import Cards
from ..rules.moves import Move
from ..rules.terms import BLOCKS, DEAL, standard
from ..rules.vocabulary import Ending, Phase, RuleSet
from ..state import StoryState
from . import door, effects, pacing
from . import terms as story_terms
from .base import hosting


def create(
    *,
    actor: Actor,
    title: str,
    rules: str = RuleSet.SECOND,
    terms: str = "",
    practice: bool = False,
    computer: bool = False,
) -> int:
    """Returns the new story's number. With `computer`, the host's seat has no character.

    `terms` are as typed, and change the standard ones. They hold from the first entry, so a private
    story is never announced. A sample has none.
    """
    title = limits.name(title, "title")
    kind = {"practice": practice, "sample": computer and not practice}
    with StoryState.create(actor, rules=RuleSet(rules), **kind) as story:
        if not computer:
            story.access.require_room(actor)
        seat = door.place(story, actor, computer=computer)
        seat.host, story.game.title = True, story.write(title, seat)
        story.actor = seat.actor if computer else actor
        summary = f"{seat.ref} hosts a new story, under the {rules} rules:"
        story.record(Kind.CREATED, summary, text=story.game.title)
        if not story.game.sample:
            story.game.terms = standard(story.game.rules)
            chosen = story_terms.read(story, terms, Step(Move.NEW)) if terms else story.terms
            story_terms.put_in_force(story, chosen)
    return story.number


def start(*, actor: Actor, number: int) -> None:
    with hosting(number, actor, Move.START) as story:
        deal(story)


def deal(story: StoryState) -> None:
    """Deal the cards.

    The story keeps the fewest players that it was dealt under, so that changing a setting can't end
    it.
    """
    game, players = story.game, story.players
    story.require(Move.START)
    if len(players) < conf.MIN_PLAYERS():
        cause = f"A story needs {conf.MIN_PLAYERS()} players, and this has {len(players)}. "
        raise Refusal((cause, *seats.recruiting(story.number, private=game.private)))
    if late := [seat.name for seat in players if story.unsworn(seat)]:
        cause = f"{words.listed(late)} must finish swearing first."
        raise Refusal(cause, Step(Move.OATHS), Step(Move.NUDGE))
    each = game.aspect_cards = conf.ASPECT_CARDS()
    kept = min(conf.CARDS_KEPT(), each - 1)
    story.enter(Phase.PLAYING)
    game.begun_at, game.fewest = story.now, conf.MIN_PLAYERS()
    story_terms.settle_length(story)
    owners: dict[str, int] = {oath.aspect: oath.seat.place for oath in story.oaths}
    if game.terms.get(DEAL.name) == BLOCKS:
        targets = {oath.seat.place: oath.target.place for oath in story.oaths if oath.target}
        purses = dealing.deal_blocks(owners, targets, each=each, kept=kept, chance=dealing.source)
        rest = "one rival holds"
    else:
        purses = dealing.deal(owners, each=each, kept=kept, chance=dealing.source)
        rest = "the other players hold"
    story.record(
        Kind.BEGUN,
        f"The cards are dealt, and the story begins. Of each Aspect's {each} cards, its owner "
        f"holds {kept} and {rest} the rest.",
    )
    for seat in players:
        purse: Cards = {story.aspects[name].aspect: n for name, n in purses[seat.place].items()}
        summary = f"You are dealt {cards.written(purse, ref)}."
        story.record(Kind.DEALT, summary, to=[seat], cards=effects.give(seat, purse))
    door.close(story)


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
        story.record(Kind.ENDED, f"{story.mover} stops the practice.", ending=str(game.ending))

"""The practice story's next steps, and what its coach says."""

from collections.abc import Iterator, Sequence

from oaths import conf
from oaths.journal import Kind
from oaths.practice import play, scenario
from oaths.practice.choices import Outlook, choices
from oaths.rules.moves import Move
from oaths.rules.vocabulary import Phase, RuleSet
from oaths.services import gathering
from oaths.state import StoryState
from parley.core import words
from parley.core.people import Actor
from parley.core.record.journal import Event
from parley.core.steps import BaseMove, Detail, Step, Text

from ..practice.courses import Advice, Course, PracticeVerb, filled

#: What a learner should know they have, beside the step that the coach leads with.
_ALSO: dict[BaseMove, Step] = {
    Move.START: Step(Move.OATHS),
    Move.ASSERT: Step(Move.PURSE),
    Move.OBJECT: Step(Move.PURSE),
    Move.BID: Step(Move.PURSE),
    Move.CHOOSE: Step(Move.CHOOSE, "Take the spoils", choice="spoils"),
    Move.KEEP: Step(Move.KEEP, "Hand it all over", aspect="none"),
    Move.REWRITE: Step(Move.CONFLICT),
    Move.END: Step(Move.BOARD),
    Move.EPILOGUE: Step(Move.LOG),
}
_WELCOME = (
    "The other two are the computer. Take the first step that is offered, or try your own.",
    Detail(" +story/practice/coach off silences me, and +story/practice/stop ends it."),
)
_AN_ASPECT = (
    "An Oath is what your character wants. It draws on an Aspect: a resource split into {cards} "
    "cards. Gather all {cards} to fulfil it. Use this Oath, or write your own."
)
_LESSONS: dict[BaseMove, Text] = {
    Move.SWEAR: _AN_ASPECT,
    Move.PERSONAL: _AN_ASPECT,
    Move.TARGETED: (
        "Your second Oath is aimed at another player. It has a short cut, called leverage: hold "
        "{leverage} cards of one of their Aspects."
    ),
    Move.START: (
        "You are the host, so you deal. The others will get most of your cards. The story has the "
        "standard terms, which set how they are dealt and how long it runs."
    ),
    Move.ASSERT: (
        "Cards move only in conflicts, and one begins when somebody objects to what you do. "
        "Claim something bold."
    ),
    Move.OBJECT: (
        "Nobody faces the same player twice running, so it is time for someone else. Object, and "
        "you are the Resister, who need not risk a card of their own."
    ),
    Move.WITHDRAW: "An Initiator must bid a card of their own, and you have none left.",
    Move.BID: (
        "The bigger bid wins, but then the bids change hands, so a big bid arms the other player. "
        "Spend their cards, and few of your own. Then say how they help."
    ),
    Move.DESCRIBE: "Both bids are in. You reveal yours by saying how its cards help you.",
    Move.CHOOSE: "A tie lets the Initiator have the story or the spoils, but not both.",
    Move.KEEP: "The winner takes one card back. Your own is the one that you need.",
    Move.REWRITE: (
        "They bid more of your Aspect than you did, so you betray its Oath, even if you won. "
        "Change one word: the Oath stays open, but it no longer means the same."
    ),
    Move.SUGGEST: (
        "Whoever is outbid in their own Aspect betrays its Oath, even if they won. You say what "
        "they do, and they describe doing it."
    ),
    Move.BETRAY: (
        "You were outbid in your own Aspect, so play out what they suggest. In return, the cards "
        "that they used against you are now yours."
    ),
    Move.SUBMIT: (
        "{complete} cards of one Aspect make a betrayal complete. Submit, and they write your new "
        "Oath; or destroy the Aspect, and the Oath is lost for ever."
    ),
    Move.DICTATE: "That betrayal is complete, so you write their new Oath.",
    Move.FULFILL: (
        "Each card bid against you came home, and you hold all {cards}. That is the bargain: you "
        "get what you swore, by betraying it on the way."
    ),
    Move.LEVERAGE: "You hold enough of your target's Aspect to rewrite its Oath, and fulfil yours.",
    Move.END: (
        (
            "That is the heart of it. Each turning point left a note on the board, for later "
            "scenes to build on. End the story here, or play on."
        ),
        Detail(" To play on, +conflict/assert something."),
    ),
    Move.EPILOGUE: "Nobody wins a story, but everyone gets a last word.",
}


class StoryCourse(Course):
    reminder = "Your practice story is under way."
    farewell = (
        "Real players bluff, bargain and sit on the card that you need. Find a story that is "
        "gathering, or make one and bring two friends."
    )
    afterwards = ("+story/list", "+story/new <title>", "+story/practice")

    def begin(self, actor: Actor, typed: str) -> int:
        steps = [Step(Move.PRACTICE, rules=rules) for rules in reversed(RuleSet)]
        names = {rules.value: rules for rules in RuleSet}
        return play.begin(
            actor=actor, rules=words.choose(typed or RuleSet.SECOND, names, "rule set", *steps)
        )

    def stop(self, actor: Actor, number: int) -> None:
        gathering.stop_practice(actor=actor, number=number)

    def answer(self, learner: Actor, number: int) -> StoryState:
        return play.answer(learner, number)

    def advise(self, story: StoryState, who: int, events: Sequence[Event]) -> Advice | None:
        seat = play.outlook(story, who)
        choice = next(choices(seat), None) if seat else None
        if seat is None or (choice is None and seat.view.phase == Phase.ENDED):
            return None
        if choice is None:
            return Advice((Step(Move.PRACTICE),), {})
        return Advice(_offered(choice), dict(_lessons(seat, choice, events)))


def _offered(step: Step) -> tuple[Step, ...]:
    if step.move in (Move.DICTATE, Move.LEVERAGE):
        return (step.answered(text=scenario.OWN_DICTATION),)
    if step.move is Move.SUBMIT:
        return step, Step(Move.DESTROY, about=step.about, **step.given)
    return (step, _ALSO[step.move]) if step.move in _ALSO else (step,)


def _lessons(seat: Outlook, choice: Step, events: Sequence[Event]) -> Iterator[tuple[str, Text]]:
    if not seat.own.oaths:
        yield "welcome", _WELCOME
    if any(event.kind == Kind.SPOILS and "cards" in event.data for event in events):
        yield "spoils", "Besides the bids, a winner draws one card from the loser's purse."
    if "note" in choice.given:
        yield "thread", "That note is an open thread on the board. Say what you do about it."
    if choice.move is Move.CONCLUDE and seat.conflict:
        if seat.conflict.winner:
            yield "won", "The winner alone says what happens."
        else:
            yield "tied", "Nobody wins a tie. You each say how something else gets in the way."
    elif choice.move in _LESSONS and (choice.move is not Move.END or seat.view.finished):
        numbers = {
            "cards": conf.ASPECT_CARDS(),
            "leverage": conf.LEVERAGE_CARDS(),
            "complete": conf.COMPLETE_BETRAYAL(),
        }
        yield choice.move.name, filled(_LESSONS[choice.move], numbers)


class StoryPractice(PracticeVerb):
    """
    Learn Oaths alone, in a short story with two computer players.

    Usage:   +story/practice [first or second]
    Usage:   +story/practice/coach on or off
    Usage:   +story/practice/stop

    The second rules are the default, and nobody else sees the story. Type what
    each Next: line says, or try anything else.
    """

    spells = {Move.PRACTICE: "[{rules}]", Move.STOP_PRACTICE: "/stop"}
    name = "practice"
    noun = "story"

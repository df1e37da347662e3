"""The practice story's next steps, and what its coach says."""

from collections.abc import Iterator, Sequence

from oaths import conf
from oaths.journal import Kind
from oaths.practice import play, scenario
from oaths.practice.choices import Choice, Do, Outlook, choices
from oaths.rules.terms import Payment, Phase, RuleSet
from oaths.services import gathering
from oaths.table import StoryTable

from ...core import words
from ...core.journal import Event
from ...core.people import Actor
from ..oaths.kind import STORIES
from .course import Advice, Course
from .verbs import PracticeVerb

#: `{aspect}` is always named, and `{which}` only where several betrayals are owed.
_COMMANDS = {
    Do.SWEAR: ("+oath/swear {aspect} = {text}",),
    Do.PERSONAL: ("+oath/personal {aspect} = {text}",),
    Do.TARGETED: ("+oath/targeted {aspect} at {player} = {text}",),
    Do.START: ("+story/start", "+oath"),
    Do.ASSERT: ("+conflict/assert ...", "+purse"),
    Do.OBJECT: ("+conflict/object {player} = ...", "+purse"),
    Do.WITHDRAW: ("+conflict/withdraw",),
    Do.BID: ("+bid {text} = ...", "+purse"),
    Do.DESCRIBE: ("+conflict/describe ...",),
    Do.CHOOSE: ("+conflict/choose win", "+conflict/choose spoils"),
    Do.CONCLUDE: ("+conflict/conclude ...",),
    Do.KEEP: ("+conflict/keep {aspect}", "+conflict/keep none"),
    Do.REWRITE: ("+oath/rewrite {of}{old} = {new}", "+conflict"),
    Do.SUGGEST: ("+oath/suggest {which}...",),
    Do.SUBMIT: ("+oath/submit {aspect}", "+oath/destroy {which}..."),
    Do.DICTATE: ("+oath/dictate {which}{dictation}",),
    Do.BETRAY: ("+oath/betray {which}...",),
    Do.FULFILL: ("+oath/fulfill {aspect} = ...",),
    Do.LEVERAGE: ("+oath/leverage {aspect} = {dictation}",),
    Do.END: ("+story/end", "+story/board"),
    Do.EPILOGUE: ("+story/epilogue ...", "+story/log"),
}

_WELCOME = (
    "The other two are the computer. Type the first command on each Next: line, or try your "
    "own. +story/practice/coach off silences me, and +story/practice/stop ends it."
)
_AN_ASPECT = (
    "An Oath is what your character wants. It draws on an Aspect: a resource split into {cards} "
    "cards. Gather all {cards} to fulfil it. Use this Oath, or write your own."
)
_LESSONS = {
    Do.SWEAR: _AN_ASPECT,
    Do.PERSONAL: _AN_ASPECT,
    Do.TARGETED: (
        "Your second Oath is aimed at another player. It has a short cut, called leverage: hold "
        "{leverage} cards of one of their Aspects."
    ),
    Do.START: "You are the host, so you deal. The others will get most of your cards.",
    Do.ASSERT: (
        "Cards move only in conflicts, and one begins when somebody objects to what you do. In "
        "place of the dots, claim something bold."
    ),
    Do.OBJECT: (
        "Nobody faces the same player twice running, so it is time for someone else. Object, and "
        "you are the Resister, who need not risk a card of their own."
    ),
    Do.WITHDRAW: "An Initiator must bid a card of their own, and you have none left.",
    Do.BID: (
        "The bigger bid wins, but then the bids change hands, so a big bid arms the other player. "
        "Spend their cards, and few of your own. After the =, say how they help."
    ),
    Do.DESCRIBE: "Both bids are in. You reveal yours by saying how its cards help you.",
    Do.CHOOSE: "A tie lets the Initiator have the story or the spoils, but not both.",
    Do.KEEP: "The winner takes one card back. Your own is the one that you need.",
    Do.REWRITE: (
        "They bid more of your Aspect than you did, so you betray its Oath, even if you won. "
        "Change one word: the Oath stays open, but it no longer means the same."
    ),
    Do.SUGGEST: (
        "Whoever is outbid in their own Aspect betrays its Oath, even if they won. You say what "
        "they do, and they describe doing it."
    ),
    Do.BETRAY: (
        "You were outbid in your own Aspect, so play out what they suggest. In return, the cards "
        "that they used against you are now yours."
    ),
    Do.SUBMIT: (
        "{complete} cards of one Aspect make a betrayal complete. Submit, and they write your new "
        "Oath; or destroy the Aspect, and the Oath is lost for ever."
    ),
    Do.DICTATE: "That betrayal is complete, so you write their new Oath.",
    Do.FULFILL: (
        "Each card bid against you came home, and you hold all {cards}. That is the bargain: you "
        "get what you swore, by betraying it on the way."
    ),
    Do.LEVERAGE: "You hold enough of your target's Aspect to rewrite its Oath, and fulfil yours.",
    Do.END: (
        "That is the heart of it. Each turning point left a note on the +story/board, for later "
        "scenes to build on. End the story here, or +conflict/assert to play on."
    ),
    Do.EPILOGUE: "Nobody wins a story, but everyone gets a last word.",
}


class StoryCourse(Course):
    kind = STORIES
    reminder = "Your practice story is under way."
    farewell = (
        "Real players bluff, bargain and sit on the card that you need. Find a story that is "
        "gathering, or make one and bring two friends."
    )
    afterwards = ("+story/list", "+story/new <title>", "+story/practice")

    def begin(self, actor: Actor, typed: str) -> int:
        steps = [f"{self.command} {rules}" for rules in reversed(RuleSet)]
        names = {rules.value: rules for rules in RuleSet}
        return play.begin(
            actor=actor, rules=words.choose(typed or RuleSet.SECOND, names, "rule set", *steps)
        )

    def stop(self, actor: Actor, number: int) -> None:
        gathering.stop_practice(actor=actor, number=number)

    def answer(self, number: int) -> StoryTable:
        return play.answer(number)

    def advise(self, table: StoryTable, who: int, events: Sequence[Event]) -> Advice | None:
        seat = play.outlook(table, who)
        choice = next(choices(seat), None) if seat else None
        if seat is None or (choice is None and seat.view.phase == Phase.ENDED):
            return None
        if choice is None:
            return Advice((self.command,), {})
        return Advice(_spell(seat, choice), dict(_lessons(seat, choice, events)))


STORY = StoryCourse()


def _spell(seat: Outlook, choice: Choice) -> tuple[str, ...]:
    debts = seat.conflict.betrayals if seat.conflict else ()
    debtors = [debt.debtor for debt in debts if debt.payment == Payment.OWED]
    several = len(debtors) > len(set(debtors))
    old, new = choice.swap
    blanks = {
        "aspect": choice.aspect,
        "player": choice.player,
        "text": choice.text,
        "which": f"{choice.aspect} = " * several,
        "of": f"{choice.aspect}/" * several,
        "old": old,
        "new": new,
        "dictation": scenario.OWN_DICTATION,
    }
    return tuple(command.format(**blanks) for command in _COMMANDS[choice.do])


def _lessons(seat: Outlook, choice: Choice, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    yield "welcome", _WELCOME
    if any(event.kind == Kind.SPOILS and "cards" in event.data for event in events):
        yield "spoils", "Besides the bids, a winner draws one card from the loser's purse."
    if choice.do is Do.CONCLUDE and seat.conflict:
        if seat.conflict.winner:
            yield "won", "The winner alone says what happens."
        else:
            yield "tied", "Nobody wins a tie. You each say how something else gets in the way."
    elif choice.do in _LESSONS and (choice.do is not Do.END or seat.view.finished):
        numbers = {
            "cards": conf.ASPECT_CARDS(),
            "leverage": conf.LEVERAGE_CARDS(),
            "complete": conf.COMPLETE_BETRAYAL(),
        }
        yield choice.do.name, _LESSONS[choice.do].format(**numbers)


class StoryPractice(PracticeVerb):
    """
    Learn Oaths alone, in a short story with two computer players.

    Usage:   +story/practice [first or second]
    Usage:   +story/practice/coach on or off
    Usage:   +story/practice/stop

    The second rules are the default, and nobody else sees the story. Type what
    each Next: line says, or try anything else.
    """

    name = "practice"
    course, kind = STORY, STORY.kind

"""The practice war's next steps, and what its coach says."""

from collections.abc import Iterator, Sequence

from parley.core.people import Actor
from parley.core.record.journal import Event
from parley.core.steps import Detail, Step, Text
from wars import conf, stats
from wars.journal import Kind
from wars.practice import play, scenario
from wars.practice.choices import Choice, Outlook, choices, outlook
from wars.rules.counters import Bucket
from wars.rules.handshakes import OfferKind
from wars.rules.moves import Move, Phase
from wars.services import endings
from wars.state import WarState

from ..practice.courses import Advice, Course, PracticeVerb, filled

#: By topic, or by the name of the move that they come with.
_LESSONS: dict[str, Text] = {
    "welcome": (
        (
            "{rival} is the computer, and nothing here is real. Take the first step that is "
            "offered, or try your own."
        ),
        Detail(" +war/practice/coach off silences me, and +war/practice/stop ends it."),
    ),
    "AGREE": (
        (
            "A war has no referee, only a contract: what is at stake, and terms that the server "
            "counts."
        ),
        Detail(" The number after the # makes sure that you sign the text that you read."),
    ),
    "CASH_OUT": (
        "A token is a preparation, written and filled with Focus before a war. Cash yours out: "
        "each {rate} Focus on it becomes a point, and the most points win."
    ),
    "DECLARE": (
        (
            "Your play sheet's {stat}, {item} and {gift} give you an edge on the dice, and more "
            "risk puts more points at stake."
        ),
        Detail(
            " In place of the dots, write something like: I wade the weir. Success: The mill is "
            "mine. Failure: I am swept away."
        ),
    ),
    "buckets": (
        "Each pair of dice put a counter in a bucket. Those in a score bucket will be points. The "
        "attack succeeds if the attacker has at least as many facts as the defender."
    ),
    Bucket.YOURSCORE: (
        "For 1 Focus, a move into your score turns one of your facts into a point. But facts "
        "decide the attack, so taking a point can lose you the action."
    ),
    Bucket.YOURFACTS: (
        "For 1 Focus, a move into your facts takes one of theirs for your own. It scores nothing, "
        "but it is the only move that swings the attack your way."
    ),
    Bucket.THEIRFACTS: (
        "For 1 Focus, a move into their facts pulls a counter out of their score. They lose a "
        "point but gain a fact, which can swing the attack their way."
    ),
    "ready": (
        "Your Focus has to last the war, so keep some for your defense. The turn settles once "
        "both captains are ready."
    ),
    "answered": "{rival} spends Focus too. Any move voids a ready, so you can always answer.",
    "last": "This is the last turn, so points matter most, and there is no need to save.",
    "NAME_FACT": (
        "Points win the war, but facts make the story. Each counter in your facts lets you name "
        "one thing that is now true."
    ),
    "CONTINUE": (
        (
            "A fact can also be a consequence for an opponent who spent Focus, or cancel one of "
            "theirs. Facts that you don't name lapse."
        ),
        Detail(" See +war/inflict and +war/nullify."),
    ),
    "their token": "{rival} prepared too. Deny a token only if it makes no sense in this war.",
    "APPROVE": (
        "Now you defend. Approving rolls the dice, so first make sure that you could live with "
        "both the success and the failure."
    ),
    "END": "With no set length, a war ends when both captains say so.",
}


class WarCourse(Course):
    reminder = "Your practice war is under way, with a play sheet and play Focus of its own."
    farewell = (
        (
            "A real war is the same, with friends to join you and days to play it. It uses your "
            "own sheet, and your Focus comes back slowly, so prepare a token early."
        ),
        Detail(" See +sheet, +focus and +token."),
    )
    afterwards = ("+war/list", "+war/begin <captain>", "+war/practice")

    def begin(self, actor: Actor, typed: str) -> int:
        return play.begin(actor=actor)

    def stop(self, actor: Actor, number: int) -> None:
        endings.stop_practice(actor=actor, number=number)

    def answer(self, learner: Actor, number: int) -> WarState:
        return play.answer(learner, number)

    def advise(self, war: WarState, who: int, events: Sequence[Event]) -> Advice | None:
        if war.phase is Phase.ENDED:
            return None
        seat = outlook(war, who)
        options = list(choices(seat))
        steps = [step for choice in options for step in _offered(seat, choice)]
        lessons = _lessons(seat, options[0], events) if options else {}
        return Advice(tuple(steps) or (Step(Move.PRACTICE),), lessons)


def _offered(seat: Outlook, choice: Choice) -> list[Step]:
    """The step for a choice, then any that a learner should know they have instead."""
    first, last = choice[0], choice[-1]
    if first.move is Move.CASH_OUT:
        return [first, Step(Move.TOKEN, token=seat.token)]
    if first.move is Move.DECLARE:
        return [] if seat.token else [first, Step(Move.ODDS)]
    return [first] if first is last else [first, last]


def _lessons(seat: Outlook, choice: Choice, events: Sequence[Event]) -> dict[str, Text]:
    blanks = {
        "rival": scenario.RIVAL,
        "item": scenario.ITEM,
        "gift": scenario.GIFT,
        "stat": stats.names()["force"],
        "rate": conf.FOCUS_PER_POINT(),
    }
    keys = _topics(seat, choice, events)
    return {key: filled(_LESSONS[key], blanks) for key in keys if key in _LESSONS}


def _topics(seat: Outlook, choice: Choice, events: Sequence[Event]) -> Iterator[str]:
    *acts, last = choice
    if last.move is Move.AGREE:
        yield "welcome"
    if last.move is not Move.READY:
        yield "their token" if seat.offered(OfferKind.CASHOUT) else last.move.name
        return
    yield "buckets"
    if seat.offered(OfferKind.READY) and any(event.kind == Kind.ACTED for event in events):
        yield "answered"
    yield from (act.given["into"] for act in acts[:1])
    if seat.me.focus and not seat.later:
        yield "last"
    elif seat.me.focus and not acts:
        yield "ready"


class WarPractice(PracticeVerb):
    """
    Learn wars alone, in a short one against the computer.

    Usage:   +war/practice
    Usage:   +war/practice/coach on or off
    Usage:   +war/practice/stop

    You get a play sheet, play Focus and a token. Nothing real is spent, and
    nobody else sees it. Type what each Next: line says, or try anything else.
    """

    spells = {Move.PRACTICE: "", Move.STOP_PRACTICE: "/stop"}
    name = "practice"
    noun = "war"

"""The practice war's next steps, and what its coach says."""

from collections.abc import Iterator, Sequence

from wars import conf
from wars.journal import Kind
from wars.practice import play, scenario
from wars.practice.choices import USING, Choice, Do, Outlook, choices, outlook
from wars.rules.counters import Bucket
from wars.rules.phases import Matter, Phase
from wars.services import endings
from wars.table import WarTable

from ...core.journal import Event
from ...core.people import Actor
from ..wars.kind import WARS
from .course import Advice, Course
from .verbs import PracticeVerb

_SIGNED = {
    Do.AGREE: ("agree", Matter.CONTRACT),
    Do.SPEND: ("ready", Matter.READY),
    Do.CONTINUE: ("continue", Matter.FACTS),
    Do.PAUSE: ("pause", Matter.PAUSE),
    Do.END: ("end", Matter.END),
}

_LESSONS = {
    "welcome": (
        "{rival} is the computer, and nothing here is real. Type the first command on each Next: "
        "line, or try your own. +war/practice/coach off silences me, and +war/practice/stop "
        "ends it."
    ),
    Do.AGREE.name: (
        "A war has no referee, only a contract: what is at stake, and what ends it. The number "
        "after the # makes sure that you sign the text that you read."
    ),
    Do.CASH_OUT.name: (
        "A token is a preparation, written and filled with Focus before a war. Cash yours out: "
        "each {rate} Focus on it becomes a point, and the most points win."
    ),
    Do.DECLARE.name: (
        "Your play sheet's Force, {item} and {gift} give you an edge on the dice, and more risk "
        "puts more points at stake. In place of the dots, write something like: I wade the "
        "weir. Success: The mill is mine. Failure: I am swept away."
    ),
    "buckets": (
        "Each pair of dice put a counter in a bucket. Those in a score bucket will be points. The "
        "attack succeeds if the attacker has at least as many facts as the defender."
    ),
    Bucket.YOURSCORE: (
        "For 1 Focus, yourscore turns one of your facts into a point. But facts decide the "
        "attack, so taking a point can lose you the action."
    ),
    Bucket.YOURFACTS: (
        "For 1 Focus, yourfacts takes one of their facts for your own. It scores nothing, but it "
        "is the only move that swings the attack your way."
    ),
    Bucket.THEIRFACTS: (
        "For 1 Focus, theirfacts pulls a counter out of their score. They lose a point but gain "
        "a fact, which can swing the attack their way."
    ),
    "ready": (
        "Your Focus has to last the war, so keep some for your defense. The turn settles once "
        "both captains are ready."
    ),
    "answered": "{rival} spends Focus too. Any move voids a ready, so you can always answer.",
    "last": "This is the last turn, so points matter most, and there is no need to save.",
    Do.NAME.name: (
        "Points win the war, but facts make the story. Each counter in your facts lets you name "
        "one thing that is now true."
    ),
    Do.CONTINUE.name: (
        "A fact can also be a consequence for an opponent who spent Focus (+war/inflict), or "
        "cancel one of theirs (+war/nullify). Facts that you don't name lapse."
    ),
    "their token": "{rival} prepared too. Deny a token only if it makes no sense in this war.",
    Do.APPROVE.name: (
        "Now you defend. Your ok rolls the dice, so first make sure that you could live with "
        "both the success and the failure."
    ),
    Do.END.name: "The two turns are up. A war ends when both captains say so.",
}


class WarCourse(Course):
    kind = WARS
    reminder = "Your practice war is under way, with a play sheet and play Focus of its own."
    farewell = (
        "A real war is the same, with friends to +war/join you and days to play it. It uses your "
        "own +sheet, and your +focus comes back slowly, so prepare a +token early."
    )
    afterwards = ("+war/list", "+war/begin <captain>", "+war/practice")

    def begin(self, actor: Actor, typed: str) -> int:
        return play.begin(actor=actor)

    def stop(self, actor: Actor, number: int) -> None:
        endings.stop_practice(actor=actor, number=number)

    def answer(self, number: int) -> WarTable:
        return play.answer(number)

    def advise(self, table: WarTable, who: int, events: Sequence[Event]) -> Advice | None:
        if table.phase is Phase.ENDED:
            return None
        seat = outlook(table, who)
        options = list(choices(seat))
        steps = [step for choice in options for step in _spell(seat, choice)]
        lessons = _lessons(seat, options[0], events) if options else {}
        return Advice(tuple(steps) or (self.command,), lessons)


WAR = WarCourse()


def _spell(seat: Outlook, choice: Choice) -> list[str]:
    """The command for a choice, then any that a learner should know they have instead."""
    match choice.do:
        case Do.CASH_OUT:
            return [f"+war/spend {seat.token}", f"+token {seat.token}"]
        case Do.DECLARE:
            declare = f"+war/{choice.risk}risk using {USING} = ..."
            return [] if seat.token else [declare, "+war/odds"]
        case Do.APPROVE:
            return ["+war/ok"]
        case Do.DENY:
            return ["+war/deny"]
        case Do.NAME:
            return ["+war/addfact ..."]
        case _:
            verb, matter = _SIGNED[choice.do]
            acts = [f"+war/act {into} = ..." for into in choice.buckets[:1]]
            return [*acts, f"+war/{verb} #{seat.view.versions.get(matter, 0)}"]


def _lessons(seat: Outlook, choice: Choice, events: Sequence[Event]) -> dict[str, str]:
    blanks = {
        "rival": scenario.RIVAL,
        "item": scenario.ITEM,
        "gift": scenario.GIFT,
        "rate": conf.FOCUS_PER_POINT(),
    }
    keys = ["welcome", *_topics(seat, choice, events)]
    return {key: _LESSONS[key].format(**blanks) for key in keys if key in _LESSONS}


def _topics(seat: Outlook, choice: Choice, events: Sequence[Event]) -> Iterator[str]:
    if choice.do is not Do.SPEND:
        yield "their token" if seat.offered(Matter.CASHOUT) else choice.do.name
        return
    yield "buckets"
    if seat.offered(Matter.READY) and any(event.kind == Kind.ACTED for event in events):
        yield "answered"
    yield from choice.buckets[:1]
    if seat.me.focus and not seat.later:
        yield "last"
    elif seat.me.focus and not choice.buckets:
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

    name = "practice"
    course, kind = WAR, WAR.kind

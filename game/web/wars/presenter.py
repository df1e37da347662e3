"""A war as a contract, a score and a run of turns."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import ClassVar

from parley.core import words
from parley.core.games.excerpts import Window
from parley.core.record import journal
from parley.core.record.journal import Event
from wars.journal import Kind
from wars.reads import Aftermath, Document, Excerpt, Status, TurnRecord
from wars.reads.excerpt import AFTER_THE_END
from wars.reads.status import SideView
from wars.rules import fact_words, facts
from wars.rules.counters import Counters
from wars.rules.moves import Ending, Phase
from wars.rules.phases import PHASES
from wars.rules.roll import Risk

from .. import charts, telling
from .. import telling as endings
from ..telling import Telling, redline


@dataclass(frozen=True)
class Side:
    name: str
    title: str
    score: int
    role: str  # "Attacking", "Defending", "Won", "Lost" or nothing
    members: tuple[str, ...]  # With the captain marked.
    chest: str  # What is left in it, or nothing if the war has none.


def sides(status: Status) -> tuple[Side, ...]:
    return tuple(
        Side(side.name, side.title, side.score, _role(status, index), _members(side), _chest(side))
        for index, side in enumerate(status.sides)
    )


def _chest(side: SideView) -> str:
    return "" if side.chest is None else f"{words.count(side.chest, 'move')} left"


def _role(status: Status, index: int) -> str:
    if status.turn:
        return "Attacking" if status.turn.offense == index else "Defending"
    if status.result and status.result.side is not None:
        return "Won" if status.result.side == index else "Lost"
    return ""


def _members(side: SideView) -> tuple[str, ...]:
    seat = " (stand-in captain)" if side.stand_in else " (captain)"
    return tuple(one.name + (seat if one.who == side.captain.who else "") for one in side.members)


#: The handshakes' paperwork, and what the contract and the headings already say.
ROUTINE: set[str] = {Kind.SIGNED, Kind.VOIDED, Kind.OFFERED, Kind.OPENED, Kind.CONTRACT}
ROUTINE |= {*telling.ROUTINE, journal.EPILOGUE}
MOST_DRAWN = 24  # A host's own roll may fill a bucket with any number of counters.


@dataclass(frozen=True)
class Bucket:
    side: int
    label: str
    scoring: bool
    count: int

    @property
    def drawn(self) -> range:
        return range(min(self.count, MOST_DRAWN))


@dataclass(frozen=True)
class Row:
    """The four buckets, with the challenger's score first whoever attacks."""

    buckets: tuple[Bucket, ...]
    succeeds: bool

    @property
    def words(self) -> str:
        return ", ".join(f"{bucket.label} {bucket.count}" for bucket in self.buckets)


@dataclass(frozen=True)
class FactLine:
    told: fact_words.Told
    side: int


@dataclass(frozen=True)
class Beat:
    """`about` is the consequence that it ends."""

    told: Telling
    row: Row | None = None
    dice: tuple[tuple[int, ...], ...] = ()
    facts: tuple[FactLine, ...] = ()
    colour: tuple[str, ...] = ()
    about: str = ""
    disputed: bool = False
    colour_heading: ClassVar[str] = fact_words.COLOUR

    @property
    def event(self) -> Event:
        return self.told.event


@dataclass(frozen=True)
class Turn:
    number: int
    label: str
    offense: int
    heading: str
    outcome: str  # "succeeded", "failed", "pressed", or nothing until it settles
    score_line: str
    beats: tuple[Beat, ...]
    pressed: tuple[str, ...] = ()  # A sentence for the roll, and one for the facts.
    disputed: bool = False
    rolled: bool = False
    continued: bool = False  # It began on an earlier page.


@dataclass(frozen=True)
class Amendment:
    section: str
    turn: int
    at: datetime
    old: str
    new: str

    @property
    def redline(self) -> str:
        return redline(self.old, self.new)


@dataclass(frozen=True)
class Presented:
    document: Document
    window: Window
    status: Status
    latest: Event
    cause: endings.Cause | None
    last_word: str
    prelude: tuple[Beat, ...]
    amendments: tuple[Amendment, ...]
    turns: tuple[Turn, ...]
    ending: tuple[Beat, ...]
    epilogues: tuple[Telling, ...]
    aftermath: Aftermath
    settled: Sequence[tuple[int, Sequence[int]]]  # The scores of one turn in every `stride`.
    stride: int

    @property
    def number(self) -> int:
        return self.status.number

    @property
    def title(self) -> str:
        return self.status.title

    @property
    def ended(self) -> bool:
        return self.status.phase is Phase.ENDED

    @property
    def cut_short(self) -> bool:
        """Did it end in a way that only its last word explains, such as a forfeit?"""
        return self.ended and self.status.ending not in (Ending.LENGTH, Ending.AGREED)

    @property
    def sample_notice(self) -> str:
        return words.sample_notice("war") if self.status.sample else ""

    @property
    def standing(self) -> str:
        """Where the war stands, in a sentence."""
        status = self.status
        if status.result:
            return status.result.sentence
        turn = status.turn_name(status.turn.number if status.turn else 0)
        return f"{turn}: {PHASES[status.phase].doing}."

    @cached_property
    def anchors(self) -> set[str]:
        return {f"turn-{turn.number}" for turn in self.turns}

    @property
    def other_amendments(self) -> tuple[int, int]:
        """The entries of the nearest amendments before and after this page, each 0 if none."""
        window = self.window
        signed = [e.number or 0 for e in window.events if e.kind == Kind.CONTRACT and e.chapter]
        return (
            max((number for number in signed if number < window.first), default=0),
            min((number for number in signed if number > window.last), default=0),
        )

    @property
    def sides(self) -> tuple[Side, ...]:
        return sides(self.status)

    @property
    def awaited(self) -> str:
        sides = () if self.status.sample else self.status.sides
        return words.listed(side.captain.name for side in sides if side.awaited_since)

    @property
    def contract(self) -> list[tuple[str, str]]:
        return [(section, text) for section, text in self.document.contract.items() if text]

    @property
    def last_rolled(self) -> TurnRecord | None:
        return self.document.turns[-1] if self.document.turns else None

    @cached_property
    def row(self) -> Row:
        """The buckets as the latest roll left them."""
        last = self.last_rolled
        return _row(self.status, last.counters if last else (0,) * 4, last.offense if last else 0)

    @cached_property
    def scores(self) -> list[tuple[str, Sequence[int]]]:
        """The score at the start, as each turn settled, and now if it has changed since."""
        scores: list[tuple[str, Sequence[int]]] = [("Start", (0, 0))]
        scores += [(str(turn), pair) for turn, pair in self.settled]
        now = tuple(side.score for side in self.status.sides)
        if now != tuple(scores[-1][1]) or len(scores) == 1:
            scores.append(("End" if self.ended else "Now", now))
        return scores

    @cached_property
    def chart(self) -> charts.ScoreChart:
        return charts.score_chart(self.scores)


def arrange(excerpt: Excerpt) -> Presented:
    document, window, aftermath = excerpt.document, excerpt.window, excerpt.aftermath
    status, rolled = document.status, {turn.number: turn for turn in document.turns}
    chapters: dict[int, list[Beat]] = defaultdict(list)
    ending: list[Beat] = []
    events, ended = window.events, {each.key: each.text for each in aftermath.consequences}
    tellings, over = telling.of(events), False
    for told in tellings:
        over = over or told.event.kind == Kind.ENDED
        if (event := told.event).kind not in ROUTINE and window.shows(event):
            beat = _beat(told, status, rolled.get(event.chapter), ended)
            (ending if over else chapters[event.chapter]).append(beat)
    prelude = chapters.pop(0, [])
    opened = {event.chapter for event in window.shown if event.kind == Kind.OPENED}
    turns = (
        replace(_turn(n, beats, status, rolled.get(n)), continued=n not in opened)
        for n, beats in sorted(chapters.items())
    )
    return Presented(
        document=document,
        window=window,
        status=status,
        latest=next(event for event in reversed(events) if event.kind not in AFTER_THE_END),
        cause=endings.of_war(status.ending, events),
        last_word=excerpt.last_word,
        prelude=tuple(prelude),
        amendments=_amendments(window),
        turns=tuple(turns),
        ending=tuple(ending),
        epilogues=telling.epilogues([told for told in tellings if window.shows(told.event)]),
        aftermath=aftermath,
        settled=excerpt.scores,
        stride=excerpt.stride,
    )


def _row(status: Status, counters: Sequence[int], offense: int) -> Row:
    row = status.buckets(Counters(*counters), offense)
    buckets = (Bucket(at // 2, label, at in (0, 3), count) for at, (label, count) in enumerate(row))
    return Row(tuple(buckets), Counters(*counters).succeeds)


def _beat(told: Telling, status: Status, turn: TurnRecord | None, ended: dict[int, str]) -> Beat:
    event = told.event
    if turn and event.kind in (Kind.ROLLED, Kind.ACTED):
        row = _row(status, event.data["counters"], turn.offense)
        return Beat(told, row, turn.dice if event.kind == Kind.ROLLED else ())
    if turn and event.kind == Kind.FACTS:
        named = fact_words.each(turn.facts, status.labels(turn.offense))
        lines = (
            FactLine(one, turn.offense if one.fact.attacking else 1 - turn.offense) for one in named
        )
        colour = tuple(facts.colour(turn.facts))
        return Beat(told, facts=tuple(lines), colour=colour, disputed=turn.disputed)
    return Beat(told, about=ended.get(event.data.get("consequence", 0), ""))


def _pressed(record: TurnRecord) -> tuple[str, ...]:
    deeds = (
        (record.pressed_by, "pressed the roll, so no declared success or failure is in force."),
        (record.facts_pressed_by, "pressed the facts, so none of them holds."),
    )
    return tuple(f"{name} {deed}" for name, deed in deeds if name)


def _turn(number: int, beats: list[Beat], status: Status, record: TurnRecord | None) -> Turn:
    label = status.turn_name(number)
    if record is None:
        current = status.turn
        offense = current.offense if current else 0
        heading = f"{status.sides[offense].name} to attack" if current else "Never fought"
        return Turn(number, label, offense, heading, "", "", tuple(beats))
    outcome = "pressed" if record.pressed_by else "succeeded" if record.succeeded else "failed"
    return Turn(
        number=number,
        label=label,
        offense=record.offense,
        heading=f"{record.captain} attacks at {Risk(record.risk).word} risk",
        outcome="" if record.succeeded is None else outcome,
        score_line=status.scored(record.scores),
        beats=tuple(beats),
        pressed=_pressed(record),
        disputed=record.disputed and bool(record.facts),
        rolled=True,
    )


def _amendments(window: Window) -> tuple[Amendment, ...]:
    standing: dict[str, str] = {}
    found = []
    for event in window.events:
        if event.kind == Kind.CONTRACT:
            section = event.data["section"]
            if event.chapter and window.shows(event):
                old = standing.get(section, "")
                found.append(Amendment(section, event.chapter, event.at, old, event.text))
            standing[section] = event.text
    return tuple(found)

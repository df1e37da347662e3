"""A story as its cast, its board, its clashes and a chronicle told conflict by conflict."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, pairwise

from oaths.journal import Kind, note_of
from oaths.reads import (
    Bouts,
    ConflictView,
    Document,
    Excerpt,
    NoteView,
    OathView,
    PlayerView,
    SideView,
)
from oaths.rules import cards
from oaths.rules.vocabulary import Cause, NoteKind, Phase
from parley.core import words
from parley.core.games import terms
from parley.core.games.excerpts import Window
from parley.core.record import journal
from parley.core.record.journal import Event

from .. import charts, telling
from ..telling import Telling, redline

#: Paperwork, and what the title, the board and the epilogues already say.
ROUTINE = {
    *telling.ROUTINE,
    Kind.CREATED,
    Kind.JOINED,
    Kind.LENGTH,
    Kind.SEALED,
    Kind.CLOSED,
    Kind.POSTED,
    Kind.PINNED,
    Kind.REMOVED,
    Kind.EPILOGUE,
}
OFF_THE_BOARD = "off-the-board"
GATHERING = "The gathering"
CAUSES = {
    Cause.LESSER: "a lesser betrayal",
    Cause.COMPLETE: "a complete betrayal",
    Cause.LEVERAGE: "leverage",
    Cause.RETARGET: "a new target",
    Cause.HIDDEN: "being sworn again",
}


@dataclass(frozen=True)
class Rewording:
    cause: str
    old: str
    new: str

    @property
    def redline(self) -> str:
        return redline(self.old, self.new)


@dataclass(frozen=True)
class Sworn:
    oath: OathView
    rewordings: tuple[Rewording, ...]


@dataclass(frozen=True)
class Card:
    """A note on the board."""

    note: NoteView
    rgb: str
    followed_by: Sequence[int]
    earlier: tuple[str, ...]


@dataclass(frozen=True)
class Bidder:
    name: str
    rgb: str
    won: bool
    bid: str


@dataclass(frozen=True)
class Passage:
    """A conflict, what happened between conflicts, or the end."""

    conflict: ConflictView | None = None
    bidders: tuple[Bidder, ...] = ()
    events: list[Telling] = field(default_factory=list)
    ends: bool = False

    @property
    def continued(self) -> bool:
        """Is it a conflict that opened on an earlier page?"""
        return bool(self.conflict) and all(t.event.kind != Kind.OBJECTED for t in self.events)


@dataclass(frozen=True)
class Part:
    heading: str
    passages: list[Passage] = field(default_factory=list)


@dataclass(frozen=True)
class Clash:
    """Every conflict between two players that was not withdrawn or voided."""

    first: str
    second: str
    conflicts: int
    first_won: int
    second_won: int


@dataclass(frozen=True)
class Presented:
    excerpt: Excerpt
    latest: Event
    cast: tuple[tuple[PlayerView, tuple[Sworn, ...]], ...]
    board: tuple[tuple[int, tuple[Card, ...]], ...]  # By act, which is 0 without a length.
    clashes: tuple[Clash, ...]
    parts: tuple[Part, ...]
    epilogues: tuple[tuple[Telling, str], ...]  # Each with its author's colour.

    @property
    def document(self) -> Document:
        return self.excerpt.document

    @property
    def window(self) -> Window:
        return self.excerpt.window

    @cached_property
    def on_board(self) -> set[int]:
        return {note.number for note in self.document.board}

    @cached_property
    def anchors(self) -> set[str]:
        passages = [passage for part in self.parts for passage in part.passages]
        events = (told.event for passage in passages for told in passage.events)
        notes = self.on_board | {e.data["note"] for e in events if e.kind == OFF_THE_BOARD}
        conflicts = (f"conflict-{each.conflict.number}" for each in passages if each.conflict)
        return {*conflicts, *(f"note-{number}" for number in notes)}

    @property
    def number(self) -> int:
        return self.document.number

    @property
    def title(self) -> str:
        return self.document.title

    @property
    def ended(self) -> bool:
        return self.document.phase == Phase.ENDED

    @property
    def sample_notice(self) -> str:
        return words.sample_notice("story") if self.document.sample else ""

    @property
    def cause(self) -> telling.Cause | None:
        return telling.of_story(self.document)

    @property
    def standing(self) -> str:
        """Where the story stands, in a sentence."""
        story = self.document
        if story.phase == Phase.GATHERING:
            return "The players are gathering, and the cards are not yet dealt."
        done = words.count(story.finished, "conflict")
        if self.ended:
            return f"The story ended after {done}." if story.begun_at else "It was called off."
        stage = f"Act {story.act} of {story.acts}" if story.act else "In play"
        length = f" of {story.length}" if story.length else ""
        return f"{'Drawing to a close' if story.ending else stage}, after {done}{length}."

    @property
    def by_invitation(self) -> bool:
        return terms.by_invitation(self.document.terms, "seats")

    @property
    def open_conflicts(self) -> list[tuple[ConflictView, str]]:
        """Each with the names of those that it waits on."""
        return [
            (conflict, words.listed(side.name for side in conflict.sides if side.awaited))
            for conflict in self.document.conflicts
            if not conflict.closed
        ]

    @cached_property
    def map(self) -> charts.ClashMap:
        return charts.clash_map(
            {player.name: player.rgb for player in self.document.players},
            [(clash.first, clash.second, clash.conflicts) for clash in self.clashes],
        )


def arrange(excerpt: Excerpt, routine: Collection[str] = ROUTINE) -> Presented:
    """Its parts leave out the entries whose kinds are `routine`."""
    document, window = excerpt.document, excerpt.window
    colours = {player.name: player.rgb for player in document.players}
    tellings = telling.of(window.events)
    shown = [told for told in tellings if window.shows(told.event)]
    chronicle = [t for t in _with_removed(shown, document.removed) if t.event.kind not in routine]
    return Presented(
        excerpt=excerpt,
        latest=window.events[-1],
        cast=tuple((player, tuple(map(_sworn, player.oaths))) for player in document.players),
        board=_board(document.board, colours, tellings),
        clashes=_clashes(document.bouts),
        parts=_parts(document, colours, chronicle, _opens_in(window)),
        epilogues=tuple((t, colours.get(t.event.by, "")) for t in telling.epilogues(shown)),
    )


def _sworn(oath: OathView) -> Sworn:
    texts = pairwise([*(wording.text for wording in oath.earlier), oath.text])
    causes = (CAUSES[Cause(wording.cause)] for wording in oath.earlier)
    changes = (Rewording(cause, *pair) for cause, pair in zip(causes, texts, strict=True))
    return Sworn(oath, tuple(change for change in changes if change.old != change.new))


def _board(
    notes: Sequence[NoteView], colours: dict[str, str], tellings: Sequence[Telling]
) -> tuple[tuple[int, tuple[Card, ...]], ...]:
    earlier = {t.event.data["note"]: t.earlier for t in tellings if t.event.kind == Kind.POSTED}
    followers = defaultdict(list)
    for note in notes:
        followers[note.builds_on].append(note.number)
    return tuple(
        (
            act,
            tuple(
                Card(
                    note,
                    colours.get(note.by or "", ""),
                    followers[note.number],
                    earlier.get(note.number, ()),
                )
                for note in _by_thread(list(of_act))
            ),
        )
        for act, of_act in groupby(notes, lambda note: note.act)
    )


def _by_thread(notes: list[NoteView]) -> Iterator[NoteView]:
    """Each note straight after the one that it builds on, which keeps the threads short."""
    here = {note.number for note in notes}
    followers = defaultdict(list)
    for note in reversed(notes):
        followers[note.builds_on if note.builds_on in here else None].append(note)
    waiting = sorted(followers[None], key=lambda note: note.kind == NoteKind.ACT)
    while waiting:
        note = waiting.pop()
        yield note
        waiting += followers[note.number]


def _clashes(bouts: Sequence[Bouts]) -> tuple[Clash, ...]:
    winners: dict[tuple[str, ...], Counter[str | None]] = defaultdict(Counter)
    for each in bouts:
        winners[tuple(sorted([each.initiator, each.resister]))][each.winner] += each.times
    clashes = (
        Clash(first, second, won.total(), won[first], won[second])
        for (first, second), won in winners.items()
    )
    return tuple(sorted(clashes, key=lambda clash: -clash.conflicts))


def _with_removed(tellings: Sequence[Telling], removed: Mapping[int, NoteView]) -> list[Telling]:
    """A note that has left the board is told where it was posted, or else where it was removed."""
    found, left = [], dict(removed)
    for told in tellings:
        event = told.event
        if note := left.pop(note_of(event) or 0, None):
            summary = f"Note #{note.number}{f', by {note.by}' if note.by else ''}, since removed:"
            data = {**event.data, "note": note.number}
            event = replace(event, kind=OFF_THE_BOARD, summary=summary, text=note.text, data=data)
        found.append(replace(told, event=event))
    return found


def _heading_after(event: Event) -> str:
    """Of the part that it begins, if any."""
    if event.kind == Kind.ACT:
        return f"Act {event.data['act']}"
    return "The story" if event.kind == Kind.BEGUN else ""


def _opens_in(window: Window) -> str:
    before = (event for event in reversed(window.events) if (event.number or 0) < window.first)
    return next(filter(None, map(_heading_after, before)), GATHERING)


def _parts(
    document: Document, colours: dict[str, str], tellings: Sequence[Telling], heading: str
) -> tuple[Part, ...]:
    """Conflicts overlap in play, so each is told whole at the point where it opened."""
    conflicts = {conflict.number: conflict for conflict in document.conflicts}
    claims = _contested(tellings, conflicts)
    moved = {claim.event.number for claim in claims.values()}
    parts, opened = [Part(heading)], dict[int, Passage]()
    for told in tellings:
        event = told.event
        heads_it = event.kind == Kind.PREMISE and event.text == document.premise
        if event.number in moved or heads_it:
            continue
        if event.kind == Kind.ACT:
            parts.append(Part(_heading_after(event)))
            continue
        passages = parts[-1].passages
        if conflict := conflicts.get(event.chapter):
            if conflict.number not in opened:
                opening = [claims[conflict.number]] if conflict.number in claims else []
                opened[conflict.number] = Passage(conflict, _bidders(conflict, colours), opening)
                passages.append(opened[conflict.number])
            opened[conflict.number].events.append(told)
            continue
        if event.kind == journal.ENDED:
            passages.append(Passage(events=_take_call(passages, document.staff_call), ends=True))
        elif not passages or passages[-1].conflict:
            passages.append(Passage())
        passages[-1].events.append(told)
        if event.kind == Kind.BEGUN:
            parts.append(Part(_heading_after(event)))
    return tuple(part for part in parts if part.passages)


def _take_call(passages: list[Passage], call: Event | None) -> list[Telling]:
    """Staff's call for the end belongs with it, if nothing came between the two."""
    if not (call and passages and passages[-1].events[-1].event.number == call.number):
        return []
    told = passages[-1].events.pop()
    if not passages[-1].events:
        passages.pop()
    return [told]


def _contested(
    tellings: Sequence[Telling], conflicts: dict[int, ConflictView]
) -> dict[int, Telling]:
    """The assertion that each conflict began with, where there was one."""
    asserted, found = {}, {}
    for told in tellings:
        event, conflict = told.event, conflicts.get(told.event.chapter)
        if event.kind == Kind.ASSERTED:
            asserted[event.data["claim"]] = told
        elif event.kind == Kind.OBJECTED and conflict and conflict.claim.id in asserted:
            found[conflict.number] = asserted.pop(conflict.claim.id)
    return found


def _bidders(conflict: ConflictView, colours: dict[str, str]) -> tuple[Bidder, ...]:
    return tuple(
        Bidder(side.name, colours.get(side.name, ""), side.name == conflict.winner, _bid(side))
        for side in conflict.sides
    )


def _bid(side: SideView) -> str:
    shown = cards.written(side.shown) if side.shown else ""
    if side.revealed:
        return shown or "no cards"
    return f"{shown} so far" if shown else "a sealed bid" if side.sealed else "no bid"

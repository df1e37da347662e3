"""A contest as one character sees it. It shows no number from a sheet."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.text import capfirst

from parley.core import people, words
from parley.core.people import blocks, rooms
from parley.core.record.journal import WITHHELD
from parley.core.steps import Step

from ..models import Contest
from ..rules import contest as rules
from ..rules.contest import CHALLENGER, SIDES, Beat, Kind
from ..rules.moves import Move
from ..rules.prose import outcomes

_SENTENCES = {
    Kind.OFFERED: "{who} challenges {other}, using {using}:",
    Kind.ACCEPTED: "{who} accepts, using {using}. The counters fall: {score}.",
    Kind.PUSHED: "{who} pushes, and takes a counter: {score}.",
    Kind.DONE: "{who} is done.",
    Kind.DECLINED: "{who} declines the contest with {other}.",
    Kind.WITHDRAWN: "{who} withdraws the challenge to {other}.",
    Kind.LAPSED: "{who}'s challenge to {other} lapses.",
    Kind.SETTLED: "{who} beats {other}, {held} to {lost}. The attempt {result}.",
}
_WAITING = "You wait for {}, for ten minutes at most."


class Told(NamedTuple):
    """`sentence` is ours, and `text` a player's."""

    sentence: str
    text: str


@dataclass(frozen=True)
class View:
    """`told` has one for each beat, or None where the viewer is not told of it.

    Someone who `waits` may take the `steps`, but is not asked to.
    """

    told: list[Told | None]
    over: bool
    note: str = ""
    steps: tuple[Step, ...] = ()
    waits: bool = True


class Scene:
    """One contest, for as many viewers as there are."""

    def __init__(self, contest: Contest) -> None:
        self.contest, self.beats = contest, contest.beats
        self.pair = [people.character(who) for who in contest.characters]

    @cached_property
    def _blockers(self) -> list[frozenset[int]]:
        return [blocks.muting(who) for who in self.contest.characters]

    def audience(self) -> list[Any]:
        """The two, wherever they are, and whoever is in its room."""
        room = people.character(self.contest.room_id)
        present = [each for each in (room.contents if room else ()) if people.online(each.id)]
        return [*dict.fromkeys([*filter(None, self.pair), *filter(self.shown_to, present)])]

    def shown_to(self, viewer: Any) -> bool:
        return viewer in self.pair or not any(self.shuts_out(viewer, side) for side in SIDES)

    def shuts_out(self, viewer: Any, side: int) -> bool:
        """Has the viewer blocked that one? Not behind a mask, or trying blocks would lift it."""
        return viewer.id in self._blockers[side] and rooms.shows(
            self.names(viewer)[side], people.name_of(self.pair[side])
        )

    def names(self, viewer: Any) -> list[str]:
        """As the viewer first saw them, so a mask holds though it is put on or taken off later."""
        return self.contest.seen_as.get(str(viewer.id)) or [
            rooms.label(each, viewer) if rooms.together(each, viewer) else rooms.UNSEEN
            for each in self.pair
        ]

    def view(self, viewer: Any) -> View:
        names, over = self.names(viewer), self.contest.over
        told = [self._told(beat, viewer, names) for beat in self.beats]
        if over or viewer not in self.pair:
            return View(told, over)
        side = self.pair.index(viewer)
        prompt = self._answering if self.contest.on_offer else self._pushing
        note, steps, waits = prompt(side, names[1 - side])
        return View(told, over, note, steps, waits)

    def _told(self, beat: Beat, viewer: Any, names: list[str]) -> Told | None:
        if beat.kind is Kind.DONE and not (viewer in self.pair and beat is self.beats[-1]):
            return None
        won = beat.leader == CHALLENGER
        sentence = _SENTENCES[beat.kind].format(
            who=names[beat.side],
            other=names[1 - beat.side],
            using=beat.using,
            score=", ".join(f"{names[side]} {beat.held(side)}" for side in SIDES),
            held=beat.held(beat.side),
            lost=beat.held(1 - beat.side),
            result="succeeds" if won else "fails",
        )
        posed = words.posed(beat.text)
        text = names[beat.side] + posed if posed else beat.text
        if beat.kind is Kind.SETTLED:
            text = outcomes(self.beats[0].text).get("success" if won else "failure", "")
        elif text and beat.kind is not Kind.OFFERED and self.shuts_out(viewer, beat.side):
            text = WITHHELD
        return Told(str(capfirst(sentence)), text)

    def _answering(self, side: int, other: str) -> tuple[str, tuple[Step, ...], bool]:
        if side == CHALLENGER:
            withdraw = Step(Move.DECLINE, "Withdraw the challenge")
            return _WAITING.format(other), (withdraw,), True
        stat, stakes = self.contest.stat, self.beats[0].text
        accept = Step(Move.TAKE_UP, about=stakes, version=self.contest.version, stat=stat)
        note = f"You answer with {stat}, unless you name another stat."
        return note, (accept, Step(Move.DECLINE)), False

    def _pushing(self, side: int, other: str) -> tuple[str, tuple[Step, ...], bool]:
        focus = self.contest.sheets[side].focus_at(timezone.now())
        left = rules.pushes_left(self.beats, side, focus)
        push, ahead = (Step(Move.PUSH),) if left else (), self.beats[-1].leader == side
        if side in rules.done(self.beats):
            return _WAITING.format(other), push, True
        note = f"As it stands, you {'win' if ahead else 'lose'}."
        if left:
            note += f" You have {words.count(left, 'push', 'pushes')} left, at 1 Focus a push."
        done = Step(Move.DONE, version=self.contest.version)
        return note, (done, *push) if ahead else (*push, done), False


def own(viewer: Any) -> View | None:
    """Their open contest, or else one that has just ended."""
    contest = Contest.latest_of(viewer.id)
    return Scene(contest).view(viewer) if contest else None


def nearby(viewer: Any, most: int) -> list[View]:
    """The latest between others in their room. One that is over is only for those who saw it."""
    room_id = viewer.location.id if viewer.location else 0
    stored = Contest.stored().filter(room_id=room_id).order_by("-due_at")[:most]
    known = (each for each in stored if not each.over or str(viewer.id) in each.seen_as)
    scenes = (Scene(each) for each in known if viewer.id not in each.characters)
    return [scene.view(viewer) for scene in scenes if scene.shown_to(viewer)][::-1]

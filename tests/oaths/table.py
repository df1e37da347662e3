"""One story played through the services, day by day, by honest players and cheats.

The honest visit once a day. They make every move that they owe, take each remedy that their
prompt offers, and open one conflict. The cheats move just before each visit and just after it.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from oaths import reads
from oaths.models import Entry, Seat
from oaths.rules.moves import Move
from oaths.services import away, conflicts, door, gathering, hosts, swearing
from oaths.services.base import shared
from oaths.state import StoryState
from parley.core import holidays
from parley.core.errors import Refusal
from parley.core.models import Holiday

from . import random_play
from .random_play import LINE

#: The longest that three cheats can keep two honest players, one of whom can initiate, from
#: finishing a conflict, besides holidays of 7 waits a year each. It is the sum of:
#:   4 for the waiver of the bar on rematches, and the conflict that is open when it comes;
#:   15 for three objections that each cheat may drop, each lasting a wait and two days;
#:   23 for one conflict that is played: 17 moves by a cheat, each lasting a wait and a day.
#: Conflicts among cheats that are open at the close can take twice as long, so a story ends within
#: this many waits times its length plus 2.
WAITS_A_CONFLICT = 42
#: Someone with no honest opponent gives up after this many waits without a finished conflict.
PATIENCE = 4
TAKEN = {Move.FULFILL, Move.LEVERAGE, Move.RETARGET, Move.SKIP, Move.UNSEAT, Move.CLAIM}


@dataclass
class Outcome:
    ending: str  # The story's own, or "left" if the honest all did.
    gave_up: bool
    days: int
    longest_gap: float  # In waits.
    fulfilled: float  # Oaths, for each cheat.
    margin: float  # Conflicts won from the honest less those lost to them, for each cheat.


class Table:
    def __init__(self, honest, cheats, outsiders, *, host, rules, chance):
        self.honest, self.cheats, self.outsiders = honest, cheats, outsiders
        self.rules, self.chance = rules, chance
        self.day, self.gave_up = 0, False
        for each in cheats:  # Every story finds them at home, with a year's holidays to take.
            with suppress(Refusal):
                holidays.end(actor=each)
        Holiday.objects.all().delete()
        self.number = gathering.create(actor=host, title="A story", rules=rules, terms="standard")
        self.length = 3 * len(honest + cheats)
        self.progress = timezone.now()
        for actor in honest + cheats:
            if actor != host:
                door.join(actor=actor, number=self.number)

    def load(self):
        return StoryState.load(self.number)

    def do(self, actor, service, **arguments):
        service(actor=actor, number=self.number, **arguments)

    def attempt(self, actor, service, **arguments):
        with suppress(Refusal):
            self.do(actor, service, **arguments)

    def seated(self, actors, story):
        return [a for a in actors if (seat := story.find(a.id)) and seat.playing]

    def swear(self, actor, story):
        seat = story.find(actor.id)
        others = [other.who for other in story.players if other != seat]
        for kind in story.unsworn(seat):
            oath = {"aspect": f"{actor.name} {kind}", "text": "I will hold the peace."}
            if kind != "targeted":
                self.do(actor, swearing.personal if story.second else swearing.swear, **oath)
            elif others:
                self.do(actor, swearing.targeted, who=self.chance.choice(others), **oath)

    def answer(self, actor, *, also=TAKEN, most=30):
        """Make the moves that are owed, and any of the kinds in `also`. Returns the last view."""
        for _ in range(most):
            view = reads.status(self.number, actor)
            steps = [s for s in view.steps if s.owed or s.step.move in also]
            if not steps or view.phase == "gathering":
                return view
            self.do(actor, random_play.answer(steps[0].step, view, self.chance))
        return None

    def object(self, actor, view, among=None):
        who = {player.name: player.who for player in view.players}
        rivals = [who[name] for name in view.me.may_face if among is None or who[name] in among]
        if rivals:
            self.do(actor, conflicts.object_to, who=self.chance.choice(rivals), text=LINE)
        return bool(rivals)

    def gather(self, actor, story):
        """An honest host unseats whoever has not sworn after a wait, and then deals."""
        self.swear(actor, story)
        if not story.find(actor.id).host:
            return
        story = self.load()
        late = [seat for seat in story.players if story.unsworn(seat)]
        if len(story.players) < 3:
            self.do(actor, gathering.end)
        elif not late:
            self.do(actor, gathering.start)
        elif self.day >= 3:
            for seat in late:
                if seat.who not in {each.id for each in self.honest}:
                    self.attempt(actor, away.unseat, who=seat.who)

    def play(self, actor):
        """A visit by someone who plays in good faith."""
        story = self.load()
        if not self.seated([actor], story) or story.game.ended_at:
            return
        self.do(actor, hosts.attend)
        if story.phase == "gathering":
            self.gather(actor, story)
            return
        view = self.answer(actor)
        if view.phase != "playing" or view.me.conflict or view.closing:
            return
        stuck = (timezone.now() - self.progress) / story.wait
        honest = self.seated(self.honest, story)
        able = len(honest) > 1 and any(
            story.contender(story.find(each.id)).can_initiate for each in honest
        )
        cheated = view.length is None or view.length > self.length
        if actor in honest and (cheated or (stuck >= PATIENCE and not able)):
            self.gave_up = True
            self.do(actor, gathering.end if view.me.host and not view.stand_in else away.leave)
            return
        among = None
        if actor in honest and able and stuck >= 2:  # They have learnt whom not to face.
            among = {e.id for e in honest if story.contender(story.find(e.id)).can_initiate}
        if self.object(actor, view, among):
            self.answer(actor)

    def delete(self, actor):
        """What deleting their character does to this story. The character serves again."""
        Seat.objects.filter(game=self.number, character_id=actor.id).update(character=None)
        shared.note_deletions(number=self.number)

    def run(self, clock, cheat):
        story, finished, longest = self.load(), 0, 0.0
        while not story.game.ended_at and self.seated(self.honest, story):
            for each in self.cheats:
                cheat(self, each, before=True)
            clock.advance(minutes=1)
            for actor in self.honest:
                self.check(actor)
                self.play(actor)
            for each in self.cheats:
                cheat(self, each, before=False)
            story = self.load()
            gap = (timezone.now() - self.progress) / story.wait
            assert gap <= WAITS_A_CONFLICT, "The story is held up."
            longest = max(longest, gap)
            if story.game.finished > finished:
                finished, self.progress = story.game.finished, timezone.now()
            self.day += 1
            clock.advance(seconds=(timedelta(days=1) - timedelta(minutes=1)).total_seconds())
        return self.outcome(story, longest)

    def check(self, actor):
        story = self.load()
        seat = story.find(actor.id)
        assert not seat.away, f"{actor.name} is skipped."
        assert not story.overdue(seat), f"{actor.name} could be skipped."
        assert not seat.deposed_at, f"{actor.name} is deposed."
        assert not seat.barred, f"{actor.name} is unseated."
        assert not (seat.host and story.host_idle), f"{actor.name} could be deposed."

    def outcome(self, story, longest):
        document = reads.document(self.number)
        honest, cheats = ({each.name for each in side} for side in (self.honest, self.cheats))
        said = Entry.objects.filter(game=self.number, kind__in=["skipped", "left"])
        for summary in said.values_list("summary", flat=True):
            for name in honest:
                assert not summary.startswith((f"{name} is skipped", f"{name} is unseated"))
        oaths = [oath for p in document.players if p.name in cheats for oath in p.oaths]
        margin = sum(
            1 if conflict.winner in cheats else -1
            for conflict in document.conflicts
            if conflict.winner and len({side.name for side in conflict.sides} & honest) == 1
        )
        return Outcome(
            ending=document.ending if story.game.ended_at else "left",
            gave_up=self.gave_up,
            days=self.day,
            longest_gap=longest,
            fulfilled=sum(oath.status == "fulfilled" for oath in oaths) / len(cheats),
            margin=margin / len(cheats),
        )

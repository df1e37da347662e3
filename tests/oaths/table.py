"""One story played through the services, day by day, by honest players and cheats.

The honest visit once a day. They make every move that they owe, take each remedy that their
prompt offers, and open one conflict. The cheats move just before each visit and just after it.
"""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from oaths import reads
from oaths.models import Seat
from oaths.rules.moves import Move
from oaths.services import away, conflicts, door, gathering, swearing
from oaths.services.base import shared
from oaths.state import StoryState
from parley.core.errors import Refusal

from . import random_play
from .random_play import LINE

#: The longest that three cheats can keep two honest players, one of whom can initiate, from
#: finishing a conflict. It is the sum of:
#:   4 for the waiver of the bar on rematches, and the conflict that is open when it comes;
#:   15 for three objections that each cheat may drop, each lasting a wait and two days;
#:   23 for one conflict that is played: 17 moves by a cheat, each lasting a wait and a day.
#: Conflicts among cheats that are open at the close can take twice as long, so a story ends within
#: this many waits times its length plus 2.
WAITS_A_CONFLICT = 42
#: Someone with no honest opponent gives up after this many waits without a finished conflict.
PATIENCE = 4
TAKEN = {Move.FULFILL, Move.LEVERAGE, Move.RETARGET, Move.SKIP, Move.UNSEAT, Move.CLAIM}


class Table:
    def __init__(self, honest, cheats, outsiders, *, host, rules, chance):
        self.honest, self.cheats, self.outsiders = honest, cheats, outsiders
        self.host, self.chance = host, chance
        self.day, self.longest_gap = 0, 0.0  # The gap is in waits.
        self.number = gathering.create(actor=host, title="A story", rules=rules)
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

    def answer(self, actor, *, most=30):
        """Make the moves that are owed, and any in TAKEN. Returns the last view."""
        for _ in range(most):
            view = reads.status(self.number, actor)
            steps = [s for s in view.steps if s.owed or s.step.move in TAKEN]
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
        self.do(actor, away.attend)
        if story.phase == "gathering":
            self.gather(actor, story)
            return
        view = self.answer(actor)
        if view.phase != "playing" or view.me.conflict or view.closing:
            return
        stuck = (timezone.now() - self.progress) / story.waits.wait
        honest = self.seated(self.honest, story)
        able = len(honest) > 1 and any(
            story.contender(story.find(each.id)).can_initiate for each in honest
        )
        cheated = view.length is None or view.length > self.length
        if actor in honest and (cheated or (stuck >= PATIENCE and not able)):
            self.do(actor, gathering.end if view.me.host else away.leave)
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
        """Returns the story's ending, or "left" if the honest all did."""
        story, finished = self.load(), 0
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
            gap = (timezone.now() - self.progress) / story.waits.wait
            assert gap <= WAITS_A_CONFLICT, "The story is held up."
            assert self.day <= (self.length + 2) * WAITS_A_CONFLICT * 3, "The story doesn't end."
            self.longest_gap = max(self.longest_gap, gap)
            if story.game.finished > finished:
                finished, self.progress = story.game.finished, timezone.now()
            self.day += 1
            clock.advance(seconds=(timedelta(days=1) - timedelta(minutes=1)).total_seconds())
        for actor in self.honest:
            self.check(actor)
        return story.game.ending if story.game.ended_at else "left"

    def check(self, actor):
        story = self.load()
        seat = story.find(actor.id)
        assert not seat.away, f"{actor.name} is skipped."
        assert not story.overdue(seat), f"{actor.name} could be skipped."
        assert not seat.barred, f"{actor.name} is unseated."
        assert not story.may_unseat(seat), f"{actor.name} could be unseated."
        assert not (seat.host and story.host_idle), f"{actor.name} could be deposed."
        deposed = actor == self.host and seat.playing and not seat.host
        assert not deposed, f"{actor.name} is deposed."

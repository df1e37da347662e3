"""
The search itself, in three steps.

1. Reach. In small games, guess inputs from each verb's usage until some are accepted.
2. Sweep. For each shape, play the games again with every text at its limit, the first time with
   full rosters. Give each target an input that it accepts, and each verb one that is too long.
   Try those that only read at the end of each game too.
3. Climb. Take one of the costliest, change one thing about it, and keep the change if it costs
   more. One such change is to repeat some other move first, many times.
"""

import itertools
import sys
from collections import defaultdict
from dataclasses import dataclass, replace
from random import Random
from statistics import median

from parley.core.settings import conf

from .. import shapes
from . import inputs, worlds
from .scripts import SCRIPTS

#: The most guesses at one target, and how many inputs that it takes are enough.
GUESSES = {inputs.VERBS: 100, inputs.PANEL: 60, inputs.ROUTES: 8, inputs.DESK: 30}
ENOUGH = 3
#: How many of the shapes get full rosters, which are slow. The rest have this few members.
FULL_ROSTERS, FEW = 1, 5
REPEATS = 25
TRIFLE = 0.03  # seconds
SMALL = shapes.Size(8, 1)
#: Tried in turn after a refusal that names no limit.
SHORTER = (1400, 100, 8)


@dataclass(frozen=True)
class Trial:
    input: object
    moment: tuple
    #: The shape of the texts that are stored, and of the input's own.
    stored: str
    shape: str
    #: Inputs that were each repeated first.
    piled: tuple = ()

    @property
    def key(self):
        return self.input.kind, self.input.target


@dataclass(frozen=True)
class Found:
    trial: Trial
    size: shapes.Size
    refusal: str
    seconds: float


class Search:
    def __init__(self, stage, members, seed):
        self.stage, self.members, self.random = stage, members, Random(seed)
        self.guessers = inputs.guessers()
        #: By kind and target: the inputs that were taken, each with its moment; and the costliest.
        self.accepted, self.costliest = defaultdict(list), {}
        self.tried = 0
        self._worlds, self._piles, self._sizes = {}, {}, {}
        self._seeds = itertools.count()

    def reach(self):
        stage = self.stage

        def give(typed, moment, position):
            _, refusal = self._give(typed, position, "one word", SMALL)
            assert not refusal, f"{typed}: {refusal}"
            if moment:
                self.accepted[typed.kind, typed.target].append((typed, moment))

        rosters = worlds.crowds(stage.extras, FEW)
        world = worlds.build(stage, rosters, give)
        left = {key: 2 * ENOUGH if self.accepted[key] else GUESSES[key[0]] for key in self.guessers}
        for moment in self.random.sample(list(world), len(world)):
            for key, guess in self.guessers.items():
                known = self.accepted[key]
                at = self._any_moment(key) if key[1][0] == ":" else moment
                made = left[key] and len(known) < ENOUGH and guess(self.random, SCRIPTS[at[0]][0])
                if made:
                    left[key] -= 1
                    stage.go(world[at])
                    if not self._give(made, world[at], "one word", SMALL)[1]:
                        known.append((made, at))
                        left[key] = min(left[key], ENOUGH)

    def _any_moment(self, key):
        if key[1].startswith(":"):
            return self.random.choice(self.accepted[inputs.VERBS, ":wq"])[1]
        return self.random.choice(worlds.moments())

    def sweep(self, shape):
        def give(typed, moment, position):
            if moment:
                found = self._fitted(Trial(typed, moment, shape, shape), position)
                if found.refusal:  # The rest of this script is then played from elsewhere.
                    sys.stderr.write(f"With {shape}, {typed} was refused: {found.refusal}\n")
            else:
                self._one_of_many(typed, position, shape)

        full = len(self._worlds) < FULL_ROSTERS
        rosters = worlds.crowds(self.stage.extras, self.members if full else FEW)
        self._worlds[shape] = worlds.build(self.stage, rosters, give)
        trials, pick = [], self.random.choice
        for key, guess in self.guessers.items():
            made, moment = self._pick(key, guess)
            tried = [made, pick(inputs.overlong(made))] if made.kind == inputs.VERBS else [made]
            trials += [Trial(each, moment, shape, pick(list(shapes.SHAPES))) for each in tried]
            if reader := inputs.reader(made, SCRIPTS[moment[0]][0]):  # Most is stored at the end.
                trials += [Trial(reader, end, shape, shape) for end in worlds.ends(moment)]
        for trial in sorted(trials, key=lambda trial: trial.moment):
            self._try(trial)

    def _pick(self, key, guess):
        """A target that has accepted nothing is still given something to refuse."""
        while not self.accepted[key]:
            moment = self._any_moment(key)
            if made := guess(self.random, SCRIPTS[moment[0]][0]):
                return made, moment
        return self.random.choice(self.accepted[key])

    def climb(self):
        pick = self.random.choice
        kind = pick([inputs.VERBS] * 3 + [inputs.ROUTES] * 2 + [inputs.PANEL, inputs.DESK])
        ranked = self.ranked(kind)
        trial = ranked[int(len(ranked) * self.random.random() ** 3)].trial
        script = trial.moment[0]
        other, moment = self._pick(trial.key, self.guessers[trial.key])
        movers = [m for known in self.accepted.values() for m, at in known if at[0] == script]
        movers = [m for m in movers if m.kind == inputs.VERBS and "{text}" in m.template]
        changes = [
            {"shape": pick(list(shapes.SHAPES))},
            {"stored": pick(list(self._worlds)), "piled": ()},
            {"input": other, "moment": moment, "piled": ()},
            {"moment": (script, self.random.randint(0, len(SCRIPTS[script][1]))), "piled": ()},
            {"piled": (*trial.piled[-1:], pick(movers))},
        ]
        self._try(replace(trial, **pick(changes)))

    def ranked(self, kind):
        found = [each for key, each in self.costliest.items() if key[0] == kind]
        return sorted(found, key=lambda each: -each.seconds)

    def again(self, found, times=3):
        """Its median cost."""
        costs, position = [], self.position(found.trial)
        for _ in range(times):
            self.stage.go(position)
            costs.append(self._give(found.trial.input, position, found.trial.shape, found.size)[0])
        return median(costs)

    def position(self, trial):
        if not trial.piled:
            return self._worlds[trial.stored][trial.moment]
        key = trial.stored, trial.moment, trial.piled
        if key not in self._piles:
            start = self.position(replace(trial, piled=trial.piled[:-1]))
            self.stage.go(start)
            for _ in range(REPEATS):
                self.stage.clock.advance(minutes=10)
                if not self._one_of_many(trial.piled[-1], start, trial.stored, trial.moment):
                    break
            self._piles[key] = self.stage.save(start.numbers)
        return self._piles[key]

    def _try(self, trial):
        position = self.position(trial)
        self.stage.go(position)
        self._fitted(trial, position)

    def _fitted(self, trial, position):
        """Give the input, smaller each time that it is refused, and note each cost."""
        for size in self._shrinking(trial.input, trial.moment, refusals := []):
            seconds, refusal = self._give(trial.input, position, trial.shape, size)
            best = self.costliest.get(trial.key)
            if seconds > max(TRIFLE, best.seconds if best else 0):  # A record must be no fluke.
                self.stage.go(position)
                again, refusal = self._give(trial.input, position, trial.shape, size)
                seconds = min(seconds, again)
            found = Found(trial, size, refusal, seconds)
            if best is None or seconds > best.seconds:
                self.costliest[trial.key] = found
            refusals.append(refusal)
            if refusal:
                self.stage.go(position)
        return found

    def _one_of_many(self, typed, position, shape, moment=None):
        """Make a move that is only part of a position. False if it is refused."""
        for size in self._shrinking(typed, moment, refusals := []):
            refusals.append(self._give(typed, position, shape, size)[1])
        return not refusals[-1]

    def _shrinking(self, made, moment, refusals):
        """Sizes to try, until the last of `refusals` is empty. A limit once met is remembered."""
        key, most = (made.target, moment and (made.template, moment)), conf.SECTION_LENGTH()
        size = self._sizes.get(key, shapes.Size(most, conf.SECTION_LINES())).settled()
        shorter = iter(() if made in inputs.overlong(made) else SHORTER)
        for _ in range(8):
            yield size
            if not refusals[-1] or "{text}" not in made.template:
                return
            if smaller := size.within(refusals[-1]):
                size = self._sizes[key] = smaller.settled()
            elif characters := next((n for n in shorter if n < size.characters), 0):
                size = size._replace(characters=characters).settled()
            else:
                return

    def _give(self, made, position, shape, size):
        text = shapes.text(shape, size, next(self._seeds)) if "{text}" in made.template else ""
        self.tried += 1
        return self.stage.timed(made.prepare(self.stage, {**position.numbers, "text": text}))

"""Whole wars played out on the pure rules, to measure the computer captain and the defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from statistics import pstdev

from ..rules import counters, roll, tactics
from ..rules.counters import Bucket, Counters
from ..rules.roll import Dice, Risk
from ..rules.tactics import Position


@dataclass(frozen=True)
class Captain:
    """The computer, unless `random`: then each choice is drawn evenly from the legal ones."""

    focus: int
    edge: int = 0
    risk: Risk | None = None  # The only risk that they take.
    random: bool = False

    def declare(self, dice: Mapping[Risk, Dice], lead: int, later: int, chance: Random) -> Risk:
        if self.random:
            return self.risk or chance.choice(list(Risk))
        return self.risk or tactics.choose_risk(dice, edge=self.edge, lead=lead, later=later)

    def spend(self, position: Position, chance: Random) -> list[Bucket]:
        """The moves that they make before saying that they are ready."""
        if not self.random:
            return tactics.plan(position)
        row, attacking, moves = position.counters, position.attacking, list[Bucket]()
        while len(moves) < position.focus:
            into = chance.choice([*counters.possible_moves(row, attacking=attacking), None])
            if into is None:
                break
            row = counters.move(row, into=into, attacking=attacking)
            moves.append(into)
        return moves


@dataclass
class Tally:
    """The first captain's final lead in each war."""

    leads: list[int] = field(default_factory=list)

    @property
    def won(self) -> int:
        return sum(lead > 0 for lead in self.leads)

    @property
    def lost(self) -> int:
        return sum(lead < 0 for lead in self.leads)

    @property
    def drawn(self) -> int:
        return self.leads.count(0)

    @property
    def share(self) -> float:
        """Wins, among the wars that were not drawn."""
        return self.won / max(self.won + self.lost, 1)

    @property
    def spread(self) -> float:
        return pstdev(self.leads)


def match(
    first: Captain, second: Captain, *, dice: Mapping[Risk, Dice], turns: int, games: int
) -> Tally:
    """Play seeds 0 up to `games`. The captains take it in turns to be the challenger."""
    tally = Tally()
    for seed in range(games):
        pair = (second, first) if seed % 2 else (first, second)
        scores = war(pair, dice, turns, Random(seed))
        tally.leads.append(scores[seed % 2] - scores[1 - seed % 2])
    return tally


def war(
    captains: tuple[Captain, Captain], dice: Mapping[Risk, Dice], turns: int, chance: Random
) -> list[int]:
    """The final scores, challenger first."""
    scores, focus = [0, 0], [captain.focus for captain in captains]
    for turn in range(turns):
        offense, defense, later = turn % 2, 1 - turn % 2, turns - turn - 1
        risk = captains[offense].declare(dice, scores[offense] - scores[defense], later, chance)
        rolled = roll.roll(dice[risk], captains[offense].edge, chance)
        scores[offense] += rolled.direct_points
        row, side, ready = Counters(*rolled.counters), 0, 0
        while ready < len(captains):
            lead, attacking = scores[side] - scores[1 - side], side == offense
            moves = captains[side].spend(Position(row, attacking, focus[side], lead, later), chance)
            for into in moves:
                row = counters.move(row, into=into, attacking=attacking)
            focus[side] -= len(moves)
            side, ready = 1 - side, 1 if moves else ready + 1
        scores[offense] += row.offense_score
        scores[defense] += row.defense_score
    return scores

"""Seeded wars between two captains who play as the exact solution says."""

from dataclasses import dataclass
from random import Random

from ..rules import counters, roll
from ..rules.counters import Counters
from .simulation import Tally
from .solver import Force, Solver, Turn


@dataclass(frozen=True)
class Outcome:
    """`exact` is the first side's share of all wars, with a draw as half a win."""

    exact: float
    tally: Tally


def match(
    first: Force, second: Force, *, solver: Solver, turns: int, games: int, lead: int = 0
) -> Outcome:
    """Solve it, and play seeds 0 up to `games`. The sides take it in turns to be the challenger.

    `lead` is what tokens give the first side.
    """
    shares = solver.share(first, second, turns, lead), 1 - solver.share(second, first, turns, -lead)
    tally = Tally()
    for seed in range(games):
        sign, pair = (-1, (second, first)) if seed % 2 else (1, (first, second))
        tally.leads.append(sign * war(*pair, solver, turns, Random(seed), sign * lead))
    return Outcome(sum(shares) / 2, tally)


def war(
    challenger: Force, rival: Force, solver: Solver, turns: int, chance: Random, lead: int = 0
) -> int:
    """The challenger's final lead."""
    turn = Turn(turns - 1, challenger, rival)
    for _ in range(turns):
        turn, lead = _play(turn, lead, solver, chance)
        turn, lead = turn.following(), -lead
    return -lead if turns % 2 else lead


def _play(turn: Turn, lead: int, solver: Solver, chance: Random) -> tuple[Turn, int]:
    """What both sides have left once the turn has settled, and the attacker's lead."""
    rolled = roll.roll(solver.dice[solver.risk(turn, lead)], turn.attacker.edge, chance)
    row, lead = Counters(*rolled.counters), lead + rolled.direct_points
    attacking, last = True, False
    while True:
        if into := solver.act(turn, row, lead, attacking=attacking, last=last):
            row = counters.move(row, into=into, attacking=attacking)
            turn, last = turn.given(turn.force(attacking).acted(), attacking), False
        elif last:
            ours, theirs = row.settled((lead, 0), offense=0)
            return turn, ours - theirs
        else:
            attacking, last = not attacking, True

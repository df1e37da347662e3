"""The matches that show how far numbers, a sheet, a risk and a token decide a war."""

from dataclasses import dataclass, replace
from itertools import combinations
from math import comb
from random import Random

from parley.core.games.terms import Terms

from .. import conf, loadouts
from ..rules import counters, economy, roll
from ..rules.counters import Counters
from ..rules.economy import Chest
from ..rules.roll import Risk
from ..rules.sheet import STATS, Asset, Loadout
from ..rules.terms import CLOSE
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


#: Rows of counters, times what the two sides may have left, times turns.
MOST_POSITIONS = 2_000_000
#: The solver goes a few calls deeper for each act, and a dozen for each turn.
MOST_TURNS, MOST_ACTS = 20, 100


@dataclass(frozen=True)
class Team:
    """`stat` is the captain's best. With `kit`, they also bring an item and a gift."""

    stat: int
    kit: bool = True
    players: int = 1
    token: int = 0  # In points.
    risks: tuple[Risk, ...] = tuple(Risk)

    def force(self, terms: Terms, side: int = 0) -> Force:
        assets = [Asset("", conf.BONUS())] * 2 if self.kit and conf.ASSETS() else []
        edge = loadouts.edge(
            Loadout("", self.stat, *assets), close=terms.get("dice") == CLOSE, practice=True
        )
        acts = self.players * conf.FOCUS_START()
        if size := economy.chest_size(terms, side):
            acts = min(acts, Chest(size, allies=self.players - 1).left)
        return Force(edge, acts, self.risks)

    def points(self, terms: Terms) -> int:
        most: int = terms.get("tokens", self.token)
        return min(self.token, most)


def matches() -> dict[str, dict[str, tuple[Team, Team]]]:
    """By heading, and then by name."""
    best = min(conf.STAT_MAX(), conf.STAT_TOTAL() - (len(STATS) - 1) * conf.STAT_MIN())
    if conf.SHEET():  # Those limits don't bind a host's sheets.
        best = conf.STAT_START() + roll.BEST_STEPS
    strong, even = Team(best), Team(conf.STAT_START())
    bare = replace(even, kit=False)
    only = {risk: replace(strong, risks=(risk,)) for risk in Risk}

    def levers(team: Team) -> dict[str, tuple[Team, Team]]:
        return {
            "Two against one": (replace(team, players=2), team),
            "Three against one": (replace(team, players=3), team),
            "Twenty against one": (replace(team, players=20), team),
            **{f"A token of {n} points": (replace(team, token=n), team) for n in (2, 9)},
        }

    return {
        f"A stat of {best}, with an item and a gift": {
            **levers(strong),
            f"Against four {even.stat}s": (strong, even),
            **{
                f"{high.word.capitalize()} risk against {low.word}": (only[high], only[low])
                for low, high in combinations(Risk, 2)
            },
            **{f"Always {risk.word} risk": (only[risk], strong) for risk in Risk},
        },
        f"Four {even.stat}s, with an item and a gift": levers(even),
        f"Four {even.stat}s alone": levers(bare),
    }


def measure(first: Team, second: Team, terms: Terms, *, turns: int, games: int) -> Outcome | None:
    """None if the war is too large to solve: past `MOST_TURNS`, `MOST_ACTS` or `MOST_POSITIONS`."""
    dice = {risk: conf.dice(risk, close=terms.get("dice") == CLOSE) for risk in Risk}
    forces = first.force(terms), second.force(terms, 1)
    positions = turns * sum(comb(each.counters + 3, 3) for each in dice.values())
    for force in forces:
        positions *= force.acts + 1
    acts = sum(force.acts for force in forces)
    if positions > MOST_POSITIONS or turns > MOST_TURNS or acts > MOST_ACTS:
        return None
    lead = first.points(terms) - second.points(terms)
    return match(*forces, solver=Solver(dice), turns=turns, games=games, lead=lead)

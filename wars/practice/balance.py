"""The matches that show how far numbers, a sheet, a risk and a token decide a war."""

from dataclasses import dataclass, replace
from itertools import combinations
from math import comb

from parley.core.games.terms import Terms

from .. import conf, loadouts
from ..rules import chest, roll
from ..rules.chest import Chest
from ..rules.roll import Risk
from ..rules.sheet import STATS, Asset, Loadout
from ..rules.terms import CLOSE
from . import best_play
from .best_play import Outcome
from .solver import Force, Solver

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
        if size := chest.size(terms, side):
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
    return best_play.match(*forces, solver=Solver(dice), turns=turns, games=games, lead=lead)

"""How to weigh a risk and spend Focus: for the computer captain, and for a first step."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from statistics import NormalDist

from . import counters, roll
from .counters import Bucket, Counters
from .roll import Dice, Risk

# What things are worth, in points.
OUTCOME = 1.0  # The attack goes this side's way.
FACT = 0.25
FIRST_FACT = 1.5  # To a learner, who should get to name one.
DECIDING = 3  # A point counts this many times over, until the lead is safe.
SAFE_LEAD = 4  # In the last turn. Each turn before it needs one more.

# What a point of Focus must buy, as a share of what a point is worth just now.
LAST_TURN_PRICE = 0.1
SPARE_PRICE = 0.6
RESERVE_PRICE = 1.1
RESERVE = 2  # Focus kept for each later turn. Half of it is never touched.

SUCCESS_WEIGHT = 0.15  # A sure success, against a sure victory.
TURN_VARIANCE = 3.0  # Roughly what a later turn adds to the doubt about the final lead.


@dataclass(frozen=True)
class Position:
    """One side's view of a turn. `lead` leaves out the counters, and `later` counts turns."""

    counters: Counters
    attacking: bool
    focus: int
    lead: int
    later: int


def choose_risk(dice: Mapping[Risk, Dice], *, edge: int, lead: int, later: int) -> Risk:
    """The risk most likely to win the war: bold with an edge or from behind, safe in the lead."""

    def promise(risk: Risk) -> float:
        odds = roll.exact_odds(dice[risk], edge)
        gain = odds.offense_score + odds.direct_points - odds.defense_score
        variance = 1 + odds.offense_score + odds.defense_score + later * TURN_VARIANCE
        return NormalDist().cdf((lead + gain) / sqrt(variance)) + SUCCESS_WEIGHT * odds.success

    return max(Risk, key=promise)


def moves_to_turn(row: Counters, *, attacking: bool) -> int:
    """How many moves into its facts would turn the outcome this side's way. 0 if none would."""
    _, own, theirs, _ = row.seen_by(attacking=attacking)
    needed = max(theirs - own + (1 if attacking else 2), 0) // 2
    return needed if needed <= theirs else 0


def plan(position: Position, *, learner: bool = False) -> list[Bucket]:
    """The moves that gain most over their price, if any do.

    A learner is advised to play for the story until the last turn. The computer plays to win,
    but leaves the other side its last fact.
    """
    routes: dict[Counters, list[Bucket]] = {position.counters: []}
    reached = [position.counters]
    for here in reached:
        if len(routes[here]) >= position.focus - position.later * RESERVE // 2:
            break
        for into, there in _moves(here, position.attacking, learner):
            if there not in routes:
                routes[there] = [*routes[here], into]
                reached.append(there)
    weight = 1 if learner and position.later else DECIDING
    safe = SAFE_LEAD + position.later
    point = weight if _lead(position, position.counters) < safe else 1

    def gain(row: Counters) -> float:
        _, facts, their_facts, _ = row.seen_by(attacking=position.attacking)
        lead = _lead(position, row)
        points = lead + (weight - 1) * min(lead, safe)
        story = OUTCOME * (row.succeeds == position.attacking) + FACT * (facts - their_facts)
        voice = FIRST_FACT * bool(learner and facts)
        return points + story + voice - point * _price(position, len(routes[row]))

    return routes[max(routes, key=gain)]


@lru_cache(maxsize=4096)
def _moves(row: Counters, attacking: bool, ruthless: bool) -> list[tuple[Bucket, Counters]]:
    last_fact = row.seen_by(attacking=not attacking)[1] == 1
    return [
        (into, after)
        for into, after in counters.outcomes(row, attacking=attacking)
        if ruthless or not (last_fact and into is Bucket.YOURFACTS)
    ]


def _lead(position: Position, row: Counters) -> int:
    points, _, _, their_points = row.seen_by(attacking=position.attacking)
    return position.lead + points - their_points


def _price(position: Position, moves: int) -> float:
    if not position.later:
        return moves * LAST_TURN_PRICE
    spare = min(moves, max(position.focus - position.later * RESERVE, 0))
    return spare * SPARE_PRICE + (moves - spare) * RESERVE_PRICE

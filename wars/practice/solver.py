"""Best play in a war of a fixed length, solved exactly. Pure, like the rules.

Both captains want only to win, count a draw as half a win, and know what the other has left.
The solution works back from the last turn, over every roll and every order of acts.

It assumes that the attacker has the first chance to act, that nobody gains Focus during the war,
that a token was filled beforehand and is cashed at once, and that every attack is approved. In the
manual's figures each player starts with 10 Focus, and each side challenges in half the wars.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, reduce
from operator import mul
from typing import NamedTuple

from ..rules import counters, roll
from ..rules.counters import Bucket, Counters
from ..rules.roll import Dice, Risk

REACH = 24  # A greater lead than this counts as this.
LEADS = range(-REACH, REACH + 1)
DIGITS = 9  # Rounding lets equal chances compare as equal.


class Force(NamedTuple):
    """What one side has left. `acts` is as many as its Focus and its chest allow."""

    edge: int
    acts: int
    risks: tuple[Risk, ...] = tuple(Risk)

    def acted(self) -> "Force":
        return self._replace(acts=self.acts - 1)


class Turn(NamedTuple):
    """`later` counts the turns after this one."""

    later: int
    attacker: Force
    defender: Force

    def force(self, attacking: bool) -> Force:
        return self.attacker if attacking else self.defender

    def given(self, force: Force, attacking: bool) -> "Turn":
        return self._replace(attacker=force) if attacking else self._replace(defender=force)

    def following(self) -> "Turn":
        return Turn(self.later - 1, self.defender, self.attacker)


@dataclass(frozen=True, eq=False)
class Curve:
    """The attacker's share of wins, for each of `LEADS`."""

    shares: tuple[float, ...]

    def at(self, lead: int) -> float:
        return self.shares[max(-REACH, min(REACH, lead)) + REACH]


class Solver:
    """Every `lead` is the attacker's, and leaves out the counters."""

    def __init__(self, dice: Mapping[Risk, Dice]) -> None:
        self.dice = dice
        # Most positions share a curve with many others, so each is made and compared only once.
        self._curve = cache(Curve)
        self._best = {
            True: cache(lambda a, b: self._curve(tuple(map(max, a.shares, b.shares)))),
            False: cache(lambda a, b: self._curve(tuple(map(min, a.shares, b.shares)))),
        }
        self._moved = cache(self._move)
        self._rolls = cache(self._all_rolls)
        self._openings = cache(self._opening)
        self._declarations = cache(self._declaration)
        self._settlements = cache(self._settlement)
        self._spendings = cache(self._spending)

    def share(self, challenger: Force, rival: Force, turns: int, lead: int = 0) -> float:
        """The challenger's share of wins."""
        return self._openings(Turn(turns - 1, challenger, rival)).at(lead)

    def risk(self, turn: Turn, lead: int) -> Risk:
        return max(turn.attacker.risks, key=lambda risk: self._declarations(turn, risk).at(lead))

    def act(
        self, turn: Turn, row: Counters, lead: int, *, attacking: bool, last: bool
    ) -> Bucket | None:
        """The best act, or None to be ready. `last` means that the other side is ready already."""
        options: dict[Bucket | None, Curve] = {}
        options[None] = self._settled(turn, row)
        if not last:
            answers = self._after_acts(turn, row, not attacking)
            options[None] = reduce(self._best[not attacking], answers.values(), options[None])
        options.update(self._after_acts(turn, row, attacking).items())
        return (max if attacking else min)(options, key=lambda into: options[into].at(lead))

    def _opening(self, turn: Turn) -> Curve:
        by_risk = (self._declarations(turn, risk) for risk in turn.attacker.risks)
        return reduce(self._best[True], by_risk)

    def _declaration(self, turn: Turn, risk: Risk) -> Curve:
        by_row = self._spendings(turn, self.dice[risk].counters)[True]
        chances: dict[Curve, float] = defaultdict(float)
        for row, points, chance in self._rolls(risk, turn.attacker.edge):
            chances[self._moved(by_row[row], points)] += chance
        columns = zip(*(curve.shares for curve in chances), strict=True)
        means = (sum(map(mul, column, chances.values())) for column in columns)
        return self._curve(tuple(round(mean, DIGITS) for mean in means))

    def _spending(self, turn: Turn, size: int) -> dict[bool, dict[Counters, Curve]]:
        """Each row of this size with nobody ready, by whether the attacker is the one to choose."""
        higher, lower = self._best[True], self._best[False]
        pushed, pulled = (self._acted(turn, size, attacking) for attacking in (True, False))
        found: dict[bool, dict[Counters, Curve]] = {True: {}, False: {}}
        for row, swing, pushes, pulls in _rows(size):
            attack = defense = self._settlements(turn, swing)
            ours = reduce(higher, map(pushed.get, pushes)) if pushed and pushes else None
            theirs = reduce(lower, map(pulled.get, pulls)) if pulled and pulls else None
            if theirs:
                attack = lower(attack, theirs)
            if ours:
                attack, defense = higher(attack, ours), higher(defense, ours)
            found[True][row] = attack
            found[False][row] = lower(defense, theirs) if theirs else defense
        return found

    def _acted(self, turn: Turn, size: int, attacking: bool) -> dict[Counters, Curve]:
        """Each row, as that side leaves it after an act. Empty if it can't act."""
        force = turn.force(attacking)
        if not force.acts:
            return {}
        return self._spendings(turn.given(force.acted(), attacking), size)[attacking]

    def _after_acts(self, turn: Turn, row: Counters, attacking: bool) -> dict[Bucket, Curve]:
        by_row = self._acted(turn, sum(row), attacking)
        moves = counters.outcomes(row, attacking=attacking) if by_row else ()
        return {into: by_row[after] for into, after in moves}

    def _settled(self, turn: Turn, row: Counters) -> Curve:
        return self._settlements(turn, _swing(row))

    def _settlement(self, turn: Turn, swing: int) -> Curve:
        if swing:
            return self._moved(self._settlements(turn, 0), swing)
        if not turn.later:
            return self._curve(tuple(float(lead > 0) if lead else 0.5 for lead in LEADS))
        theirs = self._openings(turn.following())
        return self._curve(tuple(round(1 - share, DIGITS) for share in reversed(theirs.shares)))

    def _move(self, curve: Curve, points: int) -> Curve:
        """The curve as it stands before the attacker gains these points."""
        shares, gap = curve.shares, min(abs(points), len(LEADS))
        if points > 0:
            return self._curve(shares[gap:] + shares[-1:] * gap)
        return self._curve(shares[:1] * gap + shares[: len(LEADS) - gap])

    def _all_rolls(self, risk: Risk, edge: int) -> list[tuple[Counters, int, float]]:
        """Each row that can be rolled, with the direct points and the chance of the two."""
        dice = self.dice[risk]
        faces = [roll.read(dice, edge, [(d20, d6)]) for d20 in range(1, 21) for d6 in range(1, 7)]
        one = Counter((*face.counters, face.direct_points) for face in faces)
        ways: Counter[tuple[int, ...]] = Counter({(0,) * 5: 1})
        for _ in range(dice.counters):
            so_far, ways = ways, Counter()
            for before, count in so_far.items():
                for face, times in one.items():
                    ways[tuple(map(sum, zip(before, face, strict=True)))] += count * times
        total = ways.total()
        return [(Counters(*each[:4]), each[4], count / total) for each, count in ways.items()]


def _swing(row: Counters) -> int:
    ours, theirs = row.settled((0, 0), offense=0)
    return ours - theirs


@cache
def _rows(size: int) -> list[tuple[Counters, int, list[Counters], list[Counters]]]:
    """Each row of this size, with its swing and the rows that either side's act leads to."""
    span = range(size + 1)
    triples = ((a, b, c) for a in span for b in span for c in span if a + b + c <= size)
    rows = [Counters(*triple, size - sum(triple)) for triple in triples]

    def reached(row: Counters, attacking: bool) -> list[Counters]:
        return [after for _, after in counters.outcomes(row, attacking=attacking)]

    return [(row, _swing(row), reached(row, True), reached(row, False)) for row in rows]

"""`evennia parley_simulate`: how the computer captain and this game's numbers fare."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from parley.commands.management import GameCommand
from wars import conf
from wars.practice import balance, scenario, simulation
from wars.practice.balance import Outcome
from wars.practice.simulation import Captain
from wars.rules.roll import Risk


def matches(turns: int) -> list[tuple[str, Captain, Captain, int]]:
    """Each as its name, its two captains and its length."""
    focus = conf.FOCUS_START()
    usual = Captain(focus)
    short = Captain(scenario.FOCUS), Captain(scenario.FOCUS, random=True), scenario.TURNS
    risks = {risk: Captain(focus, risk=risk) for risk in Risk}
    return [
        ("Computer against random moves", usual, Captain(focus, random=True), turns),
        ("The same, at practice length", *short),
        ("Computer against itself", usual, usual, turns),
        *((f"Stat higher by {n}", Captain(focus, edge=n), usual, turns) for n in (1, 2, 5)),
        *((f"Both at {risk.word} risk", each, each, turns) for risk, each in risks.items()),
        ("High risk against low", risks[Risk.HIGH], risks[Risk.LOW], turns),
        *((f"{n} more Focus", Captain(focus + n), usual, turns) for n in (2, 5)),
        (f"{focus} Focus against none", usual, Captain(0), turns),
    ]


def cells(outcome: Outcome | None) -> str:
    if outcome is None:
        return f"{'too large to solve':>26}"
    tally = outcome.tally
    return f"{tally.won:7}{tally.lost:6}{tally.drawn:6}{outcome.exact:7.1%}"


class Command(GameCommand):
    help = "Play seeded wars between computer captains, under this game's settings and terms."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=1000, help="Wars in each row.")
        parser.add_argument(
            "--turns", type=int, default=4, help="Turns in each war, unless its terms say."
        )

    def handle(self, *args: Any, games: int, turns: int, **options: Any) -> None:
        if min(games, turns) < 1:
            raise CommandError("--games and --turns must be at least 1.")
        self._computer(games, turns)
        self._best_play(games, turns)
        if conf.RESOLVER():
            self.stdout.write("These use Parley's own roll, and not PARLEY_RESOLVER.")

    def _computer(self, games: int, turns: int) -> None:
        dice = {risk: conf.dice(risk) for risk in Risk}
        self.stdout.write(f"{'Match':32}{'Won':>6}{'Lost':>6}{'Drawn':>7}{'Share':>8}{'Spread':>8}")
        for name, first, second, length in matches(turns):
            tally = simulation.match(first, second, dice=dice, turns=length, games=games)
            self.stdout.write(
                f"{name:32}{tally.won:6}{tally.lost:6}{tally.drawn:7}"
                f"{tally.share:8.1%}{tally.spread:8.2f}"
            )

    def _best_play(self, games: int, turns: int) -> None:
        terms = conf.standard_terms()
        turns = terms.get("turns", turns)
        columns = f"{'Won':>7}{'Lost':>6}{'Drawn':>6}{'Exact':>7}"
        self.stdout.write(
            f"\n{f'Best play, {turns} turns':26}{'Standard terms':>26}{'No terms':>26}"
        )
        for heading, rows in balance.matches().items():
            self.stdout.write(f"\n{heading}\n{'':26}{columns * 2}")
            for name, teams in rows.items():
                both = (balance.measure(*teams, t, turns=turns, games=games) for t in (terms, {}))
                self.stdout.write(f"{name:26}{''.join(map(cells, both))}")
        self.stdout.write(
            "\nExact is the first side's share of all wars, with a draw as half a win."
        )

"""`evennia parley_simulate`: how the computer captain and this game's numbers fare."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from wars import conf
from wars.practice import scenario, simulation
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


class Command(BaseCommand):
    help = "Play seeded wars between computer captains, under this game's settings."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=1000, help="Wars in each row.")
        parser.add_argument("--turns", type=int, default=4, help="Turns in each war.")

    def handle(self, *args: Any, games: int, turns: int, **options: Any) -> None:
        if min(games, turns) < 1:
            raise CommandError("--games and --turns must be at least 1.")
        dice = {risk: conf.dice(risk) for risk in Risk}
        self.stdout.write(f"{'Match':32}{'Won':>6}{'Lost':>6}{'Drawn':>7}{'Share':>8}{'Spread':>8}")
        for name, first, second, length in matches(turns):
            tally = simulation.match(first, second, dice=dice, turns=length, games=games)
            self.stdout.write(
                f"{name:32}{tally.won:6}{tally.lost:6}{tally.drawn:7}"
                f"{tally.share:8.1%}{tally.spread:8.2f}"
            )
        if conf.RESOLVER():
            self.stdout.write("These use Parley's own roll, and not PARLEY_RESOLVER.")

"""Seeded stories under the standard terms, with honest players against each kind of cheat.

PARLEY_TEST_STORIES says how many. With `-s` it prints the figures that docs/figures.md gives.

The cheats have an alt and a friend outside. Half of the stories have a cheat for host, and a third
use the first rules.
"""

import os
from collections import Counter
from random import Random
from statistics import mean, stdev

from oaths import dice
from oaths.services import audit, staff
from parley.core import people

from .cheats import CHEATS, fair, feed
from .table import WAITS_A_CONFLICT, Table

WAYS = (fair, *CHEATS, feed)
STORIES = int(os.environ.get("PARLEY_TEST_STORIES", len(WAYS)))
SEED = int(os.environ.get("PARLEY_TEST_SEED", "1"))
#: Honest players and cheats.
TABLES = ((2, 1), (2, 2), (1, 2), (3, 2), (2, 3))
#: With fewer stories of each kind, a mean says nothing.
ENOUGH = 20


def company(cast):
    players = [cast(name, online=False) for name in ("Ada", "Bea", "Cy", "Xan", "Yul", "Zed")]
    players += [cast("Alt", alt_of=players[3], online=False), cast("Friend", online=False)]
    actors = [people.actor_of(player.character) for player in players]
    return actors[:3], actors[3:6], actors[6:]


def gain(outcomes, baseline, measure):
    """The mean gain over the same seeds in good faith, and its standard error."""
    pairs = zip(outcomes, baseline, strict=False)
    gains = [getattr(one, measure) - getattr(other, measure) for one, other in pairs]
    return mean(gains), stdev(gains) / len(gains) ** 0.5


def report(way, outcomes, baseline):
    gains = (gain(outcomes, baseline, measure) for measure in ("fulfilled", "margin"))
    print(  # noqa: T201
        f"\n{way.__name__}: {len(outcomes)} stories, {dict(Counter(o.ending for o in outcomes))}, "
        f"{sum(o.gave_up for o in outcomes)} given up, days {mean(o.days for o in outcomes):.0f} "
        f"mean and {max(o.days for o in outcomes)} most, longest gap "
        f"{max(o.longest_gap for o in outcomes):.1f} waits, gain in Oaths and in wins "
        + " and ".join(f"{size:+.2f} ± {error:.2f}" for size, error in gains)
    )


def test_the_honest_are_safe_and_cheats_neither_hold_a_story_up_nor_gain(cast, clock, monkeypatch):
    honest, cheats, outsiders = company(cast)
    referee = people.Actor(0, "Staff", "staff", staff=True)
    outcomes = {way: [] for way in WAYS}
    for each in range(STORIES):
        round_, way = each // len(WAYS), WAYS[each % len(WAYS)]
        chance = Random(f"{SEED} {round_}")
        monkeypatch.setattr(dice, "source", Random(chance.random()))
        good, bad = TABLES[round_ % len(TABLES)]
        table = Table(
            honest[:good],
            cheats[:bad][::-1],
            outsiders,
            host=(honest[0], cheats[bad - 1])[round_ % 2],
            rules="first" if round_ % 3 == 2 else "second",
            chance=chance,
        )
        try:
            outcome = table.run(clock, way)
        except Exception as error:
            error.add_note(f"Story {each + 1}, {way.__name__}, day {table.day}.")
            raise
        outcomes[way].append(outcome)
        assert outcome.days <= (table.length + 2) * WAITS_A_CONFLICT * 3
        if outcome.ending == "left":  # The cheats' open games would reach their limit.
            staff.halt(actor=referee, number=table.number, reason="Only cheats remain.")
    assert audit.check() == []
    if len(outcomes[WAYS[-1]]) >= ENOUGH:
        for way in WAYS:
            report(way, outcomes[way], outcomes[fair])
        for way in CHEATS:
            for measure in ("fulfilled", "margin"):
                size, error = gain(outcomes[way], outcomes[fair], measure)
                assert size <= 3 * error, (way.__name__, measure)

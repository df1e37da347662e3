"""Seeded stories under the standard terms, with honest players against each kind of cheat.

PARLEY_TEST_STORIES says how many. With `-s` it prints how they ended.

The cheats have an alt and a friend outside. Half of the stories have a cheat for host, and a third
use the first rules.
"""

import os
from collections import Counter
from random import Random

import pytest

from oaths.rules import dealing
from oaths.services import audit, staff
from parley.core import people

from .cheats import CHEATS
from .table import Table

STORIES = int(os.environ.get("PARLEY_TEST_STORIES", len(CHEATS)))
SEED = int(os.environ.get("PARLEY_TEST_SEED", "1"))
#: Honest players and cheats.
TABLES = ((2, 1), (2, 2), (1, 2), (3, 2), (2, 3))


def company(cast):
    players = [cast(name, online=False) for name in ("Ada", "Bea", "Cy", "Xan", "Yul", "Zed")]
    players += [cast("Alt", alt_of=players[3], online=False), cast("Friend", online=False)]
    actors = [people.actor_of(player.character) for player in players]
    return actors[:3], actors[3:6], actors[6:]


@pytest.mark.slow
def test_the_honest_are_safe_and_every_story_ends(cast, clock, monkeypatch):
    honest, cheats, outsiders = company(cast)
    referee = people.Actor(0, "Staff", "staff", staff=True)
    endings, days, gap = Counter(), 0, 0.0
    for each in range(STORIES):
        round_, way = each // len(CHEATS), CHEATS[each % len(CHEATS)]
        chance = Random(f"{SEED} {round_}")
        monkeypatch.setattr(dealing, "source", Random(chance.random()))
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
            ending = table.run(clock, way)
        except Exception as error:
            error.add_note(f"Story {each + 1}, {way.__name__}, day {table.day}.")
            raise
        endings[str(ending)] += 1
        days, gap = max(days, table.day), max(gap, table.longest_gap)
        if ending == "left":  # The cheats' open games would reach their limit.
            staff.halt(actor=referee, number=table.number, reason="Only cheats remain.")
    assert audit.check() == []
    print(f"\n{dict(endings)}, {days} days at most, longest gap {gap:.1f} waits")  # noqa: T201

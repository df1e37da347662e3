"""The most that each frequent command of a war asks of the database, whatever its history and size.

The counts include BEGIN and COMMIT.
"""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.costs import over

pytestmark = pytest.mark.also_evennia5

CEILINGS = {
    "offer a token": 27,
    "offer to end": 15,
    "declare": 22,
    "roll": 18,
    "act": 23,
    "+war": 11,
    "the first +todo": 14,
    "+todo": 12,
    "+war/odds": 10,
    "ready": 15,
    "settle": 21,
    "continue": 18,
    "+war/log": 10,
}


def counter():
    counts = {}

    def count(name, player, line=None):
        with CaptureQueriesContext(connection) as queries:
            player.do(line or name)
        counts[name] = len(queries)

    return counts, count


def a_turn_of_miras(war):
    counts, count = counter()
    mira, tomas = war.mira, war.tomas
    count("offer a token", war.oren, f"+war/spend {war.token(war.oren, 3)}")
    tomas.do("+war/ok")
    count("offer to end", mira, "+war/end")
    mira.do("+war/cancel")
    count("declare", mira, "+war/lowrisk using force = Go.")
    count("roll", tomas, "+war/ok")
    count("act", mira, f"+war/act yourfacts = Push, in turn {war.turn.number}.")
    mira.character.ndb.parley_epilogues = None  # As when the last answer is an hour old.
    count("the first +todo", mira, "+todo")
    for line in ("+war", "+todo", "+war/odds", "+war/log"):
        count(line, mira)
    count("ready", mira, "+war/ready")
    count("settle", tomas, "+war/ready")
    count("continue", mira, "+war/continue")
    tomas.do("+war/continue")
    return counts


def test_the_commands_of_a_war(war):
    war.to("facts").to("opening").to("facts").to("opening")  # A first roll records contributions.
    early = a_turn_of_miras(war)
    assert not over(early, CEILINGS)
    for name in ("Ana", "Bo", "Cy"):
        war.cast(name).do(f"+war/join {war.number} with Mira")
    for _ in range(5):
        war.to("facts").to("opening")
    assert a_turn_of_miras(war) == early

"""What each frequent command asks of the database, whatever the history and the membership.

The counts include BEGIN, COMMIT and a savepoint's two statements.
"""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.oaths.stories import Story

WAR = {
    "offer a token": 0,
    "offer to end": 0,
    "declare": 0,
    "roll": 0,
    "act": 0,
    "+war": 0,
    "+todo": 0,
    "+war/odds": 0,
    "ready": 0,
    "settle": 0,
    "continue": 0,
    "+war/log": 0,
}
STORY = {"+story": 0, "+purse": 0, "+todo": 0, "bid": 0, "reveal": 0, "settle": 0}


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
    for line in ("+war", "+todo", "+war/odds", "+war/log"):
        count(line, mira)
    count("ready", mira, "+war/ready")
    count("settle", tomas, "+war/ready")
    count("continue", mira, "+war/continue")
    tomas.do("+war/continue")
    return counts


def test_the_commands_of_a_war(war):
    war.to("facts").to("opening").to("facts").to("opening")  # A first roll records contributions.
    assert a_turn_of_miras(war) == WAR
    for name in ("Ana", "Bo", "Cy"):
        war.cast(name).do(f"+war/join {war.number} with Mira")
    for _ in range(5):
        war.to("facts").to("opening")
    assert a_turn_of_miras(war) == WAR


def a_conflict(story, resister):
    counts, count = counter()
    story.open(story.ilse, resister)
    for line in ("+story", "+purse", "+todo"):
        count(line, story.ilse)
    count("bid", story.ilse, "+bid 1 Fleet = The fleet sails.")
    count("reveal", resister, "+bid none")
    count("settle", story.ilse, "+conflict/conclude It is done.")
    return counts


def test_the_commands_of_a_story(cast):
    purses = {"Ilse": "8 Fleet", "Bram": "4 Faith"}
    small = Story(cast, "first", **purses)
    assert a_conflict(small, small.bram) == STORY
    cast.reset()
    large = Story(cast, "first", size=5, Cato="4 Coin", Dara="4 Mob", **purses)
    for resister in (large.bram, large.cato, large.dara):
        large.win("1 Fleet", resister=resister)
    assert a_conflict(large, large.eli) == STORY

"""The frequent commands cost few queries, and the same whatever the table or its history."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.costs import over

from .stories import Story

pytestmark = pytest.mark.also_evennia5

CEILINGS = {"+story": 7, "+purse": 7, "first bid": 13, "second bid": 18, "settle": 17}


def queries(player, line):
    """Statements that touch our tables, so neither the transaction's nor Evennia's own."""
    with CaptureQueriesContext(connection) as captured:
        player.do(line)
    return sum("parley_" in query["sql"] for query in captured)


def counts(cast, size, history):
    cast.reset()
    purses = {"Ilse": "6 Fleet", "Bram": "6 Blade", "Cato": "6 Coin"}
    story = Story(cast, size=size, **dict(list(purses.items())[: size - 1]))
    for _ in range(history):
        story.win("1 Fleet", story.ilse, story.cato)
        story.win("1 Blade", story.bram, story.eli)
        story.win("1 Fleet", story.ilse, story.eli)
        story.win("1 Blade", story.bram, story.cato)
    story.open()
    return {
        "+story": queries(story.ilse, "+story"),
        "+purse": queries(story.ilse, "+purse"),
        "first bid": queries(story.ilse, "+bid 2 Fleet = Ships."),
        "second bid": queries(story.bram, "+bid 1 Blade = Steel."),
        "settle": queries(story.ilse, "+conflict/conclude Mine."),
    }


def test_the_counts_are_within_their_ceilings(cast):
    assert not over(counts(cast, size=3, history=0), CEILINGS)


@pytest.mark.parametrize("history", [0, 2])
def test_they_grow_with_neither_the_table_nor_its_history(cast, history):
    assert counts(cast, size=5, history=history) == counts(cast, size=3, history=0)

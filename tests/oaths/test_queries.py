"""The frequent commands cost a fixed number of queries, whatever the table or its history."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from .stories import Story

BUDGET = {"+story": 6, "+purse": 6, "first bid": 12, "second bid": 15, "settle": 15}


def queries(player, line):
    """Statements that touch our tables, so neither the transaction's nor Evennia's own."""
    with CaptureQueriesContext(connection) as captured:
        player.do(line)
    return sum("parley_" in query["sql"] for query in captured)


@pytest.mark.parametrize(("size", "history"), [(3, 0), (5, 0), (5, 2)])
def test_query_counts(cast, size, history):
    purses = {"Ilse": "6 Fleet", "Bram": "6 Blade", "Cato": "6 Coin"}
    story = Story(cast, size=size, **dict(list(purses.items())[: size - 1]))
    for _ in range(history):
        story.win("1 Fleet", story.ilse, story.cato)
        story.win("1 Blade", story.bram, story.eli)
        story.win("1 Fleet", story.ilse, story.eli)
        story.win("1 Blade", story.bram, story.cato)
    story.open()
    assert {
        "+story": queries(story.ilse, "+story"),
        "+purse": queries(story.ilse, "+purse"),
        "first bid": queries(story.ilse, "+bid 2 Fleet = Ships."),
        "second bid": queries(story.bram, "+bid 1 Blade = Steel."),
        "settle": queries(story.ilse, "+conflict/conclude Mine."),
    } == BUDGET

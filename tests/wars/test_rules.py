"""The pure rules."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parley.core.errors import Refusal
from parley.core.record import diff
from wars.rules import counters, economy, roll, sheet
from wars.rules.counters import Bucket, Counters
from wars.rules.sheet import Abilities, Asset

DAY = timedelta(days=1)
THEN = datetime(2026, 1, 1, tzinfo=UTC)
ABILITIES = Abilities(
    {"Force": 7, "Wits": 3},
    gifts=[Asset("Way with Horses"), Asset("Luck")],
    items=[Asset("Sword and Board", 2), Asset("Sword"), Asset("Map")],
)


@settings(derandomize=True, database=None, deadline=None)
@given(st.tuples(*[st.integers(0, 8)] * 4), st.sampled_from(Bucket), st.booleans())
def test_a_move_shifts_one_counter_one_step_the_movers_way(row, into, attacking):
    before = Counters(*row)
    if into not in counters.possible_moves(before, attacking=attacking):
        with pytest.raises(Refusal):
            counters.move(before, into=into, attacking=attacking)
        return
    after = counters.move(before, into=into, attacking=attacking)
    shift = sum(
        place * (new - old) for place, (old, new) in enumerate(zip(row, after, strict=True))
    )
    assert (sum(after), shift) == (sum(row), -1 if attacking else 1)


def test_no_facts_on_either_side_is_a_success():
    assert Counters(2, 0, 0, 2).succeeds


@pytest.mark.parametrize(("stat", "bonuses", "edge"), [(10, [3, 3], 8), (-9, [], -8), (5, [1], 1)])
def test_the_edge_is_held_within_its_limit(stat, bonuses, edge):
    assert roll.edge(stat, bonuses, average=5, limit=8) == edge


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("for", "Force 7"),
        ("force and Sword and Board", "Force 7 and Sword and Board (+2)"),
        (
            "FORCE and sword with way with horses",
            "Force 7 and Sword (+1) with Way with Horses (+1)",
        ),
        ("wits with luck and map", "Wits 3 and Map (+1) with Luck (+1)"),
        ("wits, map, luck", "Wits 3 and Map (+1) with Luck (+1)"),
        ("wits with map", "Wits 3 and Map (+1)"),
    ],
)
def test_a_loadout_is_matched_against_the_sheet(typed, read):
    assert str(sheet.loadout(typed, ABILITIES)) == read


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Name the stat"),
        ("charm", "No stat matches 'charm'. Choose Force or Wits."),
        ("force and axe", "No item of yours matches 'axe'"),
        ("force and sw", "could be Sword and Board or Sword"),
        ("force and map and sword", "Only one item"),
        ("force" + " and x" * 50, "at most one item"),
    ],
)
def test_a_bad_loadout_names_its_fault(typed, cause):
    with pytest.raises(Refusal, match=cause):
        sheet.loadout(typed, ABILITIES)


@pytest.mark.parametrize(
    ("balance", "days", "gained", "since"),
    [(3, 2.5, 2, 2), (9, 5.5, 1, 5.5), (10, 3, 0, 3), (14, 3, 0, 3), (3, -1, 0, 0)],
)
def test_focus_grows_to_the_cap_and_banks_nothing_there(balance, days, gained, since):
    grown = economy.accrue(balance, THEN, THEN + days * DAY, cap=10, period=DAY)
    assert grown == (gained, THEN + since * DAY)


@pytest.mark.parametrize(
    ("spends", "winner", "paid"),
    [
        ([(1, 0, 5), (2, 1, 4)], 0, {}),
        ([(1, 0, 5), (2, 1, 5)], 0, {1: 2, 2: 1}),
        ([(1, 0, 20), (2, 1, 10)], None, {1: 4, 2: 4}),
        ([(1, 0, 30), (1, 1, 1), (2, 1, 9)], 1, {1: 3, 2: 9}),
        ([(1, 0, 20), (1, 1, 20)], 1, {1: 9}),
        ([(1, 0, 10), (9, 0, 20), (2, 1, 10)], 0, {1: 9, 2: 3}),
    ],
)
def test_rewards(spends, winner, paid):
    terms = {"unpaid": frozenset({9}), "threshold": 10, "percent": 30, "winners_percent": 75}
    assert economy.rewards(spends, winner, **terms) == paid


def test_a_diff_shows_each_change_among_its_words():
    old = "The winner takes the tolls.\nNobody dies.\nIt ends by spring."
    new = "The winner takes half the tolls.\nNobody dies.\nIt ends by autumn."
    assert diff.changes(old, new).splitlines() == [
        "Was: The winner takes the tolls.",
        "Now: The winner takes half the tolls.",
        "Was: It ends by spring.",
        "Now: It ends by autumn.",
    ]
    assert diff.changes("One.\nTwo.", "Two.\n\nThree.") == "Removed: One.\nAdded: Three."
    long = "and so on " * 30
    assert diff.changes(f"{long}not {long}", long + long).splitlines() == [
        "Was: ... so on and so on not and so on and so ...",
        "Now: ... so on and so on and so on and so ...",
    ]


@settings(derandomize=True, database=None, deadline=None)
@given(*[st.lists(st.sampled_from(["a", "b", "c", "\n"]), max_size=30).map(" ".join)] * 2)
def test_a_diff_hides_no_change_of_words(old, new):
    shown = diff.changes(old, new)
    if sorted(old.split()) != sorted(new.split()):
        assert shown.startswith(("Added: ", "Removed: ", "Was: "))

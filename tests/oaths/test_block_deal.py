"""The deal in blocks, as a pure rule."""

import random
from collections import Counter
from itertools import product

import pytest

from oaths.rules import dealing

from .test_rules import owners_of, spread_of


def holders(purses, owners):
    """The one rival who holds each Aspect's block."""
    found = {}
    for aspect, owner in owners.items():
        held = {place: purse[aspect] for place, purse in purses.items() if aspect in purse}
        assert held.pop(owner) == 4
        ((found[aspect], count),) = held.items()
        assert count == 5
    return found


@pytest.mark.parametrize("players", [3, 4, 6, 12, 20])
def test_each_player_gets_a_block_of_their_targets_while_those_last(players):
    owners, places = owners_of([2] * players), range(1, players + 1)
    for seed in range(20):
        chance = random.Random(seed)
        targets = {one: chance.choice([p for p in places[:4] if p != one]) for one in places}
        purses = dealing.deal_blocks(owners, targets, each=9, kept=4, chance=chance)
        served = {(holder, owners[aspect]) for aspect, holder in holders(purses, owners).items()}
        assert spread_of(purses) == 0
        assert Counter(target for _, target in served & set(targets.items())) == {
            target: min(aimed, 2) for target, aimed in Counter(targets.values()).items()
        }


@pytest.mark.parametrize("counts", [(1, 1, 1), (1, 2, 3), (3, 3, 1), (1, 1, 3, 2)])
def test_with_no_targets_the_purses_are_as_level_as_any_deal_could_leave_them(counts):
    owners, places = owners_of(counts), range(1, len(counts) + 1)
    rivals = [[place for place in places if place != owner] for owner in owners.values()]
    sizes = (
        [4 * counts[place - 1] + 5 * deal.count(place) for place in places]
        for deal in product(*rivals)
    )
    best = min(max(each) - min(each) for each in sizes)
    for seed in range(10):
        purses = dealing.deal_blocks(owners, {}, each=9, kept=4, chance=random.Random(seed))
        assert holders(purses, owners).keys() == owners.keys()
        assert spread_of(purses) == best


def test_who_goes_without_a_block_of_a_popular_target_is_left_to_chance():
    owners, targets = owners_of([2] * 4), {1: 2, 2: 1, 3: 1, 4: 1}
    deals = (
        dealing.deal_blocks(owners, targets, each=9, kept=4, chance=random.Random(seed))
        for seed in range(30)
    )
    left_out = {p for deal in deals for p in (2, 3, 4) if not deal[p].keys() & {"1-0", "1-1"}}
    assert left_out == {2, 3, 4}

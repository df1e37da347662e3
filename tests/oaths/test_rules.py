"""The pure rules."""

import random
from collections import Counter
from itertools import combinations, product

import pytest

from oaths.rules import cards, contest, dealing, wording
from oaths.rules.contest import Contender
from parley.core.errors import Refusal

NAMES = ["Fleet", "Faith", "Sword and Board", "7th Legion", "Sword", "李小龍"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2 Fleet 1 Faith", {"Fleet": 2, "Faith": 1}),
        ("Fleet 2 Faith 1", {"Fleet": 2, "Faith": 1}),
        ("2 x Fleet + Faith x3,", {"Fleet": 2, "Faith": 3}),
        ("2 fleets & 0 Faith", {"Fleet": 2}),
        ("2 Sword and Board and 1 Sword", {"Sword and Board": 2, "Sword": 1}),
        ("Sword and Faith", {"Sword": 1, "Faith": 1}),
        ("2 7th Legion, and 李", {"7th Legion": 2, "李小龍": 1}),
        ("NONE", {}),
    ],
)
def test_cards_are_read_as_meant(typed, meant):
    assert cards.read(typed, NAMES) == meant
    assert cards.read(cards.written(meant), NAMES) == meant


@pytest.mark.parametrize("typed", ["", ",", "and", "2", "2 F", "2 Navy", "½ Fleet", "a " * 600])
def test_unreadable_cards_are_refused(typed):
    with pytest.raises(Refusal):
        cards.read(typed, NAMES)


@pytest.mark.parametrize("name", ["Legion 9", "none", "A, B", "A/B", "And More", "!!", "x2"])
def test_an_aspect_name_must_be_biddable(name):
    with pytest.raises(Refusal):
        cards.check_name(name)


def owners_of(counts):
    return {f"{place}-{n}": place for place, count in enumerate(counts, 1) for n in range(count)}


def spread_of(purses):
    sizes = [sum(purse.values()) for purse in purses.values()]
    return max(sizes) - min(sizes)


@pytest.mark.parametrize("players", range(3, 21))
def test_the_deal_is_even(players):
    owners = owners_of([2] * players)
    for seed in range(5):
        purses = dealing.deal(owners, each=9, kept=4, chance=random.Random(seed))
        assert spread_of(purses) == 0
        for aspect, owner in owners.items():
            others = [purse.get(aspect, 0) for place, purse in purses.items() if place != owner]
            assert (purses[owner][aspect], sum(others)) == (4, 5)
            assert max(others) - min(others) <= 1


@pytest.mark.parametrize("counts", [(1, 1, 3), (3, 2, 1), (1, 1, 1, 3), (2, 1, 3, 1)])
def test_uneven_oaths_leave_purses_as_level_as_any_deal_could(counts):
    owners, places = owners_of(counts), range(1, len(counts) + 1)
    rounds, over = divmod(5, len(counts) - 1)
    base = {p: sum(4 if owner == p else rounds for owner in owners.values()) for p in places}
    choices = [combinations(set(places) - {owner}, over) for owner in owners.values()]
    best = 99
    for extras in product(*choices):
        sizes = Counter(base) + Counter(place for group in extras for place in group)
        best = min(best, max(sizes.values()) - min(sizes.values()))
    for seed in range(10):
        assert spread_of(dealing.deal(owners, each=9, kept=4, chance=random.Random(seed))) == best


def test_a_draw_spares_the_last_own_card_and_no_other():
    def draws(purse):
        return {dealing.draw(purse, random.Random(n), sparing={"Fleet"}) for n in range(40)}

    assert draws({"Fleet": 1, "Faith": 1}) == {"Faith"}
    assert draws({"Fleet": 2, "Faith": 1}) == {"Fleet", "Faith"}
    assert draws({"Fleet": 1}) == {""}


OATH = "The Reach’s “peace,” and the well-kept peace—for ever."


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        ("the#2", "a", "The Reach’s “peace,” and a well-kept peace—for ever."),
        ("THE #1", "My", "My Reach’s “peace,” and the well-kept peace—for ever."),
        ("reach's", "Crown’s!", "The Crown’s “peace,” and the well-kept peace—for ever."),
        ('"peace"#1', "war", "The Reach’s “war,” and the well-kept peace—for ever."),
        ("peace#2", "war", "The Reach’s “peace,” and the well-kept war—for ever."),
        ("well-kept", "हिन्दी", "The Reach’s “peace,” and the हिन्दी peace—for ever."),
    ],
)
def test_rewriting_changes_one_word_and_keeps_its_punctuation(old, new, result):
    assert wording.rewrite(OATH, old, new) == result


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("peace", "war", "peace#1 to peace#2"),
        ("peace#3", "war", "no #3"),
        ("ever", "Ever.", "must differ"),
        ("ever", "a day", "exactly one word"),
        ("for ever", "never", "exactly one word"),
        ("war", "peace", "not a word of that Oath"),
    ],
)
def test_a_bad_rewrite_says_why(old, new, cause):
    with pytest.raises(Refusal, match=cause):
        wording.rewrite(OATH, old, new)


def test_a_deadlock_needs_every_possible_conflict_to_be_a_rematch():
    one, two, three = Contender(1, 3, True), Contender(2, 1, False), Contender(3, 1, False)
    assert contest.deadlocked([one, two, three])
    assert not contest.deadlocked([one, Contender(2, 1, True), three])
    assert not contest.deadlocked([one])


def test_acts_split_the_length():
    assert [contest.act(done, 7, 3) for done in range(8)] == [1, 1, 1, 2, 2, 3, 3, 3]

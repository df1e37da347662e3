"""The exact solution of a war, and what it says of the standard terms."""

from functools import cache
from io import StringIO

import pytest
from django.core.management import call_command

from wars import conf
from wars.practice import balance
from wars.practice.balance import Team
from wars.practice.solver import Force, Solver
from wars.rules import counters, roll
from wars.rules.counters import Counters
from wars.rules.roll import Dice, Risk

GAMES = 200
NOISE = 0.08  # About three standard errors, for that many wars.


@pytest.mark.parametrize(
    ("first", "second", "most"),
    [(Team(10, players=2), Team(10), 0.70), (Team(10), Team(5), 0.65)],
    ids=["two against one", "a stat of 10 against four 5s"],
)
def test_the_standard_terms_keep_a_war_close(first, second, most):
    terms = conf.standard_terms()
    outcome = balance.measure(first, second, terms, turns=terms["turns"], games=GAMES)
    assert 0.55 < outcome.exact <= most
    played = (outcome.tally.won + outcome.tally.drawn / 2) / GAMES
    assert played == pytest.approx(outcome.exact, abs=NOISE)


@pytest.mark.more_seeds
@pytest.mark.parametrize("sheet", range(3))
@pytest.mark.parametrize(
    ("match", "least", "most"),
    [
        ("Two against one", 0.5, 0.70),
        ("Twenty against one", 0.5, 0.82),
        ("A token of 2 points", 0.65, 0.82),
    ],
)
def test_allies_and_tokens_give_a_bounded_advantage_with_every_sheet(sheet, match, least, most):
    terms, teams = conf.standard_terms(), list(balance.matches().values())[sheet][match]
    assert least <= balance.measure(*teams, terms, turns=terms["turns"], games=0).exact <= most


TINY = {Risk.LOW: Dice(1, 2, 11, 1), Risk.HIGH: Dice(2, 3, 14, 1)}


@cache
def searched(turns, lead, attacker, defender):
    """The attacker's share by plain search, where a side is the acts that it has left."""
    if not turns:
        return float(lead > 0) if lead else 0.5

    @cache
    def spending(row, lead, sides, attacking, last):
        if last:
            ours, theirs = row.settled((lead, 0), offense=0)
            options = [1 - searched(turns - 1, theirs - ours, *sides[::-1])]
        else:
            options = [spending(row, lead, sides, not attacking, True)]
        acts = sides[not attacking]
        for _, after in counters.outcomes(row, attacking=attacking) if acts else ():
            left = (acts - 1, sides[1]) if attacking else (sides[0], acts - 1)
            options.append(spending(after, lead, left, attacking, False))
        return max(options) if attacking else min(options)

    def thrown(dice, lead, sides, row, left):
        if not left:
            return spending(Counters(*row), lead, sides, True, False)
        return sum(
            chance * thrown(dice, lead + points, sides, added(row, landed), left - 1)
            for (landed, points), chance in faces(dice).items()
        )

    return max(thrown(d, lead, (attacker, defender), (0,) * 4, d.counters) for d in TINY.values())


def added(row, landed):
    return tuple(a + b for a, b in zip(row, landed, strict=True))


@cache
def faces(dice):
    rolls = [roll.read(dice, 0, [(d20, d6)]) for d20 in range(1, 21) for d6 in range(1, 7)]
    landings = [(each.counters, each.direct_points) for each in rolls]
    return {each: landings.count(each) / len(rolls) for each in set(landings)}


@pytest.mark.parametrize(("first", "second", "lead"), [(3, 2, 0), (2, 2, 2), (0, 1, -2)])
def test_the_solver_agrees_with_a_plain_search(first, second, lead):
    forces = (Force(0, acts, tuple(TINY)) for acts in (first, second))
    assert Solver(TINY).share(*forces, 3, lead) == pytest.approx(searched(3, lead, first, second))


@pytest.fixture
def report(settings):
    """The command's two tables, for a game with so few counters that it is solved at once."""
    settings.PARLEY_RISK_COUNTERS = {"low": 1, "med": 1, "high": 2}
    settings.PARLEY_FOCUS_START = 1
    settings.PARLEY_WAR_TERMS = "turns=2, chest=1, dice=close"

    def run():
        out = StringIO()
        call_command("parley_simulate", games=4, turns=2, stdout=out)
        return out.getvalue().split("\n\n", 1)

    return run


def test_the_command_prints_the_same_figures_each_time(report):
    computer, best = report()
    assert [computer, best] == report()
    for row in computer.splitlines()[1:]:
        assert sum(map(int, row.split()[-5:-2])) == 4
    rows = [row for row in best.splitlines() if row.endswith("%")]
    assert [row[:26].strip() for row in rows] == [
        name for names in balance.matches().values() for name in names
    ]
    for row in rows:
        assert sum(map(int, row.split()[-8:-5])) == sum(map(int, row.split()[-4:-1])) == 4


def test_the_command_uses_the_games_own_standard_terms(report, settings):
    def halves():
        return [(row[26:52], row[52:]) for row in report()[1].splitlines() if row.endswith("%")]

    assert any(with_terms != without for with_terms, without in halves())
    settings.PARLEY_WAR_TERMS = "none"
    assert all(with_terms == without for with_terms, without in halves())


def test_a_war_too_large_to_solve_is_left_out(report, settings):
    settings.PARLEY_FOCUS_START = balance.MOST_ACTS + 1
    row = next(row for row in report()[1].splitlines() if row.startswith("Two against one"))
    assert row.endswith("too large to solve")
    assert "%" in row


def test_the_longest_war_that_is_solved_fits_the_stack(settings):
    settings.PARLEY_RISK_COUNTERS = {"low": 0, "med": 0, "high": 0}
    settings.PARLEY_FOCUS_START = balance.MOST_ACTS
    teams = Team(5), Team(5, players=0)
    assert balance.measure(*teams, {}, turns=balance.MOST_TURNS, games=1).exact == 0.5

"""An honest captain who plays once a day, against everything that a cheat can do.

PARLEY_TEST_WARS is the number of wars. `make adversaries` plays 500, and prints the table.

It fails if any script gains more than two standard errors over honest play with the same dice. A
false friend whom she invited is left out of that, since she chose her own ally.
"""

import os
import sys
from collections import defaultdict
from math import sqrt
from random import Random
from typing import NamedTuple

import pytest

from parley.core.conf import AWAY_DAYS
from tests.support.seeds import seeds
from wars import conf, dice
from wars.rules import chest
from wars.rules.moves import Move
from wars.rules.phases import ANY_TIME
from wars.rules.vocabulary import Ending
from wars.services import cashouts

from . import bound
from .bout import DAY, Bout
from .chaos import Chaos
from .clock import StoppedClock
from .services import SERVICES
from .tricks import TRICKS
from .tricks.ploys import fair
from .tricks.spendthrift import plants_a_spendthrift

SPENDTHRIFT = "plants a spendthrift"
SCRIPTS = [*TRICKS.items(), (SPENDTHRIFT, plants_a_spendthrift)]
Random(0).shuffle(SCRIPTS)  # So that a short run has cheats of several kinds.

#: The second number is enough for every script to play.
SIZES = seeds([9], [2 * len(SCRIPTS)])
#: How many wars share a seed, and so one honest war to be compared with.
PER_SEED = 3
#: Rook, Finn and Mole. Any other character on their side is an alt of one of them.
HOSTILE_PLAYERS = 3
HEADING = f"{'':38}{'Wars':>5}{'Share':>7}{'Honest':>7}{'Better':>7}{'Forfeits':>9}{'Days':>6}"


class Result(NamedTuple):
    share: float
    days: float
    forfeit: bool


def adversaries(wars):
    """Each war's adversary, after its name. One in three is random, and the scripts take turns."""
    for war in range(wars):
        if war % 3 == 2:
            yield "random", Chaos(Random(war))
        else:
            yield SCRIPTS[(war - war // 3) % len(SCRIPTS)]


@pytest.fixture
def failures():
    """The last moves of each war that broke a guarantee, ran too long or failed the audit."""
    return []


@pytest.fixture
def play(cast, monkeypatch, failures):
    clock = StoppedClock(monkeypatch)
    monkeypatch.setattr(dice, "source", Random())

    def run(name, adversary, seed):
        bout = Bout(cast, clock, dice.source, seed)
        bout.play(adversary, bound.most_days(HOSTILE_PLAYERS))
        if bout.faults:
            failures.append("\n".join([f"{name}, seed {seed}", *bout.log[-25:], *bout.faults]))
        return Result(bout.share, bout.days, bout.state.game.ending == Ending.FORFEIT)

    return run


@pytest.mark.parametrize("wars", [int(n)] if (n := os.environ.get("PARLEY_TEST_WARS")) else SIZES)
def test_cheating_wins_nothing(play, failures, wars):
    honest, results = {}, defaultdict(list)
    for war, (name, adversary) in enumerate(adversaries(wars)):
        seed = war // PER_SEED
        if seed not in honest:
            honest[seed] = play("honest", fair, seed)
        results[name].append((play(name, adversary, seed), honest[seed]))
    spendthrift = results.pop(SPENDTHRIFT, [])
    results = dict(sorted(results.items()))
    results["all of those"] = [pair for pairs in results.values() for pair in pairs]

    rows = (row(*each) for each in {**results, SPENDTHRIFT: spendthrift}.items() if each[1])
    longest = max(result.days for result in honest.values())
    footing = f"{len(honest)} honest wars, of {longest:.0f} days at most"
    sys.stdout.write("\n".join(["", HEADING, *rows, footing, ""]))
    assert not failures, "\n\n".join(failures)
    assert [name for name, pairs in results.items() if gains(pairs)] == []


def gains(pairs):
    """Is the gain over honest play with the same dice more than two standard errors?"""
    differences = [cheat.share - honest.share for cheat, honest in pairs]
    return sum(differences) > 2 * sqrt(sum(each**2 for each in differences))


def row(name, pairs):
    cheats, honest = zip(*pairs, strict=True)
    shares = (sum(result.share for result in side) / len(pairs) for side in (cheats, honest))
    better = sum(cheat.share > fair.share for cheat, fair in pairs)
    return (
        f"{name:38}{len(pairs):5}{''.join(f'{share:7.1%}' for share in shares)}{better:7}"
        f"{sum(each.forfeit for each in cheats):9}{max(each.days for each in cheats):6.0f}"
    )


def test_a_random_adversary_has_every_move_that_a_phase_governs():
    assert set(Move) - ANY_TIME <= SERVICES.keys()


def test_the_bound_is_counted_from_the_games_own_numbers(cast, monkeypatch):
    war = Bout(cast, StoppedClock(monkeypatch), Random(), 0).state
    assert (war.game.terms["turns"], war.game.terms["chest"]) == (bound.TURNS, bound.CHEST)
    assert (war.wait / DAY, war.two_waits / DAY) == (bound.WAIT, 2 * bound.WAIT)
    assert (conf.DENIALS(), chest.PER_ALLY) == (bound.DENIALS, bound.PER_ALLY)
    assert AWAY_DAYS() == bound.AWAY_DAYS
    assert conf.CASHOUT_RETRIES() + 1 == bound.DENIED_TOKENS
    assert bound.DENIED_TOKENS + cashouts.WITHDRAWALS == bound.OFFERS


@pytest.mark.more_seeds
@pytest.mark.parametrize(
    ("name", "deed"),
    [
        ("holds and drips acts", "Rook: hold"),
        ("declares ahead and cancels", "Rook: declare_ahead"),
        ("meets her plan with junk", "Finn: cash_out"),
        ("plants a mole behind his plan", "Mole: cash_out"),
        ("passes the seat for more holidays", "Finn: away 21"),
    ],
)
def test_a_script_for_play_by_post_gets_to_play_its_trick(cast, monkeypatch, name, deed):
    monkeypatch.setattr(dice, "source", Random())
    bout = Bout(cast, StoppedClock(monkeypatch), dice.source, 2)
    bout.play(TRICKS[name], bound.most_days(HOSTILE_PLAYERS))
    assert bout.faults == []
    assert any(deed in line for line in bout.log), "\n".join(bout.log)

"""Games that were left under way play on under the one clock, with no side worse off."""

import pytest

from oaths.models import Seat
from tests.support.post import tick
from tests.wars.scene import steps
from wars import reads
from wars.models import Member, Side, War
from wars.services import audit

from . import sample, stored

pytestmark = [pytest.mark.slow, pytest.mark.also_postgres]

#: For each war that has begun, who may have the move, and the chests as its release showed them.
BEGUN = {
    "0.1.0": {
        1: ("Oren Tomas", None),  # Oren has claimed Mira's seat.
        2: ("Mira Tomas", None),  # Tomas is editing the facts.
    },
    "0.2.0": {
        1: ("Oren", (10, 10)),  # He stands in for Mira.
        2: ("Oren", (10, 10)),  # Here too, which holds the last turn.
        4: ("Mira", (10, 10)),  # An opening.
        5: ("Tomas", (10, 10)),  # A declaration.
        6: ("Mira Tomas", (10, 10)),  # Spending.
        7: ("Mira", (10, 10)),  # Tomas is ready.
        8: ("Mira Tomas", (10, 10)),  # The facts.
        9: ("Mira", (10, 10)),  # Tomas has signed them.
        10: ("Hale", (10, 10)),  # He is on holiday.
        11: ("Mira", (10, 10)),  # Against Hale.
        12: ("Tomas", (10, 10)),  # He is editing the facts.
        13: ("Sela", (10, 10)),  # Tomas has signed an amendment.
        14: ("Sela Tomas", (10, 10)),  # A pause.
        15: ("Sela", (10, 10)),  # She has a token on offer.
        16: ("Sela", (10, 10)),  # Three denials.
        17: ("Mira Tomas", (10, 9)),  # Mira's token and three allies have drawn on hers.
    },
}
#: The standard terms of 0.2.0, but for the length.
STANDARD = {
    "chest": 10,
    "dice": "close",
    "consequences": 2,
    "sides": "invited",
    "readers": "public",
}
#: The days of Hale's holiday that are still to run, and those of a wait and of a reserve.
HOLIDAY, WAIT, RESERVE = 20, 3, 12


def load(version, cast):
    return stored.load(sample.RELEASES / version / "under_way.sql", cast)


def captains(number):
    return [side.captain.name for side in Side.objects.filter(game=number).order_by("index")]


def awaited(number):
    return [
        member.name for member in Member.objects.filter(game=number).exclude(awaited_since=None)
    ]


def ended(ending):
    return set(War.objects.filter(ending=ending).values_list("pk", flat=True))


def reach(clock, days, hours):
    """Move to this long after the upgrade."""
    clock.advance(days=days, hours=hours, seconds=-clock.ahead.total_seconds())
    tick()


@pytest.mark.parametrize("version", BEGUN)
def test_one_side_has_the_move_with_a_new_wait_a_full_reserve_and_its_holiday(version, cast, clock):
    players, wars = load(version, cast), BEGUN[version]
    for number, (movers, chests) in wars.items():
        assert awaited(number) in [[name] for name in movers.split()], number
        signed = {**STANDARD, "turns": 2 if number == 2 else 4} if chests else {}
        assert War.objects.get(pk=number).terms == signed
        for side, chest in zip(reads.status(number, None).sides, chests or (), strict=False):
            assert side.chest >= chest, number
    assert audit.check() == []
    if version == "0.2.0":
        players["Mira"].do("+war/lowrisk/11 using force = Go.")
        players["Sela"].do("+war/resume/14")

    def forfeited(days, hours):
        reach(clock, days, hours)
        for number in wars.keys() - ended("forfeit"):
            (rival,) = set(captains(number)) - set(awaited(number))
            players[rival].do(f"+war/end/forfeit/{number}")
        return ended("forfeit")

    assert forfeited(WAIT + RESERVE, -1) == set()
    assert forfeited(WAIT + RESERVE, 1) == wars.keys() - {10, 11}
    assert forfeited(WAIT + RESERVE + HOLIDAY, -1) == wars.keys() - {10, 11}
    assert forfeited(WAIT + RESERVE + HOLIDAY, 1) == wars.keys()
    assert audit.check() == []


@pytest.mark.parametrize("version", BEGUN)
def test_the_old_captain_takes_the_seat_back_and_the_prompts_finish_every_war(version, cast):
    players = load(version, cast)
    players["Mira"].do("+war/claim/1")
    assert captains(1) == ["Mira", "Tomas"]
    for war in War.objects.all():
        for n in range(90):
            war.refresh_from_db()
            if war.ended_at:
                break
            if not war.terms and war.turn_number > 2:  # It has no length.
                for name in captains(war.pk):
                    players[name].do(f"+war/end/{war.pk}")
                continue
            for player in map(players.get, awaited(war.pk) or captains(war.pk)):
                player.do(steps(player.do(f"+war/{war.pk}"))[0].replace("...", f"Onward, {n}."))
        assert war.ending == ("length" if war.terms else "agreed"), war
    assert audit.check() == []


def test_a_host_has_the_seat_again_and_a_holiday_runs_its_course(cast, clock):
    """Bram stood in for Ilse in story 1, and has skipped Dara in 2. Story 3 waits on Hale."""
    players = load("0.2.0", cast)
    assert Seat.objects.get(game=1, host=True).name == "Ilse"
    players["Dara"].do("+conflict/object/2 Cato = I am back.")
    assert Seat.objects.get(game=2, name="Dara").awaited_since

    for hours, waiting in ((-1, True), (1, False)):
        reach(clock, HOLIDAY + WAIT, hours)
        players["Bram"].do("+story/skip/3 Hale")
        assert bool(Seat.objects.get(game=3, name="Hale").awaited_since) == waiting
    # War 18 is a challenge to Tomas, and 19 one to Hale, which had seven days after his holiday.
    reach(clock, HOLIDAY + 7, -1)
    assert ended("lapsed") & {18, 19} == {18}

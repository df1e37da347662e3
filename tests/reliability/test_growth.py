"""A game's members, watchers, amendments and scenes are limited, and no rival can use that."""

import pytest

from wars.models import Member

from .audit import audit
from .test_limits import refusal, take

pytestmark = pytest.mark.slow


def crowd(company, count):
    names = [f"Extra{letter}" for letter in "abcdefghij"[:count]]
    return [company.add(name)[name] for name in names]


def test_strangers_cannot_take_the_last_places_on_a_side(company, settings):
    settings.PARLEY_SIDE_MEMBERS = 5
    company.reach("declared")
    mira, (a, b, c, d) = company["Mira"], crowd(company, 4)
    take(a, "+war/join 1 with Mira")
    take(b, "+war/join 1 with Mira")
    assert "Ask its captain to invite you" in refusal(c, "+war/join 1 with Mira")
    take(mira, f"+war/invite {c.name}")
    assert "limit of 5" in refusal(mira, f"+war/invite {d.name}")
    take(c, "+war/join 1 with Mira")
    take(mira, f"+war/dismiss {a.name}")
    assert "Ask its captain" in refusal(d, "+war/join 1 with Mira")
    take(mira, f"+war/invite {d.name}")
    take(a, "+war/join 1 with Tomas")


def test_an_over_full_war_goes_on(company, settings):
    numbers = company.reach("declared")
    (queued,) = crowd(company, 1)
    take(queued, "+war/join 1 with Mira")
    settings.PARLEY_SIDE_MEMBERS = settings.PARLEY_SEATS = 1
    settings.PARLEY_WATCHERS = settings.PARLEY_AMENDMENTS = 0
    turn = ["Tomas> +war/ok Mira", "Oren> +war/act yourfacts = On."]
    turn += [f"{name}> +war/{verb}" for verb in ("ready", "continue") for name in ("Mira", "Tomas")]
    company.play(turn, **numbers)
    assert Member.objects.filter(playing=True, side=0).count() == 3
    assert "All agree" in audit()


@pytest.mark.parametrize(("position", "game"), [("declared", "+war"), ("dealt", "+story")])
def test_watchers(company, settings, position, game):
    settings.PARLEY_WATCHERS = 2
    company.reach(position)
    a, b, c = crowd(company, 3)
    for watcher in (a, b, a):
        take(watcher, f"{game}/watch 1")
    assert "2 watchers, which is the limit" in refusal(c, f"{game}/watch 1")
    take(a, f"{game}/unwatch 1")
    take(c, f"{game}/watch 1")
    b.delete()
    take(a, f"{game}/watch 1")


@pytest.mark.parametrize(
    ("position", "game", "leader", "join"),
    [("declared", "+war", "Mira", "/join 1 with Mira"), ("gathering", "+story", "Ilse", "/join 1")],
)
def test_a_game_that_many_have_passed_through_takes_only_the_invited(
    company, settings, position, game, leader, join
):
    settings.PARLEY_SEATS = 4
    company.reach(position)
    passing, *guests, last = crowd(company, 6)
    take(passing, f"{game}/watch 1")
    take(passing, f"{game}/unwatch 1")
    for line in ("/watch 1", join):
        assert "needs an invitation" in refusal(last, game + line)
    for guest in guests:
        take(company[leader], f"{game}/invite {guest.name}")
    assert "4 invitations" in refusal(company[leader], f"{game}/invite {last.name}")
    take(guests[0], game + join)
    take(passing, game + join)
    if game == "+war":
        take(company["Tomas"], f"+war/invite {last.name}")


def test_only_signed_amendments_count(company, settings):
    settings.PARLEY_AMENDMENTS = 2
    company.reach("token on offer")
    for n in range(3):
        company.play([f"Tomas> +war/conflict = Mine, {n}.", "Tomas> +war/cancel"])
    for n in range(2):
        company.play([f"Mira> +war/conflict = Ours, {n}.", "Mira> +war/agree", "Tomas> +war/agree"])
    assert "2 amendments" in refusal(company["Mira"], "+war/terms turns=8")
    assert "2 amendments" in refusal(company["Mira"], "+war/conflict")
    assert "kept as a draft" in refusal(company["Mira"], "+war/conflict = Once more, then.")


GAMES = [("declared", "+war", "Oren", "Tomas"), ("dealt", "+story", "Bram", "Ilse")]


@pytest.mark.parametrize(("position", "game", "writer", "other"), GAMES)
def test_each_character_has_their_own_scenes(company, settings, position, game, writer, other):
    settings.PARLEY_SCENES = 2
    company.reach(position)
    scene = f"{game}/scene The ford = We met there."
    company.play([f"{writer}> {scene}"] * 2)
    answer = refusal(company[writer], scene)
    assert "2 scenes" in answer
    assert "kept as a draft" in answer
    company.play([f"{other}> {scene}", f"{other}> {game}/scene/remove 1", f"{writer}> {scene}"])


@pytest.mark.parametrize(("position", "game", "writer", "other"), GAMES)
def test_each_character_has_their_own_poses(company, settings, position, game, writer, other):
    settings.PARLEY_POSES = 3
    company.reach(position)
    lines = [f"{game}/pose One.", f"{game}/scene Ford = We met.", f"{game}/fix One = One or two"]
    company.play(f"{writer}> {line}" for line in lines)
    for line in lines:
        assert "3 poses, scenes and mended texts" in refusal(company[writer], line)
    company.play(f"{other}> {line}" for line in lines)

"""Each practice, finished by typing only what the Next: lines say."""

import pytest

from tests.support.seeds import seeds
from tests.support.state import snapshot

from .learner import PROSE, follow, seed, transcript

in_fives = pytest.mark.parametrize("first", seeds([0], range(5, 25, 5)))


def play(player, monkeypatch, start, number):
    """Odd seeds type the dots as they stand, and so write each text in the editor."""
    seed(monkeypatch, number)
    reply = player.do(start)
    played = [(start, reply), *follow(player.do, reply, dots=number % 2, most=80)]
    assert len([line for line, _ in played if line.startswith("+")]) < 40
    return played


def assert_whole_war(played):
    lines, told = [line for line, _ in played], " ".join(transcript(played).split())
    rolled = next(at for at, (_, reply) in enumerate(played, 1) if "The counters fall" in reply)
    assert len([line for line in lines[:rolled] if line.startswith("+")]) == 4
    for deed in (
        "Mira cashes out",
        "Mira attacks at",
        "Rook attacks at",
        "Mira approves. The counters",
        "Mira moves a counter",
        "The war ends",
    ):
        assert deed in told, transcript(played)
    assert any(line.startswith("+war/addfact") for line in lines), transcript(played)


@in_fives
@pytest.mark.slow
def test_the_war(cast, monkeypatch, first):
    mira = cast("Mira")
    before = snapshot()
    for number in range(first, first + 5):
        assert_whole_war(play(mira, monkeypatch, "+war/practice", number))
    assert snapshot() == before


@pytest.mark.parametrize("rules", ["first", "second"])
@in_fives
def test_the_story(cast, monkeypatch, rules, first):
    mira = cast("Mira")
    before = snapshot()
    for number in range(first, first + 5):
        told = transcript(play(mira, monkeypatch, f"+story/practice {rules}", number))
        for deed in (f"the {rules} rules", "Mira betrays", "Abbess betrays", "Mira fulfils"):
            assert deed in told, told
    assert snapshot() == before


def test_the_attack_is_led_through_its_three_parts(cast, monkeypatch):
    told = transcript(play(cast("Mira"), monkeypatch, "+war/practice", 1))
    assert f"    {PROSE}\n    Success: {PROSE}\n    Failure: {PROSE}\n" in told


def broken_hook(*args):
    raise AssertionError("Practice called a host's hook.")


def one_player(character):
    return "everyone"


def test_a_hosts_hooks_are_left_out(cast, monkeypatch, settings):
    settings.PARLEY_SHEET = settings.PARLEY_RESOLVER = f"{__name__}.broken_hook"
    settings.PARLEY_PLAYER_OF = f"{__name__}.one_player"
    mira = cast("Mira")
    assert_whole_war(play(mira, monkeypatch, "+war/practice", 0))
    assert "Mira fulfils" in transcript(play(mira, monkeypatch, "+story/practice", 0))


@pytest.mark.parametrize("name", ["Rook", "Abbess", "Banker", "Mira at the Ford"])
@pytest.mark.parametrize(
    ("start", "ending"),
    [("+war/practice", "The war ends"), ("+story/practice", "fulfils the Oath of Fleet")],
)
@pytest.mark.also_postgres
def test_a_learner_may_have_any_name(cast, monkeypatch, name, start, ending):
    assert ending in transcript(play(cast(name), monkeypatch, start, 0))

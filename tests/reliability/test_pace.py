"""The rates of talk and of other free commands."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from parley.commands.dispatch import rate_limits
from parley.commands.output.spelling import commands, pinned
from parley.core.settings import conf
from tests.support.live import LiveGame
from tests.support.state import snapshot

from .positions import POSITIONS, flat, typed
from .test_limits import refusal, take

VERBS = [verb for command in commands().values() for verb in command.by_name().values()]


@pytest.fixture
def hurried(company, settings):
    """Reaches a position, and then allows two of each kind a minute."""

    def reach(position):
        numbers = company.reach(position)
        settings.PARLEY_TALK_PER_MINUTE = settings.PARLEY_CHANGES_PER_MINUTE = 2
        for rate in rate_limits.RATES:
            rate.forget()
        return numbers

    yield reach
    for rate in rate_limits.RATES:
        rate.forget()


@pytest.mark.parametrize(
    ("position", "step"),
    [
        ("declared", "Oren> +war/chat Some words."),
        ("declared", "Oren> +war/team Some words."),
        ("declared", "Oren> +war/pose Some words."),
        ("declared", "Oren> +war/scene Ford = Some words."),
        ("declared", "Oren> +war/appeal Some words."),
        ("declared", "Mira> +war/conflict/add = Some words."),
        ("declared", "Oren> +token/write Plans = Some words."),
        ("dealt", "Ilse> +story/chat Some words."),
        ("dealt", "Ilse> +story/pose Some words."),
        ("sealed bid", "Ilse> +bid 1 Fleet = Some words."),
    ],
)
def test_one_too_many_is_refused_and_kept(company, hurried, clock, position, step):
    hurried(position)
    name, line = step.split("> ")
    take(company[name], line)
    take(company[name], line)
    answer = refusal(company[name], line)
    assert "a minute, which is the limit. Try again in" in answer
    assert "kept as a draft" in answer
    clock.advance(seconds=30)
    take(company[name], line)
    refusal(company[name], line)


def test_the_shipped_rate_takes_a_minutes_talk_at_once(company, hurried, settings):
    hurried("declared")
    settings.PARLEY_TALK_PER_MINUTE = conf.TALK_PER_MINUTE.default
    company.play(["Oren> +war/chat Go on."] * 30)
    assert any(typed(company["Oren"], "+war/chat Go on.")[1] for _ in range(30))


def test_talk_holds_up_no_move_no_reading_and_nobody_else(company, hurried):
    hurried("one captain ready")
    company.play(["Tomas> +war/scene Ford = We met.", "Tomas> +war/chat Well?"])
    refusal(company["Tomas"], "+war/pose :waits.")
    company.play(["Tomas> +war/chat", "Tomas> +war/scene/read 1", "Mira> +war/chat Well."])
    company.play(["Tomas> +war/conflict = Anew.", "Tomas> +war/ready"])


def test_a_players_characters_share_one_rate(company, hurried, cast):
    hurried("declared")
    alt = cast("Vey", alt_of=company["Oren"])
    take(company["Oren"], "+token/write One")
    take(company["Oren"], "+token/write Two")
    assert "2 changes a minute" in refusal(alt, "+token/write Three")


def test_the_editor_is_counted_when_it_sends_and_a_refusal_is_not(company, hurried):
    hurried("declared")
    oren = company["Oren"]
    for _ in range(3):
        assert "characters" in refusal(oren, "+war/pose " + "a" * 4001)
    company.play(["Oren> +war/pose", "Oren> a", "Oren> b", "Oren> :del 1", "Oren> :wq"] * 2)
    company.play(["Oren> +war/pose", "Oren> One more."])
    answer = flat(oren.do(":wq"))
    assert "2 messages a minute" in answer
    assert "your draft is kept" in answer


@pytest.mark.live
def test_a_real_game_has_the_shipped_rate():
    with LiveGame("del PARLEY_TALK_PER_MINUTE") as game:
        ilse = game.player("Ilse")
        ilse.cmd("+story/new The Regency")
        replies = [flat(ilse.cmd(f"+story/chat Line {n}.")) for n in range(60)]
    refused = ["30 messages a minute" in reply for reply in replies]
    assert not any(refused[:30])
    assert "kept as a draft" in replies[refused.index(True)]


def test_the_rate_adds_no_statement(company, hurried, monkeypatch):
    hurried("declared")

    def statements():
        with CaptureQueriesContext(connection) as made:
            take(company["Oren"], "+war/chat Go on.")
        return len(made)

    statements()
    counted = statements()
    monkeypatch.setattr(rate_limits, "enforce", lambda verb: None)
    assert statements() == counted


def test_each_rated_move_is_one_that_a_verb_spells():
    spelled = {move.name for verb in VERBS for move in verb.spells}
    assert {*rate_limits.TALK.moves, *rate_limits.CHANGES.moves} <= spelled


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position.name)
def test_no_next_move_can_be_repeated_without_end(company, hurried, position):
    """A line that adds rows each time, and that nothing stops, must be given a rate."""
    numbers = hurried(position.name)
    step = next(line for line in (*position.after, "Mira> +war") if not line.startswith("~"))
    name, line = step.format(**numbers).split("> ", 1)
    sizes = []
    for _ in range(6):
        company[name].do(pinned(line, numbers["n"]))
        sizes.append(sum(map(len, snapshot().values())))
    assert sizes[-1] == sizes[-2]

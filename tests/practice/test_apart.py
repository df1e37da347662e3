"""Practice touches nothing real, shows nowhere, and goes away."""

import pytest

from parley.commands.server import timer
from parley.post import outbox
from parley.web import conf as web_conf
from tests.support.state import snapshot
from wars.models import Consequence

from .learner import COMPLETE, follow, reach, seed, suggested, transcript

pytestmark = pytest.mark.also_postgres

BOTH = pytest.mark.parametrize("start", ["+war/practice", "+story/practice"])


def real_war(mira, tomas):
    for player, line in [
        (mira, "+war/begin Tomas"),
        (tomas, "+war/accept"),
        (mira, "+war/conflict = The road."),
        (mira, "+war/conditions = None."),
        (mira, "+war/agree"),
        (tomas, "+war/agree"),
    ]:
        player.do(line)


def but_for_the_timer():
    return snapshot() | {"parley_commands.Heartbeat": []}


def real_story(mira):
    assert "Story 1" in mira.do("+story/new The Regency")


@BOTH
def test_real_games_are_untouched_even_at_the_limit(cast, settings, start):
    mira, tomas = cast("Mira"), cast("Tomas")
    real_war(mira, tomas)
    real_story(mira)
    settings.PARLEY_OPEN_GAMES = settings.PARLEY_CHALLENGES_PER_HOUR = 1
    before = snapshot()
    tomas.heard()
    follow(mira.do, mira.do(start))
    assert snapshot() == before
    assert tomas.heard() == ""


def test_practice_uses_up_no_limit(cast, settings):
    settings.PARLEY_OPEN_GAMES = settings.PARLEY_CHALLENGES_PER_HOUR = 1
    mira, _ = cast("Mira"), cast("Tomas")
    mira.do("+war/practice")
    assert "Mira challenges Tomas" in mira.do("+war/begin Tomas")


def test_a_real_war_keeps_its_own_replies(cast):
    mira, tomas = cast("Mira"), cast("Tomas")
    real_war(mira, tomas)
    mira.do("+war/practice")
    assert "practice" not in mira.do("+war/use 1") + mira.do("+war") + mira.do("+focus")
    assert suggested(mira.do("+war/2")).startswith("+war/agree/2")
    assert suggested(mira.do("+war/practice")).startswith("+war/agree #")


def test_both_practices_at_once(cast):
    mira = cast("Mira")
    war = reach(mira, "+war/practice", "The counters fall")
    assert "Mira fulfils" in transcript(follow(mira.do, mira.do("+story/practice")))
    assert "The war ends" in transcript(follow(mira.do, war))


def test_nobody_else_can_see_it(cast, client, clock, monkeypatch, settings):
    settings.PARLEY_PRACTICE_SECONDS = 10**8
    mira, tomas, staff = cast("Mira"), cast("Tomas"), cast("Sela", staff=True)
    for war in range(1, 20):  # Until the dice let Rook inflict a consequence.
        seed(monkeypatch, war)
        mira.do("+war/practice")
        follow(mira.do, mira.do("+war/terms none"), until="Rook offers to end")
        if Consequence.objects.exists():
            break
        mira.do("+war/practice/stop")
    reach(mira, "+story/practice", "Conflict 1 is over")
    assert Consequence.objects.exists()
    assert "No consequence stands" in mira.do("+consequences")
    clock.advance(days=10)
    mira.heard()
    timer.tick()
    assert "reminder" not in mira.heard()
    lines = ("+war/list/all", "+story/list/all", f"+war {war}", "+story 1")
    seen = [tomas.do(line) for line in lines]
    seen += [staff.do(line) for line in (*lines[:2], "+waradmin", "+storyadmin")]
    seen += [mira.do(line) for line in lines[:2]]
    for noun, number in (("wars", war), ("stories", 1)):
        seen += [client.get(url).content.decode() for url in (f"/{noun}/", f"/{noun}.json")]
        assert client.get(f"/{noun}/{number}/").status_code == 404
        assert client.get(f"/{noun}/{number}.json").status_code == 404
    assert not [text for text in seen if "Harrow" in text or "Empty Throne" in text]


@pytest.mark.parametrize(
    ("start", "until"),
    [
        ("+war/practice", "Next:"),
        ("+war/practice", "The counters fall"),
        ("+story/practice", "Next:"),
        ("+story/practice", "Next: +bid"),
        ("+story/practice", "Next: +story/epilogue"),
    ],
)
def test_it_can_be_stopped_at_any_time(cast, start, until):
    mira = cast("Mira")
    before = snapshot()
    reach(mira, start, until)
    assert COMPLETE in mira.do(f"{start}/stop")
    assert snapshot() == before
    assert "You have no practice" in mira.do(f"{start} stop")


@BOTH
def test_a_forgotten_one_is_cleared_with_its_draft(cast, clock, start):
    mira = cast("Mira")
    before = but_for_the_timer()
    line = suggested(reach(mira, start, "... or"))
    clock.advance(hours=20)
    assert "editor" in mira.do(line.removesuffix("...").rstrip(" ="))
    clock.advance(hours=20)
    timer.tick()
    assert "Half a thought" in mira.do("Half a thought")
    clock.advance(hours=25)
    timer.tick()
    assert "cleared away" in mira.heard()
    assert but_for_the_timer() == before
    assert mira.do("say hello") == 'You say, "hello"'


@BOTH
def test_a_deleted_characters_practice_is_cleared(cast, clock, start):
    mira = cast("Mira")
    before = but_for_the_timer()
    mira.do(start)
    mira.delete()
    clock.advance(hours=25)
    timer.tick()
    assert but_for_the_timer() == before


@BOTH
def test_the_coach_can_be_turned_off_and_on(cast, start):
    mira = cast("Mira")
    assert "Coach:" in mira.do(start)
    quiet = follow(
        mira.do,
        mira.do(f"{start}/coach off"),
        until="Next: +war/ok" if "war" in start else "Next: +bid",
    )
    assert "Coach:" not in transcript(quiet)
    reply = mira.do(f"{start}/coach on")
    assert "Coach:" in reply
    told = transcript([("", reply), *follow(mira.do, reply)])
    lessons = [line for line in told.splitlines() if line.startswith("Coach:")]
    assert len(set(lessons)) == len(lessons) > 3


@BOTH
def test_the_panel_shows_it_until_it_ends(cast, start):
    mira, games = cast("Mira"), "wars" if "war" in start else "stories"
    mira.send("parley_panel")
    reply = mira.do(start)
    assert [game["practice"] for game in mira.oob[-1][2][games]] == [True]
    follow(mira.do, reply)
    assert mira.oob[-1][2][games] == []


@BOTH
def test_nothing_is_queued_for_the_webhook(cast, monkeypatch, settings, start):
    queued = []
    monkeypatch.setattr(outbox, "add", queued.extend)
    setattr(settings, web_conf.DISCORD_WEBHOOK.name, "http://127.0.0.1/never-called")
    mira = cast("Mira")
    follow(mira.do, mira.do(start))
    assert queued == []
    mira.do("+story/new The Regency")
    assert queued

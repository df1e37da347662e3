"""What the panel's message holds, who gets it, and when."""

import threading
from datetime import datetime, timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from parley.commands.panel import message
from parley.commands.server import timer
from tests.oaths import twins
from tests.oaths.stories import Story
from tests.reliability.positions import NAMED, Company, fixed_roll
from tests.wars.scene import PHASES, steps
from wars import focus

from .panels import commands, latest, messages, subscribe, war

pytestmark = pytest.mark.also_evennia5


def test_a_war_shows_its_buckets_score_and_moves(scene):
    subscribe(scene.mira, scene.tomas)
    scene.to("spending").mira.do("+war/act yourscore = Onward.")
    mine, theirs = war(scene.mira), war(scene.tomas)
    assert mine["turn"]["counters"] == theirs["turn"]["counters"] == [2, 0, 1, 1]
    assert mine["turn"]["succeeds"] is False
    assert mine["me"] == {"side": 0, "captain": True, "focus": 9, "declared_ahead": None}
    assert latest(scene.mira)["focus"]["balance"] == 9
    assert {move["into"]: (move["counters"], move["succeeds"]) for move in mine["moves"]} == {
        "yourfacts": ([2, 1, 0, 1], True),
        "theirfacts": ([2, 0, 2, 0], False),
    }
    scene.tomas.do(theirs["moves"][-1]["command"].replace("...", "Hold."))
    assert scene.buckets == theirs["moves"][-1]["counters"] == [1, 1, 1, 1]
    scene.advance()
    assert [side["score"] for side in war(scene.mira)["sides"]] == scene.scores == [1, 1]
    assert war(scene.mira)["moves"] == []


@pytest.mark.parametrize("phase", PHASES)
def test_its_steps_are_those_of_the_terminal(scene, phase):
    subscribe(scene.mira, scene.tomas)
    scene.to(phase)
    for player in (scene.mira, scene.tomas):
        pushed = latest(player)
        card, advised = war(player), steps(player.do("+war"))
        assert commands(card)[: len(advised)] == advised
        assert card["stands_by"] == (not advised)
        assert bool(war(player)["waiting_since"]) == ("Waiting on you" in player.do("+todo"))
        subscribe(player)
        assert latest(player) == pushed


def test_a_step_says_what_it_does_and_whether_it_can_be_sent(scene):
    subscribe(scene.to("opening").mira)
    offered = {step["command"]: step for step in war(scene.mira)["steps"]}
    assert {command: step["complete"] for command, step in offered.items()} == {
        "+war/highrisk using force = ...": False,
        "+war/odds": True,
    }
    assert offered["+war/odds"]["summary"] in " ".join(scene.mira.do("+war/help odds").split())
    assert offered["+war/odds"]["summary"].endswith(".")


def test_only_captains_get_the_drafts(scene):
    subscribe(scene.to("opening").tomas, scene.oren)
    scene.mira.do("+war/conflict = A secret amendment.")
    conflict = war(scene.tomas)["texts"][0]
    assert (conflict["text"], conflict["amended"]) == ("A secret amendment.", True)
    assert war(scene.oren)["texts"] == []
    assert "secret" not in str(messages(scene.oren))


def test_commands_are_aimed_at_their_war_under_this_games_names(scene, settings):
    scene.to("spending")
    scene.mira.do("+war/begin Sela")
    scene.sela.do("+war/accept Mira")
    subscribe(scene.mira)
    scene.mira.do("+war/use 2")
    first, second = latest(scene.mira)["wars"]
    assert (first["current"], second["current"]) == (False, True)
    assert commands(second) == ["+war/conflict = ..."]
    assert first["moves"][0]["command"] == "+war/act/1 yourscore = ..."
    assert "Mira is ready" in scene.mira.do(commands(first)[0])

    settings.PARLEY_COMMAND_NAMES = {"+war": "+feud"}
    subscribe(scene.mira)
    assert latest(scene.mira)["wars"][0]["moves"][0]["command"] == "+feud/act/1 yourscore = ..."
    assert "+feud/cancel/1" in commands(latest(scene.mira)["wars"][0])
    assert "+war" not in str(latest(scene.mira))


def test_players_text_is_sent_as_it_was_typed(scene, monkeypatch):
    monkeypatch.setattr(
        "evennia.server.sessionhandler._FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED", True
    )
    subscribe(scene.to("drafting").tomas)
    scene.mira.do("+war/conflict = low|med {gold} $pad(x,9) <b>")
    assert war(scene.tomas)["texts"][0]["text"] == "low|med {gold} $pad(x,9) <b>"


def test_a_story_shows_the_purse_and_the_open_conflict(cast):
    story = Story(cast, Ilse="4 Fleet, 3 Faith", Bram="4 Blade")
    subscribe(story.ilse, story.cato)
    story.open()
    story.ilse.do("+bid 2 Fleet = Ships.")
    (seen,) = latest(story.ilse)["stories"]
    assert {held["aspect"]: held["count"] for held in seen["me"]["purse"]} == {
        "Fleet": 4,
        "Faith": 3,
    }
    assert seen["me"]["bid"] == [{"aspect": "Fleet", "count": 2}]
    assert (seen["bidding"]["command"], seen["bidding"]["needs_own"]) == ("+bid", True)
    assert [side["sealed"] for side in seen["conflict"]["sides"]] == [True, False]
    (aside,) = latest(story.cato)["stories"]
    assert (aside["conflict"], aside["bidding"]) == (None, None)


def test_only_the_second_bid_is_said_to_be_final(cast):
    story = Story(cast, Ilse="4 Fleet", Bram="4 Blade")
    subscribe(story.ilse, story.bram)

    def final():
        return [latest(each)["stories"][0]["bidding"]["final"] for each in (story.ilse, story.bram)]

    story.open()
    assert final() == [False, False]
    story.ilse.do("+bid 2 Fleet")
    assert final() == [False, True]


def twin_messages(cast, monkeypatch, secret, *names):
    def players(story):
        return [getattr(story, name) for name in names]

    return twins.observe(
        cast,
        monkeypatch,
        secret,
        lambda story: [messages(player) for player in players(story)],
        before=lambda story: subscribe(*players(story)),
    )


@pytest.mark.parametrize("secret", twins.CASES)
def test_outsiders_get_the_same_messages_whatever_the_secret(cast, monkeypatch, secret):
    one, other = twin_messages(cast, monkeypatch, secret, "dara", "watcher", "staff")
    assert one == other
    assert one[-1][0][-1]["stories"][0]["me"]["purse"]


@pytest.mark.parametrize("secret", ["a purse", "a sealed bid", "a changed bid"])
def test_so_does_the_opponent_though_the_owner_does_not(cast, monkeypatch, secret):
    one, other = twin_messages(cast, monkeypatch, secret, "bram", "ilse")
    (bram, ilse), (twin_bram, twin_ilse) = one[-1], other[-1]
    assert bram == twin_bram
    assert ilse != twin_ilse


def test_it_goes_only_to_connections_that_ask(scene):
    subscribe(scene.mira, scene.oren)
    scene.oren.send("parley_panel", on=False)
    scene.oren.oob.clear()
    scene.to("facts")
    assert war(scene.mira)["phase"] == "facts"
    assert scene.tomas.oob == scene.oren.oob == []

    scene.mira.do("option/save ENCODING=utf-8")
    scene.mira.logout()
    scene.mira.oob.clear()
    scene.mira.login()
    assert messages(scene.mira) == []


def test_nothing_is_built_for_those_who_did_not_ask(scene, monkeypatch, clock):
    monkeypatch.setattr(message, "build", lambda *_: pytest.fail("A panel was built."))
    scene.to("spending").mira.do("+war/act yourscore = Onward.")
    clock.advance(hours=1)
    timer.tick()
    scene.tomas.logout()
    assert "Waiting on you" in scene.tomas.login()


def test_a_move_costs_a_subscriber_the_same_however_many_wars_they_have(scene, cast):
    def cost():
        with CaptureQueriesContext(connection) as queries:
            scene.mira.do("+war/ready")
            scene.mira.do("+war/cancel")
        return len(queries)

    scene.to("spending")
    cost()
    unasked = cost()
    subscribe(scene.tomas)
    with_one = cost()
    for name in ("Ana", "Bo", "Cy"):
        cast(name).do("+war/begin Tomas")
    assert len(latest(scene.tomas)["wars"]) == 4
    assert cost() == with_one
    assert 0 < with_one - unasked <= 2 * 5


@pytest.mark.parametrize("script", ["ended", "story ended"])
@pytest.mark.slow
def test_the_news_kept_from_each_move_is_what_the_record_gives(cast, clock, settings, script):
    settings.PARLEY_RESOLVER = f"{fixed_roll.__module__}.fixed_roll"  # It changes the standard.
    company, numbers = Company(cast, clock), {}
    lines = NAMED[script].before
    players = [company[name] for name in dict.fromkeys(line.partition(">")[0] for line in lines)]
    subscribe(*players)
    for line in lines:
        numbers = company.play([line], **numbers)
        for player in players:
            kept = latest(player)
            subscribe(player)  # Asking again reads everything afresh.
            assert latest(player) == kept, line


def test_one_move_is_one_message_and_looking_is_none(scene):
    subscribe(scene.to("spending").mira)
    scene.mira.oob.clear()
    scene.mira.do("+war/act yourscore = Onward.")
    for line in ("look", "+war", "+war/act theirscore = No.", "+war/chat Hello."):
        scene.mira.do(line)
    assert len(messages(scene.mira)) == 1


def test_focus_follows_a_host_games_change_from_any_thread(scene):
    subscribe(scene.to("spending").mira)
    with transaction.atomic():
        focus.spend(scene.mira.character, 1, reason="Undone")
        transaction.set_rollback(True)
    assert len(messages(scene.mira)) == 1

    def spend():
        focus.spend(scene.mira.character, 10, reason="A spell")
        connection.close()

    thread = threading.Thread(target=spend)
    thread.start()
    thread.join()
    assert latest(scene.mira)["focus"]["balance"] == war(scene.mira)["me"]["focus"] == 0
    assert war(scene.mira)["moves"] == []


def test_focus_that_time_brings_is_sent(cast, clock):
    mira = cast("Mira")
    subscribe(mira)
    focus.spend(mira.character, 2, reason="A spell")
    due = datetime.fromisoformat(latest(mira)["focus"]["next_at"]) - timezone.now()
    assert abs(due - timedelta(days=1)) <= timedelta(minutes=1)
    clock.advance(hours=25)
    timer.tick()
    assert latest(mira)["focus"]["balance"] == 9


def test_a_new_server_corrects_a_panel_unasked(cast):
    mira = cast("Mira")
    subscribe(mira)
    # After a crash, Evennia brings a session back without its character.
    del mira.session.parley_feed
    mira.session.puppet = None
    timer.tick()
    assert latest(mira)["character"] is None


def test_it_follows_a_login_and_a_change_of_character(scene, cast):
    mira = scene.mira
    cast("Vesna", alt_of=mira, online=False)
    mira.logout()
    mira.connect()
    subscribe(mira)
    assert (latest(mira)["logged_in"], latest(mira)["character"]) == (False, None)
    mira.do("connect Mira a-long-password")
    mira.do("ic Mira")
    assert war(mira)["title"] == "The Salt Road"
    mira.do("ooc")
    assert (latest(mira)["logged_in"], latest(mira)["character"]) == (True, None)
    mira.do("ic Vesna")
    assert (latest(mira)["character"], latest(mira)["wars"]) == ("Vesna", [])


def test_it_follows_leaving_and_the_editor(scene):
    subscribe(scene.mira, scene.oren)
    scene.to("opening")
    assert war(scene.oren)["me"]["side"] == 0
    scene.oren.do("+war/leave")
    assert latest(scene.oren)["wars"] == []
    scene.mira.do("+war/medrisk using wits")
    assert latest(scene.mira)["editing"] == "+war/medrisk using wits"
    scene.mira.do(":q")
    assert latest(scene.mira)["editing"] is None


def test_a_panel_that_fails_spoils_no_move_and_recovers(scene, monkeypatch, logged):
    subscribe(scene.tomas)
    with monkeypatch.context() as patch:
        patch.setattr(message, "build", lambda *_: int("2 Fleet"))
        assert "accepts" in scene.tomas.do("+war/accept")
    assert "a panel failed" in logged()
    assert "'2 Fleet'" not in logged()
    scene.mira.do("+war/conflict = The tolls.")
    assert war(scene.tomas)["phase"] == "drafting"

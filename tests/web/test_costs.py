"""What pages, exports and polls ask of the database and of the game's time."""

import itertools
import re

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from parley.web import drawn
from tests.oaths.stories import Story
from tests.support.costs import over
from tests.support.texts import entry_with
from wars.models import Entry

from . import showcase
from .surfaces import LISTS, of, read

pytestmark = [pytest.mark.also_evennia5, pytest.mark.also_postgres]

#: For each of a game's addresses, when nothing is in the cache.
WAR_CEILINGS = dict(zip(of("wars"), [19, 19, 18, *[17] * 5], strict=True))
STORY_CEILINGS = dict(zip(of("stories"), [15, 15, *[13] * 6], strict=True))
LIST_CEILINGS = dict(zip(LISTS, [6, 3, 3, 3, 3], strict=True))


def queries(client, paths):
    """For each path, leaving out what Evennia's middleware asks about the session."""

    def count(path):
        with CaptureQueriesContext(connection) as asked:
            read(client, path)
        return sum("django_session" not in query["sql"] for query in asked)

    client.get("/wars.json")
    return {path: count(path) for path in paths}


def test_a_war_costs_the_same_however_long_and_crowded(war, cast, client):
    war.to("spending")
    short = queries(client, of("wars"))
    assert not over(short, WAR_CEILINGS)
    for name in ("Una", "Vik", "Wen"):
        cast(name).do("+war/join 1 with Mira")
    for turn in range(4):
        war.oren.do(f"+war/act yourfacts = Push {turn}.")
        war.mira.do(f"+war/conflict/add = Clause {turn}.")
        war.both("+war/agree")
        war.to("opening").to("spending")
    assert queries(client, of("wars")) == short


@pytest.mark.slow
def test_a_story_costs_the_same_however_long_and_crowded(cast, client):
    story = Story(cast)
    story.win("1 Fleet, 1 Faith")
    story.bram.do("+oath/rewrite fathers = sons")  # Its note has names to look up.
    short = queries(client, of("stories"))
    assert not over(short, STORY_CEILINGS)
    cast.reset()
    showcase.story(cast)
    assert queries(client, of("stories")) == short


def test_lists_cost_the_same_however_many_games(war, client):
    war.to("opening").sela.do("+story/new One")
    few = queries(client, LISTS)
    assert not over(few, LIST_CEILINGS)
    for title in ("Two", "Three"):
        war.sela.do(f"+story/new {title}")
    for line in ("+war/begin Sela", "+war/accept Oren", "+war/use 2", "+war/conflict a"):
        (war.oren if "begin" in line else war.sela).do(line)
    war.sela.do("+war/conditions b")
    war.sela.do("+war/agree")
    war.oren.do("+war/use 2")
    war.oren.do("+war/agree")
    assert client.get("/wars.json").json()["count"] == 2
    assert queries(client, LISTS) == few


@pytest.mark.parametrize("visitor", ["stranger", "logged in", "behind the login"])
@pytest.mark.parametrize("plural", ["wars", "stories"])
def test_a_poll_that_finds_nothing_costs_one_query_beyond_the_login(
    war, cast, client, settings, django_assert_max_num_queries, visitor, plural
):
    settings.PARLEY_WEB_LOGIN_REQUIRED = visitor == "behind the login"
    story = Story(cast)
    if visitor != "stranger":
        client.force_login(war.mira.account)
    war.to("opening")
    polled = [path for path in of(plural) if not path.endswith(("/", "/?view=story"))]
    for path in polled:
        etag = client.get(path)["ETag"]
        war.mira.do("+war/chat Private news is no news.")
        for held in (etag, f"W/{etag}"):
            with django_assert_max_num_queries(1 if visitor == "stranger" else 3):
                assert client.get(path, headers={"If-None-Match": held}).status_code == 304
    war.advance()
    story.open()
    assert client.get(polled[-1], headers={"If-None-Match": etag}).status_code == 200


def changes(client, plural, etag):
    return client.get(f"/{plural}/1/live?changes", headers={"If-None-Match": etag})


def named_only(response):
    return re.findall(r'<article id="(\S+)" data-same>', response.content.decode())


def test_a_page_is_sent_only_the_turns_that_changed(war, cast, client, cached):
    war.to("spending").mira.do("+war/act yourscore = Something vile.")
    first = client.get("/wars/1/live")["ETag"]
    war.to("opening")
    second = changes(client, "wars", first)
    assert named_only(second) == ["challenge"]
    war.to("spending")
    third = changes(client, "wars", second["ETag"])
    assert named_only(third) == ["challenge", "turn-1"]
    assert b"Something vile." not in third.content
    assert named_only(changes(client, "wars", first)) == ["challenge"]
    for stranger in ("", '"parley-war-2-9"', '"parley-war-1-999"'):
        assert named_only(changes(client, "wars", stranger)) == []
    assert named_only(client.get("/wars/1/live", headers={"If-None-Match": first})) == []

    entry = entry_with(Entry, "Something vile.")
    cast("Sid", staff=True).do(f"+waradmin/hide 1 {entry.pk} = Abuse.")
    hidden = changes(client, "wars", third["ETag"])
    assert named_only(hidden) == ["challenge"]
    assert b"Hidden by staff" in hidden.content


def test_a_page_is_sent_only_the_conflicts_that_changed(cast, client, cached):
    story = Story(cast)
    story.win("1 Fleet")
    etag = client.get("/stories/1/live")["ETag"]
    story.ilse.do("+story/post The tide turns.")
    assert named_only(changes(client, "stories", etag))[-1] == "conflict-1"


def test_a_move_made_during_a_drawing_still_reaches_the_page(war, client, cached, monkeypatch):
    war.to("spending")
    wars = apps.get_app_config("parley_wars").web
    held, present = client.get("/wars/1.json")["ETag"], wars.present

    def overtaken(*args):
        presented = present(*args)
        war.mira.do("+war/act yourscore = Just in time.")
        return presented

    with monkeypatch.context() as patch:
        patch.setattr(wars, "present", overtaken)
        torn = client.get("/wars/1/live")["ETag"]
    assert torn != held
    for etag in (held, torn):
        assert b"Just in time." in changes(client, "wars", etag).content


def test_a_crowd_of_pages_is_told_to_ask_by_turns(war, client, monkeypatch):
    clock = [100.0]
    monkeypatch.setattr(drawn.time, "monotonic", lambda: clock[0])
    war.to("opening")
    etag = client.get("/wars/1.json")["ETag"]
    waits = [changes(client, "wars", held)["Parley-Wait"] for held in [etag] * 401]
    assert waits[:3] == ["0.00", "0.08", "0.16"]
    assert (waits[100], waits[-1]) == ("8.00", "30.00")
    clock[0] += 31
    assert changes(client, "wars", etag)["Parley-Wait"] == "0.00"


def test_drawing_a_busy_game_puts_the_next_turns_off(war, client, monkeypatch, cached):
    spent = itertools.count(0, 0.05)
    monkeypatch.setattr(drawn.time, "monotonic", lambda: 100.0)
    monkeypatch.setattr(drawn.time, "thread_time", lambda: next(spent))
    war.to("opening")
    assert [changes(client, "wars", "")["Parley-Wait"] for _ in range(2)] == ["0.58", "0.66"]

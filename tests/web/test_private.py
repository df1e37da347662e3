"""A private game is nowhere to outsiders, and on the website for its members."""

import pytest
from django.apps import apps
from django.test import Client

from tests.oaths.stories import Story
from tests.webclient import panels

from .surfaces import LISTS, answer, of, read

pytestmark = pytest.mark.also_postgres

SEARCHES = [f"{path}?{query}" for path in LISTS[1:] for query in ("q=xyzzy", "q=mira", "q=ilse")]


def visitor(player=None):
    client = Client()
    if player:
        client.force_login(player.account)
    return client


def statuses(client, plural, **headers):
    return {answer(client, path, **headers)[0] for path in of(plural)}


@pytest.fixture
def private(war):
    """Mira and Tomas are in the first turn of a private war."""
    war.to("drafting").mira.do("+war/conflict = The winner takes the tolls.")
    war.mira.do("+war/terms standard, readers=members")
    war.both("+war/agree")
    assert (war.phase, war.row.private) == ("opening", True)
    return war


@pytest.mark.slow
def test_outsiders_get_the_same_answers_with_and_without_private_games(war, cast, webhook):
    war.to("opening")
    story = Story(cast, start=False)
    outsiders = [visitor(), visitor(war.sela)]
    paths = [*of("wars", 2), *of("stories", 2), "/wars/2/live?changes", *LISTS, *SEARCHES]

    def look(tags):
        asked = [(path, "") for path in paths] + list(tags.items())
        return [answer(each, at, if_none_match=tag) for each in outsiders for at, tag in asked]

    story.ilse.do("+war/begin Bram = Xyzzy")
    guesses = {f"/wars/2.{form}": f'"parley-war-2-{n}"' for n, form in enumerate(("md", "json"), 5)}
    without = look(guesses)
    webhook.heard()

    for line in ("accept", "conflict = The tolls.", "terms standard, readers=members", "agree"):
        story.bram.do(f"+war/{line}")
    story.ilse.do("+war/agree")
    war.mira.do("+story/new Xyzzy = second, readers=members")
    war.sela.do("+war/watch 2")
    war.sela.do("+war/join 2 with Ilse")
    war.sela.do("+story/join 2")
    members = {"wars": visitor(story.ilse), "stories": visitor(war.mira)}
    for plural, member in members.items():
        for path in of(plural, 2):
            assert "Xyzzy" in read(member, path)
            held = member.get(path).get("ETag", "")
            for each in outsiders:
                assert answer(each, path, if_none_match=held) == answer(each, path)

    assert look(guesses) == without
    assert webhook.heard() == ""


def test_a_member_reads_and_polls_a_private_war_and_no_cache_may_keep_it(private, cast, cached):
    mira = visitor(private.mira)
    for path in (*of("wars"), "/wars/"):
        _, headers, content = answer(mira, path)
        assert "The Salt Road" in content
        assert headers["Cache-Control"] == "private, no-store"
        assert "Cookie" in headers["Vary"]
    assert mira.get("/wars/1.json").json()["terms"]["readers"] == "members"
    assert "members only" in read(mira, "/wars/1/")

    held = mira.get("/wars/1/live")["ETag"]
    status, headers, _ = answer(mira, "/wars/1/live?changes", if_none_match=held)
    assert (status, headers["Cache-Control"]) == (304, "private, no-store")
    private.advance()
    assert "We cross" in answer(mira, "/wars/1.md", if_none_match=held)[2]
    assert statuses(visitor(cast("Root", staff=True)), "wars") == {404}


def test_a_member_of_a_private_war_is_whoever_may_read_it_in_the_game(private, cached):
    oren = visitor(private.oren)
    assert statuses(oren, "wars") == {404}
    private.mira.do("+war/invite Oren")
    private.oren.do("+war/join 1 with Mira")
    assert statuses(oren, "wars") == {200}
    private.mira.do("+war/dismiss Oren")
    assert statuses(oren, "wars") == {404}
    assert "Salt Road" not in read(oren, "/wars/")
    private.both("+war/end")
    assert private.phase == "ended"
    assert statuses(visitor(private.tomas), "wars") == {200}


def test_a_finished_private_game_is_in_its_members_lists_alone(private, cast):
    private.both("+war/end")
    story = Story(cast, start=False)
    story.ilse.do("+story/terms readers=members")
    story.start()
    story.ilse.do("+story/end")
    for noun, plural, title, member in (
        ("war", "wars", "Salt Road", private.tomas),
        ("story", "stories", "Regency", story.bram),
    ):
        assert f"+{noun}/list/all" in member.do(f"+{noun}/list")
        for player in (member, private.oren):
            pages = (f"/{plural}/{query}" for query in ("", "?state=ended", f"?q={title[:4]}"))
            lists = [player.do(f"+{noun}/list/all"), str(panels.read(player, "lobby"))]
            lists += [read(visitor(player), page) for page in pages]
            assert [title in each for each in lists] == [player is member] * 5
        assert title not in read(visitor(member), f"/{plural}/?state=open")


def test_a_link_to_a_private_war_asks_for_a_login_as_an_unused_number_does(private, client):
    hidden, unused = (answer(client, f"/wars/{number}/") for number in (1, 2))
    assert "<h1>Log in" in hidden[2]
    assert "no such" not in hidden[2]
    assert 'class="button" href="/auth/login/?next=/wars/1/"' in hidden[2]
    assert unused == (404, hidden[1], hidden[2].replace("/wars/1/", "/wars/2/"))


def test_pages_offer_a_login_only_where_the_host_has_one(client, settings):
    assert 'href="/auth/login/?next=/wars/"' in read(client, "/wars/")
    settings.LOGIN_URL = "no-such-route"
    assert "Log in" not in read(client, "/wars/")


def test_a_private_war_has_no_page_until_it_begins(war):
    war.to("drafting").mira.do("+war/terms readers=members")
    mira = visitor(war.mira)
    assert statuses(mira, "wars") == {404}
    assert "Salt Road" not in read(mira, "/wars/")


def test_publishing_a_war_takes_effect_at_once(war, client, webhook, cached):
    held = visitor(war.under("readers=members").mira).get("/wars/1/live").get("ETag", "*")
    assert statuses(client, "wars") == statuses(client, "wars", if_none_match=held) == {404}
    assert not any("Salt Road" in read(client, path) for path in LISTS)
    war.advance()
    assert "We cross" in read(visitor(war.mira), "/wars/1/live")
    assert "We cross" not in webhook.heard()

    for player in (war.mira, war.tomas):
        assert statuses(client, "wars") == {404}
        player.do("+war/publish")
    assert statuses(client, "wars") == {200}
    assert "members only" not in read(client, "/wars/1/live")
    assert "We cross" in read(client, "/wars/1/")
    assert "Salt Road" in read(client, "/")


def test_closing_and_publishing_a_story_take_effect_at_once(cast, client, cached):
    story = Story(cast, start=False)
    held = client.get("/stories/1/live")["ETag"]
    story.ilse.do("+story/terms readers=members")
    assert statuses(client, "stories", if_none_match=held) == {404}
    assert not any("Regency" in read(client, path) for path in LISTS)
    assert "Your private stories" in read(visitor(story.bram), "/stories/")
    story.start()
    for player in story.players:
        assert client.get("/stories/1.json").status_code == 404
        player.do("+story/publish")
    assert statuses(client, "stories") == {200}


def test_a_story_that_is_closed_while_it_is_being_read_is_missing(cast, client, monkeypatch):
    story = Story(cast, start=False)
    stories = apps.get_app_config("parley_oaths").web
    json = stories.json

    def overtaken(number, member):
        story.ilse.do("+story/terms readers=members")
        return json(number, member)

    monkeypatch.setattr(stories, "json", overtaken)
    assert answer(client, "/stories/1.json") == answer(client, "/stories/2.json")

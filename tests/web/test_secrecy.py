"""What outsiders must not read, on every page, export and webhook."""

import pytest
from django.test import Client
from django.urls import reverse

from parley.web import urls
from tests.oaths import twins
from tests.oaths.stories import Story
from tests.support.players import PASSWORD

from . import showcase
from .surfaces import LISTS, answer, of, read


@pytest.mark.parametrize("secret", twins.CASES)
def test_twin_stories_look_the_same(cast, monkeypatch, client, webhook, secret):
    def look(story):
        replies = {path: client.get(path) for path in (*of("stories"), *LISTS)}
        assert {reply.status_code for reply in replies.values()} == {200}
        # How events are packed into messages depends on timing, and each message has a heading.
        posted = [line for line in webhook.heard().split("\n") if not line.startswith("**")]
        return posted, {path: (reply.content, reply.get("ETag")) for path, reply in replies.items()}

    one, other = twins.observe(cast, monkeypatch, secret, look)
    assert one == other
    assert any("The cards are dealt" in line for line in one[0][0])


@pytest.mark.parametrize("phase", ["challenged", "drafting", "abandoned"])
@pytest.mark.also_postgres
def test_a_war_that_has_not_begun_is_as_if_it_did_not_exist(webhook, war, admin_client, phase):
    war.to("drafting" if phase == "abandoned" else phase)
    if phase == "abandoned":
        war.mira.do("+war/abandon")
        assert (war.phase, war.row.ending) == ("ended", "abandoned")
    for unbegun, absent in zip(of("wars"), of("wars", 10**30), strict=True):
        reply = answer(admin_client, unbegun, if_none_match='"parley-war-1-1"')
        assert reply == answer(admin_client, absent)
        assert reply[0] == 404
    assert not any("Salt Road" in read(admin_client, path) for path in LISTS)
    assert webhook.heard() == ""


@pytest.mark.parametrize(("plural", "noun"), [("wars", "war"), ("stories", "story")])
def test_practice_is_nowhere(webhook, cast, client, plural, noun):
    mira = cast("Mira")
    reply = mira.do(f"+{noun}/practice")
    assert f"{noun.capitalize()} 1" in reply
    for _ in range(8):
        step = reply.rpartition("Next: ")[2].split("   ")[0].splitlines()[0]
        reply = mira.do(step.replace("...", "So be it."))
    client.force_login(mira.account)
    assert {client.get(path).status_code for path in of(plural)} == {404}
    assert not any("Mira" in read(client, path).split("</header>", 1)[-1] for path in LISTS)
    assert webhook.heard() == ""


def test_drafts_and_talk_never_appear(webhook, war, client):
    war.to("drafting").mira.do("+war/conflict = First draft: xyzzy.")
    war.to("facts")
    for line in (
        "+war/conditions = An unsigned amendment: xyzzy.",
        "+war/addfact An unsigned fact: xyzzy.",
        "+war/chat xyzzy",
        "+war/team xyzzy",
        "+war/appeal = xyzzy",
    ):
        assert "xyzzy" in war.mira.do(line)
    client.force_login(war.mira.account)
    for text in (webhook.heard(), *(read(client, path) for path in of("wars"))):
        assert "Nobody dies" in text
        assert "xyzzy" not in text


def test_table_talk_never_appears(webhook, cast, client):
    story = Story(cast)
    for line in ("+story/chat xyzzy", "+purse/ask Bram = xyzzy", "+story/appeal = xyzzy"):
        assert "xyzzy" in story.ilse.do(line)
    for text in (webhook.heard(), *(read(client, path) for path in of("stories"))):
        assert "No tyrant will live" in text
        assert "xyzzy" not in text


#: What one twin has and the other lacks, with words from the last reply that show it took.
UNSEEN = {
    "a block": ("Mira: +parley/block Sela\nSela: +war/join 1 with Mira\nMira: +parley", "Sela"),
    "a block in play": ("Mira: +parley/block Tomas\nMira: +parley", "Tomas"),
    "a request to join": ("Sela: +war/join 1 with Tomas", "asks to join"),
    "a refused request": ("Sela: +war/join 1 with Tomas\nTomas: +war/dismiss Sela", "away"),
    "an invitation": ("Tomas: +war/invite Sela", "invites Sela"),
    "a queued join": ("Tomas: +war/invite Sela\nSela: +war/join 1 with Tomas", "will join"),
    "a request for a seat": ("Sela: +story/join 1", "ask"),
    "an invitation to a seat": ("Mira: +story/invite Sela", "invit"),
}


@pytest.mark.parametrize("secret", UNSEEN)
@pytest.mark.slow
def test_twin_games_look_the_same_whoever_is_blocked_or_at_the_door(
    cast, monkeypatch, client, webhook, secret
):
    war = showcase.war(cast, monkeypatch, showcase.TERMS).to("spending")
    war.mira.do("+story/new The Regency = second, seats=invited")
    member = Client()
    member.force_login(war.mira.account)

    def look():
        paths = (*of("wars"), *of("stories"), *LISTS, "/wars/?q=sela", "/stories.json?q=sela")
        return [answer(visitor, path) for visitor in (client, member) for path in paths]

    without, posted = look(), webhook.heard()
    script, proof = UNSEEN[secret]
    assert proof in showcase.play(war, script)
    assert look() == without
    assert {status for status, _, _ in without} == {200}
    assert "The Regency" in posted
    assert webhook.heard() == ""


def every_route():
    """But for the link that stops mail, which needs no login and takes a POST."""
    return ["/"] + [
        reverse(f"parley:{route.name}", args=[1] * len(route.pattern.converters))
        for route in urls.urlpatterns
        if route.name not in ("unsubscribe", "play")
    ]


@pytest.mark.also_evennia5
def test_the_login_setting_guards_every_route(war, cast, client, settings):
    war.to("opening")
    Story(cast)
    tags = {path: client.get(path).get("ETag", "") for path in every_route()}
    assert set(tags) == {path.partition("?")[0] for path in (*of("wars"), *of("stories"), *LISTS)}
    settings.PARLEY_WEB_LOGIN_REQUIRED = True
    for path, tag in {**tags, "/wars/2/": ""}.items():
        for ask in (client.get, client.head):
            reply = ask(path, headers={"If-None-Match": tag})
            assert (reply.status_code, reply.url) == (302, f"/auth/login/?next={path}")

    form = {"username": "mira", "password": "wrong", "next": "/wars/1/"}
    assert "don't match" in client.post("/auth/login/", form).content.decode()
    assert client.post("/auth/login/", {**form, "password": PASSWORD}).url == "/wars/1/"
    assert client.get("/parley/play/").url == "/webclient/"
    assert [client.get(path).status_code for path in tags] == [200] * len(tags)
    client.post("/auth/logout/")
    assert client.get("/wars/1.json").status_code == 302


def test_a_tag_from_behind_the_login_opens_nothing(war, client, settings):
    settings.PARLEY_WEB_LOGIN_REQUIRED = True
    client.force_login(war.to("opening").mira.account)
    held = {"If-None-Match": client.get("/wars/1/live")["ETag"]}
    client.logout()
    war.advance()
    assert client.get("/wars/1/live", headers=held).status_code == 302


def test_nothing_can_be_posted(war, client):
    war.to("opening")
    assert {client.post(path).status_code for path in every_route()} == {405}

"""Who is given a host's playing page, what leads there, and the addresses of pages' scripts."""

import re

import pytest
from django.urls import reverse_lazy

from parley.post import links

from .surfaces import read

pytestmark = pytest.mark.also_evennia5

PLAY = "/parley/play/"


@pytest.fixture
def hosted(settings):
    settings.ROOT_URLCONF = "tests.web.host_urls"
    settings.PARLEY_SITE_URL = "https://example.org"
    return settings


@pytest.mark.parametrize("required", [False, True])
def test_a_visitor_logs_in_at_the_hosts_page_first(hosted, client, required):
    hosted.PARLEY_WEB_LOGIN_REQUIRED, hosted.LOGIN_URL = required, "/gate/"
    assert client.get(f"{PLAY}?wars/1").url == f"/gate/?next={PLAY}%3Fwars/1"


def test_it_has_none_of_the_bundled_games_doors_and_is_neither_kept_nor_framed(
    hosted, admin_client
):
    reply = admin_client.get(PLAY)
    assert 'id="panel"' in reply.text
    assert "password" not in reply.text
    assert "no-store" in reply["Cache-Control"]
    assert reply["X-Frame-Options"] == "SAMEORIGIN"


def test_a_website_with_no_login_leaves_that_to_the_connection_screen(hosted, client):
    hosted.LOGIN_URL = reverse_lazy("nowhere")
    assert 'data-session=""' in read(client, PLAY)


def test_join_the_menu_and_mail_lead_there(hosted, war, client):
    war.to("spending")
    page = read(client, "/wars/1/")
    assert f'href="{PLAY}#/wars/1">Join' in page
    assert f'href="{PLAY}">Play' in page
    assert links.play() == f"https://example.org{PLAY}"


def test_a_host_that_turned_its_webclient_off_has_none(hosted, client):
    hosted.WEBCLIENT_ENABLED = False
    assert client.get(PLAY).status_code == 404
    assert links.play() == ""


def test_the_bundled_game_has_one_playing_page(client):
    assert client.get(PLAY).url == "/webclient/"
    assert "data-session" not in read(client, "/webclient/")


@pytest.mark.parametrize("path", ["/", "/webclient/", "/wars/1/", "/admin/", "/auth/login/"])
def test_every_script_and_style_is_named_by_its_contents(war, admin_client, path):
    war.to("spending")
    named = re.findall(r'"(/static/parley/[^"]+\.(?:js|css)[^"]*)"(?!:)', read(admin_client, path))
    assert named
    assert [each for each in named if "?v=" not in each] == []

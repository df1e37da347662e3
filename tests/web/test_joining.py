"""A page offers Join while its game takes joiners, and only then."""

import re

import pytest

from tests.oaths.stories import Story

from .surfaces import read, words


def offer(client, path):
    found = re.search(r'class="join"><a class="button" href="(.*?)">(.*?)<', read(client, path))
    return found and found.groups()


def test_a_war_until_it_ends(war, client):
    war.to("spending")
    for path in ("/wars/1/", "/wars/1/live"):
        assert offer(client, path) == ("/webclient/#/wars/1", "Join this war")
    war.tomas.do("+war/concede/confirm")
    assert not offer(client, "/wars/1/")


def test_a_game_by_invitation_is_asked(war, client):
    war.under("sides=invited").mira.do("+story/new The Regency")
    war.mira.do("+story/terms seats=invited")
    assert offer(client, "/wars/1/") == ("/webclient/#/wars/1", "Ask to join this war")
    assert offer(client, "/stories/1/") == ("/webclient/#/stories/1", "Ask to join this story")


def test_a_story_until_it_is_full(cast, client, settings):
    settings.PARLEY_STORY_MAX_PLAYERS = 3
    cast("Ilse").do("+story/new The Regency")
    for name in ("Bram", "Cato"):
        assert offer(client, "/stories/1/") == ("/webclient/#/stories/1", "Join this story")
        cast(name).do("+story/join 1")
    assert not offer(client, "/stories/1/")


def test_not_a_story_that_is_dealt(cast, client):
    Story(cast)
    assert not offer(client, "/stories/1/")


def test_not_a_private_game(war, client):
    war.under("readers=members").mira.do("+story/new The Regency")
    war.mira.do("+story/terms readers=members")
    client.force_login(war.mira.account)
    assert not offer(client, "/wars/1/")
    assert not offer(client, "/stories/1/")


@pytest.mark.parametrize("urls", ["parley.urls", "tests.web.host_urls"])
def test_without_a_webclient_it_gives_the_command(war, client, settings, urls):
    war.to("opening").mira.do("+story/new The Regency")
    settings.ROOT_URLCONF, settings.WEBCLIENT_ENABLED = urls, False
    settings.PARLEY_COMMAND_NAMES = {"+story": "+tale"}
    assert "type +war/join 1 with <captain> in the game" in words(client, "/wars/1/")
    assert "type +tale/join 1 in the game" in words(client, "/stories/1/")
    assert not offer(client, "/wars/1/")

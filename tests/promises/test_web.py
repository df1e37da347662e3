"""The website's addresses and JSON, and what a host's templates and styles build on."""

import re
from copy import deepcopy
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.template import RequestContext, Template
from django.urls import NoReverseMatch, reverse

from .comparing import assert_none, lost_keys
from .games import CONTRACT, DEAL, STORY, SWORN, WAR, WARRIORS, Players, even


def address(name, like, urlconf=None):
    try:
        return reverse(name, urlconf, args=re.findall(r"\d+", like))
    except NoReverseMatch:
        return "gone"


@pytest.fixture
def war(cast):
    players = Players(cast, *WARRIORS)
    players.play(CONTRACT)
    return players


def test_every_route_keeps_its_name_and_address(pins):
    assert_none(
        f"{name} was {path}, and is {now}"
        for name, path in pins["routes"].items()
        if (now := address(name, path)) != path
    )


def test_a_host_that_includes_the_pages_gets_them_all(pins):
    assert_none(
        f"{name} was {path}, and is {now}"
        for name, path in pins["routes"].items()
        if (now := address(name.removeprefix("parley:"), path, "parley.web.urls")) != path
    )


def test_every_page_answers_in_the_same_format(pins, cast, client):
    Players(cast, *WARRIORS, *SWORN).play(CONTRACT + DEAL)
    answers = {path: client.get(path) for path in pins["pages"]}
    assert_none(
        f"{path} answers {answer.status_code} with {answer['Content-Type']}"
        for path, answer in answers.items()
        if (answer.status_code, answer["Content-Type"].split(";")[0]) != (200, pins["pages"][path])
    )


def test_every_record_and_list_keeps_its_keys(pins, host, settings, cast, client):
    settings.PARLEY_RESOLVER = host(even)
    Players(cast, *WARRIORS, *SWORN).play(WAR + STORY)
    assert_none(
        f"{path}: {fault}"
        for path, keys in pins["json"].items()
        for fault in lost_keys(keys, [client.get(path).json()])
    )


def test_a_list_is_searched_filtered_and_paged(cast, client):
    for name in SWORN:
        host = cast(name)
        for _ in range(7):
            host.do("+story/new The Regency")

    def listed(query):
        return client.get(f"/stories.json?{query}").json()

    first, second = listed(""), listed("page=2")
    assert [each["number"] for each in first["results"]] == list(range(21, 1, -1))
    assert (second["count"], second["page"], second["pages"]) == (21, 2, 2)
    assert (first["previous"], second["next"]) == (None, None)
    assert client.get(first["next"]).json() == second
    assert client.get(second["previous"]).json() == first
    queries = ("q=bram", "q=regency", "state=open", "state=ended")
    assert [listed(query)["count"] for query in queries] == [7, 21, 21, 0]


def test_a_poll_is_answered_304_until_there_is_news(war, client):
    held = {"If-None-Match": client.get("/wars/1.json")["ETag"]}
    assert client.get("/wars/1.json", headers=held).status_code == 304
    war["Mira"].do("+war/lowrisk using force = Storm the ford.")
    assert client.get("/wars/1.json", headers=held).status_code == 200


def test_a_hosts_page_may_extend_the_base_template(pins, client):
    blocks = "".join(f"{{% block {name} %}}({name}){{% endblock %}}" for name in pins["blocks"])
    context = RequestContext(client.get("/").wsgi_request)
    page = Template('{% extends "parley/base.html" %}' + blocks).render(context)
    assert_none(f"No block {name}" for name in pins["blocks"] if f"({name})" not in page)
    assert "parley/theme.css" in page


def test_a_hosts_base_template_frames_every_page(pins, war, settings, client, tmp_path):
    blocks = "".join(f"{{% block {name} %}}{{% endblock %}}" for name in pins["blocks"])
    (tmp_path / "parley").mkdir()
    (tmp_path / "parley/base.html").write_text("The frame of {{ game_name }}. " + blocks)
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["DIRS"].insert(0, tmp_path)
    settings.TEMPLATES = templates
    for path in ("/", "/wars/", "/wars/1/"):
        page = client.get(path).content.decode()
        assert page.startswith(f"The frame of {settings.SERVERNAME}."), path
        assert "The Salt Road" in page, path


def test_every_variable_of_the_theme_is_set(pins):
    theme = Path(finders.find("parley/theme.css")).read_text(encoding="utf-8")
    assert_none(f"{name} is gone" for name in pins["theme"] if not re.search(f"{name} *:", theme))


def test_a_hosts_admin_page_shows_the_queue(war, admin_client):
    war["Mira"].do("+war/appeal = He has gone quiet.")
    request = admin_client.get("/admin/").wsgi_request
    page = Template("{% load parley_desk %}{% parley_queue %}").render(RequestContext(request))
    assert "The Salt Road" in page

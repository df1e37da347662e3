"""Pages and exports are drawn once, into whatever cache the host has."""

import contextlib
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.apps import apps
from django.core.cache import caches
from django.core.cache.backends.dummy import DummyCache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from parley.web import cache
from parley.web.wars.adapter import Wars
from tests.oaths.stories import Story
from tests.support.texts import entry_with
from wars.models import Entry

from .surfaces import of, read

pytestmark = [pytest.mark.also_evennia5, pytest.mark.usefixtures("cached")]

BACKENDS = "django.core.cache.backends"


class Down(DummyCache):
    def get(self, *args, **kwargs):
        raise ConnectionError

    set = get


def use(settings, backend, location="", alias="default"):
    """As a host that lists this cache, at its start."""
    listed = {"default": {"BACKEND": f"{BACKENDS}.locmem.LocMemCache"}}
    listed[alias] = {"BACKEND": backend, "LOCATION": str(location)}
    cache.configure(listed)
    settings.CACHES = listed


def own_queries(client, path):
    with CaptureQueriesContext(connection) as asked:
        read(client, path)
    return sum("parley_" in query["sql"] for query in asked)


@pytest.mark.parametrize("plural", ["wars", "stories"])
def test_a_second_visitor_costs_one_query(war, cast, client, plural):
    war.to("facts")
    Story(cast).win("1 Fleet")
    for path in of(plural):
        first = read(client, path)
        assert own_queries(Client(), path) == 1
        assert read(Client(), path) == first


def test_each_visitor_has_their_own_login_and_token(war, client):
    war.to("opening")
    mira, tomas = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    mira.force_login(war.mira.account)
    tomas.force_login(war.tomas.account)
    hers, his = (
        {"csrfmiddlewaretoken": re.search(r'token" value="(\w+)', read(each, "/wars/1/"))[1]}
        for each in (mira, tomas)
    )
    stranger = read(client, "/wars/1/")
    assert ("Log in" in stranger, "csrf" in stranger) == (True, False)
    assert [tomas.post("/auth/logout/", form).status_code for form in (hers, his)] == [403, 302]


@pytest.mark.parametrize("backend", ["locmem.LocMem", "filebased.FileBased", "dummy.Dummy"])
def test_hidden_text_goes_at_once_from_any_cache(war, cast, client, settings, tmp_path, backend):
    use(settings, f"{BACKENDS}.{backend}Cache", tmp_path)
    war.to("opening").mira.do("+war/pose Something vile.")
    paths = (*of("wars"), "/wars/1/?turn=1")
    assert all("Something vile" in read(client, path) for path in paths)
    assert (own_queries(client, "/wars/1.md") == 1) == ("dummy" not in backend)
    assert any(tmp_path.iterdir()) == ("file" in backend)
    entry = entry_with(Entry, "Something vile.")
    cast("Sid", staff=True).do(f"+waradmin/hide 1 {entry.pk} = Abuse.")
    assert not any("Something vile" in read(client, path) for path in paths)


def test_a_cache_named_parley_comes_first(war, client, settings, tmp_path):
    use(settings, f"{BACKENDS}.filebased.FileBasedCache", tmp_path, "parley")
    war.to("opening")
    read(client, "/wars/1/")
    assert any(tmp_path.iterdir())


def test_pages_outlive_a_cache_that_is_down(war, client, settings, logged):
    use(settings, f"{__name__}.Down")
    war.to("opening")
    assert all("The Salt Road" in read(client, path) for path in of("wars"))
    assert "the cache can't be read" in logged()


def test_memory_is_bounded_and_the_login_throttle_is_not_pushed_out():
    caches["throttle"].set("address", 5)
    large = bytes(2**20)
    for slot in range(40):
        cache.put(str(slot), large)
        assert cache.get("0") == large
    assert (cache.get("1"), cache.get("39")) == (None, large)
    assert sum(map(len, cache.backend()._cache.values())) <= 16 * 2**20
    assert caches["throttle"].get("address") == 5
    cache.put("huge", bytes(cache.MOST_BYTES))
    assert (cache.get("huge"), cache.get("39")) == (None, large)


def test_play_takes_no_more_room(war, client):
    for _ in range(8):
        war.advance()
        for path in of("wars"):
            client.get(path)
    assert len(cache.backend()._cache) == 8


def test_twenty_requests_at_once_draw_an_export_once(war, monkeypatch):
    war.to("opening")
    arrived, drawings = threading.Barrier(20, timeout=30), []
    export = Wars.export

    def slowly(*arguments):
        drawings.append(arguments)
        time.sleep(0.3)
        export(*arguments)

    def fetch(_):
        arrived.wait()
        with contextlib.closing(connection):
            return read(Client(), "/wars/1.md")

    monkeypatch.setattr(Wars, "export", slowly)
    with ThreadPoolExecutor(20) as pool:
        [text] = set(pool.map(fetch, range(20)))
    assert ("The Salt Road" in text, len(drawings)) == (True, 1)


def test_no_page_waits_for_another_to_be_drawn(war, cast, client, monkeypatch):
    war.to("opening")
    Story(cast)
    wars = apps.get_app_config("parley_wars").web
    present, answers = wars.present, []

    def fetch_the_story():
        answers.append(Client().get("/stories/1/live").status_code)
        connection.close()

    def slow(*args):
        other = threading.Thread(target=fetch_the_story)
        other.start()
        other.join(30)
        assert answers == [200]
        return present(*args)

    monkeypatch.setattr(wars, "present", slow)
    assert "The Salt Road" in read(client, "/wars/1/live")

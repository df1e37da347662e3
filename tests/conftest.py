"""The fixtures that every test can use. docs/testing.md explains them."""

import contextlib
import gc
import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings as django_settings
from django.db.backends.signals import connection_created
from pytest_django.plugin import blocking_manager_key

from parley.web import cache
from tests.support import postgres, sentences
from tests.support.clock import Clock
from tests.support.live import LiveGame
from tests.support.players import Cast, log_in_newcomer
from tests.support.serverlog import LOG
from tests.support.world import WORLD

#: The folders whose tests all have a mark, unless they are live. A promise has it even then.
MARKED_FOLDERS = {
    "also_evennia5": {"hosting", "platform", "promises", "terminal"},
    "also_postgres": {"oaths", "post", "record", "reliability", "wars"},
}


def _leave_unsynced(connection, **_):
    """Parley has each connection sync its commits, which only slows a throwaway database."""
    if connection.vendor == "sqlite":
        connection.connection.execute("PRAGMA synchronous=OFF")


def pytest_sessionstart(session):
    """Evennia must be up before any test module imports a command."""
    config = session.config
    if config.pluginmanager.has_plugin("dsession"):
        return  # xdist's controller, which runs no tests
    gc.set_threshold(50_000)  # the default spends a tenth of the run on collecting
    config.stash[blocking_manager_key].unblock()
    # A kept page would pass any test that a secret leaves it unchanged. See the fixture `cached`.
    cache.ALIAS = "nowhere"
    django_settings.CACHES["nowhere"] = {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}
    connection_created.connect(_leave_unsynced)
    WORLD.start(log_in_newcomer)
    sentences.install()
    config.add_cleanup(WORLD.stop)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark by folder, and put first the tests that install a game, which are the longest."""
    for item in items:
        folder = item.path.relative_to(Path(__file__).parent).parts[0]
        if folder == "promises" or not item.get_closest_marker("live"):
            for mark, folders in MARKED_FOLDERS.items():
                if folder in folders:
                    item.add_marker(mark)
    items.sort(key=lambda item: not all(map(item.get_closest_marker, ("live", "own_database"))))


def pytest_collection_finish():
    gc.freeze()  # so that no collection walks Django and Evennia again


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    result = yield
    WORLD.settle()
    assert sentences.spelled_out == []
    return result


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skip means that something has gone unchecked."""
    report = yield
    if report.skipped and os.environ.get("PARLEY_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"No test may skip here: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.fixture(autouse=True)
def _new_game():
    LOG.reset()
    sentences.spelled_out.clear()
    WORLD.reset()


@pytest.fixture(scope="session")
def django_db_setup():
    """Replaces pytest-django's: the database already exists."""


@pytest.fixture
def _django_db_helper(_new_game):
    """Replaces pytest-django's, so that `db` and `django_db` don't wrap a test in a transaction."""


@pytest.fixture
def cast(_new_game, monkeypatch):
    WORLD.set_ups.patches = monkeypatch
    return Cast()


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def cached(monkeypatch):
    """Pages and exports are kept as in a real game. Without this they are drawn each time."""
    monkeypatch.setattr(cache, "ALIAS", "parley")
    cache.backend().clear()


@pytest.fixture
def logged(_new_game):
    """Allows tracebacks. `logged()` is the server log's text so far."""
    LOG.tracebacks_expected = True
    return LOG.text


@pytest.fixture(scope="module")
def live_game():
    """A real server, shared by the tests of one module."""
    with LiveGame() as game:
        yield game


@pytest.fixture(scope="session")
def postgres_server():
    """The URL of a PostgreSQL server: the suite's own, or else a throwaway one."""
    if url := os.environ.get("DATABASE_URL"):
        yield url
    elif not postgres.programs():
        pytest.skip("PostgreSQL is not installed")
    else:
        with postgres.server() as url:
            yield url


@pytest.fixture
def postgres_url(postgres_server):
    """The URL of a new PostgreSQL database with no tables."""
    with postgres.database(postgres_server) as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    """Playwright, driving the Chromium on PATH."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop on this thread, which Django would take for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        launched = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        with contextlib.closing(launched):
            yield launched

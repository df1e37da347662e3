"""The fixtures that every test can use. docs/testing.md explains them."""

import pytest
from pytest_django.plugin import blocking_manager_key

from tests.support.clock import Clock
from tests.support.players import Cast
from tests.support.serverlog import LOG
from tests.support.world import WORLD


def pytest_sessionstart(session):
    """Evennia must be up before any test module imports a command."""
    config = session.config
    if config.pluginmanager.has_plugin("dsession"):
        return  # xdist's controller, which runs no tests
    config.stash[blocking_manager_key].unblock()
    WORLD.start()
    config.add_cleanup(WORLD.stop)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    result = yield
    WORLD.settle()
    return result


@pytest.fixture(autouse=True)
def _new_game():
    LOG.reset()
    WORLD.reset()


@pytest.fixture(scope="session")
def django_db_setup():
    """Replaces pytest-django's: the database already exists."""


@pytest.fixture
def _django_db_helper(_new_game):
    """Replaces pytest-django's, so that `db` and `django_db` don't wrap a test in a transaction."""


@pytest.fixture
def cast(_new_game):
    return Cast()


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def logged(_new_game):
    """Allows tracebacks. `logged()` is the server log's text so far."""
    LOG.tracebacks_expected = True
    return LOG.text

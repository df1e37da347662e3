import pytest

from parley.web import drawn
from parley.web.discord import DISCORD
from tests.wars.scene import Scene

from .site import served
from .webhook import Webhook


@pytest.fixture(autouse=True)
def _no_crowd(monkeypatch):
    monkeypatch.setattr(drawn, "turns", drawn.Turns())


@pytest.fixture
def war(cast, monkeypatch):
    """Mira has challenged Tomas. `war.to(phase)` plays on."""
    return Scene(cast, monkeypatch)


@pytest.fixture
def site():
    with served() as url:
        yield url


@pytest.fixture
def webhook(settings, monkeypatch):
    monkeypatch.setattr(DISCORD, "closed", "")
    with Webhook() as hook:
        settings.PARLEY_DISCORD_WEBHOOK = hook.url
        yield hook
        hook.finish()

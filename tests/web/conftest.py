import pytest

from parley.web import drawing, polling
from parley.web.discord.route import DISCORD
from tests.wars.scene import Scene

from .site import served
from .webhook import Webhook


@pytest.fixture(autouse=True)
def _no_drawings(monkeypatch):
    """Every test has a War 1 of its own."""
    monkeypatch.setattr(drawing, "drawings", drawing.Drawings())
    monkeypatch.setattr(drawing, "private_drawings", drawing.Drawings())
    monkeypatch.setattr(polling, "turns", polling.Turns())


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

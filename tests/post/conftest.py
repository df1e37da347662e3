import pytest

from tests.wars.scene import Scene

from .mailserver import SETTINGS, MailServer
from .office import Office


@pytest.fixture
def war(cast, monkeypatch):
    """Mira has challenged Tomas. `war.to(phase)` plays on."""
    scene = Scene(cast, monkeypatch)
    yield scene
    assert scene.audit() == []


@pytest.fixture
def smtp(settings):
    """A real mail server, and a game that is set up to use it."""
    with MailServer() as server:
        for name, value in {**SETTINGS, "EMAIL_PORT": server.port}.items():
            setattr(settings, name, value)
        yield server


@pytest.fixture
def office(smtp, clock):
    return Office(smtp, clock)

import pytest
import trustme

from tests.wars.scene import Scene

from .mailserver import LOGIN, SETTINGS, MailServer
from .office import Office


@pytest.fixture
def war(cast, monkeypatch):
    """Mira has challenged Tomas. `war.to(phase)` plays on."""
    scene = Scene(cast, monkeypatch)
    yield scene
    assert scene.audit() == []


@pytest.fixture
def smtp(settings, monkeypatch):
    """A real mail server with TLS and a login, and a game that is set up to use it."""
    authority = trustme.CA()
    with (
        authority.cert_pem.tempfile() as trusted,
        MailServer(authority.issue_cert("127.0.0.1")) as server,
    ):
        monkeypatch.setenv("SSL_CERT_FILE", trusted)
        for name, value in {**SETTINGS, **LOGIN, "EMAIL_PORT": server.port}.items():
            setattr(settings, name, value)
        yield server


@pytest.fixture
def office(smtp, clock):
    return Office(smtp, clock)

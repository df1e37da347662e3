import pytest

from .scene import Scene


@pytest.fixture
def war(cast, monkeypatch):
    """Mira has challenged Tomas. `war.to(phase)` plays on."""
    scene = Scene(cast, monkeypatch)
    yield scene
    assert scene.audit() == []

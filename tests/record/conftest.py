import pytest

from oaths.services import audit as story_audit
from tests.wars.scene import Scene


@pytest.fixture(autouse=True)
def _pages_are_kept(cached):
    """What is hidden or mended must leave the cache's pages too."""


@pytest.fixture
def war(cast, monkeypatch):
    """Mira has challenged Tomas. `war.to(phase)` plays on."""
    scene = Scene(cast, monkeypatch)
    yield scene
    assert scene.audit() + story_audit.check() == []

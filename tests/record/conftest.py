import pytest

from oaths.services import audit as story_audit
from parley.web import drawing
from tests.wars.scene import Scene


@pytest.fixture(autouse=True)
def _no_drawings(monkeypatch):
    """A live page is drawn afresh each time."""
    monkeypatch.setattr(drawing.Drawings, "MOST", 0)
    monkeypatch.setattr(drawing, "drawings", drawing.Drawings())


@pytest.fixture
def war(cast, monkeypatch):
    """Mira has challenged Tomas. `war.to(phase)` plays on."""
    scene = Scene(cast, monkeypatch)
    yield scene
    assert scene.audit() + story_audit.check() == []

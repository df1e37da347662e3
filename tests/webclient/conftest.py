import pytest

from tests.wars.scene import Scene


@pytest.fixture
def scene(cast, monkeypatch):
    return Scene(cast, monkeypatch)

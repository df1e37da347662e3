import pytest

from tests.wars.scene import Scene
from tests.web.site import served


@pytest.fixture
def scene(cast, monkeypatch):
    return Scene(cast, monkeypatch)


@pytest.fixture
def site():
    with served() as url:
        yield url

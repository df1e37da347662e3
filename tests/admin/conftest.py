import pytest
from evennia.accounts.models import AccountDB

from oaths.services import audit as story_audit
from tests.oaths.stories import Story
from tests.wars.scene import Scene
from wars.services import audit as war_audit

from .desk import Visitor


@pytest.fixture
def war(cast, monkeypatch):
    """Mira has challenged Tomas. `war.to(phase)` plays on."""
    yield Scene(cast, monkeypatch)
    assert war_audit.check() == []


@pytest.fixture
def story(cast):
    """Ilse, Bram and Cato, dealt in."""
    yield Story(cast, Ilse="4 Fleet, 3 Crown, 2 Faith", Bram="4 Faith, 3 Blade, 1 Fleet")
    assert story_audit.check() == []


@pytest.fixture
def owner(_new_game):
    return Visitor(AccountDB.objects.get(username="admin"))


@pytest.fixture
def staff(cast):
    """Vera may intervene, and may not see secrets."""
    return Visitor(cast("Vera", online=False).account, "staff")


@pytest.fixture
def keeper(cast):
    """Kit may intervene and see secrets."""
    return Visitor(cast("Kit", online=False).account, "staff", "secrets")


@pytest.fixture(params=["owner", "staff"])
def desk(request):
    """The superuser, and then staff without the secrets permission."""
    return request.getfixturevalue(request.param)

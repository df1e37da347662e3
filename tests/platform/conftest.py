import pytest
from evennia.utils import logger
from twisted.internet import defer

from tests.support.packaging import install, source, wheel  # noqa: F401


@pytest.fixture
def logs_at_once(monkeypatch, settings, tmp_path):
    """A channel's log is new, and is written without the reactor's threads."""
    monkeypatch.setattr(logger, "deferToThread", defer.execute)
    monkeypatch.setattr(logger, "_LOGDIR", str(tmp_path))
    monkeypatch.setattr(logger, "_LOG_FILE_HANDLES", {})

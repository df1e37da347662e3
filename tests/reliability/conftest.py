import pytest
from django.db import connection

from .positions import Company


def pytest_collection_modifyitems(config, items):
    def elsewhere(item):
        return any(connection.vendor not in mark.args for mark in item.iter_markers("only_on"))

    config.hook.pytest_deselected(items=list(filter(elsewhere, items)))
    items[:] = [item for item in items if not elsewhere(item)]


@pytest.fixture
def company(cast, clock):
    return Company(cast, clock)


@pytest.fixture
def stock_sqlite(monkeypatch):
    """SQLite as a host game has it: deferred transactions, and a rollback journal."""
    connection.close()
    monkeypatch.setitem(connection.settings_dict, "OPTIONS", {})
    connection.cursor().execute("PRAGMA journal_mode=DELETE")
    yield
    connection.close()  # The next connection goes back to WAL.

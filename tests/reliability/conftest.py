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
def stock_sqlite(monkeypatch, tmp_path):
    """SQLite as a host game has it: no options, and a rollback journal.

    It is a copy, because a file can't leave WAL while some earlier test's thread has it open.
    """
    copy = str(tmp_path / "stock.db3")
    connection.cursor().execute("VACUUM INTO %s", [copy])
    connection.close()
    monkeypatch.setitem(connection.settings_dict, "NAME", copy)
    monkeypatch.setitem(connection.settings_dict, "OPTIONS", {})
    assert connection.cursor().execute("PRAGMA journal_mode").fetchone() == ("delete",)
    yield
    connection.close()

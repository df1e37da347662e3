"""A host's SQLite is made safe one connection at a time, and its file is left as it was."""

import contextlib
import sqlite3

import pytest
from django.db import connection, transaction
from django.db.backends.signals import connection_created

from parley.commands.management.commands.parley_audit import one_view
from tests.reliability.conftest import stock_sqlite  # noqa: F401
from wars.models import War

pytestmark = [pytest.mark.own_database, pytest.mark.also_evennia5]


def pragma(name):
    return connection.cursor().execute(f"PRAGMA {name}").fetchone()[0]


@pytest.fixture
def other(cast, stock_sqlite):  # noqa: F811
    """Another program's connection, which waits for no lock."""
    with contextlib.closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as other:
        yield other


@pytest.mark.parametrize(
    ("chosen", "journal"), [("OFF", "delete"), ("MEMORY", "delete"), ("WAL", "wal")]
)
def test_a_connection_is_made_safe(other, monkeypatch, chosen, journal):
    monkeypatch.setattr(connection_created, "receivers", connection_created.receivers[:-1])
    options = {"init_command": f"PRAGMA synchronous=OFF; PRAGMA journal_mode={chosen}"}
    monkeypatch.setitem(connection.settings_dict, "OPTIONS", options)
    connection.close()
    assert (pragma("synchronous"), pragma("journal_mode")) == (2, journal)
    with transaction.atomic(), pytest.raises(sqlite3.OperationalError, match="locked"):
        other.execute("BEGIN IMMEDIATE")


def test_an_audit_holds_up_none_of_the_hosts_writes(other):
    with one_view():
        assert not War.objects.exists()
        with other:
            assert other.execute("UPDATE objects_objectdb SET db_key = 'Changed'").rowcount

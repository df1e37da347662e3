"""A game's migrations go back all the way, as the manual's removal has it, or not at all."""

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.support.state import snapshot

from . import stored
from .sample import RELEASES

pytestmark = [pytest.mark.slow, pytest.mark.also_postgres]


def migrate(*target):
    call_command("migrate", *target, verbosity=0, skip_checks=True)


def test_a_downgrade_is_refused_and_a_removal_is_not(cast):
    stored.load(RELEASES / "0.2.0/database.sql", cast)
    before = snapshot()
    for label in stored.APPS:
        with pytest.raises(CommandError, match="restore a backup"):
            migrate(label, "0005")
    assert snapshot() == before
    try:
        for label in ("parley_web", "parley_commands", "parley_oaths", "parley_wars"):
            migrate(label, "zero")
        tables = connection.introspection.table_names()
    finally:
        migrate()
    assert [table for table in tables if table.startswith(stored.APPS)] == []

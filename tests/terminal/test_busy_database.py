"""A busy database is known by its error's code, since a server may word it in any language."""

import contextlib
import sqlite3

import pytest
from django.db import Error, connection

from parley.commands.dispatch import database

pytestmark = [pytest.mark.also_postgres, pytest.mark.usefixtures("cast")]


def error_of(query):
    with pytest.raises(Error) as raised, database.impatient(), connection.cursor() as cursor:
        cursor.execute(query)
    return raised.value


def test_another_connection_in_the_way_is_busy():
    if connection.vendor == "postgresql":
        error = error_of("DO $$ BEGIN RAISE 'Verklemmung' USING ERRCODE = '40P01'; END $$")
    else:
        with contextlib.closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
            other.execute("BEGIN IMMEDIATE")
            error = error_of("DELETE FROM parley_commands_draft")
    assert database.busy(error)


def test_an_error_that_only_sounds_so_is_not():
    error = error_of('SELECT * FROM "database is locked, deadlock detected"')
    assert "is locked" in str(error)
    assert not database.busy(error)

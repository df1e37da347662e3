"""Keeping the game going when its database is busy or gone."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error as DatabaseError
from django.db import connection

WAIT_MILLISECONDS = 100
DEADLOCK_DETECTED = "40P01"


def busy(error: Exception) -> bool:
    """Another connection was in the way, so the same work may succeed in a moment."""
    cause = error.__cause__  # The driver's own error, which Django has wrapped.
    if isinstance(cause, sqlite3.OperationalError):
        primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        return primary_code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
    diagnostics = getattr(cause, "diag", None)  # Both of PostgreSQL's drivers have these.
    return diagnostics is not None and diagnostics.sqlstate == DEADLOCK_DETECTED


@contextmanager
def impatient() -> Iterator[None]:
    """Wait only briefly for SQLite's lock. The usual five seconds would stop the whole game."""
    if connection.vendor != "sqlite":
        yield
        return
    if connection.connection is None:
        connection.ensure_connection()
    driver = connection.connection
    (usual,) = driver.execute("PRAGMA busy_timeout").fetchone()
    driver.execute(f"PRAGMA busy_timeout = {WAIT_MILLISECONDS}")
    try:
        yield
    finally:
        if connection.connection is driver:
            driver.execute(f"PRAGMA busy_timeout = {usual}")


def drop_if_dead() -> None:
    """Close a broken connection, so that the next query opens a new one."""
    if connection.connection is not None and not connection.is_usable():
        with suppress(DatabaseError):
            connection.close()

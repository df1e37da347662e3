"""Making commits last, and keeping the game going when its database is busy or gone."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db import Error as DatabaseError

WAIT_MILLISECONDS = 100
DEADLOCK_DETECTED = "40P01"
SYNCHRONOUS_FULL = 2


def make_safe(connection: Any, **_: Any) -> None:
    """Have SQLite's writers queue for the lock, and its commits survive a power cut.

    All of this ends with the connection. WAL mode is neither chosen nor undone: the file stores it.
    """
    if connection.vendor != "sqlite" or connection.alias != DEFAULT_DB_ALIAS:
        return
    if connection.transaction_mode != "EXCLUSIVE":
        connection.transaction_mode = "IMMEDIATE"
    driver = connection.connection
    if driver.execute("PRAGMA synchronous").fetchone()[0] < SYNCHRONOUS_FULL:
        driver.execute("PRAGMA synchronous = FULL")
    if driver.execute("PRAGMA journal_mode").fetchone()[0] in ("off", "memory"):
        driver.execute("PRAGMA journal_mode = DELETE")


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

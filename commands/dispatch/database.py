"""Keeping the game going when its database is busy or gone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import Error as DatabaseError
from django.db import OperationalError, connection

WAIT_MILLISECONDS = 100


def busy(error: Exception) -> bool:
    """Another connection was in the way, so the same work may succeed in a moment."""
    return isinstance(error, OperationalError) and any(
        sign in str(error) for sign in ("is locked", "deadlock detected")
    )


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

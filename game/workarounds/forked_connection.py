"""
Keeps SQLite's connections in WAL mode from crossing the fork that makes the Server a daemon.

Evennia 5 connects before that fork and goes on using the connection. SQLite's file locks stay
behind with the parent, so the next program to close the database takes itself for the last one and
deletes the write-ahead log. From then on the Server commits to a file that no longer exists.
"""

import os
import sqlite3

from django.db import connections


def close_connections_before_forking() -> None:
    if hasattr(os, "register_at_fork"):  # not on Windows
        os.register_at_fork(before=_close_idle_connections)


def _close_idle_connections() -> None:
    for connection in connections.all(initialized_only=True):
        idle = connection.connection is not None and not connection.in_atomic_block
        if idle and connection.vendor == "sqlite" and _in_wal_mode(connection.connection):
            connection.close()


def _in_wal_mode(connection: sqlite3.Connection) -> bool:
    """The mode is stored in the file, so it can outlast the setting that chose it."""
    return bool(connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal")

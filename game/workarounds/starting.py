"""Faults at the start of a process. Settings may import this."""

import importlib
import os
import sqlite3

from django.db import connections

# Takes four seconds off the start of every process.
# Evennia 5 and 6 import `inflect`, which has `typeguard` parse its whole source again for each of
# two dozen methods. This imports it first with that decorator doing nothing, as under `python -O`.


def preload_inflect() -> None:
    try:
        typeguard = vars(importlib.import_module("typeguard"))
    except ModuleNotFoundError:
        return  # an inflect that doesn't use it
    original = typeguard["typechecked"]
    typeguard["typechecked"] = lambda function: function
    try:
        importlib.import_module("inflect")
    finally:
        typeguard["typechecked"] = original


# Keeps SQLite's connections in WAL mode from crossing the fork that makes the Server a daemon.
# Evennia 5 connects before that fork and goes on using the connection. SQLite's file locks stay
# behind with the parent, so the next program to close the database takes itself for the last one
# and deletes the write-ahead log. From then on the Server commits to a file that no longer exists.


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

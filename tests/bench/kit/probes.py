"""What only the Server can see or do."""

import gc
import tracemalloc

import evennia
from django.conf import settings
from django.core.cache import caches
from django.db import connection

from oaths.models import Seat
from wars.models import Member


def _ask(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchone()[0]


def database():
    """The database and its settings, as this connection has them. Fails unless commits last."""
    assert not settings.DEBUG
    if connection.vendor == "sqlite":
        assert _ask("PRAGMA synchronous") >= 2, "SQLite does not sync each commit"
        mode = _ask("PRAGMA journal_mode").upper()
        return f"SQLite {_ask('SELECT sqlite_version()')}, {mode}, synchronous=FULL"
    for name in ("fsync", "synchronous_commit"):
        assert _ask(f"SHOW {name}") == "on", f"PostgreSQL has {name} off"
    return f"PostgreSQL {_ask('SHOW server_version').split()[0]}, fsync and synchronous_commit on"


def watch_memory():
    gc.collect()
    tracemalloc.start()


def peak_memory():
    """The most bytes that Python has held at once, of those allocated since `watch_memory`."""
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def panels():
    """How many connections have been sent a panel."""
    feeds = (getattr(each, "parley_feed", None) for each in evennia.SESSION_HANDLER.values())
    return sum(bool(feed and feed.sent) for feed in feeds)


def make_staff(name):
    evennia.search_account(name)[0].permissions.add("Admin")


def forget_pages():
    """Make the next request for any page or export draw it afresh."""
    for cache in caches.all():
        cache.clear()


def forget_reading(name):
    """Make all since a player's last move unread again."""
    for seat in (Member, Seat):
        seat.objects.filter(name=name).update(seen=0, heard=[])

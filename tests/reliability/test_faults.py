"""A database that is locked, full or gone. Each leaves the game whole, and says so plainly."""

import contextlib
import itertools
import os
import sqlite3
import time

import pytest
from django.db import OperationalError, connection

from parley.commands.dispatch import database, reply
from parley.commands.models import Draft
from parley.commands.output import notices
from parley.commands.server import timer
from tests.support import postgres
from tests.support.state import snapshot
from tests.support.tables import Tables
from wars.models import Stake, Token, War

from .audit import audit
from .positions import flat

pytestmark = pytest.mark.also_evennia5

ACT = "+war/act yourfacts = I hold the line."
BUSY = "The database is busy. Nothing was spent, try again."
UNUSABLE = "The database can't be used just now. Nothing was spent, try again."

on_sqlite = pytest.mark.only_on("sqlite")
on_postgres = pytest.mark.only_on("postgresql")


def acts():
    return Stake.objects.filter(member__name="Tomas").count()


@pytest.fixture
def tomas(company):
    company.reach("one captain ready")
    return company["Tomas"]


@contextlib.contextmanager
def locked(how):
    """Another program is in the middle of a transaction."""
    with contextlib.closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute(f"BEGIN {how}")
        other.execute("SELECT count(*) FROM objects_objectdb").fetchall()
        yield other


@on_sqlite
@pytest.mark.parametrize(
    ("stock", "how"),
    [(True, "DEFERRED"), (True, "IMMEDIATE"), (True, "EXCLUSIVE"), (False, "IMMEDIATE")],
)
def test_a_locked_database_is_not_waited_for(tomas, request, logged, stock, how):
    if stock:
        request.getfixturevalue("stock_sqlite")
    before, waits = snapshot(), set()

    def note_the_wait(execute, *query):
        waits.update(connection.connection.execute("PRAGMA busy_timeout").fetchone())
        return execute(*query)

    with locked(how), connection.execute_wrapper(note_the_wait):
        assert flat(tomas.do(ACT)) == BUSY
    assert max(waits) <= 1000 * reply.RETRY_SECONDS
    assert connection.connection.execute("PRAGMA busy_timeout").fetchone() == (5000,)
    assert snapshot() == before
    assert "database is locked" in logged()
    assert "Tomas moves a counter" in tomas.do(ACT)


@on_sqlite
@pytest.mark.parametrize("how", ["DEFERRED", "IMMEDIATE", "EXCLUSIVE"])
def test_a_brief_lock_is_retried_and_the_move_made_once(tomas, stock_sqlite, monkeypatch, how):
    monkeypatch.setattr(reply, "RETRY_SECONDS", 60)
    with locked(how) as other:
        monkeypatch.setattr(time, "sleep", lambda _: other.rollback())
        assert tomas.do(ACT).count("Tomas moves a counter") == 1
        assert not other.in_transaction
    assert acts() == 1
    assert "All agree" in audit()


@contextlib.contextmanager
def full_disk():
    """SQLite gives the same error at this limit as when the filesystem has no room."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")  # which it raises to the present size
    try:
        yield
    finally:
        connection.close()


@on_sqlite
@pytest.mark.parametrize(
    ("position", "name", "line"),
    [
        ("one captain ready", "Tomas", "+war/act yourfacts = "),
        ("ended", "Oren", "+token/write Plans = "),
        ("sealed bid", "Bram", "+bid 1 Faith = "),
        ("in the editor", "Tomas", ""),
    ],
)
def test_a_full_disk(company, logged, position, name, line):
    company.reach(position)
    before, line = snapshot(), line + "秘" * 3999
    with full_disk():
        assert UNUSABLE in flat(company[name].do(line))
        assert snapshot() == before
    assert "database or disk is full" in logged()
    assert "秘" not in logged()
    company[name].do(line)
    assert snapshot() != before
    assert "All agree" in audit()


@on_sqlite
def test_a_full_disk_leaves_a_draft_in_the_editor(company, logged):
    company.reach("in the editor")
    tomas = company["Tomas"]
    tomas.do("word " * 1000)
    before = snapshot()
    with full_disk():
        assert UNUSABLE in flat(tomas.do(":wq"))
    assert snapshot() == before
    assert "database or disk is full" in logged()
    tomas.do(":wq")
    assert "Nobody dies" in tomas.do("+war/contract")
    assert not Draft.objects.exists()


def hang_up():
    """The database server ends our connection."""
    backend = connection.connection.info.backend_pid
    postgres.execute(os.environ["DATABASE_URL"], f"SELECT pg_terminate_backend({backend}, 60000)")


def failing_after(count, fault):
    """Brings on `fault` once that many queries have run."""
    queries = itertools.count(1)

    def wrapper(execute, sql, *rest):
        result = execute(sql, *rest)
        if not sql.startswith("BEGIN") and next(queries) == count:
            fault()
        return result

    return connection.execute_wrapper(wrapper)


def io_error():
    raise OperationalError("disk I/O error")


@pytest.mark.parametrize("fault", [io_error, pytest.param(hang_up, marks=on_postgres)])
def test_a_fault_at_any_query_of_a_move_is_told_truly(tomas, logged, fault):
    tables = Tables()
    before, told = tables.read(), set()
    for count in range(1, 80):
        with failing_after(count, fault):
            answer = flat(tomas.do(ACT))
        database.drop_if_dead()
        if acts():
            break
        assert tables.read() == before
        told.add(answer.partition(".")[0])
    assert acts() == 1
    assert answer.startswith("Your move was made, but the server failed to show the result.")
    at_commit = {"The link to the database broke while your move was being saved"}
    assert told == {UNUSABLE.partition(".")[0]} | (at_commit if fault is hang_up else set())
    assert ("terminating connection" if fault is hang_up else "disk I/O error") in logged()
    assert "The Salt Road" in tomas.do("+war")
    assert "All agree" in audit()


@on_postgres
@pytest.mark.parametrize("line", [ACT, "+war", "+todo", "+war/conflict"])
def test_a_connection_lost_between_moves_is_opened_again(tomas, logged, line):
    before = snapshot()
    hang_up()
    assert UNUSABLE in flat(tomas.do(line))
    assert "terminating connection" in logged()
    assert snapshot() == before
    assert "War 1" in tomas.do(line)


@on_postgres
def test_a_connection_lost_in_the_editor_loses_no_draft(company, logged):
    company.reach("in the editor")
    tomas = company["Tomas"]
    hang_up()
    assert flat(tomas.do("No fire.")) == "2: No fire."
    assert "1: Nobody dies, “Gérard” included. 2: No fire. Each line" in flat(tomas.do(":show"))


@on_postgres
def test_the_timer_outlives_a_lost_connection(company, clock, logged):
    company.reach("challenged")
    clock.advance(days=8)
    hang_up()
    timer.tick()
    assert "the timer failed" in logged()
    timer.tick()
    assert not War.objects.get().ending, "The days since the last good tick were downtime."
    clock.advance(days=8)
    timer.tick()
    assert War.objects.get().ending == "lapsed"


def test_a_saved_move_is_never_called_unspent(company, monkeypatch, logged):
    monkeypatch.setattr(notices, "for_mover", lambda *_, **__: io_error())
    assert "Your move was made" in company["Oren"].do("+token/write Barges")
    assert Token.objects.count() == 1
    assert "disk I/O error" in logged()


def test_a_reply_that_fails_keeps_nobody_else_from_the_news(company, tomas, monkeypatch, logged):
    monkeypatch.setattr(notices, "for_mover", lambda *_, **__: io_error())
    assert "Your move was made" in tomas.do(ACT)
    assert "Tomas moves a counter" in company["Mira"].heard()


def test_a_notice_that_fails_leaves_the_movers_reply_whole(tomas, monkeypatch, logged):
    monkeypatch.setattr(notices, "tell", lambda *_, **__: io_error())
    assert "Tomas moves a counter" in tomas.do(ACT)
    assert acts() == 1
    assert "a notice failed" in logged()

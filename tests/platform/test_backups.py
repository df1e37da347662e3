"""`parley backup` and `parley restore`."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from parley.launcher import backups
from parley.launcher.errors import LaunchError
from tests.support.live import LiveGame
from tests.support.scripts import play_a_conflict, play_a_war, record

pytestmark = pytest.mark.own_database


def open_game(path, name):
    """A database whose one account is, so far, only in its write-ahead log."""
    database = sqlite3.connect(path, isolation_level=None)
    database.execute("PRAGMA journal_mode=WAL")
    database.execute("CREATE TABLE accounts_accountdb (username)")
    database.execute("INSERT INTO accounts_accountdb VALUES (?)", [name])
    return closing(database)


def accounts(path):
    with closing(sqlite3.connect(path)) as database:
        return [name for (name,) in database.execute("SELECT username FROM accounts_accountdb")]


@pytest.fixture
def live(tmp_path):
    with open_game(tmp_path / "live.db3", "Mira") as database:
        database.execute("BEGIN")
        database.execute("INSERT INTO accounts_accountdb VALUES ('uncommitted')")
        yield tmp_path / "live.db3"


def test_a_backup_is_one_private_file_of_what_was_committed(live, tmp_path):
    copy = tmp_path / "copy.db3"
    for _ in range(2):  # a later backup replaces an earlier one
        backups.back_up(live, copy)
    assert [path for path in tmp_path.iterdir() if "live.db3" not in path.name] == [copy]
    assert copy.stat().st_mode & 0o777 == 0o600
    assert accounts(copy) == ["Mira"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("live.db3", "own database"),
        ("notes.txt", "not a backup"),
        (".", "not a backup"),
        ("nowhere/copy.db3", "no folder"),
    ],
)
def test_a_backup_destroys_nothing(live, tmp_path, name, reason):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(LaunchError, match=reason):
        backups.back_up(live, tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_restoring_after_a_crash_keeps_the_old_database_with_its_log(live, tmp_path):
    crashed = tmp_path / "crashed.db3"
    for suffix in ("", "-wal"):
        (tmp_path / f"crashed.db3{suffix}").write_bytes(
            (tmp_path / f"live.db3{suffix}").read_bytes()
        )
    with open_game(tmp_path / "copy.db3", "Tomas"):
        kept = backups.restore(tmp_path / "copy.db3", crashed)
    assert (accounts(crashed), accounts(kept)) == (["Tomas"], ["Mira"])


@pytest.mark.parametrize("damage", ["missing", "empty", "text", "cut short"])
def test_a_bad_backup_replaces_nothing(live, tmp_path, damage):
    copy = tmp_path / "copy.db3"
    backups.back_up(live, copy)
    contents = {"empty": b"", "text": b"Dear diary" * 99, "cut short": copy.read_bytes()[:4096]}
    copy.unlink()
    if damage in contents:
        copy.write_bytes(contents[damage])
    with pytest.raises(LaunchError, match=r"copy\.db3"):
        backups.restore(copy, live)
    assert accounts(live) == ["Mira"]


@pytest.mark.live
def test_a_backup_taken_during_play_restores_to_a_game_that_passes_the_audit():
    with LiveGame(sqlite=True) as game, ThreadPoolExecutor(1) as pool:
        war = play_a_war(game)
        play_a_conflict(game)
        mira = game.player("Mira")
        mira.cmd("+token/write Before the backup")

        backing_up = pool.submit(game.parley, "backup", "busy.db3")
        admin = game.player("admin")
        for grant in range(2000):  # each writes a ledger line and a balance together
            assert "Mira" in admin.cmd(f"+focus/grant Mira = 1 Harvest {grant}")
            if backing_up.done():
                break
        backing_up.result()
        mira.cmd("+token/write After the backup")

        assert "Stop it first" in game.parley("restore", "busy.db3", check=False).stdout
        game.stop()
        assert "kept as" in game.parley("restore", "busy.db3").stdout
        game.audit()
        game.start()
        assert record(game, "wars/1") == war
        mira = game.player("Mira")
        assert "Harvest" in mira.cmd("+focus")
        tokens = mira.cmd("+token")
        assert "Before the backup" in tokens
        assert "After the backup" not in tokens

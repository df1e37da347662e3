"""`parley backup` and `parley restore`."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from parley.bundled.launcher import backups
from parley.bundled.launcher.processes import LaunchError
from tests.support.live import Installation, LiveGame
from tests.support.scripts import play_a_conflict, play_a_war, record

from .test_launcher import refused

pytestmark = pytest.mark.own_database


def open_game(path, name):
    """A database whose one account is, so far, only in its write-ahead log."""
    database = sqlite3.connect(path, isolation_level=None)
    database.execute("PRAGMA journal_mode=WAL")
    database.execute("CREATE TABLE accounts_accountdb (id, username, date_joined)")
    database.execute("INSERT INTO accounts_accountdb VALUES (1, ?, ?)", [name, f"{name}'s day"])
    return closing(database)


def accounts(path):
    with closing(sqlite3.connect(path)) as database:
        return [name for (name,) in database.execute("SELECT username FROM accounts_accountdb")]


@pytest.fixture
def live(tmp_path):
    with open_game(tmp_path / "live.db3", "Mira") as database:
        database.execute("BEGIN")
        database.execute("INSERT INTO accounts_accountdb VALUES (2, 'uncommitted', '')")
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
        ("live.db3-wal", "own database"),
        ("notes.txt", "not a backup"),
        ("notes.sqlite", "not a backup"),
        ("another game's backup", "not a backup of this game"),
        ("a trial copy that has been run", "not a backup"),
        (".", "not a backup"),
        ("nowhere/copy.db3", "no folder"),
    ],
)
def test_a_backup_destroys_nothing(live, tmp_path, name, reason):
    (tmp_path / "notes.txt").write_text("mine")
    with closing(sqlite3.connect(tmp_path / "notes.sqlite")) as notes:
        notes.execute("CREATE TABLE notes (text)")
    with open_game(tmp_path / "other.db3", "Tomas"):
        backups.back_up(tmp_path / "other.db3", tmp_path / "another game's backup")
    open_game(tmp_path / "a trial copy that has been run", "Mira").thing.close()

    def others():
        return {path: path.read_bytes() for path in tmp_path.iterdir() if "live" not in path.name}

    before = others()
    with pytest.raises(LaunchError, match=reason):
        backups.back_up(live, tmp_path / name)
    assert others() == before


def test_restoring_after_a_crash_is_one_step_and_keeps_the_old_log(live, tmp_path, monkeypatch):
    crashed = tmp_path / "crashed.db3"
    for suffix in ("", "-wal"):
        (tmp_path / f"crashed.db3{suffix}").write_bytes(
            (tmp_path / f"live.db3{suffix}").read_bytes()
        )
    with open_game(tmp_path / "copy.db3", "Tomas"):
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", lambda *_: 1 / 0)  # as if killed at the last moment
            with pytest.raises(ZeroDivisionError):
                backups.restore(tmp_path / "copy.db3", crashed)
        assert accounts(crashed) == accounts(*tmp_path.glob("*.replaced-*[0-9]")) == ["Mira"]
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

        database = game.dir / "server/evennia.db3"
        database.unlink()
        for verb in ("start", "init"):
            assert "parley restore FILE" in refused(game, verb)
        assert not database.exists()
        database.touch()  # as any program that connects would leave it
        assert "missing or empty" in refused(game, "start")

        with Installation() as elsewhere:
            elsewhere.parley("restore", game.root / "busy.db3")
            elsewhere.parley("audit")
        shutil.move(game.dir / "server/conf", game.root)
        shutil.rmtree(game.dir)  # A new machine has only the backup, and a copy of the settings.
        shutil.move(game.root / "conf", game.dir / "server/conf")
        game.parley("restore", "busy.db3")
        assert "Made the account" not in game.start().stdout
        assert record(game, "wars/1") == war
        mira = game.player("Mira")
        assert "Harvest" in mira.cmd("+focus")
        tokens = mira.cmd("+token")
        assert "Before the backup" in tokens
        assert "After the backup" not in tokens

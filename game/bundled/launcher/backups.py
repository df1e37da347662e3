"""Copying a SQLite game's database, and putting a copy back."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from parley.bundled.launcher.processes import LaunchError

_SIDE_FILES = ("-wal", "-shm", "-journal")


def back_up(database: Path, target: Path) -> None:
    """Copy the database as it stood at one moment, even while the game writes to it."""
    if not target.parent.is_dir():
        raise LaunchError(f"There is no folder {target.parent} to put the backup in.")
    if str(target) in (f"{database.resolve()}{suffix}" for suffix in ("", *_SIDE_FILES)):
        raise LaunchError(f"{target} is the game's own database. Name another file.")
    with _checked_copy(database, beside=target) as copy:
        if target.exists() and not _may_replace(target, copy):
            raise LaunchError(
                f"{target} exists and is not a backup of this game. Name another file."
            )
        copy.replace(target)


def restore(backup: Path, database: Path) -> Path | None:
    """Make `backup` the game's database. Returns where the one that it replaced is kept."""
    with _checked_copy(backup, beside=database) as copy:
        kept = _keep(database, copy.parent) if database.exists() else None
        for suffix in _SIDE_FILES:  # They would corrupt the file that follows.
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        copy.replace(database)  # Until this step, the game has its old database, whole.
    return kept


def _keep(database: Path, scratch: Path) -> Path:
    """Copy it byte for byte, as it may be too damaged to read, and then empty its log into it."""
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
    kept = database.with_name(f"{database.name}.replaced-{stamp}")
    for suffix in ("", *_SIDE_FILES):
        if (part := Path(f"{database}{suffix}")).exists():
            copy = Path(shutil.copy(part, scratch / "kept"))
            with copy.open() as file:
                os.fsync(file)
            copy.rename(f"{kept}{suffix}")
    with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(database)) as old:
        old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return kept


@contextlib.contextmanager
def _checked_copy(source: Path, *, beside: Path) -> Iterator[Path]:
    """A sound, single-file copy of a game's database, one rename away from `beside`."""
    with tempfile.TemporaryDirectory(dir=beside.parent, prefix=".parley-") as folder:
        copy = Path(folder) / "copy.db3"
        copy.touch(mode=0o600)
        try:
            with (
                contextlib.closing(sqlite3.connect(source, timeout=30)) as original,
                contextlib.closing(sqlite3.connect(copy)) as duplicate,
            ):
                original.backup(duplicate)
                duplicate.execute("PRAGMA journal_mode=DELETE")
                (verdict,) = duplicate.execute("PRAGMA integrity_check(1)").fetchone()
                tables = {name for (name,) in duplicate.execute("SELECT name FROM sqlite_master")}
        except sqlite3.Error as error:
            raise LaunchError(f"{source} could not be copied: {error}.") from error
        if verdict != "ok":
            raise LaunchError(f"{source} is damaged: {verdict}")
        if "accounts_accountdb" not in tables:
            raise LaunchError(f"{source} is not a game's database.")
        yield copy


def _may_replace(target: Path, backup: Path) -> bool:
    """Whether it is an empty file, or a backup of the same game."""
    if not target.is_file():
        return False
    with target.open("rb") as file:
        header = file.read(20)
    try:  # A database that a game has run on is in WAL mode, which makes these two bytes 2.
        return not header or (header[18:] == b"\1\1" and _founding(target) == _founding(backup))
    except sqlite3.Error:
        return False


def _founding(path: Path) -> object:
    """When the game's first account was made, which tells one game from another."""
    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as game:
        return game.execute("SELECT date_joined FROM accounts_accountdb WHERE id = 1").fetchone()

"""Copying a SQLite game's database, and putting a copy back."""

import contextlib
import sqlite3
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from .errors import LaunchError

_SIDE_FILES = ("-wal", "-shm")


def back_up(database: Path, target: Path) -> None:
    """Copy the database as it stood at one moment, even while the game writes to it."""
    if not target.parent.is_dir():
        raise LaunchError(f"There is no folder {target.parent} to put the backup in.")
    if target.exists():
        if target.samefile(database):
            raise LaunchError(f"{target} is the game's own database. Name another file.")
        if target.is_dir() or (target.stat().st_size and not _is_sqlite(target)):
            raise LaunchError(f"{target} exists and is not a backup. Name another file.")
    with _checked_copy(database, beside=target) as copy:
        copy.replace(target)


def restore(backup: Path, database: Path) -> Path | None:
    """Make `backup` the game's database. Returns where the one that it replaced is kept."""
    if not backup.is_file():
        raise LaunchError(f"There is no file {backup}.")
    with _checked_copy(backup, beside=database) as copy:
        kept = _set_aside(database)
        copy.replace(database)
    return kept


def _set_aside(database: Path) -> Path | None:
    # It is renamed, not copied, because it may be too damaged to read. Its log goes with it:
    # after a crash the log holds its last commits, and it would corrupt the file that follows.
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f")
    kept = database.with_name(f"{database.name}.replaced-{stamp}")
    for suffix in ("", *_SIDE_FILES):
        with contextlib.suppress(FileNotFoundError):
            Path(f"{database}{suffix}").rename(f"{kept}{suffix}")
    return kept if kept.exists() else None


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


def _is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(15) == b"SQLite format 3"

"""A release's stored game folder and database: packing them as text, and unpacking them."""

import json
import re
import secrets
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

RELEASES = Path(__file__).parent / "releases"

_DATABASE = "server/evennia.db3"
_LISTEN = "server/conf/listen.json"
_SECRET = "server/conf/secret_settings.py"
_LEFT_OUT = re.compile(rf"__pycache__|^server/(\.static|logs)/.|\.db3|\.lock$|^{_SECRET}$")
_HEADING = re.compile(r"^-- (\S+) --\n", re.MULTILINE)
_TIME_COLUMNS = """
    SELECT tables.name, columns.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.name GLOB 'parley_*' AND columns.type = 'datetime'
"""


def append_files(listing, folder):
    """In a listing, each file follows a line `-- path --`. A folder's path ends with a slash."""
    _, *parts = _HEADING.split(listing.read_text(encoding="utf-8"))
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        path = folder / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            with path.open("a", encoding="utf-8") as file:
                file.write(text)


def pack(folder, release):
    """Store a stopped game, less its secret key, its logs and what a start makes again."""
    listing = []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if _LEFT_OUT.search(name):
            continue
        text = "" if path.is_dir() else path.read_text(encoding="utf-8")
        listing.append(f"-- {name}{'/' if path.is_dir() else ''} --\n{text}")
    (release / "folder.txt").write_text("".join(listing), encoding="utf-8")
    with closing(sqlite3.connect(folder / _DATABASE)) as database:
        dump = [f"-- {_now()}", *database.iterdump(), ""]
    (release / "database.sql").write_text("\n".join(dump), encoding="utf-8")


def latest_draft(folder):
    with closing(sqlite3.connect(folder / _DATABASE)) as database:
        return database.execute("SELECT max(id) FROM parley_commands_draft").fetchone()[0]


def unpack(release, folder, port):
    """Make the stored game again, as if it had been stopped a moment ago."""
    append_files(release / "folder.txt", folder)
    (folder / _SECRET).write_text(f'SECRET_KEY = "{secrets.token_urlsafe(50)}"\n')
    listen = json.loads((folder / _LISTEN).read_text())
    (folder / _LISTEN).write_text(json.dumps({**listen, "port": port}))

    with closing(sqlite3.connect(folder / _DATABASE)) as database:
        restore(release / "database.sql", database)


def restore(file, database):
    heading, dump = file.read_text(encoding="utf-8").split("\n", 1)
    database.executescript(f"PRAGMA journal_mode=WAL; {dump}")
    _move_times(database, _now() - datetime.fromisoformat(heading.removeprefix("-- ")))
    database.commit()


def _move_times(database, age):
    """
    Nothing may lapse or fall idle, however old the sample is.

    Evennia's own times must stay: an attribute finds its object by the time that it was made.
    """
    database.create_function("moved", 1, lambda at: at and str(datetime.fromisoformat(at) + age))
    for table, column in database.execute(_TIME_COLUMNS).fetchall():
        database.execute(f'UPDATE "{table}" SET "{column}" = moved("{column}")')


def _now():
    """In UTC with no zone, as Django stores a time in SQLite."""
    return datetime.now(UTC).replace(tzinfo=None)

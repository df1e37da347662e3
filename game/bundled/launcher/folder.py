"""A game folder: what is in it, making it, and loading its settings."""

import contextlib
import fcntl
import os
import secrets
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings

from parley.bundled.launcher.processes import LaunchError, summary

DEFAULT_DIR = "parley-game"

_SETTINGS = '''\
"""
This game's settings. Add your own at the end, then run `parley reload`.

Any Evennia or Django setting works here, and so do Parley's, which begin with PARLEY_.
"""

from parley.server.conf.settings import *

SERVERNAME = "Parley"
'''

_GITIGNORE = """\
__pycache__/
server/*.db3*
server/*.lock
server/*.pid
server/.media/
server/.static/
server/conf/secret_settings.py
server/logs/
"""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.server = self.path / "server"
        self.settings_file = self.server / "conf/settings.py"
        self.postgres_note = self.server / "on-postgresql.txt"
        self.sqlite_note = self.server / "on-sqlite.txt"
        self._is_default = self.path == Path(DEFAULT_DIR).resolve()

    def command(self, verb: str) -> str:
        """What the owner would type to run `verb` on this folder."""
        where = "" if self._is_default else f" --dir {shlex.quote(str(self.path))}"
        return f"parley {verb}{where}"

    def exists(self) -> bool:
        return self.settings_file.is_file()

    def require(self) -> None:
        if not self.exists():
            raise LaunchError(
                f"There is no game in {self.path}.\n"
                f"Name its folder with --dir, or make one with: {self.command('start')}"
            )

    def create(self) -> None:
        """Write whichever of the folder's files are missing."""
        for part in ("server/conf", "server/logs", "web/static", "web/templates"):
            (self.path / part).mkdir(parents=True, exist_ok=True)
        key = f'SECRET_KEY = "{secrets.token_urlsafe(50)}"\n'
        _write_new(self.server / "conf/secret_settings.py", key, mode=0o600)
        if not self.exists():
            _write_new(self.path / ".gitignore", _GITIGNORE)
            _write_new(self.server / "__init__.py", "")
            _write_new(self.server / "conf/__init__.py", "")
            _write_new(self.settings_file, _SETTINGS)

    def load_settings(self) -> None:
        """Make `django.conf.settings` this game's, and its folder the working directory."""
        os.chdir(self.path)  # Evennia's defaults find the game from here
        sys.path.insert(0, str(self.path))
        os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
        try:
            settings.INSTALLED_APPS  # noqa: B018 (the first use loads them)
        except Exception as error:
            raise LaunchError(
                f"The settings could not be loaded. Check {self.settings_file}\n{summary(error)}"
            ) from error

    @contextlib.contextmanager
    def turn(self, *, wait: bool = True) -> Iterator[None]:
        """Wait until no other launcher is changing this game, and keep the rest waiting."""
        with (self.server / "launcher.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield


def _write_new(path: Path, text: str, mode: int = 0o666) -> None:
    with contextlib.suppress(FileExistsError):
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
        with os.fdopen(descriptor, "w") as file:
            file.write(text)

"""A real game, run by the real launcher in a temporary folder, and played over telnet."""

import contextlib
import os
import shutil
import signal
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from parley.bundled.launcher.folder import Folder
from parley.bundled.launcher.processes import Daemon, wait_until

from . import database
from .mudclient import MudClient
from .players import PASSWORD
from .ports import free_ports
from .world import WORLD

FAST_SETTINGS = """
MAX_COMMAND_RATE = 10**6
PARLEY_TALK_PER_MINUTE = PARLEY_CHANGES_PER_MINUTE = 10**6
MAX_CONNECTION_RATE = 10**4
CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = None
DELAY_CMD_LOGINSTART = 0.01
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
"""


class Installation:
    """
    A temporary game folder and ten ports. Whatever runs from it is ended on leaving the `with`.

    `programs` is the bin folder of the environment to run, by default the tests' own.
    """

    def __init__(self, *, programs=None, database_url=None):
        self.programs = Path(programs or sysconfig.get_path("scripts"))
        self.database_url = database_url
        self._accounts = set()
        self._holding_down = contextlib.ExitStack()

    def __enter__(self):
        with contextlib.ExitStack() as self._cleanup:
            self.root = Path(self._keep(tempfile.TemporaryDirectory(prefix="parley-"))).resolve()
            self.dir = self.root / "parley-game"
            self.port = self._keep(free_ports())
            self.url = f"http://127.0.0.1:{self.port + 1}"
            self.portal, self.server = Daemon.portal(self.dir), Daemon.server(self.dir)
            self._choose_database()
            self._keep(self._holding_down)
            self._cleanup.callback(self._kill, self.server)
            self._cleanup.callback(self._kill, self.portal)
            self._set_up()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *error):
        self._cleanup.close()

    def _keep(self, manager):
        return self._cleanup.enter_context(manager)

    def _choose_database(self):
        pass

    def _set_up(self):
        pass

    def run(self, program, *arguments, check=True, cwd=None, **variables):
        """Run one of the environment's programs. Its stdout holds stderr too."""
        if {"init", "start", "reload", "stop", "restore"} & set(arguments[:1]):
            self._holding_down.close()
        own = ("DJANGO_", "PYTHONPATH", "DATABASE_URL", "EVENNIA_")
        environment = {k: v for k, v in os.environ.items() if not k.startswith(own)}
        environment["EVENNIA_SUPERUSER_PASSWORD"] = PASSWORD
        environment["DATABASE_URL"] = self.database_url or ""
        done = subprocess.run(
            [self.programs / program, *map(str, arguments)],
            cwd=cwd or self.root,
            env={**environment, **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
        assert not (check and done.returncode), f"{program} {arguments} failed:\n{done.stdout}"
        return done

    def parley(self, *arguments, **options):
        return self.run("parley", *arguments, **options)

    def evennia(self, *arguments, **options):
        path = f"{self.programs}{os.pathsep}{os.environ['PATH']}"  # it looks for twistd there
        return self.run("evennia", *arguments, **{"cwd": self.dir, "PATH": path, **options})

    def add_settings(self, text):
        with (self.dir / "server/conf/settings.py").open("a") as file:
            file.write(f"\n{text}\n")

    def connect(self, **options):
        """A client at the login screen."""
        return self._keep(MudClient(port=self.port, timeout=60, **options))

    def player(self, name, **options):
        """A client logged in as `name`, whose account is made the first time."""
        client = self.connect(**options)
        if name not in {"admin", *self._accounts}:
            client.create(name, PASSWORD)
            self._accounts.add(name)
        client.welcome = client.login(name, PASSWORD)
        return client

    def kill_server(self):
        """
        End the Server as a crash would. The Portal keeps everyone connected.

        So that a test can look at what is left, the Portal can't restart it until the next launch.
        """
        assert self.server.pid(), "the Server is not running"
        self._holding_down.close()
        self._holding_down.enter_context(Folder(self.dir).turn())
        self._kill(self.server)

    def kill_portal(self):
        assert self.portal.pid(), "the Portal is not running"
        self._kill(self.portal)

    @staticmethod
    def _kill(daemon):
        if pid := daemon.pid():
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            assert wait_until(lambda: not daemon.pid(), 30)

    def log_text(self):
        """The Server's log, then the Portal's."""
        logs = self.dir / "server/logs"
        files = [*sorted(logs.glob("server.log*")), *sorted(logs.glob("portal.log*"))]
        return "".join(file.read_text(errors="replace") for file in files)


class LiveGame(Installation):
    """
    The bundled game, running, with quick settings and then `settings` (Python source).

    It uses the kind of database that the suite does, unless given `database_url` or `sqlite=True`.
    With `start=False` the folder is ready and nothing runs.
    """

    def __init__(self, settings="", *, sqlite=False, start=True, **options):
        super().__init__(**options)
        self._settings, self._sqlite, self._start = settings, sqlite, start

    def _choose_database(self):
        on_postgres = isinstance(WORLD.database, database.PostgreSQL)
        if on_postgres and not (self._sqlite or self.database_url):
            self.database_url = self._keep(WORLD.database.empty_copy())

    def _set_up(self):
        from parley.server.conf.listen import Listen

        # What `parley init` does, with a database that is already migrated if there is one.
        Folder(self.dir).create()
        Listen(self.port).store(self.dir)
        if not self.database_url and database.migrated_sqlite().exists():
            shutil.copy(database.migrated_sqlite(), self.dir / "server/evennia.db3")
        self.add_settings(FAST_SETTINGS + self._settings)
        if self._start:
            self.start()

    def start(self, *arguments):
        """Also brings back a Server that was killed."""
        return self.parley("start", *arguments)

    def stop(self):
        return self.parley("stop")

    def reload(self):
        """Clients stay connected."""
        return self.parley("reload")

    def restart(self):
        """Clients are disconnected."""
        self.stop()
        return self.start()

    def audit(self):
        """Fails the test unless `parley audit` passes. Returns what it printed."""
        return self.parley("audit").stdout

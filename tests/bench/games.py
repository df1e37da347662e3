"""The servers under test, and their databases."""

import asyncio
import contextlib
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support import database, postgres
from tests.support.host import HostGame
from tests.support.live import Installation, LiveGame
from tests.support.players import PASSWORD

from .wire import Wire

NAMES = {"sqlite": "SQLite", "postgres": "PostgreSQL"}
SETTINGS = """
CMDSET_CHARACTER = "benchkit.yardsticks.CharacterCmdSet"
PARLEY_FOCUS_START = PARLEY_CHALLENGES_PER_HOUR = PARLEY_AMENDMENTS = 10**6
PARLEY_TALK_PER_MINUTE = PARLEY_CHANGES_PER_MINUTE = 10**6
INPUT_FUNC_MODULES.append("benchkit.clock")
"""


def _add_kit(folder):
    shutil.copytree(Path(__file__).parent / "kit", folder / "benchkit")


class Bundled(LiveGame):
    """The bundled game, with the yardsticks added."""

    def __init__(self, database_url):
        super().__init__(SETTINGS, database_url=database_url, start=False)

    def _choose_database(self):
        pass

    def _set_up(self):
        super()._set_up()
        _add_kit(self.dir)
        self.start()


class Stock(HostGame):
    """What `evennia --init` makes, with no Parley in it."""

    def _install_parley(self):
        _add_kit(self.dir)


class Game:
    """A running game, and a superuser's connection through which to call the kit."""

    def __init__(self, installation, admin):
        self.installation, self.port = installation, installation.port
        self._admin, self._wires = admin, [admin]
        self._names = (f"Player{number:03}" for number in itertools.count(1))

    async def call(self, function, *arguments):
        line = f"py/noecho import benchkit; benchkit.call(self, {function!r}, {arguments!r})"
        reply, _ = await self._admin.ask(line, r"Answer: .*\]\n", patience=900)
        worked, answer = json.loads(reply.partition("Answer: ")[2].partition("\n")[0])
        if not worked:
            raise RuntimeError(f"{function} failed in the Server:\n{answer}")
        await self._admin.settle()
        return answer

    async def party(self, size):
        """New players, online, in a room of their own."""
        names = list(itertools.islice(self._names, size))
        await self.call("rooms.furnish", names, PASSWORD)
        wires = [await _log_in(self.installation, name) for name in names]
        self._wires += wires
        return wires

    async def knock(self, name):
        """A connection at the login screen, and the line that logs that player in."""
        wire = await Wire.adopt(name, await asyncio.to_thread(self.installation.connect))
        self._wires.append(wire)
        await wire.settle()
        return wire, f"connect {name} {PASSWORD}"

    async def cpu(self):
        """The seconds of CPU that the Server has used, once it is done with the work in hand."""
        await asyncio.sleep(0.005)
        reply, _ = await self._admin.call("Bench.Clock", r"Clock: \d+\n")
        return int(reply.rpartition("Clock: ")[2].split()[0]) / 1e9

    def memory(self):
        """The Server's resident bytes."""
        asked = ["ps", "-o", "rss=", "-p", str(self.installation.server.pid())]
        return int(subprocess.check_output(asked)) * 1024

    def tracebacks(self):
        return self.installation.log_text().count("Traceback (most recent call last)")

    async def audit(self):
        """Whether `parley audit` passes."""
        done = await asyncio.to_thread(self.installation.parley, "audit", check=False)
        if done.returncode:
            sys.stderr.write(done.stdout)
        return done.returncode == 0

    def hang_up(self):
        for wire in self._wires:
            wire.close()


async def _log_in(installation, name):
    def log_in():
        client = installation.connect()
        client.login(name, PASSWORD)
        return client

    return await Wire.adopt(name, await asyncio.to_thread(log_in))


class Games:
    """Starts games on one kind of database, and ends them all on leaving the `with`."""

    def __init__(self, kind):
        self._kind, self._shared, self.name = kind, {}, NAMES[kind]
        self._cleanup = contextlib.ExitStack()
        self._starting = ThreadPoolExecutor()
        #: As a Server reports it.
        self.database = None

    def __enter__(self):
        with self._cleanup as cleanup:
            if not database.migrated_sqlite().exists():
                database.SQLite().create()
            if self._kind == "postgres":
                self._server = cleanup.enter_context(postgres.server())
                self._template = cleanup.enter_context(postgres.database(self._server))
                with Installation(database_url=self._template) as empty:
                    empty.parley("init", "--port", empty.port)
                _make_durable(self._server)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *error):
        # A second interrupt would leave servers running.
        interrupt = signal.signal(signal.SIGINT, lambda *_: None)
        self._starting.shutdown()  # A game that is still starting must be ended too.
        self._cleanup.close()
        signal.signal(signal.SIGINT, interrupt)

    async def shared(self, name):
        """The bundled game that goes by this name, started when first asked for."""
        if name not in self._shared:
            self._shared[name] = await self.bundled()
        return self._shared[name]

    async def bundled(self):
        url = None
        if self._kind == "postgres":
            template = self._template.rpartition("/")[2]
            url = self._cleanup.enter_context(postgres.database(self._server, template))
        game = await self._start(Bundled(url))
        self.database = await game.call("probes.database")
        await game.call("yardsticks.lay_floor")
        return game

    async def stock(self):
        return await self._start(Stock(quick_import=False))

    async def _start(self, installation):
        await asyncio.wrap_future(self._starting.submit(self._cleanup.enter_context, installation))
        game = Game(installation, await _log_in(installation, "admin"))
        self._cleanup.callback(game.hang_up)
        return game


def _make_durable(url):
    """Restart the tests' throwaway PostgreSQL, which doesn't sync, with syncing on."""
    ((folder, port),) = postgres.execute(
        url, "SELECT current_setting('data_directory'), current_setting('port')"
    )
    folder = Path(folder)
    options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories="
    restart = ["restart", "--wait", "-D", folder, "--log=log", "-o", options]
    subprocess.run(
        [postgres.programs() / "pg_ctl", *restart],
        cwd=folder.parent,
        user=folder.stat().st_uid,
        check=True,
        stdout=subprocess.DEVNULL,
    )
    os.sync()  # Or the first commits would wait for all that was written before.

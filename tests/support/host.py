"""A stock `evennia --init` game, with Parley added by the three documented edits."""

import re
import shutil

from parley.bundled.launcher.processes import wait_until

from .database import migrated_sqlite
from .live import FAST_SETTINGS, Installation

APPS = 'INSTALLED_APPS += ["wars", "oaths", "parley.commands", "parley.web"]'
URLS = 'urlpatterns = [*urlpatterns, path("", include("parley.web.urls"))]'

# Not part of installing Parley: this moves the game to the test's own ports, on loopback.
_PORTS = """
TELNET_PORTS = [{port}]
WEBSERVER_PORTS = [({port} + 1, {port} + 5)]
WEBSOCKET_CLIENT_PORT = {port} + 2
AMP_PORT = {port} + 6
TELNET_INTERFACES = WEBSERVER_INTERFACES = ["127.0.0.1"]
WEBSOCKET_CLIENT_INTERFACE = "127.0.0.1"
"""
# Nor is this. It saves each process four seconds of importing `inflect`.
_QUICK_IMPORT = """
import typeguard
typeguard.typechecked = lambda function: function
"""
# A stock Portal logs a traceback for any request, Parley's or not, whose browser has moved on.
_VISITOR_LEFT = re.compile(
    r"^\S.*\n(\t.*\n)*?\t.*Request\.finish called on a request after its connection was lost.*\n",
    re.MULTILINE,
)


class HostGame(Installation):
    """
    Run by Evennia's own launcher, on its stock SQLite settings and then `settings`.

    Two short cuts save half a minute. With `migrate=True` it migrates a database of its own, and
    with `quick_import=False` its processes load just as a host's do.
    """

    def __init__(
        self,
        settings="",
        *,
        cmdsets=("WarCmdSet", "OathCmdSet"),
        start=True,
        migrate=False,
        quick_import=True,
        **options,
    ):
        super().__init__(**options)
        self._settings, self._cmdsets = _QUICK_IMPORT * quick_import + settings, cmdsets
        self._start, self._migrate = start, migrate

    def _set_up(self):
        self.evennia("--init", self.dir.name, cwd=self.root)
        self.add_settings(_PORTS.format(port=self.port) + FAST_SETTINGS + self._settings)
        self._install_parley()
        if self._migrate or not migrated_sqlite().exists():
            self.evennia("migrate")
        else:
            shutil.copy(migrated_sqlite(), self.dir / "server/evennia.db3")
        if self._start:
            self.start()

    def _install_parley(self):
        self.add_settings(APPS)
        self._insert(
            "commands/default_cmdsets.py",
            after="from evennia import default_cmds\n",
            text=f"from parley.commands.cmdsets import {', '.join(self._cmdsets)}\n",
        )
        self._insert(  # the first class in the file is the characters'
            "commands/default_cmdsets.py",
            after="        super().at_cmdset_creation()\n",
            text="".join(f"        self.add({name})\n" for name in self._cmdsets),
        )
        self.append("web/urls.py", URLS)

    def append(self, name, text):
        with (self.dir / name).open("a") as file:
            file.write(f"\n{text}\n")

    def _insert(self, name, *, after, text):
        file = self.dir / name
        source = file.read_text()
        assert after in source, f"Evennia's {name} has changed"
        file.write_text(source.replace(after, after + text, 1))

    def log_text(self):
        return _VISITOR_LEFT.sub("", super().log_text())

    def start(self):
        """A first start, which ends when the Server has restarted itself once."""
        for _ in range(3):  # on a busy machine Evennia's launcher gives up on the Portal
            output = self.evennia("start", EVENNIA_SUPERUSER_USERNAME="admin").stdout
            if "timed out" not in output:
                break
        ready = wait_until(lambda: "restarted in 'reset' mode" in self.log_text(), 180)
        assert ready, f"The host game did not start:\n{output}\n{self.log_text()}"

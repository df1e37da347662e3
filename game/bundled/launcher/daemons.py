"""
Starting and stopping a game's Portal and Server.

Evennia's launcher exits 0 on failure and waits for ever on a Server that dies while starting.
This gives the Portal the same orders, and watches the processes itself.
"""

import contextlib
import os
import re
import subprocess
import time
from pathlib import Path

from django.conf import settings

from parley.bundled.launcher import network
from parley.bundled.launcher.processes import Daemon, LaunchError, search_path, wait_until

START_SECONDS = 120
ANSWER_SECONDS = 60
STOP_SECONDS = 30
LOG_LINES_SHOWN = 6
_LOG_PREFIX = re.compile(r"^(\|Portal\| )?[-\d]+ [:\d]+ \[..\] ")


class Daemons:
    def __init__(self, game_dir: Path) -> None:
        self._game_dir = game_dir
        self.portal = Daemon.portal(game_dir)
        self.server = Daemon.server(game_dir)

    def any_running(self) -> bool:
        return bool(self.portal.pid() or self.server.pid())

    def start_portal(self) -> None:
        self.portal.end()
        environment = {**os.environ, "PATH": search_path(), "PYTHONPATH": self._python_path()}
        with Path(settings.PORTAL_LOG_FILE).open("a") as log:
            # twistd returns once the daemon is listening, or has failed to.
            subprocess.run(
                self.portal.command(),
                cwd=self._game_dir,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                check=False,
            )
        if not self.portal.pid():
            raise _failure("The Portal did not start.", settings.PORTAL_LOG_FILE)

    def start_server(self) -> None:
        """Returns once a login would work."""
        self.server.end()
        try:
            network.order(network.START_SERVER, self.server.command(), seconds=START_SECONDS)
        except OSError as error:
            problem = f"The Portal did not start the Server: {error}."
            raise _failure(problem, settings.PORTAL_LOG_FILE) from error
        answered = wait_until(
            lambda: not self.server.pid() or network.takes_logins(), ANSWER_SECONDS
        )
        if not self.server.pid():
            raise _failure("The Server did not start.", settings.SERVER_LOG_FILE)
        if not answered:
            raise _failure("The Server started but takes no logins.", settings.SERVER_LOG_FILE)

    def stop_server(self, *, reloading: bool = False) -> None:
        self._stop(self.server, network.RELOAD_SERVER if reloading else network.STOP_SERVER)

    def stop(self) -> None:
        self.stop_server()
        self._stop(self.portal, network.STOP_PORTAL)

    def _stop(self, daemon: Daemon, operation: str) -> None:
        """By Evennia's orderly shutdown if an order can reach it, and by signal if not."""
        grace = 0
        if settings.configured and daemon.pid() and self.portal.pid():
            with contextlib.suppress(OSError):
                if daemon is self.portal or network.server_is_linked():
                    network.order(operation)
                    grace = STOP_SECONDS
        daemon.end(grace=grace)

    def _python_path(self) -> str:
        return os.pathsep.join(filter(None, [str(self._game_dir), os.environ.get("PYTHONPATH")]))


def _failure(problem: str, log_file: str) -> LaunchError:
    """The problem, and the end of the log less the frames of any traceback."""
    time.sleep(1)  # twistd reports a failure before it has logged the cause
    log = Path(log_file)
    lines = log.read_text(errors="replace").splitlines() if log.exists() else []
    messages = (_LOG_PREFIX.sub("", line) for line in lines)
    kept = [text for text in messages if text[:1].strip() and "Traceback" not in text]
    ending = "".join(f"\n  {text}" for text in kept[-LOG_LINES_SHOWN:])
    return LaunchError(f"{problem} The end of {log}:{ending}")

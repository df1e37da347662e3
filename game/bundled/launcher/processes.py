"""Running other programs, and how the launcher says no."""

import contextlib
import os
import shutil
import signal
import subprocess
import sysconfig
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path


class LaunchError(Exception):
    """Something the owner can put right. The message says what, and is all that they see."""


def summary(error: BaseException) -> str:
    """An exception and the line that raised it, without the traceback that led there."""
    text = "".join(traceback.format_exception_only(error)).rstrip()
    frames = traceback.extract_tb(error.__traceback__)
    in_files = [frame for frame in frames if not frame.filename.startswith("<")]
    if isinstance(error, SyntaxError) or not in_files:  # a syntax error names its own line
        return text
    return f'  File "{in_files[-1].filename}", line {in_files[-1].lineno}\n{text}'


def wait_until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def search_path() -> str:
    """PATH with this environment's programs first, whether or not it has been activated."""
    return os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)])


@dataclass(frozen=True)
class Daemon:
    name: str
    script: str
    pidfile: Path

    @classmethod
    def portal(cls, game_dir: Path) -> "Daemon":
        return cls("Portal", "server/portal/portal.py", game_dir / "server/portal.pid")

    @classmethod
    def server(cls, game_dir: Path) -> "Daemon":
        return cls("Server", "server/server.py", game_dir / "server/server.pid")

    def pid(self) -> int | None:
        """Its process id if it is running. After a crash the file may name a stranger."""
        try:
            pid = int(self.pidfile.read_text())
        except (FileNotFoundError, ValueError):
            return None
        return pid if self._is(pid) else None

    def command(self) -> list[str]:
        """The command that Evennia's launcher uses, so that either can stop what the other ran."""
        twistd = shutil.which("twistd", path=search_path())
        evennia = find_spec("evennia")
        if not (twistd and evennia and evennia.origin):
            raise LaunchError("Evennia or its twistd program is missing. Install Parley again.")
        return [
            twistd,
            f"--python={Path(evennia.origin).parent / self.script}",
            f"--logger=evennia.utils.logger.Get{self.name}LogObserver",
            f"--pidfile={self.pidfile}",
        ]

    def end(self, *, grace: float = 0) -> None:
        """Give it `grace` seconds to exit by itself, then ask it to, and then make it."""
        if pid := self.pid():
            for seconds, then in ((grace, signal.SIGTERM), (10, signal.SIGKILL), (10, None)):
                if wait_until(lambda: not self._is(pid), seconds):
                    break
                if then is None:
                    raise LaunchError(f"The {self.name} (process {pid}) will not stop.")
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, then)
        self.pidfile.unlink(missing_ok=True)

    def _is(self, pid: int) -> bool:
        return f"--pidfile={self.pidfile}" in _command_line(pid)


def _command_line(pid: int) -> str:
    """Empty for a process that has ended, even one that nobody has reaped."""
    if Path("/proc/self/cmdline").exists():
        try:
            return os.fsdecode(Path(f"/proc/{pid}/cmdline").read_bytes())
        except OSError:
            return ""
    listing = ["ps", "-ww", "-o", "args=", "-p", str(pid)]
    return subprocess.run(listing, capture_output=True, text=True, check=False).stdout

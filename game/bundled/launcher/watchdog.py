"""The Portal starts the Server again when it dies, unless it was told to stop."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from evennia.utils import logger
from twisted.internet.task import LoopingCall

from parley.bundled.launcher.folder import Folder
from parley.bundled.launcher.processes import Daemon
from parley.bundled.service import PortalService

#: In seconds. The wait after a try doubles up to this, and is forgotten after as long a run.
LONGEST_WAIT = 60


class WatchingPortal(PortalService):
    def startService(self) -> None:  # noqa: N802
        super().startService()
        LoopingCall(Watchdog(self, Folder(Path(settings.GAME_DIR))).check).start(1)


class Watchdog:
    def __init__(self, portal: Any, folder: Folder) -> None:
        self._portal, self._folder, self._server = portal, folder, Daemon.server(folder.path)
        self._wait, self._tried_at = 0, time.monotonic()

    def check(self) -> None:
        since = time.monotonic() - self._tried_at
        if self._portal.server_info_dict or self._server.pid():  # It is linked, or on its way.
            if since > LONGEST_WAIT:
                self._wait = 0
        elif self._portal.server_wanted and since >= self._wait:
            # A launcher that has its turn may be migrating, or stopping the game.
            with suppress(OSError), self._folder.turn(wait=False):
                self._restart()

    def _restart(self) -> None:
        logger.log_warn("The Server has died, and is being started again.")
        self._wait = min(2 * self._wait or 2, LONGEST_WAIT)
        try:
            self._server.end()
            # As in a reload, this blocks until the Server has a pid, so no order comes between.
            self._portal.amp_protocol.start_server(self._portal.server_twistd_cmd)
        finally:
            self._tried_at = time.monotonic()

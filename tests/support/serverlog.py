"""The server log, as a test sees it."""

import logging

import pytest
from twisted.logger import formatEvent, globalLogPublisher


class ServerLog(logging.Handler):
    """Collects Twisted's log, where Evennia writes, and Python's, where Django does."""

    def __init__(self):
        super().__init__()
        self.reset()

    def attach(self):
        globalLogPublisher.addObserver(self._observe)
        logging.getLogger().addHandler(self)

    def reset(self):
        self.lines = []
        self.tracebacks_expected = False

    def text(self):
        return "\n".join(self.lines)

    def emit(self, record):
        self.lines.append(self.format(record))

    def _observe(self, event):
        self.lines.append(formatEvent(event))
        if failure := event.get("log_failure"):
            self.lines.append(f"Traceback (most recent call last):\n{failure.getTraceback()}")

    def check(self):
        """Fail the test if a traceback has been logged that it didn't ask for."""
        __tracebackhide__ = True
        if self.tracebacks_expected:
            return
        for at, line in enumerate(self.lines):
            if "Traceback (most recent call last)" in line or "(Traceback was logged" in line:
                found, self.lines = "\n".join(self.lines[at:]), self.lines[:at]
                pytest.fail(f"The server logged or showed a traceback:\n{found}")


LOG = ServerLog()

"""The Portal's session handler. A host game may name it too."""

from evennia.server.portal.portalsessionhandler import PortalSessionHandler

from parley.core import conf
from parley.workarounds.dropped_lines import Pacing


class PacedSessions(Pacing, PortalSessionHandler):
    @property
    def most_waiting(self) -> int:  # type: ignore[override]
        """More than a whole section, at four bytes to a character."""
        return 5 * conf.SECTION_LENGTH()

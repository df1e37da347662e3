"""Stands where the Portal would be, and keeps what the Server sends to each session."""

from collections import defaultdict
from dataclasses import dataclass, field
from types import SimpleNamespace

from twisted.internet import defer

from .serverlog import LOG


@dataclass
class Inbox:
    texts: list = field(default_factory=list)
    oob: list = field(default_factory=list)


class Text:
    """One message of text, and the options that its session had when it was sent."""

    def __init__(self, session, args, kwargs):
        self.marked, self._args, self._kwargs = args[0], args, kwargs
        self._flags = {**session.protocol_flags, "NOCOLOR": True}

    def as_telnet(self):
        """What Evennia's own telnet code would put on the screen of a client without colour."""
        from evennia.server.portal.telnet import TelnetProtocol
        from evennia.utils.utils import to_bytes

        lines = []
        client = SimpleNamespace(protocol_flags=self._flags, sendLine=lines.append)
        TelnetProtocol.send_text(client, *self._args, **self._kwargs)
        sent = to_bytes("\n".join(lines), client)
        return sent.decode(self._flags["ENCODING"], "replace").replace("\r\n", "\n")


class Portal:
    def __init__(self):
        self.inboxes = defaultdict(Inbox)

    def send_MsgServer2Portal(self, session, **messages):  # noqa: N802
        inbox = self.inboxes[session.sessid]
        for name, (args, kwargs) in messages.items():
            if name != "text":
                inbox.oob.append((name, args, {k: v for k, v in kwargs.items() if k != "options"}))
            elif args:
                inbox.texts.append(Text(session, args, kwargs))
                if "Traceback" in args[0]:
                    LOG.lines.append(args[0])
        return defer.succeed(None)

    def send_AdminServer2Portal(self, session, **kwargs):  # noqa: N802
        return defer.succeed(None)

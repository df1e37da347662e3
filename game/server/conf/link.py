"""The Portal's end of its link to the Server."""

from evennia.server.portal.amp_server import AMPServerProtocol

from parley.workarounds.nagle import NoDelay


class PromptLink(NoDelay, AMPServerProtocol):
    pass

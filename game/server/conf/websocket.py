"""The Portal's websocket protocol."""

from evennia.server.portal.webclient import WebSocketClient

from parley.workarounds.lost_login import KeptLogin
from parley.workarounds.renewed_key import CurrentKey


class BrowserSocket(CurrentKey, KeptLogin, WebSocketClient):
    pass

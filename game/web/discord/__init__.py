"""Passing public events on to a Discord webhook."""

from typing import Any

from parley.core.journal import News

from .. import conf
from .messages import Item
from .sender import Sender

_senders: dict[str, Sender] = {}


def hear(news: News, **_: Any) -> None:
    """Receive an app's signal. The move only pays for joining a queue."""
    address = conf.DISCORD_WEBHOOK()
    if not address or not news.visible or news.practice:
        return
    game = f"{news.game.capitalize()} {news.number}: {news.title}"
    items = [Item(game, event.summary, event.text) for event in news.events if event.public]
    if items:
        sender = _senders.get(address) or _senders.setdefault(address, Sender(address))
        sender.add(items)

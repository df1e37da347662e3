"""Every key that an outside program is sent is named on its page of the manual."""

import re
from pathlib import Path

from tests.promises.games import STORY, SWORN, WAR, WARRIORS, Players
from tests.wars.scene import Dice
from wars import dice

DOCS = Path(__file__).parents[2] / "docs"
#: The keys of these are names and terms, which the rules' own pages give.
DATA = {"rewards", "bids", "terms"}


def keys(value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield key
            if key not in DATA:
                yield from keys(inner)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from keys(inner)


def unnamed(page, sent):
    return set(keys(sent)) - set(re.findall(r'[`"](\w+)[`"]', (DOCS / page).read_text()))


def test_the_json_and_the_panel_have_no_key_that_the_manual_lacks(cast, client, monkeypatch):
    monkeypatch.setattr(dice, "source", Dice())
    players = Players(cast, *WARRIORS, *SWORN)
    for player in players.values():
        player.send("parley_panel")
    players.play(WAR + STORY + "Ilse> +story/pose She waits.")
    records = [
        client.get(f"/{path}.json").json() for path in ("wars", "wars/1", "stories", "stories/1")
    ]
    for player in players.values():
        player.heard()
    messages = [
        sent for each in players.values() for name, _, sent in each.oob if name == "parley_panel"
    ]

    assert {"direct_points", "builds_on", "earlier"} <= set(keys(records))
    assert {"projected", "needs_own", "forbids"} <= set(keys(messages))
    assert unnamed("web.md", records) == set()
    assert unnamed("panel.md", messages) == set()

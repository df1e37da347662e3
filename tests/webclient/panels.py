"""Reading the panel's messages in the in-process game."""

import json

from parley.commands.output.adapter import terminal_games


def messages(player, name="parley_panel"):
    """Each one received so far, as a client would decode it."""
    player.heard()
    return [json.loads(json.dumps(kwargs)) for sent, _, kwargs in player.oob if sent == name]


def latest(player):
    return messages(player)[-1]


def subscribe(*players):
    for player in players:
        player.send("parley_panel")


def war(player):
    (only,) = latest(player)["wars"]
    return only


def commands(game):
    return [step["command"] for step in game["steps"]]


def prompted(game):
    return [step for each in (game, *game["proposals"]) for step in each["steps"]]


def offered(player, move):
    """The one step of this move among the player's prompts and proposals."""
    panel = latest(player)
    steps = [step for game in panel["wars"] + panel["stories"] for step in prompted(game)]
    (step,) = (step for step in steps if step["move"] == move)
    return step


def read(player, page, **asked):
    start = len(player.oob)
    player.send("parley_read", page=page, id="1", **asked)
    (answer,) = (each for each in player.oob[start:] if each[0] == "parley_read")
    player.oob.remove(answer)
    return json.loads(json.dumps(answer[2]))


def pages(player):
    """Every page that the player's panel leads to, by its name and its game's."""
    panel = latest(player)
    found = {(name, ""): read(player, name) for name in ("lobby", "sheet", "settings")}
    for game in terminal_games().values():
        for card in (*panel[game.plural], *panel["finished"][game.plural]):
            for name in game.panel.pages:
                found[name, game.noun] = read(player, name, game=game.plural, number=card["number"])
    return found


def send(player, line, key="a-key-of-its-own"):
    player.send("parley_send", id=key, line=line)
    answer = messages(player, "parley_send")[-1]
    return answer["result"], answer["reason"]

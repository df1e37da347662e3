"""Reading the panel's messages in the in-process game."""

import json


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


def offered(player, move):
    """The one step of this move among the player's prompts."""
    panel = latest(player)
    steps = [step for game in panel["wars"] + panel["stories"] for step in game["steps"]]
    (step,) = (step for step in steps if step["move"] == move)
    return step

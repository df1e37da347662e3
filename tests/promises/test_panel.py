"""The messages that a client exchanges with the game."""

import json

from .comparing import assert_none, lost_keys
from .games import CONTRACT, STORY, SWORN, WAR, WARRIORS, Players, even


def received(player, name):
    player.heard()
    return [json.loads(json.dumps(kwargs)) for sent, _, kwargs in player.oob if sent == name]


def test_the_panel_keeps_its_version_and_keys(pins, host, settings, cast):
    settings.PARLEY_RESOLVER = host(even)
    players = Players(cast, *WARRIORS, *SWORN)
    watched = [players[name] for name in ("Mira", "Tomas", "Ilse")]
    for player in watched:
        player.send("parley_panel")
    players.play(WAR + STORY)
    messages = [message for player in watched for message in received(player, "parley_panel")]
    assert {message["version"] for message in messages} == {1}
    assert_none(lost_keys(pins["panel"], messages))


def test_the_panel_is_sent_only_while_it_is_asked_for(cast):
    mira = cast("Mira")
    mira.do("+story/new The Regency")
    assert received(mira, "parley_panel") == []
    mira.send("parley_panel")
    mira.send("parley_panel", on=False)
    mira.do("+story/new The Succession")
    assert [len(message["stories"]) for message in received(mira, "parley_panel")] == [1]


def test_a_steps_command_can_be_sent_as_it_is(cast, client):
    players = Players(cast, *WARRIORS)
    players.play(CONTRACT.replace("Tomas> +war/agree", ""))
    tomas = players["Tomas"]
    tomas.send("parley_panel")
    (war,) = received(tomas, "parley_panel")[-1]["wars"]
    (agree,) = (step for step in war["steps"] if step["command"].startswith("+war/agree"))
    assert agree["complete"] is True
    tomas.do(agree["command"])
    assert client.get("/wars/1.json").json()["phase"] == "opening"


def test_a_text_is_saved_whole_unless_it_has_changed(cast):
    players = Players(cast, *WARRIORS)
    players.play(CONTRACT)
    mira = players["Mira"]
    mira.send("parley_panel")

    def conflict():
        (war,) = received(mira, "parley_panel")[-1]["wars"]
        return next(text for text in war["texts"] if text["section"] == "conflict")

    def write(**sent):
        mira.send("parley_write", **{"war": 1, "section": "conflict", "stamp": stamp, **sent})
        return received(mira, "parley_write")[-1]["result"]

    stamp = conflict()["stamp"]
    assert write(text="At 50% losses,\nstop.") == "saved"
    assert write(text="At 50% losses,\nstop.") == "saved"
    assert write(text="From a stale copy.") == "changed"
    assert write(text="Too early.", section="facts") == "refused"
    assert conflict()["text"] == "At 50% losses,\nstop."

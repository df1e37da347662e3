"""A game that a release made starts under this code, whole, and can be played to its end."""

import json

import pytest

from tests.support.live import Installation

from . import sample
from .comparing import assert_none, changes
from .visit import Visit, shows

pytestmark = [pytest.mark.live, pytest.mark.own_database]

PRINT_PORT = "from server.conf.settings import TELNET_PORTS; print(*TELNET_PORTS)"
#: What the changelog says to type instead.
RETYPED = {":p": ":show"}
#: Since 0.3.0 its conflict's outcome posts itself, as well as the destruction that follows.
ONE_MORE_NOTE = {"a complete betrayal owed": {"number": 2, "by": None, "builds_on": None}}


def test_a_released_game_is_started_audited_and_played_on(release):
    stored = json.loads((release / "play.json").read_text(encoding="utf-8"))
    for each in stored["games"] if release.name in ("0.1.0", "0.2.0") else ():
        if note := ONE_MORE_NOTE.get(each["name"]):
            each["after"]["board"].append(note)
    with Installation() as game:
        sample.unpack(release, game.dir, game.port)
        port = game.run("python", "-c", PRINT_PORT, cwd=game.dir).stdout.split()[-1]
        assert port == str(game.port), "The port in listen.json is forgotten"
        game.parley("start")
        game.parley("audit")

        visit = Visit(game, stored["players"], stored["password"])
        assert_none(lost_in_the_upgrade(visit, stored))
        assert_none(fault for each in stored["games"] for fault in play_on(visit, each))
        assert_none(fault for each in stored["practices"] for fault in practise(visit, **each))
        focus = {name: visit.panel(name)["focus"]["balance"] for name in stored["focus"]}
        assert_none(changes(stored["focus"], focus, "Focus at the end"))

        game.parley("audit")
        game.parley("status")
        game.parley("backup", "copy.db3")
        game.parley("stop")
        game.parley("restore", "copy.db3")
        assert game.parley("status", check=False).returncode == 1
        log = game.log_text()
        assert "Traceback" not in log, log
        assert "(parley." not in log, f"A system check objects to the owner's settings:\n{log}"


def lost_in_the_upgrade(visit, stored):
    for path, listed in stored["lists"].items():
        yield from changes(listed, visit.json(path), f"/{path}")
    for name, panel in stored["panels"].items():
        yield from changes(panel, visit.panel(name), f"{name}'s panel")
    for game in stored["games"]:
        yield from record_changes(visit, game, "before")


def play_on(visit, game):
    """Each line must cause the events that it did, and show the words that it must."""
    transcript = ""
    for name, line, events, words in game["lines"]:
        reply, caused = visit.type(name, RETYPED.get(line, line))
        transcript += f"{name}> {line}\n{reply}"
        missing = [f"the event '{event}'" for event in events if event not in caused]
        missing += [f"the words '{each}'" for each in words if not shows(reply, each)]
        if missing:
            yield f"{label(game)}: its last line lacks {' and '.join(missing)}\n{transcript}"
            return
    yield from record_changes(visit, game, "after")


def practise(visit, player, noun, number):
    transcript, events = visit.practise(player, noun)
    if not (f"{noun} {number} ended" in events and shows(transcript, "Practice complete")):
        yield f"The practice {noun} can't be followed to its end:\n{transcript[-3000:]}"


def record_changes(visit, game, when):
    if game["noun"]:
        record = visit.record(game["noun"], game["number"])
        yield from changes(game[when], record, f"{label(game)}, {when} play: record")


def label(game):
    return f"{game['noun']} {game['number']} ({game['name']})" if game["noun"] else game["name"]

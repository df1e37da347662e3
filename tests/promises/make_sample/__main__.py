"""
Store the installed release's sample. Run it on the oldest Evennia that the release supports.

It plays games.txt on a real server and stores the stopped game. It then unpacks that, plays on,
and writes down what happened, which is what later releases are held to.
"""

import json
import re
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.promises import sample
from tests.promises.visit import PLURALS, Visit, shows
from tests.support.live import Installation
from tests.support.players import PASSWORD

from .scripts import IN_A_GAME, Line, positions

PLAYERS = ["Mira", "Tomas", "Oren", "Wren", "Ilse", "Bram", "Cato", "Sela", "Pell"]
LEARNER, PRACTICE_LINES = "Pell", 7

#: The keys of the panel's message whose values are wording, layout or the state of a clock.
FREE_TO_CHANGE = {
    *("note", "steps", "first_steps", "stage", "standing", "using", "command", "stamp", "rgb"),
    *("waiting_since", "awaited", "next_at", "at", "holiday_until", "clock", "proposals"),
    *("plain_note", "term_lines", "drafted_facts", "drafted_terms", "last_word", "result"),
    *("more_steps", "extra_steps", "step", "pages", "lately", "summary", "passage", "contest"),
}


def main():
    release = sample.RELEASES / version("evennia-parley")
    if (release / "database.sql").exists():
        sys.exit(f"{release.name} has a sample already. Never make a released one again.")
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch)
        games = store_games(made)
        (made / "play.json").write_text(as_text(play_on(made, games)) + "\n", encoding="utf-8")
        release.mkdir(exist_ok=True)
        for file in made.iterdir():
            shutil.copy(file, release)
    print(f"Stored {len(games)} positions for {release.name}.")  # noqa: T201


def store_games(release):
    with Installation() as game:
        game.parley("init", "--port", game.port)
        sample.append_files(Path(__file__).with_name("owner.txt"), game.dir)
        game.parley("start")
        for name in PLAYERS:
            with game.connect() as client:
                client.create(name, PASSWORD)
        visit = Visit(game, ["admin", *PLAYERS], PASSWORD)
        games = [reach(visit, position) for position in positions()]
        for noun in PLURALS:
            visit.practise(LEARNER, noun, lines=PRACTICE_LINES)
        game.parley("stop")
        sample.pack(game.dir, release)
    return games


def reach(visit, position):
    """Returns the position, its numbers and the lines that play it on."""
    numbers = {}
    for line in position.before:
        reply, events = play(visit, line, numbers)
        if events and "n" not in numbers:
            numbers["n"] = int(events[0].split()[1])
        if line.text.startswith("+token/write"):
            numbers["token"] = int(re.search(r"Token (\d+)", reply)[1])
    after = []
    for line in position.after:
        if line.may_draft:
            command, prose = line.typed(numbers).split(" = ", 1)
            for typed in (f"{command} =", prose, ":q"):
                reply, _ = visit.type(line.player, typed)
            assert "/draft" in reply, f"{command} kept no draft:\n{reply}"
            recall = f"+{position.noun or 'war'}/draft {sample.latest_draft(visit.game.dir)}"
            ending = " ".join(prose.split()[-2:])
            after += [Line(line.player, recall, shows=[ending]), Line(line.player, ":wq")]
        else:
            after.append(line)
    return position, numbers, after


def play(visit, line, numbers):
    typed = line.typed(numbers)
    reply, events = visit.type(line.player, typed)
    assert all(shows(reply, words) for words in line.shows), f"{line.player}> {typed}\n{reply}"
    is_a_move = IN_A_GAME.match(typed) or (typed == ":wq" and "n" in numbers)
    if is_a_move and not (line.shows or shows(reply, ":wq")):
        assert events, f"{line.player}> {typed}\n{reply}"
    return reply, events


def play_on(release, games):
    with Installation() as game:
        sample.unpack(release, game.dir, game.port)
        game.parley("start")
        visit = Visit(game, ["admin", *PLAYERS], PASSWORD)
        found = {
            "password": PASSWORD,
            "players": list(visit.clients),
            "lists": {f"{many}.json": visit.json(f"{many}.json") for many in PLURALS.values()},
            "panels": {name: lasting(visit.panel(name)) for name in PLAYERS},
            "games": [finish(visit, *each) for each in games],
        }
        found["practices"] = [
            {"player": LEARNER, "noun": noun, "number": practice["number"]}
            for noun, many in PLURALS.items()
            for practice in found["panels"][LEARNER][many]
        ]
        found["focus"] = {name: visit.panel(name)["focus"]["balance"] for name in PLAYERS}
        game.parley("audit")
        assert "Traceback" not in game.log_text(), game.log_text()
    return found


def finish(visit, position, numbers, lines):
    noun, number = position.noun, numbers.get("n")
    game = {"name": position.name, "noun": noun, "number": number, "lines": []}
    game["before"] = noun and lasting(visit.record(noun, number))
    for line in lines:
        _, events = play(visit, line, numbers)
        game["lines"].append([line.player, line.typed(numbers), events, line.shows])
    game["after"] = noun and lasting(visit.record(noun, number))
    assert not noun or game["after"]["phase"] == "ended", position.name
    return game


def lasting(value):
    """What is promised of a record or a message."""
    if isinstance(value, list):
        return [lasting(each) for each in value]
    if not isinstance(value, dict):
        return value
    posted_itself = "builds_on" in value and value["by"] is None
    free = FREE_TO_CHANGE | {"text"} if posted_itself else FREE_TO_CHANGE
    return {key: lasting(each) for key, each in value.items() if key not in free}


def as_text(value, depth=0):
    """JSON with a line for each typed line, and for each game in a list or a panel."""
    short = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if len(short) < 200 or depth > 3 or (isinstance(value, dict) and "title" in value):
        return short
    if isinstance(value, list):
        return "[\n" + ",\n".join(as_text(each, depth + 1) for each in value) + "]"
    pairs = (f"{json.dumps(key)}:{as_text(each, depth + 1)}" for key, each in value.items())
    return "{" + ",\n".join(pairs) + "}"


if __name__ == "__main__":
    main()

"""`make bench-check`: the benchmark still runs, at a tiny size. No time is judged."""

import subprocess
import sys
from pathlib import Path

from . import latency, play
from .__main__ import PARTS

#: How the rows begin that must have a target.
JUDGED = (
    "`+war/act` until all are told",
    "`+bid` until all are told",
    "The same, in times as fast",
    "13 connections, as a share of the floor",
    "Memory against a stock game",
    "Growth with 100 times the history",
    "A war's page, with 18 clauses",
    "A war's page, with 75 clauses",
    "The same page again",
    "`+war/conflict`, from 245",
    "A section of 17,400 lines",
    "Signing two",
    "A chat of 2,900 lines",
    "`+story/start` with",
    "A login with 5 challenges",
    "A plain move, to 5 members on the webclient's panel",
    "`/wars/<n>/` |",
    "`/stories/<n>.wiki` |",
    "`+war/catchup`",
    "The login digest",
    "All on a quiet war",
    "All on the war being played",
    "The last fifth",
)


def check_every_row_is_printed():
    done = subprocess.run(
        [sys.executable, "-m", "tests.bench", *PARTS, "--db=sqlite", "--scale=0", "--pages=5"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    rows = [line.strip("| ") for line in done.stdout.splitlines() if line.startswith("| ")]

    def named(what):
        return [row for row in rows if row.startswith(what)]

    for what in (play.LOOK, latency.FLOOR, latency.ATTACK, latency.ACCEPT):
        assert named(f"{what} |"), what
    for what in (*(f"{command} |" for command in play.COMMANDS), *JUDGED):
        assert named(what), what
        assert all(row.endswith((", met", ", **missed**")) for row in named(what)), what
    soundness = named("Audit") + named("Errors") + named("**")
    assert len(soundness) == 10
    assert all("**missed**" not in row for row in soundness), f"{soundness}\n{done.stderr}"


if __name__ == "__main__":
    check_every_row_is_printed()

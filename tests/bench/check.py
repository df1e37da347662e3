"""`make bench-check`: the benchmark still runs, at a tiny size. No time is judged."""

import subprocess
import sys
from pathlib import Path

from . import latency, play
from .__main__ import PARTS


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

    for yardstick in (play.Campaign.LOOK, latency.FLOOR, latency.ATTACK, latency.ACCEPT):
        assert named(f"{yardstick} |"), yardstick
    assert len(named(latency.TOLD)) == 3
    for command in play.COMMANDS:  # Fresh, with two histories, and with two kinds of page open.
        assert len(named(f"{command} |")) == 5, command
    for what in (
        *play.COMMANDS,
        "Wars and stories, commands a second",
        "Server memory under load",
        "Server memory, part 5",
        "`+war/log`, 8 turns",
        "`/wars/<n>/`, 8 turns",
        "`/stories/<n>.wiki`, 8 conflicts",
        "`+war/log <turn>`",
        "`+war/catchup`",
        "`:wq`, with its diff",
        "The login digest",
    ):
        assert named(what), what
        assert all(row.endswith(("| met", "| **missed**")) for row in named(what)), what
    soundness = named("Audit") + named("Errors")
    assert len(soundness) == 5
    assert all(row.endswith("| met") for row in soundness), f"{soundness}\n{done.stderr}"


if __name__ == "__main__":
    check_every_row_is_printed()

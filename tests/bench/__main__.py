"""Time Parley on real servers, and print the results as Markdown."""

import argparse
import asyncio
import importlib
import os
import signal
import sys
import time

import django

from . import report

PARTS = ("latency", "history", "sizes", "pages", "load", "soak")

#: Each size's default, its least, and its meaning.
SIZES = {
    "rounds": (50, 2, "rounds of every command; history plays 40%% as many a side"),
    "turns": (1000, 8, "turns in the longest war, and conflicts in the longest story"),
    "finished": (10_000, 10, "finished wars, and stories, in the oldest game"),
    "pages": (100, 1, "open war pages"),
    "wars": (50, 1, "wars under load, of 3 connections each"),
    "stories": (5, 1, "stories under load, of 10 connections each"),
    "seconds": (15, 1, "seconds of load, and as many of the floor"),
    "soak": (600, 2, "seconds of the soak"),
}


def options():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; by default all but soak")
    parser.add_argument("--db", choices=("sqlite", "postgres"), help="by default, both")
    parser.add_argument("--scale", type=float, default=1, help="multiplies each size not given")
    for name, (default, _, meaning) in SIZES.items():
        parser.add_argument(f"--{name}", type=int, help=f"{meaning} ({default:,})")
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    chosen.parts = [part for part in PARTS if part in (chosen.parts or set(PARTS) - {"soak"})]
    for name, (default, least, _) in SIZES.items():
        given = getattr(chosen, name)
        setattr(chosen, name, max(least, round(default * chosen.scale) if given is None else given))
    return chosen


def show(text, stream=sys.stdout):
    stream.write(text)
    stream.flush()


async def run(kind, chosen):
    from .games import Games

    rows, busy = [], os.getloadavg()[0]
    with Games(kind) as games:
        for part in chosen.parts:
            began = time.monotonic()
            module = importlib.import_module(f"{__package__}.{part}")
            title, found = await module.measure(games, chosen)
            if not rows:
                show(f"## {games.database}\n\n{report.machine()} ")
                show(f"Load average at the start: {busy:.1f}.\n\n")
            show(report.table(title, found))
            show(f"({part} took {time.monotonic() - began:.0f} s)\n\n", sys.stderr)
            rows += found
    verdicts = [row.met for row in rows if row.met is not None]
    show(f"{sum(verdicts)} of {len(verdicts)} targets met.\n\n")


def main():
    chosen = options()
    # Django is wanted here only to find the tests' migrated SQLite file.
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    django.setup()
    from tests.support import postgres

    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    for kind in [chosen.db] if chosen.db else ["sqlite", "postgres"]:
        if kind == "sqlite" or postgres.programs():
            asyncio.run(run(kind, chosen))
        elif chosen.db:
            sys.exit("PostgreSQL is not installed.")
        else:
            show("PostgreSQL is not installed, so it was not measured.\n")


if __name__ == "__main__":
    main()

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

PARTS = ("latency", "history", "load", "worst", "sizes", "pages", "search", "soak")
#: Those that run on each database unless others are named.
USUAL = {"sqlite": PARTS[:-1], "postgres": PARTS[:4]}

#: Each size's default, its least, and its meaning.
SIZES = {
    "rounds": (50, 2, "rounds of every command; history and pages play fewer"),
    "repeats": (3, 1, "times that each costly input is timed"),
    "members": (100, 5, "the search's members of a war, and watchers; worst takes 60 at most"),
    "shapes": (4, 1, "shapes of text with which the search fills games"),
    "climbs": (200, 5, "changes that the search then tries"),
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
    usual = f"by default all but soak, and on PostgreSQL only {', '.join(USUAL['postgres'])}"
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; {usual}")
    parser.add_argument("--db", choices=("sqlite", "postgres"), help="by default, both")
    parser.add_argument("--scale", type=float, default=1, help="multiplies each size not given")
    for name, (default, _, meaning) in SIZES.items():
        parser.add_argument(f"--{name}", type=int, help=f"{meaning} ({default:,})")
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name, (default, least, _) in SIZES.items():
        given = getattr(chosen, name)
        setattr(chosen, name, max(least, round(default * chosen.scale) if given is None else given))
    return chosen


def show(text, stream=sys.stdout):
    stream.write(text)
    stream.flush()


async def run(kind, chosen):
    """Print each part's tables on one database, and return them with its headlines."""
    from .games import Games

    tables = []
    with Games(kind) as games:
        show(f"## {games.name}\n\n")
        for part in (part for part in PARTS if part in (chosen.parts or USUAL[kind])):
            began = time.monotonic()
            found = await importlib.import_module(f"{__package__}.{part}").measure(games, chosen)
            show("".join(str(table) for table in found if table.title != report.HEADLINES))
            show(f"({part} took {time.monotonic() - began:.0f} s)\n\n", sys.stderr)
            tables += found
        if games.database:
            show(f"Measured on {games.database}.\n\n")
    return tables


def sum_up(tables):
    show("## In all\n\n")
    if rows := [row for table in tables if table.title == report.HEADLINES for row in table.rows]:
        show(str(report.headline(rows)))
    verdicts = [row.met for table in tables for row in table.rows if row.met is not None]
    show(f"{sum(verdicts)} of {len(verdicts)} targets met.\n")


def main():
    chosen = options()
    # Django is wanted here only to find the tests' migrated SQLite file.
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    django.setup()
    from tests.support import postgres

    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    show(f"{report.machine()} Load average at the start: {os.getloadavg()[0]:.1f}.\n\n")
    tables = []
    for kind in [chosen.db] if chosen.db else ["sqlite", "postgres"]:
        if kind == "sqlite" or postgres.programs():
            tables += asyncio.run(run(kind, chosen))
        elif chosen.db:
            sys.exit("PostgreSQL is not installed.")
        else:
            show("PostgreSQL is not installed, so it was not measured.\n")
    sum_up(tables)


if __name__ == "__main__":
    main()

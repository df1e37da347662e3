"""Search for the costliest input to each verb and route, and print the costliest few."""

import argparse
import cProfile
import dataclasses
import json
import os
import pstats
import re
import sys
import time
from statistics import median

import django

from ..__main__ import SIZES
from ..report import Row, Table, at_most, ms
from ..shapes import SHAPES
from . import OWN_SIZES

#: Django makes these routes for every model. They are forbidden here, or only redirect.
_NO_PAGE = re.compile(r"/(add|delete|<path:object_id>)/$")


def options():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.search", description=__doc__)
    for name in OWN_SIZES:
        parser.add_argument(f"--{name}", type=int, default=SIZES[name][0], help=SIZES[name][2])
    parser.add_argument("--look", type=float, help="its ms on a real Server; by default, here")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=int, default=3, help="how many of each kind to print")
    parser.add_argument("--profile", action="store_true", help="profile each that is over its bar")
    parser.add_argument("--json", action="store_true", help="print for `make bench`")
    return parser.parse_args()


def describe(found):
    from .scripts import SCRIPTS

    trial = found.trial
    shown = trial.input.template if trial.input.template[0] in "+:" else trial.input.target
    shown = re.sub(r"\{\w+\}|<[^>]*>", "<n>", re.sub(r"(?<== ).*{text}|{text}", "…", shown))
    words = f"`{shown}`"
    if "…" in shown or shown.startswith("parley_write"):
        words += f", {found.size.characters:,} characters of {trial.shape}"
    words += ", refused" * bool(found.refusal)
    words += f", in a {SCRIPTS[trial.moment[0]][0]} of {trial.stored}"
    return words + "".join(f", after many `{each.target}`" for each in trial.piled)


def rows(search, chosen):
    from .inputs import DESK, PANEL, ROUTES, VERBS

    here = median(search.stage.look() for _ in range(50))
    look = chosen.look / 1000 if chosen.look else here
    yield Row(f"`look`, which takes {ms(here)} ms in the search's own process", [ms(look), "1.0"])
    for kind, most in ((VERBS, 20), (PANEL, 20), (ROUTES, 100), (DESK, 100)):
        targets = [key for key in search.guessers if key[0] == kind]
        missed = [target for _, target in targets if not search.accepted[kind, target]]
        if unexpected := [target for target in missed if not _NO_PAGE.search(target)]:
            sys.stderr.write(f"{kind} that accepted nothing: {', '.join(unexpected)}\n")
        over = sum(found.seconds > most * look for found in search.ranked(kind))
        accepted = len(targets) - len(missed)
        yield Row(f"**{kind}**: {len(targets)} tried, {accepted} accepted, {over} over the target")
        timed = [(search.again(found), found) for found in search.ranked(kind)[: chosen.show + 1]]
        for cost, found in sorted(timed, key=lambda pair: -pair[0])[: chosen.show]:
            cells = [ms(cost), f"{cost / look:.1f}"]
            yield at_most(describe(found), cells, cost / look, most)
            if chosen.profile and cost > most * look:
                profile(search, found)
    errors = search.stage.tracebacks
    yield Row("Errors: inputs that logged a traceback", [str(errors)], "0", not errors)


def profile(search, found):
    sys.stderr.write(f"\n{found}\n")
    with cProfile.Profile() as profiler:
        search.again(found, times=1)
    stats = pstats.Stats(profiler, stream=sys.stderr).sort_stats("cumulative")
    stats.print_stats(r"/(commands|game|wars|oaths)/(?!cmd)", 25)


def run(chosen):
    from .climbing import Search
    from .stage import Stage

    def done(what):
        sys.stderr.write(f"({what}: {search.tried:,} inputs, {time.process_time():.0f} s of CPU)\n")

    stage = Stage(extras=2 * chosen.members - 3)
    try:
        search = Search(stage, chosen.members, chosen.seed)
        search.reach()
        done("reached")
        for shape in list(SHAPES)[: chosen.shapes]:
            search.sweep(shape)
            done(shape)
        for _ in range(chosen.climbs):
            search.climb()
        done("climbed")
        title = f"The costliest of {search.tried:,} inputs, from seed {chosen.seed}"
        return Table(title, ["CPU, ms", "× `look`"], list(rows(search, chosen)))
    finally:
        stage.close()


def main():
    chosen = options()
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()
    table = run(chosen)
    found = [table.title, table.heads, list(map(dataclasses.asdict, table.rows))]
    sys.stdout.write(f"{json.dumps(found) if chosen.json else table}\n")


if __name__ == "__main__":
    main()

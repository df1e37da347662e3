"""
`make parsing` runs this under pytest. It prints times, and judges none of them.

Every verb gets long runs of awkward text on each side of its `=`, at a point of play where it has
work to do. The slowest lines are then timed again at a range of lengths.
"""

import gc
import itertools
import time

from parley.commands.output.spelling import commands
from tests.support.tables import Tables

from .positions import COMPLETE_BETRAYAL, EVERYONE, FIRST_RULES, STAFF, TIE, WAR, lines_of

RUNS = ("a", " ", "1 ", "/", ", ", "%r", "李 ", "e\u0301")
LIMITS = (4000, 20_000)
STEPS = (16, 8, 4, 2, 1)
SLOWEST = 8
EDITOR_KEYS = ("", ":s ", ":dd ", ":i 1 ", ":r 1 ")


def shapes(line):
    """The line with `{}` where the long text goes."""
    if not line.startswith("+"):
        return [f"{key}{{}}" for key in EDITOR_KEYS]
    stem, _, args = line.partition(" ")
    return [f"{stem} {{}}", f"{stem} {args.partition('=')[0]} = {{}}"]


def cases(company, tables):
    """Each shape of each verb once, with its player and the rows to type it on."""
    seen = set()
    for script in (COMPLETE_BETRAYAL, TIE, FIRST_RULES, WAR):
        numbers = {}
        for step in (step for step in lines_of(script) if step[0] != "@"):
            name, _, line = step.format(**numbers).partition("> ")
            stem = line.split()[0] if line.startswith("+") else "the editor"
            if line and stem not in seen:
                seen.add(stem)
                yield from itertools.product([company[name]], shapes(line), [tables.read()])
            numbers = company.play([step], **numbers)
    company.reach("dealt")
    company.reach("facts signed by one")
    rows = tables.read()
    for family in commands().values():
        name = STAFF if "perm(" in family.locks else "Ilse" if family.secret else "Mira"
        for stem in sorted(set(map(family.spelled, family.by_name())) - seen):
            yield from itertools.product([company[name]], shapes(f"{stem} 1"), [rows])


def test_print_how_time_grows_with_length(company):
    tables = Tables()
    company.add(*EVERYONE)

    def milliseconds(player, shape, rows, run, length):
        tables.restore(rows)
        for each in company.players.values():
            each.character.nattributes.clear()
            each.heard()
        line = shape.replace("{}", f"a{(run * length)[: length - 2]}a")
        began = time.thread_time()
        reply = player.do(line)
        took = 1000 * (time.thread_time() - began)
        assert reply
        return took

    lines = [(*case, run) for case in list(cases(company, tables)) for run in RUNS]
    gc.freeze()  # A full collection of Evennia would land on whichever line came next.
    for limit in LIMITS:
        times = [milliseconds(*line, limit) for line in lines]
        order = sorted(range(len(lines)), key=lambda at: -times[at])
        lengths = [limit // step for step in STEPS]
        median = times[order[len(order) // 2]]
        report = [
            f"\n{len(lines)} lines of {limit} characters: median {median:.1f} ms of CPU.",
            f"The slowest, at {lengths}:",
        ]
        for line in (lines[at] for at in order[:SLOWEST]):
            best = [min(milliseconds(*line, length) for _ in range(3)) for length in lengths]
            report.append("".join(f"{ms:8.1f}" for ms in best) + f"  {line[1]}  {line[3]!r}")
        print("\n".join(report))  # noqa: T201

"""Figures, verdicts and the Markdown that shows them."""

import math
import os
import platform
import re
import tempfile
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from statistics import median

HEADLINES = "Speed"


@dataclass
class Row:
    what: str
    cells: list[str] = field(default_factory=list)
    target: str = ""
    met: bool | None = None


@dataclass
class Table:
    """`heads` name the rows' cells. Each row's target and result follow them."""

    title: str
    heads: list[str]
    rows: list[Row]

    def __str__(self):
        lines = [["", *self.heads, "Target"], ["---", *["--:"] * len(self.heads), "---"]]
        for row in self.rows:
            result = {None: "", True: ", met", False: ", **missed**"}[row.met]
            blanks = [""] * (len(self.heads) - len(row.cells))
            lines.append([row.what, *row.cells, *blanks, row.target + result])
        drawn = (f"| {' | '.join(cells)} |" for cells in lines)
        return "\n".join([f"### {self.title}", "", *drawn, "", ""])


def headline(rows):
    """Rows for the table that ends a run, which gathers them from every part and database."""
    return Table(HEADLINES, ["Figure"], list(rows))


def p99(samples):
    """By nearest rank, so the slowest of fewer than a hundred."""
    return sorted(samples)[math.ceil(0.99 * len(samples)) - 1]


def ms(seconds):
    return f"{seconds * 1000:,.1f}"


def spread(samples):
    return f"{ms(median(samples))} / {ms(p99(samples))}"


def megabytes(size):
    return f"{size / 2**20:,.1f} MB"


def at_most(what, cells, figure, most):
    """A row whose `figure` may not pass `most`. With no `most`, it has no target."""
    return Row(what, cells, f"≤ {most}", figure <= most) if most else Row(what, cells)


def at_least(what, cells, figure, least, form="{}"):
    return (
        Row(what, cells, f"≥ {form.format(least)}", figure >= least) if least else Row(what, cells)
    )


def timing(what, samples, yardstick, most=None):
    """Its cells are the median and p99, and the median as a multiple of the `yardstick`'s."""
    ratio = median(samples) / median(yardstick)
    return at_most(what, [spread(samples), f"{ratio:.2f}"], ratio, most)


def slowdown(samples, usual, labels):
    """The least and the most of those commands' medians over their usual ones."""
    ratios = [median(samples[label]) / median(usual[label]) for label in labels]
    return min(ratios), max(ratios)


def machine():
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    programs = ", ".join(f"{name} {version(name)}" for name in ("Evennia", "Django", "Twisted"))
    return (
        f"{_processor()}, {os.cpu_count()} cores, {memory / 2**30:.0f} GB, "
        f"{platform.system()} {platform.release()}, databases on {_file_system()}. "
        f"Python {platform.python_version()}, {programs}."
    )


def _system_file(path):
    return Path(path).read_text() if Path(path).exists() else ""


def _processor():
    named = re.search(r"model name\s*: (.*)", _system_file("/proc/cpuinfo"))
    return named[1] if named else platform.machine()


def _file_system():
    folder = Path(tempfile.gettempdir()).resolve()
    mounts = dict(line.split()[1:3] for line in _system_file("/proc/mounts").splitlines())
    kinds = (mounts[str(at)] for at in (folder, *folder.parents) if str(at) in mounts)
    kind = next(kinds, "the temporary folder's disk")
    return f"{kind} (**memory, so no commit is durable**: set TMPDIR)" if kind == "tmpfs" else kind

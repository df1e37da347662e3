"""Figures, verdicts and the Markdown that shows them."""

import math
import os
import platform
import re
import tempfile
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from statistics import median


@dataclass
class Row:
    what: str
    figure: str = ""
    p99: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self):
        result = {None: "", True: "met", False: "**missed**"}[self.met]
        cells = (self.what, self.figure, self.p99, self.ratio, self.target, result)
        return f"| {' | '.join(cells)} |"


def p99(samples):
    """By nearest rank, so the slowest of fewer than a hundred."""
    return sorted(samples)[math.ceil(0.99 * len(samples)) - 1]


def ms(seconds):
    return f"{seconds * 1000:,.2f} ms"


def megabytes(size):
    return f"{size / 2**20:,.1f} MB"


def timing(what, samples, yardstick=None, name="", most=None):
    """A row for `samples`, whose median may be at most `most` times that of `yardstick`."""
    row = Row(what, ms(median(samples)), ms(p99(samples)))
    if yardstick:
        ratio = median(samples) / median(yardstick)
        row.ratio = f"{ratio:.2f} × {name}"
        if most:
            row.target, row.met = f"≤ {most}", ratio <= most
    return row


def table(title, rows):
    head = "| What | Median or figure | p99 | Ratio | Target | Result |\n|---|--:|--:|---|---|---|"
    return "\n".join([f"### {title}", "", head, *map(str, rows), "", ""])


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

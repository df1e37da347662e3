"""A text with the words that were cut and added marked in it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from parley.core.diff import changed

_TOKEN = re.compile(r"\w+(?:['’]\w+)* ?|\W ?")


class Run(NamedTuple):
    text: str
    change: str = ""  # "cut", "added" or nothing


def redline(old: str, new: str) -> list[Run]:
    """Lines are compared first, which keeps the comparison of words short."""
    runs = []
    for before, after in _stretches(old.splitlines(True), new.splitlines(True)):
        for cut, added in _stretches(_TOKEN.findall(before), _TOKEN.findall(after)):
            if cut == added:
                runs.append(Run(cut))
            elif cut.endswith(" ") and added.endswith(" "):
                runs += [Run(cut[:-1], "cut"), Run(added[:-1], "added"), Run(" ")]
            else:
                runs += [Run(cut, "cut"), Run(added, "added")]
    return [run for run in runs if run.text]


def _stretches(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Both texts from end to end, as pairs that are in turn equal and different."""
    done = 0
    for cut, added in changed(old, new):
        same = "".join(old[done : cut.start])
        yield same, same
        yield "".join(old[cut]), "".join(new[added])
        done = cut.stop
    rest = "".join(old[done:])
    yield rest, rest

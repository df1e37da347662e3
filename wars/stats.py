"""The stats, under the names that this game gives them."""

from collections.abc import Container

from parley.core import words

from . import conf
from .rules.sheet import STATS


def names() -> dict[str, str]:
    """Each stat's name, by the column that holds it. A stored value never changes its column.

    Where a host names stats of its own, only practice uses these, so it borrows the host's names.
    """
    if hosted := conf.SHEET() and conf.SHEET_STATS():
        return {stat.lower(): name for stat, name in zip(STATS, hosted, strict=False)}
    return {stat.lower(): conf.STAT_NAMES().get(stat, stat) for stat in STATS}


def unfound(found: Container[str]) -> str:
    """Name each of a host's stats that was not found, with its path, which may be mistyped."""
    paths = conf.SHEET_STATS() if conf.SHEET() == "wars.attributes.sheet" else {}
    missing = [f"{name} at {path}" for name, path in paths.items() if name not in found]
    return f"Not found: {words.listed(missing)}." if missing else ""


def first() -> str:
    """The first stat, as it is typed."""
    return names()["force"].lower()


def sample() -> str:
    """A stat for the help to show. Those of a host's own hook can't be known."""
    return "<stat>" if conf.SHEET() and not conf.SHEET_STATS() else first()


def example() -> str:
    return f"{first()}=7, {names().get('wits', '').lower()}=3"

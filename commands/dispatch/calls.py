"""What a verb's `run` can lead to, read from its code, so that no verb has to declare it."""

from collections.abc import Iterator
from types import CodeType


def names_reached(verb: type) -> frozenset[str]:
    """Each name that `run` uses, or that the methods and properties which it names use."""
    reached, due = set(), ["run"]
    while due:
        name = due.pop()
        if name not in reached:
            reached.add(name)
            for base in verb.__mro__:
                due += _names_in(_code_of(vars(base).get(name)))
    return frozenset(reached)


def _code_of(member: object) -> object:
    function = getattr(member, "fget", None) or getattr(member, "func", member)
    return getattr(function, "__code__", None)


def _names_in(code: object) -> Iterator[str]:
    if isinstance(code, CodeType):
        yield from code.co_names
        for inner in code.co_consts:
            yield from _names_in(inner)

"""Spelling a step as the command that takes it. Each verb says in `spells` which are its own."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from string import Formatter
from typing import Any

from parley.core.apps import games
from parley.core.games.queries import Membership, candidates
from parley.core.steps import BaseMove, Hint, Input, InputKind, Step, Text, parts

_PIECE = re.compile(r"\[([^]]*)]|([^[]+)")


@cache
def commands() -> dict[str, Any]:
    """Every `SwitchCommand` class, by its standard name."""
    return {each.standard: each for app in games() for each in app.terminal.commands}


@cache
def spellers() -> dict[BaseMove, list[tuple[str, Any]]]:
    """The verbs that spell each move, each after its name in full."""
    found: dict[BaseMove, list[tuple[str, Any]]] = {
        move: [] for app in games() for move in app.terminal.state.moves
    }
    for command in commands().values():
        for name, verb in command.built_in.items():
            for move in verb.spells:
                found.setdefault(move, []).append((command.spelled(name), verb))
    if unspelled := [str(move) for move, verbs in found.items() if not verbs]:
        raise LookupError(f"No verb of any command spells {', '.join(unspelled)}.")
    return found


def spell(step: Hint) -> str:
    """The command, with `...` for any prose that it asks for and `<label>` for other inputs."""
    if not isinstance(step, Step):
        return step
    return _spell(step.move, step.asks, tuple(step.given.items()))


@lru_cache(maxsize=1024)  # Most steps are offered again and again, to every player.
def _spell(move: BaseMove, asks: tuple[Input, ...], given: tuple[tuple[str, Any], ...]) -> str:
    values = dict(given)
    stem, verb = next(each for each in spellers()[move] if each[1].fits(values))
    form = verb.spells[move]
    if "player" in values:
        values["player"] = typable(values["player"])
    for each in asks:
        values[each.name] = "..." if each.kind is InputKind.PROSE else f"<{each.label}>"
    if "number" in values and "{number}" not in form:
        stem += f"/{values['number']}"
    typed = "".join(
        piece.format_map(values) for piece, needs in _pieces(form) if needs <= values.keys()
    )
    return stem + typed if form.startswith("/") else f"{stem} {typed.strip()}".rstrip()


def typable(handle: str) -> str:
    """A name that begins with a slash would be read as a switch, unless it is quoted."""
    return f'"{handle}"' if handle.startswith("/") else handle


def spelled(text: Text) -> str:
    return "".join(map(spell, parts(text)))


def _pieces(form: str) -> list[tuple[str, set[str]]]:
    """A piece in square brackets is left out unless the step has all of its fields."""
    return [
        (optional or fixed, {name for _, name, _, _ in Formatter().parse(optional) if name})
        for optional, fixed in _PIECE.findall(form)
    ]


def verb_of(typed: str) -> tuple[str, Any]:
    """The command and the verb that a spelled step runs in this game. The verb may be None."""
    command, name, *_ = *typed.partition(" ")[0].split("/"), ""
    known = commands().get(command)
    return command, known.by_name().get("" if name.isdigit() else name) if known else None


def aimed(steps: Iterable[Hint], number: int, memberships: Sequence[Membership]) -> list[str]:
    """The steps, each naming its game if the bare command would go to another one."""
    if candidates(memberships) in ([], [number]):
        return [spell(step) for step in steps]
    return [pinned(step, number) for step in steps]


def pinned(step: Hint, number: int) -> str:
    typed = spell(step)
    stem, space, rest = typed.partition(" ")
    _, verb = verb_of(typed)
    if not (verb and verb.in_game) or stem.rpartition("/")[2].isdigit():
        return typed
    return f"{stem}/{number}{space}{rest}"

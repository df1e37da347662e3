"""A step as a form: the fields that a player fills, and the command that they make.

The command is spelled as the terminal spells it, with a slot where each field goes.

Fields come from the move's inputs, unless the game's own `panel/forms.py` has better ones. A step
asks first if it ends, leaves, gives up or gives away something, or is a bid. An act, an attack or a
signature doesn't, since each is made through a form or under its whole text.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from parley.core import limits
from parley.core.games.terms import Term, Terms
from parley.core.settings import conf
from parley.core.settings.renaming import renamed
from parley.core.steps import Input, InputKind, Step, sentence_case

from ..output import spelling

Data = dict[str, Any]

#: What a field `fills` if it chooses the verb.
VERB = "verb"
#: Marks a slot. No name holds it, since input is cleaned of control characters.
_SLOT = "\0"


class Control(StrEnum):
    PROSE = "prose"
    LINE = "line"
    NUMBER = "number"
    EMAIL = "email"
    CHOICE = "choice"
    CHARACTER = "character"


class Choice(NamedTuple):
    """`key` tells that it is the same choice, where its `value` can shift."""

    value: str
    label: str
    about: str = ""
    key: str = ""


Choices = Mapping[str, Sequence[Choice]]


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    control: Control = Control.LINE
    hint: str = ""
    value: str = ""
    optional: bool = False
    #: The step's input that it is a part of, if not the one of its own name. One that the verb's
    #: spelling lacks goes at the end of the command.
    fills: str = ""
    #: What goes before its value in the command, and what is sent if it is left empty.
    before: str = ""
    empty: str = ""
    #: None if they change with play or with the other fields, so that the client must ask.
    choices: Sequence[Choice] | None = None
    #: What to say if there are none.
    lacking: str = "There is nothing to choose from just now."
    #: It is one line that the verb reads as prose, so its percent signs need escaping too.
    escaped: bool = False
    limit: int | None = None
    #: It may be left out of the command, which then leaves the thing as it is.
    only_changed: bool = False

    def but(self, **changes: Any) -> "Field":
        return replace(self, **changes)


class Footing(NamedTuple):
    """What a move's form rests on. It is refused once either part has changed."""

    #: The turn or conflict that its text is written for, if it is for one.
    occasion: str = ""
    #: What it answers or replaces.
    beneath: Sequence[Any] = ()

    @property
    def stamp(self) -> str | None:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16] if any(self) else None


#: The inputs that a step's label may name, though its form offers others too.
_NAMED = ("player", "into")
_CONTROLS = {
    InputKind.PROSE: Control.PROSE,
    InputKind.NUMBER: Control.NUMBER,
    InputKind.CHARACTER: Control.CHARACTER,
    InputKind.PLAYER: Control.CHOICE,
}


def asking(asked: Input) -> Field:
    return Field(asked.name, sentence_case(asked.label), _CONTROLS.get(asked.kind, Control.LINE))


def usual_fields(step: Step) -> list[Field]:
    """Prose that a step gives is only a suggestion, and is never sent unseen."""
    shown = (each for each in step.move.inputs if each in step.asks or each.kind is InputKind.PROSE)
    return suggesting(step, [*shown]) if "text" in step.given else [*map(asking, step.asks)]


def suggesting(step: Step, inputs: Sequence[Input]) -> list[Field]:
    """Fields for these inputs, each filled in with what the step gives for it."""
    given = {**step.given, "player": spelling.typable(step.given.get("player", ""))}
    return [asking(each).but(value=str(given.get(each.name, ""))) for each in inputs]


def afterword(label: str) -> Field:
    """Prose that a verb takes after an `=`, and can do without."""
    return Field("text", label, Control.PROSE, optional=True, before=" = ")


def scene_fields(step: Step) -> list[Field]:
    title, log = usual_fields(step)
    return [title, log.but(limit=conf.SECTION_LENGTH())]


def fix_fields(step: Step) -> list[Field]:
    old, new = usual_fields(step)
    hint = "As they stand in the latest thing that you wrote."
    return [old.but(escaped=True, hint=hint), new.but(control=Control.LINE, escaped=True)]


def term_fields(terms: Sequence[Term], current: Terms) -> Iterator[Field]:
    for at, term in enumerate(terms):
        held, name = current.get(term.name), term.name
        field = Field(
            name,
            name.capitalize(),
            value="" if held is None else term.spell(held),
            fills="terms",
            before=f"{' ' if at else ''}{name}=",
            only_changed=True,
        )
        if term.values:
            off, *others = term.values
            first = Choice(off if held == off else "none", off.capitalize(), term.off)
            rest = [Choice(each, each.capitalize(), term.says(each)) for each in others]
            value = field.value or first.value
            yield field.but(control=Control.CHOICE, choices=[first, *rest], value=value)
        else:
            allowed = sentence_case(term.allowed.removesuffix(", or none").replace(f"{name}=", ""))
            hint = f"{term.about} {allowed}. Left empty: {term.off[0].lower()}{term.off[1:]}"
            yield field.but(hint=hint, optional=True, empty="none")


def form(
    step: Step, number: int | None, fields: Sequence[Field], warning: str, footing: Footing
) -> Data:
    """The command always names its game, since a form may stay open for long."""
    slots: dict[str, str] = defaultdict(str)
    for field in fields:
        slots[field.fills or field.name] += f"{_SLOT}{field.name}{_SLOT}"
    filled = step.answered(**slots)
    typed = spelling.pinned(filled, number) if number else spelling.spell(filled)
    stem, space, rest = typed.partition(" ")
    if warning and "confirm" in spelling.verb_of(typed)[1].switches:
        stem += "/confirm"
    typed = slots.pop(VERB, renamed(stem)) + space + rest
    typed += "".join(slot for slot in slots.values() if slot not in typed)
    names = {field.name for field in fields}
    named = names.intersection(step.given, _NAMED)
    settled = sorted(step.given.keys() - {*slots, *names, "number", "version", "current"})
    # Only their labels tell the answers to two offers apart.
    about = [
        *(step.given[name] for name in settled),
        *([step.label] if "version" in step.given else []),
    ]
    return {
        "key": " ".join(map(str, (number, step.move.key, footing.occasion, *about))),
        "occasion": footing.occasion,
        "stamp": footing.stamp,
        "title": step.move.label if named else step.label,
        "line": [*_pieces(typed, {field.name: field for field in fields})],
        "fields": [{**_field(field), "named": field.name in named} for field in fields],
        "warning": warning,
    }


def _pieces(typed: str, fields: Mapping[str, Field]) -> Iterator[str | Data]:
    """Prose always follows an `=`, so that its first word can't be read as a switch or a name."""
    so_far = ""
    for at, piece in enumerate(typed.split(_SLOT)):
        if at % 2 == 0:
            so_far += piece
            yield from [piece] if piece else []
            continue
        field, before = fields[piece], fields[piece].before
        if field.control is Control.PROSE and "=" not in so_far + before:
            before += "= "
        so_far += before
        ends_at_equals = field.control is Control.LINE and "=" not in so_far
        yield {
            "field": piece,
            "before": before,
            "empty": field.empty,
            "forbids": "=" if ends_at_equals else "",
        }


def _field(field: Field) -> Data:
    prose = field.control is Control.PROSE
    limit = field.limit or (conf.STATEMENT_LENGTH() if prose else conf.NAME_LENGTH)
    return {
        "name": field.name,
        "label": field.label,
        "control": field.control.value,
        "hint": field.hint,
        "value": field.value,
        "optional": field.optional,
        "only_changed": field.only_changed,
        "escaped": prose or field.escaped,
        "limit": limit,
        "lines": limits.most_lines(limit) if prose else 1,
        "choices": None if field.choices is None else listed(field.choices),
        "lacking": field.lacking if field.control is Control.CHOICE else "",
    }


def listed(choices: Sequence[Choice]) -> list[Data]:
    return [{**each._asdict(), "key": each.key or each.value} for each in choices]

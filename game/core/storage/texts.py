"""Referring to what a player typed, which is stored once, as a row of its app's `Text`.

A column that holds one text is a `text_field`. Anything longer, such as a sentence of ours or a
contract, is a *template*: a string with a reference wherever a text goes. A reference is the
text's id between two control characters, which `words.clean` keeps out of all that is typed.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from django.db import models

HIDDEN = "[Hidden by staff.]"

_REFERENCE = re.compile("\x02([0-9]+)\x03")


class Said(str):
    """A text as it is shown, which knows its row. The empty one has none."""

    id: int | None = None

    @classmethod
    def of(cls, pk: int, shown: str) -> "Said":
        said = cls(shown)
        said.id = pk
        return said

    @property
    def ref(self) -> str:
        """What stands for it in a template."""
        return f"\x02{self.id}\x03" if self.id else ""


NOTHING = Said()

#: Texts by id.
Texts = Mapping[int, Said]


def ref(text: str) -> str:
    """The reference to a stored text. Any other string is a template already."""
    return text.ref if isinstance(text, Said) else text


def ids_in(*templates: str) -> list[int]:
    return [*map(int, dict.fromkeys(_REFERENCE.findall("".join(templates))))]


class Line(NamedTuple):
    shown: str
    template: str


def fill(template: str, texts: Texts) -> str:
    """The template as it is shown. One that is only a reference gives a `Said`."""
    if "\n" in template:
        return "\n".join(line.shown for line in lines(template, texts))
    if alone := _REFERENCE.fullmatch(template):
        return texts.get(int(alone[1]), NOTHING)
    return _REFERENCE.sub(lambda found: texts.get(int(found[1]), ""), template)


def lines(template: str, texts: Texts) -> list[Line]:
    """Its lines as they are shown. One mark stands for a run of hidden ones."""
    found: list[Line] = []
    last = 0  # The place of the latest line that is not blank.
    for part in template.split("\n"):
        shown = fill(part, texts)
        if shown == HIDDEN and found and found[last].shown == HIDDEN:
            run = [*(line.template for line in found[last:]), part]
            found[last:] = [Line(HIDDEN, "\n".join(run))]
            continue
        last = len(found) if shown.strip() else last
        found.append(Line(shown, part))
    return found


def _select(field: Any, column: str, first: str) -> str:
    """SQL for `first`, and then what `Text.shown` gives for the text that a column refers to."""
    table, shown = f'"{field.model._meta.app_label}_text"', "t.words"
    if field.with_names:
        before, after = (
            f"COALESCE((SELECT n.words FROM {table} n WHERE n.id = t.{name}), '')"
            for name in ("name_before", "name_after")
        )
        shown = f"CASE WHEN t.hidden THEN t.words ELSE {before} || t.words || {after} END"
    return f"COALESCE((SELECT {first} || {shown} FROM {table} t WHERE t.id = {column}), '')"


class Shown(models.Transform):
    """The words that a `text_field` shows, to filter or sort by."""

    output_field = models.TextField()

    def as_sql(self, compiler: Any, connection: Any, *_: Any, **__: Any) -> Any:
        column, parameters = compiler.compile(self.lhs)
        return _select(self.lhs.output_field, column, "''"), parameters


class TextId(models.Field):
    """It stores a text's id, and is read as a `Said` with no further query.

    A filter compares its words. To a migration it is a plain number.
    """

    #: Its text may have a `name_before` or a `name_after`, which take longer to read.
    with_names = False

    def get_internal_type(self) -> str:
        return "BigIntegerField"

    def deconstruct(self) -> Any:
        name, _, args, options = super().deconstruct()
        return name, "django.db.models.BigIntegerField", args, options

    def clone(self) -> Any:
        return models.BigIntegerField(**self.deconstruct()[3])

    def get_default(self) -> Said:
        return NOTHING

    def select_format(self, compiler: Any, sql: str, params: Any) -> Any:
        return _select(self, sql, "t.id || ':'"), params

    def from_db_value(self, value: str, *_: Any) -> Said:
        pk, _colon, shown = value.partition(":")
        return Said.of(int(pk), shown) if pk else NOTHING

    def get_prep_value(self, value: Any) -> Any:
        return value.id if value else None

    def get_lookup(self, lookup_name: str) -> Any:
        lookup = models.TextField.get_class_lookups().get(lookup_name)
        return lookup and _on_words(lookup)


@cache
def _on_words(lookup: Any) -> Any:
    class OnWords(lookup):
        def __init__(self, column: Any, words: Any) -> None:
            super().__init__(Shown(column), words)

    return OnWords


def text_field(*, with_names: bool = False, **options: Any) -> Any:
    field = TextId(null=True, blank=True, **options)
    field.with_names = with_names
    return field

"""Columns that several models share."""

from enum import StrEnum
from typing import Any

from django.db import models


class CardsField(models.JSONField):
    """Counts of cards, stored by the id of each Aspect's name. `StoryState` puts the names back.

    To a migration it is plain JSON.
    """

    def deconstruct(self) -> Any:
        name, _, args, options = super().deconstruct()
        return name, "django.db.models.JSONField", args, options

    def clone(self) -> Any:
        return models.JSONField(**self.deconstruct()[3])

    def get_prep_value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {str(getattr(aspect, "id", aspect)): count for aspect, count in value.items()}
        return value


def cards_field(help_text: str) -> Any:
    return CardsField(default=dict, blank=True, help_text=help_text)


def one_of(terms: type[StrEnum], default: StrEnum | None = None, **options: Any) -> Any:
    if default is not None:
        options["default"] = default.value
    return models.CharField(max_length=20, choices=[(t.value, t.value) for t in terms], **options)

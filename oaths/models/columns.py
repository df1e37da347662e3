"""Columns that several models share."""

from enum import StrEnum
from typing import Any

from django.db import models


def one_of(terms: type[StrEnum], default: StrEnum | None = None, **options: Any) -> Any:
    if default is not None:
        options["default"] = default.value
    return models.CharField(max_length=20, choices=[(t.value, t.value) for t in terms], **options)

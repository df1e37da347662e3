"""Columns and constraints that several models share."""

from collections.abc import Iterable
from typing import Any

from django.db import models

from parley.core.settings.conf import NAME_LENGTH


def name_field(**options: Any) -> "models.CharField[str, str]":
    return models.CharField(max_length=NAME_LENGTH, **options)


def word_field(values: Iterable[str], **options: Any) -> "models.CharField[str, str]":
    return models.CharField(max_length=20, choices=[(str(v), str(v)) for v in values], **options)


def check(name: str, *conditions: models.Q, **lookups: Any) -> models.CheckConstraint:
    return models.CheckConstraint(condition=models.Q(*conditions, **lookups), name=f"parley_{name}")


def unique(name: str, *fields: str, where: models.Q | None = None) -> models.UniqueConstraint:
    return models.UniqueConstraint(fields=fields, condition=where, name=f"parley_{name}")

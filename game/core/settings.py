"""Declaring a `PARLEY_` setting: its default, its meaning and its check, in one place."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.utils.module_loading import import_string

from .errors import Refusal
from .log import log_failure

T = TypeVar("T")

DECLARED: dict[str, "Setting[Any]"] = {}


@dataclass(frozen=True)
class Setting(Generic[T]):
    """Call it for the value in force. `fault` says what is wrong with a value, or ""."""

    name: str
    default: T
    meaning: str
    fault: Callable[[Any], str]

    def __post_init__(self) -> None:
        DECLARED[self.name] = self

    def __call__(self) -> T:
        value: T = getattr(settings, self.name, self.default)
        return value


class Hook(Setting[str | None]):
    """A setting that names a host's function by dotted path."""

    def call(self, check: Callable[[Any], T], /, *args: Any, **kwargs: Any) -> T:
        """Call the function and pass its result through `check`. A fault in either refuses."""
        try:
            return check(import_string(self() or "")(*args, **kwargs))
        except (Refusal, DatabaseError):
            raise
        except Exception as error:
            log_failure(f"{self.name} ({self()}) failed", error)
            raise Refusal(
                "This game's own add-on to Parley failed, so nothing was spent or changed. "
                "Please tell staff: the cause is in the server log."
            ) from error


def number(
    name: str, default: int, meaning: str, *, least: int = 1, most: int = 10**9
) -> Setting[int]:
    def fault(value: Any) -> str:
        fits = type(value) is int and least <= value <= most
        return "" if fits else f"must be a whole number from {least:,} to {most:,}"

    return Setting(name, default, meaning, fault)


def flag(name: str, default: bool, meaning: str) -> Setting[bool]:
    return Setting(
        name, default, meaning, lambda value: "" if type(value) is bool else "must be True or False"
    )


def hook(name: str, meaning: str) -> Hook:
    return Hook(name, None, meaning, lambda value: "" if value is None else import_fault(value))


def import_fault(path: Any) -> str:
    """What stops `path` from naming something callable, or ""."""
    if not isinstance(path, str):
        return "must be a dotted path in a string"
    try:
        return "" if callable(import_string(path)) else "must name something callable"
    except Exception as error:
        return f"can't be imported ({type(error).__name__}: {error})"

"""Declaring a `PARLEY_` setting: its default, its meaning and its check, in one place.

Settings stand in the `conf` module of the core or of an app, where the system check finds them.
A `conf` module lists the rules between them as `RULES`.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.core.signals import setting_changed
from django.db import Error as DatabaseError
from django.dispatch import receiver
from django.utils.module_loading import import_string

from ..errors import Refusal
from ..log import log_failure

T = TypeVar("T")

_IN_FORCE: dict[str, Any] = {}


@dataclass(frozen=True)
class Setting(Generic[T]):
    """Call it for the value in force. `fault` says what is wrong with a value, or ""."""

    name: str
    default: T
    meaning: str
    fault: Callable[[Any], str]

    def __call__(self) -> T:
        if self.name not in _IN_FORCE:  # Django is slow to say that a setting is absent.
            _IN_FORCE[self.name] = getattr(settings, self.name, self.default)
        value: T = _IN_FORCE[self.name]
        return value


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    _IN_FORCE.clear()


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


def address(name: str, meaning: str) -> Setting[str | None]:
    def fault(value: Any) -> str:
        try:
            parts = urlsplit(value) if isinstance(value, str) else None
        except ValueError:
            parts = None
        fits = value is None or (parts and parts.scheme in ("http", "https") and parts.hostname)
        return "" if fits else "must be None or an address that begins with https:// or http://"

    return Setting(name, None, meaning, fault)


def lock(name: str, default: str, meaning: str) -> Setting[str]:
    """An Evennia lock definition, such as `tag(approved)`."""

    def fault(value: Any) -> str:
        wanted = 'must be a lock without its type, as "tag(approved)"'
        if not isinstance(value, str) or "(" not in value or ";" in value:
            return wanted
        if not can_import_host_code():
            return ""
        from evennia.locks import lockhandler

        try:  # Asking for another type of access parses the lock, and runs none of it.
            lockhandler.check_lockstring(None, f"play:{value}", access_type="other")
        except lockhandler.LockException as error:
            return f"{wanted} ({error})"
        return ""

    return Setting(name, default, meaning, fault)


@dataclass(frozen=True)
class AtMost:
    """Two settings make sense together only if `times * lesser <= greater`."""

    lesser: Setting[int]
    greater: Setting[int]
    times: int = 1
    #: A setting that, once set, frees them of this.
    unless: Setting[Any] | None = None

    @property
    def settings(self) -> tuple[Setting[Any], ...]:
        return self.lesser, self.greater

    def fault(self) -> str:
        lesser, greater, times = self.lesser, self.greater, self.times
        if times * lesser() <= greater() or (self.unless and self.unless()):
            return ""
        multiple = f"{times} times " if times > 1 else ""
        least = f"{multiple}{lesser.name} ({lesser()})"
        return f"{greater.name} ({greater()}) must be at least {least}."


@dataclass(frozen=True)
class Needs:
    """A setting that is of no use without another: whenever it is set, or only `when` it is so."""

    setting: Setting[Any]
    other: Setting[Any]
    when: Any = None

    @property
    def settings(self) -> tuple[Setting[Any], ...]:
        return self.setting, self.other

    def fault(self) -> str:
        applies = self.setting() and self.when in (None, self.setting())
        lacking = applies and not self.other()
        return f"{self.setting.name} needs {self.other.name} to be set too." if lacking else ""


def hook(name: str, meaning: str, *parameters: str) -> Hook:
    """`parameters` names what the function is passed, in order."""

    def fault(path: Any) -> str:
        if path is None:
            return ""
        return import_fault(path, lambda found: _call_fault(found, parameters))

    return Hook(name, None, meaning, fault)


def can_import_host_code() -> bool:
    """A game's modules count on Evennia being set up, and some management commands skip that."""
    import evennia

    return evennia.Command is not None


def import_fault(path: Any, fault: Callable[[Any], str]) -> str:
    """What stops `path` from being imported, or else the `fault` of what it names."""
    if not isinstance(path, str):
        return "must be a dotted path in a string"
    if not can_import_host_code():
        return ""
    try:
        found = import_string(path)
    except Exception as error:
        return f"can't be imported ({type(error).__name__}: {error})"
    return fault(found)


def _call_fault(function: Any, parameters: tuple[str, ...]) -> str:
    wanted = f"must name a plain function that takes ({', '.join(parameters)})"
    if inspect.iscoroutinefunction(function) or inspect.isgeneratorfunction(function):
        return wanted
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError:
        return wanted
    except ValueError:  # A built-in that has no signature to check.
        pass
    return ""

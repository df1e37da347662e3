"""How Parley's Django apps declare themselves, and the one list of its games."""

from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar

from django.apps import AppConfig, apps
from django.core.management import CommandError
from django.db.models.signals import pre_migrate
from django.utils.module_loading import import_string


class ParleyConfig(AppConfig):
    """One of Parley's apps. Its settings are those in its module `conf`."""

    default_auto_field = "django.db.models.BigAutoField"

    @property
    def conf(self) -> ModuleType:
        return import_module(f"{self.name}.conf")


class GameConfig(ParleyConfig):
    """A game's one registration. Every game's app has the same modules, with the same functions.

    The adapters are dotted paths because they import the app, which must not import them.
    """

    noun: ClassVar[str]
    plural: ClassVar[str]
    #: A subclass of `parley.commands.output.adapter.TerminalGame`.
    terminal_adapter: ClassVar[str]
    #: A subclass of `parley.web.adapter.WebGame`.
    web_adapter: ClassVar[str]

    def ready(self) -> None:
        pre_migrate.connect(self._refuse_a_downgrade, sender=self)

    def _refuse_a_downgrade(self, plan: list[tuple[Any, bool]], **_: Any) -> None:
        """Migrating backwards erases every game, so it is only for removing the app."""
        undone = [each for each, backwards in plan if backwards and each.app_label == self.label]
        if undone and not undone[-1].initial:
            raise CommandError(
                f"Earlier tables can't hold your {self.plural}. To go back, restore a backup."
            )

    @cached_property
    def terminal(self) -> Any:
        return import_string(self.terminal_adapter)(self)

    @cached_property
    def web(self) -> Any:
        return import_string(self.web_adapter)(self)


def parley_apps() -> list[ParleyConfig]:
    return [app for app in apps.get_app_configs() if isinstance(app, ParleyConfig)]


def games() -> list[GameConfig]:
    """In the order of `INSTALLED_APPS`."""
    return [app for app in parley_apps() if isinstance(app, GameConfig)]

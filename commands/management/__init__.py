"""Parley's management commands, and their base."""

from typing import Any

import evennia
from django.core.management.base import BaseCommand

from parley.core.settings import can_import_host_code


class GameCommand(BaseCommand):
    """Evennia's launcher leaves Evennia unloaded for a command that it doesn't know.

    Django's checks then import the host's URLs, and so its typeclasses, which may need Evennia.
    """

    def execute(self, *args: Any, **options: Any) -> Any:
        if not can_import_host_code():
            evennia._init()
        return super().execute(*args, **options)

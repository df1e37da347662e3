"""The Django app. Loading it must not import a command: Evennia is not ready for that yet."""

from typing import Any

from django.conf import settings
from django.core import checks
from django.db import connection
from django.db.backends.signals import connection_created

from parley.core.apps import ParleyConfig
from parley.core.log import log_warning
from parley.core.people import blocks
from parley.workarounds.starting import close_connections_before_forking

from .dispatch.database import make_safe
from .server.shadows import refuse_shadows


class CommandsConfig(ParleyConfig):
    default = True
    name = "parley.commands"
    label = "parley_commands"
    verbose_name = "Parley terminal"

    def __init__(self, *args: Any) -> None:
        refuse_shadows()  # Django has yet to import any app's models.
        super().__init__(*args)

    def ready(self) -> None:
        from twisted.internet import reactor

        from .models import Block
        from .server.checks import CHECKS

        blocks.model = Block
        for check in CHECKS:
            checks.register(check)
        settings.LOCK_FUNC_MODULES = ("parley.core.people.lockfuncs", *settings.LOCK_FUNC_MODULES)
        connection_created.connect(make_safe)
        close_connections_before_forking()
        reactor.callWhenRunning(_start_in_server)  # type: ignore[attr-defined]


def _start_in_server() -> None:
    """The Portal and the launcher run a reactor too, but never the Server's service."""
    import evennia

    if getattr(evennia.EVENNIA_SERVER_SERVICE, "running", False):
        from .server import checks, clashes, startup, timer

        if checks.unmigrated():  # Without its tables, the editor would hold the host's lines too.
            log_warning("its tables are out of date. Run evennia migrate, then evennia reload.")
            return
        make_safe(connection)  # Evennia has since run its SQLITE3_PRAGMAS, which turn syncing off.
        checks.log_faults()
        clashes.give_way()
        startup.install()
        timer.start()

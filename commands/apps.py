"""The Django app. Loading it must not import a command: Evennia is not ready for that yet."""

from typing import Any

from django.core import checks

from parley.core import blocks
from parley.core.apps import ParleyConfig
from parley.workarounds.forked_connection import close_connections_before_forking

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
        close_connections_before_forking()
        reactor.callWhenRunning(_start_in_server)  # type: ignore[attr-defined]


def _start_in_server() -> None:
    """The Portal and the launcher run a reactor too, but never the Server's service."""
    import evennia

    if getattr(evennia.EVENNIA_SERVER_SERVICE, "running", False):
        from .server import checks, startup, timer

        checks.log_faults()
        startup.install()
        timer.start()

"""The Django app. Loading it must not import a command: Evennia is not ready for that yet."""

from django.apps import AppConfig
from django.core import checks

from ..core.forking import close_connections_before_forking


class CommandsConfig(AppConfig):
    name = "parley.commands"
    label = "parley_commands"
    verbose_name = "Parley terminal"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from twisted.internet import reactor

        from .checks import CHECKS

        for check in CHECKS:
            checks.register(check)
        close_connections_before_forking()
        reactor.callWhenRunning(_start_in_server)  # type: ignore[attr-defined]


def _start_in_server() -> None:
    """The Portal and the launcher run a reactor too, but never the Server's service."""
    import evennia

    if getattr(evennia.EVENNIA_SERVER_SERVICE, "running", False):
        from . import checks, startup

        checks.log_faults()
        startup.install()
        startup.start_timer()

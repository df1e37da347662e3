"""A whole Evennia Server in this process, without a network or a running reactor."""

import evennia
from django.apps import apps
from django.core.cache import caches
from twisted.internet import reactor
from twisted.python import threadable

from . import database
from .portal import Portal
from .serverlog import LOG
from .setups import SetUps
from .spares import Spares

SPARES = 12  # the largest table


class World:
    def start(self, log_in_newcomer):
        """Set up a game as its first start would, make the spare players, and remember it."""
        self.database = database.for_settings()
        self.database.create()
        threadable.registerAsIOThread()
        LOG.attach()
        evennia._init()
        self._connect_portal()

        from evennia.server import initial_setup, sessionhandler

        sessionhandler.delayed_import()
        evennia.AccountDB.objects.create_superuser("admin", "", "a-long-password")
        initial_setup.create_objects()
        initial_setup.at_initial_setup()
        evennia.EVENNIA_SERVER_SERVICE.create_default_channels()

        from parley.bundled import at_server_startstop
        from parley.commands.server import startup

        at_server_startstop.at_server_init()
        startup.install()
        self.spares = Spares(self.database, log_in_newcomer, SPARES)
        self.set_ups = SetUps(self.database)
        self.database.remember()

    def stop(self):
        self.database.destroy()

    def reset(self):
        """Go back to a new game with nobody connected."""
        from evennia.commands import cmdhandler

        from parley.bundled.account import credentials
        from parley.commands.dispatch import rate_limits
        from parley.commands.post import courier

        for rate in (*rate_limits.RATES, credentials.BY_ACCOUNT, credentials.BY_ADDRESS):
            rate.forget()
        courier.couriers.clear()
        for call in reactor.getDelayedCalls():
            call.cancel()
        reactor.threadCallQueue.clear()
        evennia.SESSION_HANDLER.clear()
        self._connect_portal()
        self.database.restore()
        self.set_ups.begin(self.portal)
        for model in apps.get_models():
            if hasattr(model, "flush_instance_cache"):
                model.flush_instance_cache(force=True)
        cmdhandler._CMDSET_MERGE_CACHE.clear()
        for cache in caches.all():
            cache.clear()

    def settle(self):
        """Run what the reactor would run at once, then look for tracebacks."""
        __tracebackhide__ = True
        reactor.runUntilCurrent()
        LOG.check()

    def _connect_portal(self):
        self.portal = evennia.EVENNIA_SERVER_SERVICE.amp_protocol = Portal()


WORLD = World()

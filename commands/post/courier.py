"""Emptying the outbox. Each route sends one message at a time, on a thread of its own.

That thread only talks to the other end. The outbox is read and written on the game's thread, so
sending takes no lock from a move.
"""

import threading

from django.db import connections, transaction
from twisted.internet import reactor

from parley.core.log import log_failure
from parley.post import addresses, outbox
from parley.post.outbox import Outcome, Parcel, Result, Route

from ..dispatch import database


class Courier:
    def __init__(self, route: Route) -> None:
        self.route = route
        #: From when a send begins until its outcome is stored and any rest is over.
        self.busy = False
        self._unsettled: tuple[Parcel, Outcome] | None = None

    def run(self) -> None:
        """A fault is logged, and the work is taken up again at the next tick."""
        try:
            with database.impatient():
                if self._unsettled:
                    self._settle(*self._unsettled)
                elif not self.busy and self.route.on():
                    self._begin()
        except Exception as error:
            log_failure(f"the outbox failed for {self.route.title}", error, secret=True)
            database.drop_if_dead()

    def _begin(self) -> None:
        if (first := self.route.first()) is None:
            return
        try:
            with transaction.atomic():
                parcel = self.route.pack(first)
        except Exception as error:
            if not database.busy(error):  # One message that can't be made holds up no other.
                outbox.put_off(self.route.rows().filter(pk=first.pk), outbox.RAISED)
            raise
        if parcel:
            threading.Thread(
                target=self._send, args=[parcel], name="parley-post", daemon=True
            ).start()
            self.busy = True
        else:
            self._rest(0)

    def _send(self, parcel: Parcel) -> None:
        try:
            outcome = parcel.send()
        except Exception as error:
            log_failure(f"{self.route.title} failed", error, secret=True)
            outcome = Outcome(Result.FAILED, outbox.RAISED)
        self._unsettled = parcel, outcome
        reactor.callFromThread(self.run)  # type: ignore[attr-defined]
        connections.close_all()  # This thread's own, if a host's code opened any.

    def _settle(self, parcel: Parcel, outcome: Outcome) -> None:
        with transaction.atomic():
            outbox.settle(self.route, parcel, outcome)
            if outcome.dead:
                addresses.retire(outcome.dead)
        self._unsettled = None
        self._rest(outcome.rest)

    def _rest(self, seconds: float) -> None:
        self.busy = True
        reactor.callLater(seconds, self._wake)  # type: ignore[attr-defined]

    def _wake(self) -> None:
        self.busy = False
        self.run()


couriers: dict[str, Courier] = {}


def send_all() -> None:
    for name, route in outbox.routes.items():
        couriers.setdefault(name, Courier(route)).run()

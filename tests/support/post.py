"""Running the timer and the outbox in a test, where no reactor does."""

import time

from parley.commands.post import courier
from parley.commands.server import timer

from .world import WORLD


def pump(until):
    """Do what the reactor would until something is true."""
    deadline = time.monotonic() + 60
    WORLD.settle()
    while not until():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.002)
        WORLD.settle()


def drain():
    """Wait until no route is sending or resting."""
    pump(lambda: not any(each.busy for each in courier.couriers.values()))


def tick():
    """One tick of the timer, and all the sending that it starts."""
    WORLD.set_ups.stop()
    timer.tick()
    drain()

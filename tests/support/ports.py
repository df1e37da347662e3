"""Loopback ports for a test's servers."""

import contextlib
import random
import socket

from parley.server.conf.listen import LOOPBACK, PORTS_RESERVED


@contextlib.contextmanager
def free_ports():
    """The first of ten free ports. The last stays bound, which keeps other test runs off them."""
    # Below the range that the system hands to outgoing connections.
    bases = range(10_000, 32_000, PORTS_RESERVED)
    for base in random.SystemRandom().sample(bases, 100):
        with contextlib.ExitStack() as claim:
            try:
                claim.enter_context(_bound(base + PORTS_RESERVED - 1))
                for port in range(base, base + PORTS_RESERVED - 1):
                    _bound(port).close()
            except OSError:
                continue
            yield base
            return
    raise RuntimeError("found no ten free ports")


def _bound(port):
    return socket.create_server((LOOPBACK, port))

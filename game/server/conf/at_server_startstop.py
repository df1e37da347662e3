"""Keeps Python itself from holding up the game's one thread."""

import gc
import sys


def at_server_start() -> None:
    # A full collection would otherwise walk all of Django and Evennia while the players wait.
    gc.collect()
    gc.freeze()
    # Each query hands the interpreter to any web thread that is drawing a page, for this long.
    sys.setswitchinterval(0.0005)

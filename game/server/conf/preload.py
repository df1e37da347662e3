"""What the settings import ahead of Evennia."""

from parley.workarounds.slow_inflect import preload_inflect

__all__ = ["preload_inflect"]

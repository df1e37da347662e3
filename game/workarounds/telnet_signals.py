"""After Ctrl-D, Ctrl-Z or Ctrl-\\, the telnet of Twisted 24 (Evennia 5 and 6) reads no more."""

import re

# A doubled IAC is data and stays. IAC before EOF, SUSP or ABORT goes.
_SIGNALS = re.compile(rb"(\xff\xff)|\xff[\xec-\xee]")


def without_signals(data: bytes) -> bytes:
    return _SIGNALS.sub(rb"\1", data)

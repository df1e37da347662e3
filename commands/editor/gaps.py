"""Noticing that a paste may have lost lines, so that `:wq` doesn't send a stump unawares."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.conf import settings
from django.utils import timezone

from parley.workarounds import dropped_lines

from ..models import Draft

#: The Portal counts more than the editor's lines, so this share of its limit is enough for doubt.
NEAR_THE_LIMIT = 0.75
#: A client that keeps under this share of the limit raises none.
WELL_UNDER = 0.125


@dataclass
class Watch:
    """What has happened to the lines of one draft."""

    draft: int
    #: How many lines have come in a rush.
    rush: float = 0
    answered_at: datetime = field(default_factory=timezone.now)
    too_fast: bool = False
    #: A line was turned away, and no editing key has shown since that the writer knows.
    turned_away: bool = False


def watch(character: Any, draft: Draft) -> Watch:
    found: Watch | None = character.ndb.parley_gaps
    if found is None or found.draft != draft.pk:
        found = character.ndb.parley_gaps = Watch(draft.pk)
    return found


@contextmanager
def counting(character: Any, draft: Draft) -> Iterator[None]:
    """Count one line. Time spent on answering it is left out, since the rest were waiting."""
    seen, rate = watch(character, draft), settings.MAX_COMMAND_RATE
    pause = (timezone.now() - seen.answered_at).total_seconds()
    seen.rush = max(0, seen.rush - pause * rate * WELL_UNDER) + 1
    if seen.rush >= rate * NEAR_THE_LIMIT and not dropped_lines.paced():
        seen.too_fast = True
    try:
        yield
    finally:
        seen.answered_at = timezone.now()


def warning(character: Any, draft: Draft) -> str:
    """Why the draft may not be whole, or "". It is given once."""
    seen = watch(character, draft)
    if seen.too_fast:
        cause = (
            f"This game drops lines that come faster than {settings.MAX_COMMAND_RATE} a second, "
            "so some of your paste may be missing."
        )
    else:
        cause = "A line was turned away, so it is missing from the draft." * seen.turned_away
    seen.rush, seen.too_fast, seen.turned_away = 0, False, False
    return cause

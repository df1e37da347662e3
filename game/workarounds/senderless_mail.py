"""The mail contrib of Evennia 5 and 6 can't list a letter whose sender has been deleted."""

from typing import Any


def with_senders(letters: Any) -> Any:
    """Those of a query's letters that it can list. The rest go with their senders."""
    return letters.filter(db_sender_objects__isnull=False)

"""The one way to change a row: get it from a unit of work, and set its attributes.

This is also the only door to the hand-written SQL, whose module says what `where` may hold.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import is_not
from typing import Any, TypeVar

from django.db import models, transaction
from django.utils import timezone

from . import sql

M = TypeVar("M", bound=models.Model)


class UnitOfWork:
    """The rows that one move tracks, each once. `flush` writes the columns that changed.

    Replace a JSON value instead of changing it in place. No model signal is sent.
    """

    def __init__(self) -> None:
        self.now = timezone.now()
        self._tracked: dict[tuple[type, Any], tuple[Any, dict[str, Any]]] = {}

    def fetch(self, model: type[M], *, lock: bool = False, **where: Any) -> list[M]:
        """The stored rows that match, by id. With `lock` they are locked in that order."""
        return [self.track(row) for row in sql.select(model, lock=lock, **where)]

    def query(self, rows: models.QuerySet[M]) -> list[M]:
        """Like `fetch`, for any queryset. It sees the changes made so far."""
        self.flush()
        return [self.track(row) for row in rows]

    def track(self, row: M) -> M:
        """Watch a stored row for changes. Use what this returns: it may be tracked already."""
        key = (type(row), row.pk)
        if key not in self._tracked:
            self._tracked[key] = row, dict(vars(row))
        tracked: M = self._tracked[key][0]
        return tracked

    def add(self, row: M) -> M:
        """Store a new row now, which gives it its id."""
        sql.insert([row])
        return self.track(row)

    def append(self, rows: Sequence[models.Model]) -> None:
        """Store new rows of one model, which this unit of work will not change."""
        sql.insert(rows)

    def remove(self, *rows: models.Model) -> None:
        """Delete rows of one model now, with any that depend on them."""
        for row in rows:
            self._tracked.pop((type(row), row.pk), None)
        if rows:
            sql.delete(type(rows[0]), [row.pk for row in rows])

    def flush(self) -> None:
        """Rows of one model that changed alike share a statement."""
        kinds: list[tuple[type, dict[str, Any]]] = []
        alike: list[list[models.Model]] = []
        for row, before in self._tracked.values():
            touched = any(map(is_not, vars(row).values(), before.values()))
            if touched and (changes := sql.changes(row, before)):
                if (kind := (type(row), changes)) not in kinds:
                    kinds.append(kind)
                    alike.append([])
                alike[kinds.index(kind)].append(row)
                before.update(vars(row))
        for (_, changes), rows in zip(kinds, alike, strict=True):
            sql.update(rows, tuple(changes))


@contextmanager
def unit_of_work() -> Iterator[UnitOfWork]:
    """One transaction, for a change that belongs to no war or story."""
    with transaction.atomic():
        work = UnitOfWork()
        yield work
        work.flush()


def read(model: type[M], **where: Any) -> list[M]:
    """Rows to look at, by id. Changes to them are not written."""
    return sql.select(model, **where)


def read_columns(model: type[models.Model], *names: str, **where: Any) -> list[list[Any]]:
    return sql.values(model, names, **where)

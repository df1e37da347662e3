"""The few plain statements that every move makes, with their SQL written once.

The ORM spends several times longer building such a statement than the database spends running
it, and every player waits while it does. Anything rarer or more involved should use the ORM.
No model signal is sent.

In `where`, each key is a column's attribute name, such as `game_id`. A value of None means
IS NULL, and a list means IN.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState

M = TypeVar("M", bound=models.Model)

Shape = tuple[tuple[str, int | None], ...]  # For each column: None, -1 for "=", or a list's size.


def select(model: type[M], *, lock: bool = False, **where: Any) -> list[M]:
    """Whole rows, by id. With `lock` they are locked in that order, where rows can be."""
    names = tuple(_fields(model))
    found = []
    for columns in values(model, names, lock=lock, **where):
        row = model.__new__(model)  # As unpickling does, which is far quicker than `__init__`.
        vars(row).update(zip(names, columns, strict=True), _state=ModelState())
        found.append(_as_stored(row))
    return found


def values(
    model: type[models.Model], names: tuple[str, ...], *, lock: bool = False, **where: Any
) -> list[list[Any]]:
    """Some columns of the matching rows, by id."""
    if [] in where.values():
        return []
    shape, parameters = _condition(where)
    sql, converters = _select_plan(model, names, shape, lock)
    connection = connections[DEFAULT_DB_ALIAS]
    rows = [list(row) for row in _run(connection, sql, [parameters])]
    for row in rows:
        for at, convert, column in converters:
            if row[at] is not None:
                row[at] = convert(row[at], column, connection)
    return rows


def insert(row: M) -> M:
    """Store a new row and give it its id."""
    connection = connections[DEFAULT_DB_ALIAS]
    if not connection.features.can_return_columns_from_insert:
        row.save(force_insert=True)
        return row
    sql = _insert_sql(type(row)) + " RETURNING id"
    [[row.pk]] = _run(connection, sql, [_stored(row, connection)])
    return _as_stored(row)


def append(rows: Sequence[models.Model]) -> None:
    """Store new rows of one model, whose ids nobody needs."""
    if rows:
        connection = connections[DEFAULT_DB_ALIAS]
        _run(connection, _insert_sql(type(rows[0])), [_stored(row, connection) for row in rows])


def update(row: models.Model, *names: str) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    _run(connection, _update_sql(type(row), names), [[*_stored(row, connection, names), row.pk]])


def delete(row: models.Model) -> None:
    """Only for a row that no other refers to: nothing cascades."""
    sql = f"DELETE FROM {_quoted([row._meta.db_table])} WHERE id = %s"
    _run(connections[DEFAULT_DB_ALIAS], sql, [[row.pk]])


def _run(connection: Any, sql: str, batches: list[list[Any]]) -> list[Sequence[Any]]:
    """Run a statement once for each list of parameters, and return any rows."""
    watched = connection.queries_logged or connection.execute_wrappers
    if connection.vendor == "sqlite" and connection.connection and not watched:
        # Django's cursor costs more than SQLite does, so it is used only when someone listens.
        connection.validate_no_broken_transaction()
        with connection.wrap_database_errors:
            return _fetch(connection.connection.cursor(), sql.replace("%s", "?"), batches)
    with connection.cursor() as cursor:
        return _fetch(cursor, sql, batches)


def _fetch(cursor: Any, sql: str, batches: list[list[Any]]) -> list[Sequence[Any]]:
    if len(batches) > 1:
        cursor.executemany(sql, batches)
        return []
    cursor.execute(sql, batches[0])
    return cursor.fetchall() if sql.startswith("SELECT") or sql.endswith("RETURNING id") else []


def changed(row: models.Model, before: dict[str, Any]) -> list[str]:
    """The columns that differ from an earlier copy of `vars(row)`."""
    now = vars(row)
    return [name for name in _fields(type(row)) if now[name] != before[name]]


def _as_stored(row: M) -> M:
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


@cache
def _fields(model: type[models.Model]) -> dict[str, Any]:
    return {field.attname: field for field in model._meta.concrete_fields}


def _stored(row: models.Model, connection: Any, names: Iterable[str] = ()) -> list[Any]:
    fields, held = _fields(type(row)), vars(row)
    return [
        # Most values are stored as they are, and asking their field costs more than the write.
        held[name]
        if type(held[name]) in (int, str, bool) and not isinstance(fields[name], models.JSONField)
        else fields[name].get_db_prep_save(held[name], connection)
        for name in names or list(fields)[1:]
    ]


def _condition(where: dict[str, Any]) -> tuple[Shape, list[Any]]:
    shape = []
    parameters: list[Any] = []
    for name, value in where.items():
        many = isinstance(value, list)
        shape.append((name, None if value is None else len(value) if many else -1))
        parameters += [] if value is None else value if many else [value]
    return tuple(shape), parameters


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(map(connections[DEFAULT_DB_ALIAS].ops.quote_name, names))


def _columns(model: type[models.Model], names: Iterable[str]) -> str:
    return _quoted(_fields(model)[name].column for name in names)


def _slots(count: int) -> str:
    return ", ".join(["%s"] * count)


@lru_cache(maxsize=512)
def _select_plan(
    model: type[models.Model], names: tuple[str, ...], shape: Shape, lock: bool
) -> tuple[str, list[tuple[int, Callable[..., Any], Any]]]:
    connection, table = connections[DEFAULT_DB_ALIAS], model._meta.db_table
    tests = [
        _columns(model, [name])
        + (" IS NULL" if size is None else " = %s" if size < 0 else f" IN ({_slots(size)})")
        for name, size in shape
    ]
    sql = f"SELECT {_columns(model, names)} FROM {_quoted([table])} WHERE {' AND '.join(tests)}"
    sql += " ORDER BY id"
    if lock and connection.features.has_select_for_update:
        no_key = connection.features.has_select_for_no_key_update
        sql += " " + connection.ops.for_update_sql(no_key=no_key)
    columns = [_fields(model)[name].get_col(table) for name in names]
    converters = [
        (at, convert, column)
        for at, column in enumerate(columns)
        for convert in (
            *connection.ops.get_db_converters(column),
            *column.get_db_converters(connection),
        )
    ]
    return sql, converters


@cache
def _insert_sql(model: type[models.Model]) -> str:
    names = list(_fields(model))[1:]
    return (
        f"INSERT INTO {_quoted([model._meta.db_table])} ({_columns(model, names)}) "
        f"VALUES ({_slots(len(names))})"
    )


@lru_cache(maxsize=512)
def _update_sql(model: type[models.Model], names: tuple[str, ...]) -> str:
    assignments = ", ".join(f"{_columns(model, [name])} = %s" for name in names)
    return f"UPDATE {_quoted([model._meta.db_table])} SET {assignments} WHERE id = %s"

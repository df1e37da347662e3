"""The few plain statements that every move makes, with their SQL written once.

The ORM spends several times longer building such a statement than the database spends running
it, and every player waits while it does. Only `parley.core.storage.work` may import this module.

In `where`, each key is a column's attribute name, such as `game_id`. A value of None means
IS NULL, and a list means IN. Only whole numbers, strings and booleans are compared, each with a
column of its kind. Anything else is a TypeError, and a job for the ORM.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState
from django.db.transaction import TransactionManagementError

from .texts import Said

M = TypeVar("M", bound=models.Model)

Shape = tuple[tuple[str, int | None], ...]  # For each column: None, -1 for "=", or a list's size.
_MOST_ROWS = 50  # In one INSERT, so that any SQLite takes its parameters.
_COMPARED = {
    models.BooleanField: bool,
    models.IntegerField: int,
    models.ForeignKey: int,
    models.CharField: str,
    models.TextField: str,
}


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
    shape, parameters = _condition(model, where)
    if [] in where.values():
        return []
    sql, converters = _select_plan(model, names, shape, lock)
    connection = connections[DEFAULT_DB_ALIAS]
    if lock and not connection.in_atomic_block:
        raise TransactionManagementError("Rows can be locked only in a transaction.")
    rows = [list(row) for row in _run(connection, sql, parameters)]
    for row in rows:
        for at, convert, column in converters:
            if row[at] is not None:
                row[at] = convert(row[at], column, connection)
    return rows


def insert(rows: Sequence[models.Model]) -> None:
    """Store new rows of one model, and give them their ids."""
    connection = connections[DEFAULT_DB_ALIAS]
    for start in range(0, len(rows), _MOST_ROWS):
        some = rows[start : start + _MOST_ROWS]
        stored = [value for row in some for value in _new(row, connection)]
        ids = _run(connection, _insert_sql(type(rows[0]), len(some)), stored)
        # Ids are given in the rows' order, but SQLite may return them in any.
        for row, (pk,) in zip(some, sorted(map(tuple, ids)), strict=True):
            _as_stored(row).pk = pk


def update(rows: Sequence[models.Model], names: tuple[str, ...]) -> None:
    """Write these columns of some rows of one model, which all hold the same values in them."""
    connection, ids = connections[DEFAULT_DB_ALIAS], [row.pk for row in rows]
    sql = _update_sql(type(rows[0]), names, len(ids))
    _run(connection, sql, [*_stored(rows[0], connection, names), *ids])


def delete(model: type[models.Model], ids: list[int]) -> None:
    if _referred_to(model):  # It may have to cascade.
        model._base_manager.filter(pk__in=ids).delete()
    else:
        sql = f"DELETE FROM {_quoted([model._meta.db_table])} WHERE id IN ({_slots(len(ids))})"
        _run(connections[DEFAULT_DB_ALIAS], sql, ids)


@cache
def _referred_to(model: type[models.Model]) -> bool:
    fields = model._meta.get_fields(include_hidden=True)
    return any(field.auto_created and not field.concrete for field in fields)


def _run(connection: Any, sql: str, parameters: list[Any]) -> list[Sequence[Any]]:
    """Run a statement, and return any rows."""
    cursor = _cursor(connection)
    cursor.execute(_numbered(sql), dict(zip(_names(len(parameters)), parameters, strict=True)))
    return cursor.fetchall() if sql.startswith("SELECT") or sql.endswith("RETURNING id") else []


def _cursor(connection: Any) -> Any:
    """Django's own cursor. Making one costs as much as a statement, so it is kept."""
    made_for, cursor = vars(connection).get("parley_cursor", (None, None))
    if made_for != (connection.connection, connection.queries_logged):
        cursor = connection.cursor()
        connection.parley_cursor = (connection.connection, connection.queries_logged), cursor
    return cursor


@lru_cache(maxsize=512)
def _names(count: int) -> tuple[str, ...]:
    return tuple(f"p{at}" for at in range(count))


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    """For SQLite, Django rewrites `%s` with a slow regular expression, and `%(name)s` quickly."""
    return sql % tuple(f"%({name})s" for name in _names(sql.count("%s")))


def changes(row: models.Model, before: dict[str, Any]) -> dict[str, Any]:
    """The columns that differ from an earlier copy of `vars(row)`, with their new values."""
    now = vars(row)
    touched = (name for name in _fields(type(row)) if now[name] is not before[name])
    return {name: _key(now[name]) for name in touched if _key(now[name]) != _key(before[name])}


def _key(value: Any) -> Any:
    """Two texts may have equal words."""
    return value.id if isinstance(value, Said) and value.id else value


def _as_stored(row: M) -> M:
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


@cache
def _fields(model: type[models.Model]) -> dict[str, Any]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _compared(model: type[models.Model]) -> dict[str, type]:
    """The columns that `where` can compare, each with the type of its values."""
    return {
        name: kind
        for name, field in _fields(model).items()
        for field_class, kind in _COMPARED.items()
        if isinstance(field, field_class)
    }


def _new(row: models.Model, connection: Any) -> list[Any]:
    if row.pk is not None:
        raise TypeError(f"This {type(row).__name__} has an id already. Use the ORM.")
    return _stored(row, connection, list(_fields(type(row)))[1:])


def _stored(row: models.Model, connection: Any, names: Iterable[str]) -> list[Any]:
    fields, plain, held = _fields(type(row)), _compared(type(row)), vars(row)
    return [
        # Most values are stored as they are, and asking their field costs more than the write.
        held[name]
        if name in plain and (held[name] is None or type(held[name]) is plain[name])
        else fields[name].get_db_prep_save(held[name], connection)
        for name in names
    ]


def _condition(model: type[models.Model], where: dict[str, Any]) -> tuple[Shape, list[Any]]:
    if not where or not where.keys() <= _fields(model).keys():
        raise TypeError(f"Name some columns of {model.__name__}, not {list(where)}.")
    shape = []
    parameters: list[Any] = []
    for name, value in where.items():
        many = isinstance(value, list)
        shape.append((name, None if value is None else len(value) if many else -1))
        for each in () if value is None else value if many else (value,):
            if (str if isinstance(each, Said) else type(each)) is not _compared(model).get(name):
                raise TypeError(f"{name} can't be compared with a {type(each).__name__} here.")
            parameters.append(each)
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
    compiler = model._base_manager.all().query.get_compiler(connection=connection)
    columns = [_fields(model)[name].get_col(table) for name in names]
    selected = ", ".join(c.select_format(compiler, *compiler.compile(c))[0] for c in columns)
    sql = f"SELECT {selected} FROM {_quoted([table])} WHERE {' AND '.join(tests)} ORDER BY id"
    if lock and connection.features.has_select_for_update:
        no_key = connection.features.has_select_for_no_key_update
        sql += " " + connection.ops.for_update_sql(no_key=no_key)
    converters = [
        (at, convert, column)
        for at, column in enumerate(columns)
        for convert in (
            *connection.ops.get_db_converters(column),
            *column.get_db_converters(connection),
        )
    ]
    return sql, converters


@lru_cache(maxsize=256)
def _insert_sql(model: type[models.Model], rows: int) -> str:
    names = list(_fields(model))[1:]
    return (
        f"INSERT INTO {_quoted([model._meta.db_table])} ({_columns(model, names)}) "
        "VALUES " + ", ".join([f"({_slots(len(names))})"] * rows) + " RETURNING id"
    )


@lru_cache(maxsize=512)
def _update_sql(model: type[models.Model], names: tuple[str, ...], rows: int) -> str:
    table = _quoted([model._meta.db_table])
    assignments = ", ".join(f"{_columns(model, [name])} = %s" for name in names)
    return f"UPDATE {table} SET {assignments} WHERE id IN ({_slots(rows)})"

"""Everything that Parley has stored."""

from functools import cache

from django.apps import apps
from django.db import connection


def models():
    found = apps.get_models(include_auto_created=True)
    return [model for model in found if model._meta.app_label.startswith("parley_")]


def snapshot():
    """Every row of every Parley table, by model, as the driver gives it. Compare two with ==.

    It leaves out the drafts of refused lines, which are all that a refusal may store.
    """
    found = {}
    with connection.cursor() as cursor:
        for label, query in _queries():
            cursor.execute(query)
            names = [column[0] for column in cursor.description]
            found[label] = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
    return found


def rows_of(table, key="id"):
    """The query for a table's rows, but for the drafts of refused lines."""
    where = """WHERE "open" OR "moment" <> '*'""" if table == "parley_commands_draft" else ""
    return f'SELECT * FROM "{table}" {where} ORDER BY "{key}"'


@cache
def _queries():
    """The ORM would take ten times as long to write these as the database takes to run them."""
    return [
        (meta.label, rows_of(meta.db_table, meta.pk.column))
        for meta in (model._meta for model in models())
    ]

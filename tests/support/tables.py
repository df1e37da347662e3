"""Keeping a position, to come back to it."""

from django.db import connection, transaction

from .state import rows_of


class Tables:
    """Parley's rows, read and put back without the ORM, which would take most of the time.

    The drafts of refused lines are left out, as in `snapshot`.
    """

    def __init__(self):
        self.names = [t for t in connection.introspection.table_names() if t.startswith("parley_")]

    def read(self):
        with connection.cursor() as cursor:
            found = {}
            for name in self.names:
                cursor.execute(rows_of(name))
                found[name] = cursor.fetchall()
        return found

    @transaction.atomic
    def restore(self, saved):
        with connection.cursor() as cursor:
            for name, rows in saved.items():
                cursor.execute(f'DELETE FROM "{name}"')
                if rows:
                    blanks = ", ".join(["%s"] * len(rows[0]))
                    cursor.executemany(f'INSERT INTO "{name}" VALUES ({blanks})', rows)

"""
Players made once, and copied into each test.

Evennia takes 150 queries to make an account and a character and log them in. So it does that once
for each of a new game's first players, and a test gets a copy of the result: the same rows, and new
objects in the state that the login left them in.
"""

import io
import pickle
from weakref import WeakKeyDictionary

import evennia
from django.db import connection, transaction

ACCOUNTS, OBJECTS = "accounts_accountdb", "objects_objectdb"
#: Tags belong to nobody, so those that a first login makes stay in the game.
TABLES = (
    *(ACCOUNTS, f"{ACCOUNTS}_db_attributes", f"{ACCOUNTS}_db_tags"),
    *(OBJECTS, f"{OBJECTS}_db_attributes", f"{OBJECTS}_db_tags"),
    "typeclasses_attribute",
)


class Spares:
    def __init__(self, database, log_in_newcomer, count):
        """Make `count` players, and take them out of the game again."""
        self._database, self._by_last_ids = database, {}
        first_ids, before = self._last_ids(), _highest_ids()
        for _ in range(count):
            last_ids, highest = self._last_ids(), _highest_ids()
            session = log_in_newcomer()
            self._by_last_ids[last_ids] = Spare(database, session, _rows_above(highest))
        with transaction.atomic(), connection.cursor() as cursor:
            for table, highest in before.items():
                cursor.execute(f"DELETE FROM {table} WHERE id > %s", [highest])
        # The other tables' counters stay high, which keeps the spares' ids free.
        for table, last in zip((ACCOUNTS, OBJECTS), first_ids, strict=True):
            database.set_last_id(table, last)

    def next(self):
        """The spare whose account and character have the ids that come next, if there is one."""
        return self._by_last_ids.get(self._last_ids())

    def _last_ids(self):
        return self._database.last_id(ACCOUNTS), self._database.last_id(OBJECTS)


class Spare:
    def __init__(self, database, session, rows):
        self._database = database
        self._rows = {table: found for table, found in rows.items() if found}
        pickler = _Pickler(stream := io.BytesIO(), rows)
        pickler.dump(session)
        pickler.dump(pickler.instances)
        self._pickle = stream.getvalue()

    def copy(self, *, username, key):
        """Put this player in the game under these names. Returns their session."""
        unpickler = pickle.Unpickler(io.BytesIO(self._pickle))
        session, instances = unpickler.load(), unpickler.load()
        session.uname = session.account.username = username
        session.puppet.db_key = key
        with transaction.atomic(), connection.cursor() as cursor:
            for table, rows in self._rows.items():
                blanks = ", ".join(["%s"] * len(rows[0]))
                cursor.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)
            for table, pk, column, name in (
                (ACCOUNTS, session.uid, "username", username),
                (OBJECTS, session.puid, "db_key", key),
            ):
                cursor.execute(f"UPDATE {table} SET {column} = %s WHERE id = %s", [name, pk])
                self._database.set_last_id(table, pk)
        for instance in instances:
            instance.__dbclass__.__instance_cache__[instance.pk] = instance
        evennia.SESSION_HANDLER[session.sessid] = session
        session.puppet.location.contents_cache.add(session.puppet)
        return session


def _highest_ids():
    with connection.cursor() as cursor:
        return {t: cursor.execute(f"SELECT max(id) FROM {t}").fetchone()[0] or 0 for t in TABLES}


def _rows_above(highest):
    with connection.cursor() as cursor:
        return {
            table: cursor.execute(f"SELECT * FROM {table} WHERE id > %s", [last]).fetchall()
            for table, last in highest.items()
        }


class _Pickler(pickle.Pickler):
    """Copies what stands for `rows`, and only names what they share with the rest of the game."""

    def __init__(self, stream, rows):
        super().__init__(stream)
        self._own = {(table, row[0]) for table, found in rows.items() for row in found}
        self.instances = []

    def reducer_override(self, value):
        from evennia.objects.models import ContentsHandler
        from evennia.typeclasses.attributes import DbHolder
        from evennia.utils.idmapper.models import SharedMemoryModel
        from evennia.utils.optionhandler import OptionHandler

        kind = type(value)
        if value is evennia.SESSION_HANDLER:
            return _session_handler, ()
        if kind is ContentsHandler:  # It holds Evennia's cache of every object.
            return _blank, (kind,), {**vars(value), "_idcache": None}, None, None, _fill_contents
        if kind is WeakKeyDictionary:  # a cmdset's cache
            return kind, ()
        if issubclass(kind, SharedMemoryModel):
            if (value._meta.db_table, value.pk) not in self._own:
                return _shared, (value.__dbclass__, value.pk)
            self.instances.append(value)
        elif kind not in (DbHolder, OptionHandler):
            return NotImplemented
        return _blank, (kind,), _state(value), None, None, _fill


def _session_handler():
    return evennia.SESSION_HANDLER


def _shared(model, pk):
    return model.get_cached_instance(pk) or model.objects.get(pk=pk)


def _blank(kind):
    return object.__new__(kind)


def _state(value):
    """`vars`, for objects that take any name for one of the game's Attributes."""
    return object.__getattribute__(value, "__dict__")


def _fill(value, state):
    _state(value).update(state)


def _fill_contents(handler, state):
    _fill(handler, {**state, "_idcache": evennia.ObjectDB.__instance_cache__})

"""The hand-written SQL behind a unit of work does what the ORM would, or refuses."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection, transaction
from django.db.transaction import TransactionManagementError
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from oaths.models import Entry, Seat, Story, Text
from parley.core.storage.work import UnitOfWork, read, read_columns, unit_of_work

pytestmark = [pytest.mark.also_evennia5, pytest.mark.also_postgres]

NOW = datetime(2026, 3, 1, tzinfo=UTC)
TEXTS = st.sampled_from(["", "Mira", "mira", "%s", "?", "O'Neil", "100%", "é\n漢"])
TIMES = st.none() | st.timedeltas(timedelta(0), timedelta(days=999)).map(NOW.__add__)
COMPARED = {
    "player": TEXTS,
    "playing": st.booleans(),
    "seen": st.sampled_from([0, 1, 2**40]),
    "held_by": st.none() | st.integers(0, 2),
}
#: A column of every kind that a seat has.
COLUMNS = COMPARED | {
    "awaited_for": TEXTS,
    "awaited_since": TIMES,
    "purse": st.dictionaries(TEXTS, st.integers(1, 9), max_size=2),
    "told": st.lists(TEXTS, max_size=2) | TEXTS,
}
TESTS = {
    name: values | st.lists(values.filter(lambda value: value is not None), max_size=3)
    for name, values in COMPARED.items()
} | {"awaited_since": st.none()}


@pytest.fixture
def story():
    return Story.objects.create(created_at=NOW)


def stored(rows):
    return [{name: getattr(row, name) for name in COLUMNS} for row in rows]


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(
    rows=st.lists(st.fixed_dictionaries(COLUMNS), min_size=2, max_size=6),
    changes=st.fixed_dictionaries({}, optional=COLUMNS),
    where=st.fixed_dictionaries({}, optional=TESTS),
)
def test_it_stores_and_finds_what_the_orm_does(story, rows, changes, where):
    with transaction.atomic():
        twin = Story.objects.create(created_at=NOW)
        theirs = Seat.objects.filter(game=twin).order_by("pk")
        ours = Seat.objects.filter(game=story).order_by("pk")
        lookups = {n + "__in" * isinstance(v, list): v for n, v in where.items()}
        for row in rows:
            Seat.objects.create(game=twin, **row)
        with unit_of_work() as work:
            work.add(Seat(game=story, **rows[0]))
            work.append([Seat(game=story, **row) for row in rows[1:]])
        assert stored(ours.all()) == stored(theirs.all())
        found = stored(theirs.filter(**lookups))
        assert stored(read(Seat, game_id=story.pk, **where)) == found
        assert read_columns(Seat, *COLUMNS, game_id=story.pk, **where) == [
            list(row.values()) for row in found
        ]

        theirs.filter(**lookups).update(**changes)
        theirs.first().delete()
        with unit_of_work() as work:
            for row in work.fetch(Seat, game_id=story.pk, lock=True, **where):
                vars(row).update(changes)
            work.remove(work.fetch(Seat, game_id=story.pk)[0])
        assert stored(ours.all()) == stored(theirs.all())
        transaction.set_rollback(True)


@pytest.mark.parametrize(
    "where",
    [
        {},
        {"awaited_since": NOW},
        {"awaited_since": [NOW]},
        {"purse": {}},
        {"purse": "{}"},
        {"held_by": [1, None]},
        {"held_by": (1, 2)},
        {"held_by": "1"},
        {"player": 1},
        {"name": "Mira"},
        {"player__iexact": "mira"},
        {"game": 1},
    ],
    ids=str,
)
def test_it_refuses_a_comparison_that_it_cannot_make(where):
    with pytest.raises(TypeError):
        read(Seat, **where)


def test_it_refuses_to_lock_outside_a_transaction_or_to_store_a_row_twice(story):
    with pytest.raises(TransactionManagementError):
        UnitOfWork().fetch(Story, id=story.pk, lock=True)
    with pytest.raises(TypeError, match="has an id already"):
        UnitOfWork().add(story)


def test_removing_a_row_removes_what_depends_on_it(story):
    seat = Seat.objects.create(game=story)
    entries = [Entry.objects.create(game=story, seat=seat, number=n, at=NOW) for n in (1, 2)]
    with unit_of_work() as work:
        work.remove(entries[0])
        assert list(Entry.objects.all()) == entries[1:]
        work.remove(seat)
    assert not Entry.objects.exists()


def test_a_row_is_in_hand_once_and_only_its_changes_are_written(story):
    with unit_of_work() as work:
        (row,) = work.fetch(Story, id=story.pk)
        row.act = 2
        assert work.fetch(Story, id=story.pk)[0] is row
        assert work.query(Story.objects.filter(act=2))[0] is row
        row.posted = 3
        with CaptureQueriesContext(connection) as sent:
            work.flush()
            work.flush()
    (statement,) = sent
    assert 'SET "posted" = 3 WHERE' in statement["sql"]


def test_a_column_is_written_when_its_text_changes_for_one_with_equal_words(story):
    first, second = (Text.objects.create(game=story, words="Same.").shown for _ in range(2))
    seats = [Seat.objects.create(game=story, claim=claim) for claim in (first, second)]
    with unit_of_work() as work:
        one, other = work.fetch(Seat, game_id=story.pk)
        one.claim, other.claim = other.claim, one.claim
    assert [Seat.objects.get(pk=seat.pk).claim.id for seat in seats] == [second.id, first.id]


def test_new_rows_share_statements_and_so_do_rows_that_change_alike(story):
    with unit_of_work() as work, CaptureQueriesContext(connection) as sent:
        work.append([Seat(game=story, player=str(at)) for at in range(120)])
        for at, seat in enumerate(work.fetch(Seat, game_id=story.pk)):
            seat.seen = at % 3
        work.flush()
    assert [query["sql"].split()[0] for query in sent] == [
        *["INSERT"] * 3,
        "SELECT",
        *["UPDATE"] * 2,
    ]
    found = Seat.objects.order_by("pk").values_list("player", "seen")
    assert list(found) == [(str(at), at % 3) for at in range(120)]

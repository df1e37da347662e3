"""
History in bulk: copies of the rows that real play has just made.

A mark is the highest key of each table. The rows made since a mark are copied under new keys,
and links between them follow, so each copy is as consistent as its original. Texts are copied for
their bulk alone: a copy still shows its original's.
"""

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import F, Max, Sum

from oaths import models as oaths
from wars import models as wars

MODELS = [
    model
    for label in ("parley_wars", "parley_oaths")
    for model in apps.get_app_config(label).get_models()
]
_marked = {}


def mark():
    _marked.update({model: _top(model) for model in MODELS})


def finished():
    """How many wars and stories have ended."""
    return [game.objects.exclude(ended_at=None).count() for game in (wars.War, oaths.Story)]


@transaction.atomic
def games(times):
    """Copy the whole games that were played since the mark."""
    _copy(_since_mark(MODELS), times)


@transaction.atomic
def turns(number, times):
    """Lengthen a war by copies of the turns played since the mark, an even number of them."""
    spans = _since_mark([wars.Turn, wars.Stake, wars.Fact, wars.Text, wars.Entry, wars.LedgerLine])
    # A turn's row is made as the one before it ends.
    low, high = spans[wars.Turn] = tuple(key - 1 for key in spans[wars.Turn])
    opening = wars.Turn.objects.get(pk=high + 1)
    before, after = (wars.Turn.objects.get(pk=key).scores for key in (low, high))
    played, published = high - low, _public(wars.Entry)
    wars.Turn.objects.filter(pk=opening.pk).delete()
    steps = {wars.Turn: {"number": played}, wars.Entry: {"number": published, "chapter": played}}
    _copy(spans, times, steps)

    opening.pk, opening.number = None, opening.number + played * times
    opening.save()
    wars.War.objects.filter(pk=number).update(
        turn_number=opening.number, published=F("published") + published * times
    )
    for side in wars.Side.objects.filter(game=number):
        side.score += (after[side.index] - before[side.index]) * times
        side.moves = wars.Stake.objects.filter(turn__game=number, side=side.index, points=0).count()
        side.save()


@transaction.atomic
def conflicts(number, times):
    """Lengthen a story by copies of the conflicts played since the mark. They move no cards."""
    spans = _since_mark([oaths.Conflict, oaths.Side, oaths.Text, oaths.Entry])
    played, published = spans[oaths.Conflict][1] - spans[oaths.Conflict][0], _public(oaths.Entry)
    steps = {
        oaths.Conflict: {"number": played},
        oaths.Entry: {"number": published, "chapter": played},
    }
    _copy(spans, times, steps)
    for entry in oaths.Entry.objects.filter(pk__gt=spans[oaths.Entry][1], data__has_key="cards"):
        del entry.data["cards"]
        entry.save(update_fields=["data"])
    oaths.Story.objects.filter(pk=number).update(
        opened=F("opened") + played * times,
        finished=F("finished") + played * times,
        published=F("published") + published * times,
    )


def rest():
    """Leave the database as it would be had the rows come slowly."""
    with connection.cursor() as cursor:
        sqlite = connection.vendor == "sqlite"
        for chore in (
            ["PRAGMA wal_checkpoint(TRUNCATE)"] if sqlite else ["VACUUM ANALYZE", "CHECKPOINT"]
        ):
            cursor.execute(chore)


def _top(model):
    return model.objects.aggregate(top=Max("pk", default=0))["top"]


def _since_mark(models):
    """For each model with new rows, the keys above the first and up to the second."""
    return {
        model: (_marked[model], top) for model in models if (top := _top(model)) > _marked[model]
    }


def _public(entry):
    return entry.objects.filter(pk__gt=_marked[entry]).exclude(number=None).count()


def _copy(spans, times, steps=None):
    """`steps` says by how much a model's column rises from one copy to the next."""
    with connection.cursor() as cursor:
        for model, (low, high) in spans.items() if times else ():
            fields = model._meta.concrete_fields
            names = ", ".join(f'"{field.column}"' for field in fields)
            rises = (steps or {}).get(model, {})
            values = ", ".join(_value(field, spans, rises) for field in fields)
            cursor.execute(
                f"WITH RECURSIVE copies(nth) AS "
                f"(SELECT 1 UNION ALL SELECT nth + 1 FROM copies WHERE nth < {times}) "
                f"INSERT INTO {model._meta.db_table} ({names}) "
                f"SELECT {values} FROM copies, {model._meta.db_table} "
                f"WHERE id > {low} AND id <= {high} ORDER BY nth, id"
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), list(spans)):
            cursor.execute(statement)
    for sheet in wars.Sheet.objects.annotate(total=Sum("ledger__amount", default=0)):
        wars.Sheet.objects.filter(pk=sheet.pk).update(focus=sheet.total)


def _value(field, spans, rises):
    column = f'"{field.column}"'
    target = field.model if field.primary_key else field.related_model
    if target in spans:
        low, high = spans[target]
        return f"CASE WHEN {column} > {low} THEN {column} + nth * {high - low} ELSE {column} END"
    return f"{column} + nth * {rises[field.name]}" if field.name in rises else column

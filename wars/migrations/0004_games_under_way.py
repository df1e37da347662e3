"""Fill the columns of fair play from what release 0.1.0 stored."""

from typing import Any

from django.db import migrations
from django.db.models import F


def fill(apps: Any, editor: Any) -> None:
    alias = editor.connection.alias

    def rows(model: str, **where: Any) -> Any:
        return apps.get_model("parley_wars", model).objects.using(alias).filter(**where)

    given = rows("Token").exclude(author=F("holder__name"))
    rows("Token", pk__in=list(given.values_list("pk", flat=True))).update(given=True)
    # Someone who is queued for a war that has not begun hears nothing of it.
    rows("Member", playing=False, game__begun_at=None).update(live=False)
    for war in rows("War", ended_at=None):
        entries = rows("Entry", game=war, chapter=war.turn_number).order_by("-pk")
        # Acts and edits restarted no clock, so a captain who was playing could look long absent.
        if latest := entries.filter(kind__in=["acted", "edited"]).first():
            late = rows("Member", game=war, awaited_since__lt=latest.at)
            late.update(awaited_since=min(latest.at, war.paused_at or latest.at))
        if war.phase == "facts" and (settled := entries.filter(kind="settled").first()):
            rows("Turn", game=war, number=war.turn_number).update(settled_at=settled.at)
            signed = entries.filter(kind="signed", pk__gt=settled.pk, seat__isnull=False)
            sides = [entry.seat.side for entry in signed if entry.data.get("matter") == "facts"]
            rows("Side", game=war, index__in=sides).update(signed_facts=True)


class Migration(migrations.Migration):
    dependencies = [("parley_wars", "0003_fair_play")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]

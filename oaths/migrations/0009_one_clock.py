"""Every wait starts anew, after any holiday, and a host who has a stand-in gets the seat back."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.db.models import F
from django.utils import timezone


def forwards(apps: Any, schema_editor: Any) -> None:
    now, alias = timezone.now(), schema_editor.connection.alias
    for story in apps.get_model("parley_oaths", "Story").objects.using(alias).filter(ended_at=None):
        seats = list(story.seats.filter(playing=True))
        _restore_host(story, seats)
        for seat in seats:
            back = max(now, seat.holiday_until or now)
            seat.remind_at = seat.remind_at and back + (seat.remind_at - seat.awaited_since)
            seat.awaited_since = seat.awaited_since and back
            seat.played_at = back if seat.host else seat.played_at
            seat.save()
        story.seats.filter(away=True, holiday_until__gt=now).update(away_since=F("holiday_until"))
    skipped = apps.get_model("parley_oaths", "Seat").objects.using(alias).filter(away=True)
    skipped.filter(away_since=None).update(away_since=now)
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table with checks pending.


def _restore_host(story: Any, seats: list[Any]) -> None:
    wait = story.terms.get("pace") or getattr(settings, "PARLEY_IDLE_SECONDS", 72 * 3600)
    served = timedelta(seconds=wait * getattr(settings, "PARLEY_END_ALONE_TIMES", 2))
    deposed = [
        seat
        for seat in seats
        if seat.deposed_at and seat.character_id
        if (seat.holiday_counted or timezone.now()) < seat.deposed_at + served
    ]
    if deposed:
        first = min(deposed, key=lambda seat: seat.deposed_at)
        for seat in seats:
            seat.host = seat is first


class Migration(migrations.Migration):
    dependencies = [
        ("parley_oaths", "0008_text_ids"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="away_since",
            field=models.DateTimeField(
                blank=True,
                help_text="When the wait began, if skipped and not playing since.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="earned",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="Secret: Oaths open to their leverage, for good.",
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="holiday_until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.RunPython(forwards, migrations.RunPython.noop),
        migrations.RemoveField("seat", "away"),
        migrations.RemoveField("seat", "deposed_at"),
        migrations.RemoveField("seat", "holiday_counted"),
        migrations.RemoveField("seat", "waited"),
        migrations.RemoveField("story", "repaced"),
        migrations.RemoveField("story", "spared_until"),
        migrations.RemoveField("story", "terms_chosen"),
    ]

"""Appeals become private to their authors and staff, and a block gains its time."""

from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def address_appeals_to_their_authors(apps: Any, schema_editor: Any) -> None:
    for label in ("parley_wars", "parley_oaths"):
        entries = apps.get_model(label, "Entry").objects.using(schema_editor.connection.alias)
        for entry in entries.filter(kind="appealed", seat__isnull=False):
            entry.readers = f",{entry.seat.character_id or -entry.seat_id},"
            if entry.game.appealed_at and entry.at >= entry.game.appealed_at:
                entry.data = {**entry.data, "open": True}
            entry.save(update_fields=["readers", "data"])


class Migration(migrations.Migration):
    dependencies = [
        ("objects", "0001_initial"),
        ("parley_commands", "0005_panel"),
        ("parley_oaths", "0005_panel"),
        ("parley_wars", "0007_panel"),
    ]

    operations = [
        migrations.AddField(
            model_name="block",
            name="at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.CreateModel(
            name="Appeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("player", models.CharField(max_length=120)),
                ("at", models.DateTimeField()),
                ("text", models.TextField()),
                ("answered_by", models.CharField(blank=True, max_length=120)),
                (
                    "answer",
                    models.TextField(blank=True, help_text="Empty while the appeal is open."),
                ),
                (
                    "character",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="objects.objectdb",
                    ),
                ),
            ],
        ),
        migrations.RunPython(address_appeals_to_their_authors, migrations.RunPython.noop),
    ]

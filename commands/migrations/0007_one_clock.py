"""A holiday has no allowance, and the Server notes when it was last up."""

from typing import Any

from django.db import migrations, models
from django.utils import timezone


def forwards(apps: Any, schema_editor: Any) -> None:
    _rows(apps, schema_editor, "Holiday").filter(until__lte=timezone.now()).delete()
    _rows(apps, schema_editor, "Heartbeat").create(pk=1, at=timezone.now())


def erase_holidays(apps: Any, schema_editor: Any) -> None:
    _rows(apps, schema_editor, "Holiday").all().delete()


def _rows(apps: Any, schema_editor: Any, model: str) -> Any:
    return apps.get_model("parley_commands", model).objects.using(schema_editor.connection.alias)


class Migration(migrations.Migration):
    dependencies = [
        ("parley_commands", "0006_appeals"),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.RunPython(forwards, migrations.RunPython.noop),
        migrations.RemoveField("holiday", "began_at"),
        migrations.RemoveField("holiday", "player"),
        migrations.RunPython(migrations.RunPython.noop, erase_holidays),
    ]

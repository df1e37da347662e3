"""The last step: the columns that now hold a text's id become numbers."""

from functools import partial
from typing import Any

from django.db import migrations, models

from parley.core.migrations.removal import erase


def empty_the_unused(apps: Any, schema_editor: Any) -> None:
    """The step before wrote 0 where a column had no text, as it could not yet be null."""
    for change in Migration.operations:
        if (
            isinstance(change, migrations.AlterField)
            and type(change.field) is models.BigIntegerField
        ):
            rows = apps.get_model("parley_oaths", change.model_name).objects
            rows.filter(**{change.name: 0}).update(**{change.name: None})


class Migration(migrations.Migration):
    dependencies = [("parley_oaths", "0007_trace_texts")]

    operations = [
        migrations.RemoveField(
            model_name="entry",
            name="hidden",
        ),
        migrations.RemoveField(
            model_name="entry",
            name="original",
        ),
        migrations.RemoveField(
            model_name="seat",
            name="hidden_names",
        ),
        migrations.AlterField(
            model_name="betrayal",
            name="dictation",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="betrayal",
            name="suggestion",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="conflict",
            name="claim",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="conflict",
            name="objection",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="entry",
            name="text",
            field=models.TextField(blank=True, help_text="What the player wrote."),
        ),
        migrations.AlterField(
            model_name="note",
            name="quote",
            field=models.BigIntegerField(
                blank=True,
                help_text="A text of the record's, of which it shows the start.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="note",
            name="text",
            field=models.BigIntegerField(
                blank=True, help_text="If a player wrote it for the board.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="oath",
            name="aspect",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="oath",
            name="text",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="seat",
            name="claim",
            field=models.BigIntegerField(
                blank=True, help_text="Asserted, and not yet objected to.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="epilogue",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="seat",
            name="name",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="seat",
            name="told",
            field=models.JSONField(
                blank=True, default=list, help_text="Secret: Oaths within reach."
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="description",
            field=models.BigIntegerField(
                blank=True, help_text="Secret: given with the bid.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="kept",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="side",
            name="spoils",
            field=models.BigIntegerField(blank=True, help_text="Secret: their loss.", null=True),
        ),
        migrations.AlterField(
            model_name="story",
            name="premise",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="story",
            name="title",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="wording",
            name="text",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.RunPython(empty_the_unused, partial(erase, "parley_oaths")),
    ]

"""The last step: the columns that now hold a text's id become numbers."""

from functools import partial
from typing import Any

from django.db import migrations, models

from parley.core.migrations.removal import erase
from parley.core.migrations.tracing import empty_the_unused


class Migration(migrations.Migration):
    dependencies = [("parley_oaths", "0007_trace_texts")]

    operations: list[Any] = [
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
    ]
    operations.append(
        migrations.RunPython(
            partial(empty_the_unused, "parley_oaths", operations), partial(erase, "parley_oaths")
        )
    )

"""The last step: the columns that now hold a text's id become numbers."""

from functools import partial
from typing import Any

from django.db import migrations, models

from parley.core.migrations.removal import erase
from parley.core.migrations.tracing import empty_the_unused


class Migration(migrations.Migration):
    dependencies = [("parley_wars", "0009_trace_texts")]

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
            model_name="member",
            name="hidden_names",
        ),
        migrations.RemoveField(
            model_name="side",
            name="title",
        ),
        migrations.RemoveField(
            model_name="token",
            name="hidden",
        ),
        migrations.RemoveField(
            model_name="turn",
            name="facts",
        ),
        migrations.AlterField(
            model_name="asset",
            name="name",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="asset",
            name="text",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="consequence",
            name="text",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="entry",
            name="text",
            field=models.TextField(blank=True, help_text="What the player wrote."),
        ),
        migrations.AlterField(
            model_name="member",
            name="epilogue",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="member",
            name="name",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="side",
            name="first_name",
            field=models.BigIntegerField(
                blank=True, help_text="If its founder has been renamed since.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="name",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="stake",
            name="statement",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="token",
            name="text",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="token",
            name="title",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="turn",
            name="captain",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="turn",
            name="facts_pressed_by",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="turn",
            name="loadout",
            field=models.JSONField(
                blank=True, default=dict, help_text="The stat, and any bonuses."
            ),
        ),
        migrations.AlterField(
            model_name="turn",
            name="pressed_by",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="turn",
            name="statement",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="war",
            name="title",
            field=models.BigIntegerField(blank=True, null=True),
        ),
    ]
    operations.append(
        migrations.RunPython(
            partial(empty_the_unused, "parley_wars", operations), partial(erase, "parley_wars")
        )
    )

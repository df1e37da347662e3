"""The first of three steps to store each text once: the new tables and columns."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("parley_oaths", "0005_panel")]

    operations = [
        migrations.AddField(
            model_name="story",
            name="sample",
            field=models.BooleanField(default=False, help_text="Made by parley_demo, to be read."),
        ),
        migrations.CreateModel(
            name="Text",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        blank=True, help_text="What it names or describes.", max_length=30
                    ),
                ),
                ("words", models.TextField(help_text="If it is hidden, what stands in for them.")),
                ("name_before", models.BigIntegerField(blank=True, null=True)),
                ("name_after", models.BigIntegerField(blank=True, null=True)),
                ("hidden", models.BooleanField(default=False)),
                (
                    "original",
                    models.TextField(blank=True, help_text="Secret: the words that are hidden."),
                ),
                (
                    "moderated_at",
                    models.DateTimeField(blank=True, help_text="Hidden or restored.", null=True),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="entry",
            name="was",
            field=models.TextField(
                blank=True, help_text="What `text` replaced, if the change is shown."
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="sentence",
            field=models.TextField(blank=True, help_text="A template, if it posted itself."),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["game", "kind"], name="parley_oaths_entry_kinds"),
        ),
        migrations.AddField(
            model_name="text",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="parley_oaths.story",
            ),
        ),
        migrations.AddField(
            model_name="text",
            name="seat",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="parley_oaths.seat",
            ),
        ),
        migrations.AddIndex(
            model_name="text",
            index=models.Index(fields=["game", "kind"], name="parley_oaths_text_kinds"),
        ),
    ]

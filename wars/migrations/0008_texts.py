"""The first of three steps to store each text once: the new tables and columns."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("parley_wars", "0007_panel")]

    operations = [
        migrations.AddField(
            model_name="war",
            name="sample",
            field=models.BooleanField(default=False, help_text="Made by parley_demo, to be read."),
        ),
        migrations.CreateModel(
            name="Fact",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("place", models.PositiveIntegerField(help_text="Among the turn's lines.")),
                ("attacking", models.BooleanField(blank=True, null=True)),
                ("text", models.BigIntegerField(blank=True, null=True)),
                (
                    "against",
                    models.BigIntegerField(blank=True, help_text="The victim's name.", null=True),
                ),
                (
                    "namesake",
                    models.BooleanField(default=False, help_text="Someone else has that name too."),
                ),
                (
                    "cancels",
                    models.PositiveIntegerField(
                        blank=True, help_text="A fact's number.", null=True
                    ),
                ),
                (
                    "signed",
                    models.BooleanField(
                        default=False, help_text="By both captains, so it is public."
                    ),
                ),
            ],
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
        migrations.RemoveConstraint(
            model_name="asset",
            name="parley_asset_name",
        ),
        migrations.AddField(
            model_name="entry",
            name="was",
            field=models.TextField(
                blank=True, help_text="What `text` replaced, if the change is shown."
            ),
        ),
        migrations.AddField(
            model_name="side",
            name="given_title",
            field=models.BigIntegerField(
                blank=True, help_text="What its captain has named it.", null=True
            ),
        ),
        migrations.AddField(
            model_name="turn",
            name="gift",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="turn",
            name="item",
            field=models.BigIntegerField(blank=True, null=True),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["game", "kind"], name="parley_wars_entry_kinds"),
        ),
        migrations.AddField(
            model_name="fact",
            name="turn",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="lines",
                to="parley_wars.turn",
            ),
        ),
        migrations.AddField(
            model_name="fact",
            name="victim",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="parley_wars.member",
            ),
        ),
        migrations.AddField(
            model_name="text",
            name="game",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="parley_wars.war",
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
                to="parley_wars.member",
            ),
        ),
        migrations.AddField(
            model_name="text",
            name="sheet",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="parley_wars.sheet",
            ),
        ),
        migrations.AddIndex(
            model_name="text",
            index=models.Index(fields=["game", "kind"], name="parley_wars_text_kinds"),
        ),
        migrations.AddIndex(
            model_name="text",
            index=models.Index(
                condition=models.Q(("moderated_at__isnull", False)),
                fields=["game", "moderated_at"],
                name="parley_wars_moderated",
            ),
        ),
    ]

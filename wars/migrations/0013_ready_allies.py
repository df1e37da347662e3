from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("parley_wars", "0012_contests"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="ready_in",
            field=models.PositiveIntegerField(
                blank=True, help_text="The turn in which they are ready, as an ally.", null=True
            ),
        ),
    ]

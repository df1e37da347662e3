from django.db import migrations, models
from django.db.models import Q


class Migration(migrations.Migration):
    dependencies = [("parley_wars", "0013_ready_allies")]

    operations = [
        migrations.RemoveConstraint("offer", "parley_one_offer"),
        migrations.RemoveConstraint("offer", "parley_one_cashout"),
        migrations.RemoveConstraint("offer", "parley_cashout_has_token"),
        migrations.RenameField("offer", "matter", "kind"),
        migrations.AddConstraint(
            "offer",
            models.UniqueConstraint(
                fields=("game", "kind"), condition=~Q(kind="cashout"), name="parley_one_offer"
            ),
        ),
        migrations.AddConstraint(
            "offer",
            models.UniqueConstraint(
                fields=("member",), condition=Q(kind="cashout"), name="parley_one_cashout"
            ),
        ),
        migrations.AddConstraint(
            "offer",
            models.CheckConstraint(
                condition=Q(
                    Q(kind="cashout", token__isnull=False) | ~Q(kind="cashout") & Q(token=None)
                ),
                name="parley_cashout_has_token",
            ),
        ),
    ]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("parley_oaths", "0009_one_clock")]

    operations = [migrations.RenameField("conflict", "step", "phase")]

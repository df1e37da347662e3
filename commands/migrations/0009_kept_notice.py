from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("parley_commands", "0008_dead_addresses")]

    operations = [migrations.RenameModel(old_name="Aside", new_name="KeptNotice")]

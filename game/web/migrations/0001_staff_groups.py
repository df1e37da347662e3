"""Ready-made groups for the staff desk. They are made once, so an owner's edits last."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.db import migrations

READ = [
    "view_war",
    "view_sheet",
    "view_ledgerline",
    "view_token",
    "view_staffnote",
    "view_story",
    "view_look",
]
GROUPS = {
    "Parley readers": READ,
    "Parley staff": [*READ, "change_war", "change_sheet", "change_link", "change_story"],
    "Parley secrets": [*READ, "see_secrets", "view_secrets"],
}
LABELS = ["parley_wars", "parley_oaths"]


def make_groups(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    # Django itself makes permissions only after the last migration.
    for label in LABELS:
        create_permissions(installed.get_app_config(label), verbosity=0, using=database, apps=apps)
    permissions = apps.get_model("auth", "Permission").objects.using(database)
    groups = apps.get_model("auth", "Group").objects.using(database)
    for name, codenames in GROUPS.items():
        granted = permissions.filter(content_type__app_label__in=LABELS, codename__in=codenames)
        groups.get_or_create(name=name)[0].permissions.add(*granted)


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("parley_wars", "__first__"),
        ("parley_oaths", "__first__"),
    ]

    operations = [migrations.RunPython(make_groups, migrations.RunPython.noop)]

"""What a game's database refers to."""

from django.apps import apps
from django.contrib.auth.models import Group
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from .comparing import assert_none


def test_every_app_keeps_its_name_and_label(pins):
    installed = {app.name: app.label for app in apps.get_app_configs()}
    assert {name: installed.get(name) for name in pins["apps"]} == pins["apps"]


def test_every_group_keeps_its_permissions(pins):
    faults = []
    for name, released in pins["groups"].items():
        granted = Group.objects.filter(name=name).values_list(
            "permissions__content_type__app_label", "permissions__codename"
        )
        lost = set(released) - {f"{label}.{codename}" for label, codename in granted}
        faults += [f"The group {name} lacks {permission}" for permission in sorted(lost)]
    assert_none(faults)


def test_released_migrations_still_load_with_all_that_they_import(pins):
    loaded = {".".join(node) for node in MigrationLoader(connection).disk_migrations}
    assert_none(f"{name} is gone" for name in set(pins["migrations"]) - loaded)

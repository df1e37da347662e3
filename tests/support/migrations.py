"""
Django's `makemigrations`, confined to Parley's apps. Run it with `make migrations`.

Evennia's models differ from its own migrations, so the plain command writes a migration into the
installed Evennia and makes ours depend on it, which breaks every other install.
"""

import os
import sys

import django
from django.core.management.commands import makemigrations

EVENNIA_APPS = {"accounts", "comms", "help", "objects", "scripts", "server", "typeclasses"}


class Command(makemigrations.Command):
    requires_system_checks = ()
    found = False

    def write_migration_files(self, changes, update_previous_migration_paths=None):
        ours = {label: found for label, found in changes.items() if label.startswith("parley_")}
        for migrations in ours.values():
            self.found = True
            for migration in migrations:
                migration.dependencies = [_on_first(needed) for needed in migration.dependencies]
        super().write_migration_files(ours, update_previous_migration_paths)


def _on_first(dependency):
    """Evennia's first migrations are the only ones that every supported release shares."""
    if dependency[0] in EVENNIA_APPS and not hasattr(dependency, "setting"):
        return (dependency[0], "0001_initial")
    return dependency


def main(arguments):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from django.apps import apps
    from django.core.management import call_command

    command = Command()
    if arguments == ["--check"]:
        labels = [app.label for app in apps.get_app_configs() if app.label.startswith("parley_")]
        call_command(command, *labels, dry_run=True, interactive=False)
        return "Models have changed: run `make migrations APP=<label>`." if command.found else 0
    if django.VERSION[:2] != (5, 2):
        return "Write migrations under Django 5.2, so that Evennia 5 can run them."
    call_command(command, *arguments)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

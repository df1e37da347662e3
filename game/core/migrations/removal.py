"""The way back through a migration that can't be undone, which only the app's removal takes."""

from typing import Any

from django.core.management.color import no_style


def erase(label: str, apps: Any, schema_editor: Any) -> None:
    """Delete all the app's rows, which the earlier tables could not hold."""
    tables = [model._meta.db_table for model in apps.get_app_config(label).get_models()]
    for statement in schema_editor.connection.ops.sql_flush(no_style(), tables):
        schema_editor.execute(statement)

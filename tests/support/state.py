"""Everything that Parley has stored."""

from django.apps import apps


def snapshot():
    """Every row of every Parley table, by model. Two snapshots compare with ==."""
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label.startswith("parley_")
    }

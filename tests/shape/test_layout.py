"""The two apps have one shape, and keep to their own jobs. import-linter checks the imports."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from parley.core.apps import games

ROOT = Path(__file__).parents[2]
SHARED = {
    "reads": "status status_after status_of onlooker prompt first_steps document version listing "
    "concerns cutoff excerpt in_full stamp",
    "upkeep": "blocked departed due running",
    "audit": "check counted",
}


def sources(*folders):
    found = [path for folder in folders for path in sorted((ROOT / folder).rglob("*.py"))]
    assert found
    return {str(path.relative_to(ROOT)): path.read_text() for path in found}


def nodes(*folders):
    for name, source in sources(*folders).items():
        yield from ((name, node) for node in ast.walk(ast.parse(source)))


def test_both_games_are_registered():
    assert [(app.label, app.noun) for app in games()] == [
        ("parley_wars", "war"),
        ("parley_oaths", "story"),
    ]


@pytest.mark.parametrize(
    ("module", "name"), [(module, name) for module in SHARED for name in SHARED[module].split()]
)
def test_both_apps_have_the_same_function(module, name):
    def shape(app):
        parameters = inspect.signature(
            getattr(getattr(app.terminal, module), name)
        ).parameters.values()
        # Each app's own state is called after its game.
        return [(p.name.replace(app.noun, "game"), p.kind, p.default) for p in parameters]

    wars, oaths = map(shape, games())
    assert wars == oaths


def test_no_app_spells_a_command():
    spelled = [
        (name, node.value)
        for name, node in nodes("wars", "oaths")
        if isinstance(node, ast.Constant) and re.search(r"\+[a-z]{3}", str(node.value))
    ]
    assert spelled == []


def test_no_import_is_kept_for_its_side_effect():
    """ruff refuses an unused import, so such a one would need an excuse."""
    excused = [
        name
        for name, source in sources("game", "commands", "wars", "oaths").items()
        if re.search("noqa.*F401", source)
    ]
    assert excused == []


def test_a_service_changes_rows_only_through_its_unit_of_work():
    writes = {"save", "delete", "update", "create", "bulk_create", "bulk_update", "get_or_create"}
    calls = {
        ast.unparse(node.func)
        for _, node in nodes("wars/services", "oaths/services")
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in writes
    }
    assert calls == {"WarState.create", "StoryState.create"}


def test_every_workaround_names_the_versions_that_need_it():
    for name, source in sources("game/workarounds").items():
        faults = re.findall(r"(?m)(?:^# .*\n)+\n", source) or [ast.get_docstring(ast.parse(source))]
        assert name.endswith("__init__.py") or all(re.search(r"Evennia \d", f) for f in faults), (
            name
        )

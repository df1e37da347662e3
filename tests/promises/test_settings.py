"""The `PARLEY_` settings, and the ids by which a host silences a check."""

import re
from ast import literal_eval
from pathlib import Path

import pytest
from django.apps import apps
from django.core.checks import run_checks

from .comparing import assert_none

REFERENCE = Path(__file__).parents[2] / "docs/settings.md"
#: Removed or changed on purpose. The changelog gives the step for each.
BROKEN = ("PARLEY_AWAY_DAYS", "PARLEY_END_ALONE_TIMES", "PARLEY_WAR_TERMS")


def faults():
    return [message for message in run_checks() if message.id.startswith("parley.")]


@pytest.fixture
def defaults(pins):
    changelog = REFERENCE.with_name("changelog.md").read_text(encoding="utf-8")
    assert [name for name in BROKEN if name not in changelog] == []
    return {name: default for name, default in pins["settings"].items() if name not in BROKEN}


def test_every_setting_keeps_its_default(defaults):
    """The page is written from the code, and tests/docs fails if it is stale."""
    listed = dict(re.findall(r"`(PARLEY_\w+)` *\| *`(.+?)`", REFERENCE.read_text(encoding="utf-8")))
    assert_none(
        f"{name} was {default}, and {REFERENCE.name} gives {listed.get(name, 'no such setting')}"
        for name, default in defaults.items()
        if name not in listed or literal_eval(listed[name]) != literal_eval(default)
    )


def test_every_setting_is_known_and_takes_its_old_default(defaults, settings):
    for name, default in defaults.items():
        setattr(settings, name, literal_eval(default))
    assert_none(f"{message.id} {message.msg}" for message in faults())


@pytest.mark.parametrize(
    ("check", "name", "value"),
    [
        ("parley.E001", "PARLEY_FOCUS_CAP", "ten"),
        ("parley.E002", "PARLEY_STAT_MAX", 4),
        ("parley.E004", "PARLEY_COMMAND_NAMES", {"+shet": "+card"}),
        ("parley.E005", "PARLEY_COMMAND_NAMES", {"+sheet": "+focus"}),
        ("parley.E006", "PARLEY_VERBS", {"+war/odds": "builtins.dict"}),
        ("parley.W001", "PARLEY_FOCUS_CAPP", 12),
    ],
)
def test_a_wrong_setting_keeps_its_check_id(settings, check, name, value):
    setattr(settings, name, value)
    assert {message.id for message in faults()} == {check}


def test_a_missing_app_keeps_its_check_id(monkeypatch):
    installed = apps.is_installed
    monkeypatch.setattr(apps, "is_installed", lambda name: name != "oaths" and installed(name))
    assert {message.id for message in faults()} == {"parley.E003"}

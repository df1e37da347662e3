"""The system checks name each fault, and never fail themselves."""

from types import SimpleNamespace

import evennia
import pytest
from django.apps import apps
from django.core import checks as django_checks
from django.db.migrations.recorder import MigrationRecorder

from parley.commands.apps import _start_in_server
from parley.commands.dispatch.verb import GameVerb
from parley.commands.server import checks, startup
from parley.commands.verbs import Verb, standard
from parley.core.settings.checks import declared


def faults(*which):
    found = (message for check in which for message in check())
    return [f"{message.id} {message.msg} {message.hint or ''}" for message in found]


def setting_faults():
    return faults(checks.check_settings, checks.check_installation)


def one_argument(character):
    pass


def more_with_defaults(attempt, random, more=None):
    pass


async def awaitable(character):
    pass


class Idle(Verb):
    """It has help, and does nothing."""


class Unexplained(Verb):
    def run(self):
        pass


class OfNoGame(GameVerb):
    """It applies to no kind of game."""

    def run(self):
        pass


def test_the_checks_are_registered_and_the_defaults_pass():
    assert set(checks.CHECKS) <= set(django_checks.registry.registry.get_checks())
    assert setting_faults() == []


@pytest.mark.parametrize(
    "value", [object(), -1, 1.5, "two words", b"x", [[]], {1: []}, {"low": None}, {None}, len]
)
def test_nonsense_in_every_setting_is_named_once(settings, value):
    for name in declared():
        setattr(settings, name, value)
    assert [line.split()[:2] for line in setting_faults()] == [
        ["parley.E001", n] for n in declared()
    ]


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("FOCUS_CAP", True, "E001 PARLEY_FOCUS_CAP must be a whole number"),
        ("FOCUS_CAPP", 12, "W001 Parley has no setting PARLEY_FOCUS_CAPP. Did you mean"),
        ("STAT_MAX", 4, "E002 PARLEY_STAT_MAX (4) must be at least PARLEY_STAT_START (5)"),
        ("STAT_START", 6, "E002 PARLEY_STAT_TOTAL (20) must be at least 4 times PARLEY_STAT_START"),
        ("BONUS", 4, "E002 PARLEY_BONUS_MAX (3) must be at least PARLEY_BONUS (4)"),
        ("STORY_MIN_PLAYERS", 21, "E002 PARLEY_STORY_MAX_PLAYERS (20) must be at least"),
        ("ASPECT_CARDS", 6, "E002 PARLEY_ASPECT_CARDS (6) must be at least PARLEY_LEVERAGE_CARDS"),
        ("SHEET", "nowhere.sheet", "E001 PARLEY_SHEET can't be imported (ModuleNotFoundError"),
        ("SHEET", "math.pi", "must name a plain function that takes (character)"),
        ("SHEET", f"{__name__}.awaitable", "must name a plain function"),
        ("RESOLVER", f"{__name__}.one_argument", "that takes (attempt, random)"),
        ("PLAYER_OF", f"{__name__}.more_with_defaults", "that takes (character)"),
        ("COMMAND_NAMES", {"+shet": "+card"}, "not one of Parley's commands. Did you mean +sheet?"),
        ("COMMAND_NAMES", {"+sheet": "@focus"}, "E005 PARLEY_COMMAND_NAMES gives +sheet the name"),
        ("COMMAND_NAMES", {"+war": "+story", "+story": "+tale"}, "gives +war the name +story"),
        ("VERBS", {"+wars/odds": f"{__name__}.Idle"}, "E004 PARLEY_VERBS names +wars"),
        ("VERBS", {"+war/odds": "nowhere.Odds"}, "nowhere.Odds, for +war/odds, can't be imported"),
        ("VERBS", {"+war/odds": "builtins.dict"}, "must be a subclass of parley.commands.verbs"),
        ("VERBS", {"+war/odds": f"{__name__}.Idle"}, "must have a method run"),
        ("VERBS", {"+war/odds": f"{__name__}.Unexplained"}, "must have a docstring"),
        ("VERBS", {"+war/odds": f"{__name__}.OfNoGame"}, "must derive from Verb itself"),
    ],
)
def test_one_fault_gets_one_message(settings, name, value, expected):
    setattr(settings, f"PARLEY_{name}", value)
    (found,) = setting_faults()
    assert expected in found


def test_a_hook_may_have_further_parameters_with_defaults(settings):
    settings.PARLEY_RESOLVER = f"{__name__}.more_with_defaults"
    assert setting_faults() == []


def test_a_hosts_code_is_not_imported_before_evennia_is_ready(settings, monkeypatch):
    settings.PARLEY_SHEET = "nowhere.sheet"
    monkeypatch.setattr(evennia, "Command", None)
    assert setting_faults() == []


def test_a_missing_app_is_named(monkeypatch):
    monkeypatch.setattr(apps, "is_installed", lambda name: name != "oaths")
    (found,) = setting_faults()
    assert 'E003 INSTALLED_APPS lacks "oaths"' in found


def test_there_is_no_standard_class_for_an_unknown_verb():
    with pytest.raises(LookupError, match=r"no verb \+war/begn"):
        standard("+war/begn")


def test_the_server_logs_faults_that_are_not_silenced(settings, logged):
    settings.PARLEY_FOCUS_CAP, settings.PARLEY_FOCUS_CAPP = "ten", 10
    settings.SILENCED_SYSTEM_CHECKS = ["parley.W001"]
    checks.log_faults()
    assert "(parley.E001) PARLEY_FOCUS_CAP must be" in logged()
    assert "W001" not in logged()


def test_a_server_that_was_not_migrated_leaves_the_hosts_lines_alone(db, monkeypatch, logged):
    assert not checks.unmigrated()
    MigrationRecorder.Migration.objects.filter(app="parley_wars").latest("name").delete()
    monkeypatch.setattr(evennia, "EVENNIA_SERVER_SERVICE", SimpleNamespace(running=True))
    monkeypatch.setattr(startup, "install", lambda: pytest.fail("Parley hooked in."))
    _start_in_server()
    assert "Run evennia migrate" in logged()

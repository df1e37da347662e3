"""The `parley` program and the management commands. test_upgrade.py sees them succeed."""

import re
import sys
from importlib.metadata import entry_points, version

import pytest
from django.core.management import get_commands, load_command_class

from .comparing import assert_none


@pytest.fixture
def parley(monkeypatch, capfd, tmp_path):
    """Runs the installed program in this process, in an empty folder. Gives its code and output."""
    (program,) = entry_points(group="console_scripts", name="parley")
    monkeypatch.chdir(tmp_path)

    def parley(*arguments):
        monkeypatch.setattr(sys, "argv", ["parley", *arguments])
        try:
            code = program.load()()
        except SystemExit as stop:
            code = stop.code
        return code or 0, "".join(capfd.readouterr())

    return parley


def test_every_command_keeps_its_flags(pins, parley):
    faults = []
    for command, flags in pins["launcher"].items():
        code, usage = parley(command, "--help")
        lost = set(flags) - set(re.findall(r"--[\w-]+", usage))
        if code or lost:
            faults.append(f"parley {command} " + ("is gone" if code else f"has no {min(lost)}"))
    assert_none(faults)


def test_the_version_is_printed(parley):
    code, output = parley("--version")
    assert code == 0
    assert version("evennia-parley") in output


@pytest.mark.parametrize(
    "line", ["status", "stop", "reload", "audit", "backup F", "restore nowhere"]
)
def test_a_failure_exits_1(parley, line):
    code, output = parley(*line.split(), "--dir", "nowhere")
    assert code == 1, output
    assert "nowhere" in output


@pytest.mark.parametrize("line", ["nonsense", "status --nonsense", "backup"])
def test_a_mistyped_line_exits_2(parley, line):
    code, output = parley(*line.split())
    assert code == 2, output


def test_every_management_command_keeps_its_options(pins):
    assert_none(f"{name} is gone" for name in pins["management"].keys() - get_commands().keys())
    for name, defaults in pins["management"].items():
        parser = load_command_class(get_commands()[name], name).create_parser("evennia", name)
        unasked = parser.parse_args([])
        for option, default in defaults.items():
            assert getattr(unasked, option, None) == default, f"{name} --{option}"
            assert getattr(parser.parse_args([f"--{option}", "7"]), option) == 7

"""
Parley as others install it: built, put in a new environment, and run far from this checkout.

These tests download Evennia and Parley's other dependencies with pip.
"""

import functools
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support.host import HostGame
from tests.support.live import Installation, LiveGame
from tests.support.scripts import fetch, play_a_conflict, play_a_war

pytestmark = [pytest.mark.live, pytest.mark.own_database]

CHECKOUT = Path(__file__).parents[2]
INSTALLED_AS = {"game": "parley", "commands": "parley/commands", "wars": "wars", "oaths": "oaths"}
LEFT_BY_RUNNING = shutil.ignore_patterns(
    "__pycache__", ".*", "logs", "*.db3*", "*.pid", "listen.json", "secret_settings.py"
)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the source as it stands, committed or not."""
    copy = tmp_path_factory.mktemp("source")
    for folder in INSTALLED_AS:
        shutil.copytree(CHECKOUT / folder, copy / folder, ignore=LEFT_BY_RUNNING)
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / file, copy)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Source"]):
        run("git", *step, cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    """Built from the source distribution, so that both are known to be whole."""
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", dist, cwd=source)
    return next(dist.glob("*.whl"))


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Installs a requirement in place of any earlier Parley, and returns the bin folder."""
    home = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", home, cwd=home)
    pip = (home / "bin/python", "-m", "pip")

    @functools.lru_cache(maxsize=1)
    def install(requirement):
        run(*pip, "uninstall", "--yes", "evennia-parley", cwd=home)
        run(*pip, "install", requirement, f"evennia=={version('evennia')}", cwd=home)
        return home / "bin"

    yield install
    shutil.rmtree(home)


def test_the_wheel_holds_every_file_and_no_others(source, wheel):
    expected = {
        f"{name}/{file.relative_to(source / folder)}"
        for folder, name in INSTALLED_AS.items()
        for file in (source / folder).rglob("*")
        if file.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_the_wheel_starts_from_nothing_and_plays_a_war(install, wheel):
    with Installation(programs=install(wheel)) as game:
        game.parley("start", "--port", game.port)
        assert play_a_war(game)["title"] == "The Salt Road"
        for page in ("/", "/webclient/", "/wars/1/"):
            for asset in re.findall(r'"(/static/[^"]+\.(?:css|js))"', fetch(game.url + page)):
                assert fetch(game.url + asset)
        game.parley("audit")
        game.parley("stop")
        assert "Traceback" not in game.log_text()


def test_the_wheel_drops_into_a_stock_evennia_game(install, wheel):
    with HostGame(programs=install(wheel), migrate=True, quick_import=False) as game:
        assert play_a_war(game)["title"] == "The Salt Road"
        assert play_a_conflict(game)["title"] == "The Regency"
        assert "The Salt Road" in fetch(f"{game.url}/wars/")
        game.evennia("parley_audit")
        assert "Traceback" not in game.log_text()


def test_an_install_from_a_git_url_plays_a_war(install, source):
    with LiveGame(programs=install(f"git+{source.as_uri()}"), sqlite=True) as game:
        assert play_a_war(game)["title"] == "The Salt Road"
        assert "Traceback" not in game.log_text()

"""Fixtures that build Parley's wheel, and install it with pip in a new environment."""

import functools
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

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

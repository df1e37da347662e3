"""Each test runs once for each folder in releases/."""

import tomllib

import pytest

from parley.commands.cmdsets import OathCmdSet, WarCmdSet

from .sample import RELEASES


@pytest.fixture(
    scope="session",
    params=sorted(path for path in RELEASES.iterdir() if path.is_dir()),
    ids=lambda path: path.name,
)
def release(request):
    return request.param


@pytest.fixture(scope="session")
def pins(release):
    return tomllib.loads((release / "pins.toml").read_text(encoding="utf-8"))


@pytest.fixture
def host(settings, monkeypatch, request):
    """Gives a dotted path to a host's function or class. Set it before casting anyone."""

    def path_of(code):
        name = f"host_{id(code)}"
        monkeypatch.setattr(request.module, name, code, raising=False)
        return f"{request.module.__name__}.{name}"

    yield path_of
    # A cmdset takes up the host's verbs when it is built, for every character at once.
    settings.PARLEY_VERBS = {}
    WarCmdSet(), OathCmdSet()

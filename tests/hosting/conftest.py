import importlib.util
import sys

import pytest

from tests.reliability.positions import Company
from tests.support.packaging import install, source, wheel  # noqa: F401

from . import guide


@pytest.fixture
def company(cast, clock):
    """Make its players after changing a setting, since a cmdset reads those when it is built."""
    return Company(cast, clock)


@pytest.fixture
def follow(settings, monkeypatch):
    """Does what one section of the guide says. Returns the module that it had us write."""

    def follow(heading):
        module = None
        for file, code in guide.examples(heading):
            if file == guide.SETTINGS:
                exec(code, {}, chosen := {})
                for name, value in chosen.items():
                    setattr(settings, name, value)
            else:
                name = file.removesuffix(".py").replace("/", ".")
                module = importlib.util.module_from_spec(
                    importlib.util.spec_from_loader(name, None)
                )
                monkeypatch.setitem(sys.modules, name, module)
                exec(code, vars(module))
        return module

    return follow

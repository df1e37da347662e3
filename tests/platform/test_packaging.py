"""
Parley as others install it: built, put in a new environment, and run far from this checkout.

These tests download Evennia and Parley's other dependencies with pip.
"""

import re
import zipfile

import pytest

from tests.support.live import Installation, LiveGame
from tests.support.packaging import INSTALLED_AS
from tests.support.scripts import fetch, play_a_war

pytestmark = [pytest.mark.live, pytest.mark.own_database]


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
            for asset in re.findall(r'"(/static/[^"]+)"', fetch(game.url + page)):
                assert fetch(game.url + asset)
        game.parley("audit")
        game.parley("stop")
        assert "Traceback" not in game.log_text()


def test_an_install_from_a_git_url_plays_a_war(install, source):
    with LiveGame(programs=install(f"git+{source.as_uri()}"), sqlite=True) as game:
        assert play_a_war(game)["title"] == "The Salt Road"
        assert "Traceback" not in game.log_text()

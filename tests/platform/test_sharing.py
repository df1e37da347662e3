"""More connections to one character than Evennia can list."""

import pytest

from tests.support.players import PASSWORD

pytestmark = [pytest.mark.live, pytest.mark.also_postgres]


def test_the_newest_connection_always_plays_and_the_idlest_is_told(live_game):
    rival = live_game.player("Tomas")
    busy, others = live_game.player("Mira"), []
    for _ in range(18):
        busy.cmd("look")
        others.append(live_game.connect())
        assert "You become Mira" in others[-1].cmd(f"connect Mira {PASSWORD}")

    assert "Type ic Mira" in " ".join(others[0].sync().split())
    rival.cmd("+war/begin Mira = The Salt Road")
    assert "The Salt Road" in others[-1].sync()
    assert "The Salt Road" in busy.sync()
    assert "The Salt Road" not in others[0].sync()

    assert "You become Mira" in others[0].cmd("ic Mira")
    assert "The Salt Road" in others[0].cmd("+war")
    assert "Traceback" not in live_game.log_text()

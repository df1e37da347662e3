"""One war and one conflict on a real server: all of `make test` that leaves the test process."""

import pytest

from tests.support.scripts import play_a_conflict, play_a_war

pytestmark = [
    pytest.mark.live,
    pytest.mark.smoke,
    pytest.mark.also_evennia5,
    pytest.mark.also_postgres,
]


def test_a_war_and_a_conflict_over_telnet(live_game):
    assert play_a_war(live_game)["title"] == "The Salt Road"
    assert play_a_conflict(live_game)["title"] == "The Regency"
    assert "Traceback" not in live_game.log_text()

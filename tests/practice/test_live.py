"""Practice on real servers, over telnet."""

import pytest

from tests.support.host import HostGame

from .learner import follow, transcript

HOOKS = """
PARLEY_SHEET = "wars.traits.sheet"
PARLEY_RESOLVER = "builtins.print"
"""


@pytest.mark.live
def test_both_practices_in_a_host_game_with_its_own_sheet_and_roll():
    with HostGame(HOOKS) as game:
        mira = game.player("Mira")
        assert "The war ends" in transcript(follow(mira.cmd, mira.cmd("+war/practice")))
        assert "Mira fulfils" in transcript(follow(mira.cmd, mira.cmd("+story/practice")))
        assert "Traceback" not in game.log_text()

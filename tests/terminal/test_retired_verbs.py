"""A draft whose verb the game has lost doesn't trap its writer."""

import pytest

from parley.commands.models import Draft
from parley.commands.verbs import standard
from tests.wars.scene import flat


class Boast(standard("+war/appeal")):
    """Boast."""


@pytest.fixture(params=["a host's verb", "a whole command"])
def mira(request, war, settings):
    """She is in the editor, with a line written for something that is gone."""
    settings.PARLEY_VERBS = {"+war/boast": f"{__name__}.Boast"}
    assert "You are in the editor" in war.to("opening").mira.do("+war/boast")
    war.mira.do("I am unbeaten.")
    settings.PARLEY_VERBS = {}
    if request.param == "a whole command":
        Draft.objects.update(command="+siege")
    return war.mira


@pytest.mark.parametrize("line", [":q", ":wq", ":show", ":del"])
def test_any_key_leaves_the_editor_and_keeps_the_text(mira, line):
    reply = flat(mira.do(line))
    assert "This game no longer has" in reply
    assert "your draft is kept" in reply
    assert "You say" in mira.do("say free")
    shown = flat(mira.do("+war/draft"))
    assert "I am unbeaten." in shown
    assert "can't be sent" in shown
    assert "thrown away" in mira.do("+war/draft/drop")


def test_it_can_be_thrown_away_at_once(mira):
    assert "You have left the editor" in mira.do(":q!")
    assert not Draft.objects.exists()


def test_a_last_line_of_prose_is_kept_and_not_run(mira):
    assert "You say" not in mira.do("say what you like.")
    assert Draft.objects.get(open=False).text == "I am unbeaten.\nsay what you like."
    assert "The Salt Road" in mira.do("+war")


def test_a_login_closes_it(mira):
    mira.logout()
    assert "your draft is kept" in flat(mira.login())
    assert "You say" in mira.do("say free")


def test_a_practice_goes_on_beside_it(mira):
    mira.do(":q")
    mira.do("+war/practice")
    assert "Practice complete" in mira.do("+war/practice/stop")
    assert Draft.objects.count() == 1

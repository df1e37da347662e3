"""Both practices, played by what the panel offers."""

import re

import pytest

from tests.wars.scene import steps

from .panels import commands, latest, read, subscribe


@pytest.mark.parametrize("start", ["+war/practice", "+story/practice", "+story/practice first"])
def test_the_panel_leads_through_a_practice_as_the_terminal_does(cast, start):
    mira = cast("Mira")
    subscribe(mira)
    reply, seen = mira.do(start), []
    while "Practice complete" not in reply:
        (game,) = latest(mira)["wars"] + latest(mira)["stories"]
        seen.append(game)
        assert game["practice"]
        assert commands(game)[0] == steps(reply)[0]
        assert len(seen) < 60
        reply = mira.do(commands(game)[0].replace("...", f"I make my move, number {len(seen)}."))
    assert any(game["moves" if start == "+war/practice" else "bidding"] for game in seen)
    assert latest(mira)["wars"] == latest(mira)["stories"] == []
    assert latest(mira)["focus"]["balance"] == 10
    plural = "wars" if start == "+war/practice" else "stories"
    last = read(mira, "card", game=plural, number=game["number"])["card"]
    assert last["result"]
    assert last["passage"]
    assert all(card["coach"] for card in (*seen[:3], last))
    coached = " ".join(lesson for card in (*seen, last) for lesson in card["coach"])
    assert not re.search(r"[+#=]|Next:|dots|yourfacts", coached)


def test_a_practice_stands_beside_a_real_war_with_its_own_focus(scene):
    subscribe(scene.to("spending").mira)
    scene.mira.do("+war/act yourscore = Onward.")
    scene.mira.do("+war/practice")
    real, practice = latest(scene.mira)["wars"]
    assert (real["me"]["focus"], real["practice"], practice["current"]) == (9, False, True)
    assert commands(real)[0] == "+war/act/1 yourfacts = ..."
    scene.mira.do("+war/practice/stop")
    (real,) = latest(scene.mira)["wars"]
    assert commands(real)[0] == "+war/act yourfacts = ..."

"""The panel's message holds the whole of what a step signs, and each new step can be sent."""

import pytest

from tests.web import showcase

from . import moments
from .panels import latest, messages, offered, subscribe, war


@pytest.mark.parametrize("reach", moments.SIGNATURES + moments.REMEDIES)
def test_a_step_holds_all_that_it_signs_and_can_be_sent(scene, clock, reach):
    moment = reach(scene, clock)
    subscribe(moment.player)
    step = offered(moment.player, moment.move)
    assert step["signs"] == (reach in moments.SIGNATURES)
    assert [text for text in moment.texts if text not in step["about"]] == []
    moment.player.do(step["command"].replace("...", "So be it."))
    assert moment.taken()


def test_a_players_line_is_never_marked_as_a_heading(scene, clock):
    subscribe(moments.contract(scene, clock).player)
    step = offered(scene.tomas, "agree")
    lines = step["about"].split("\n")
    assert lines.count("The terms:") == 3
    headings = [lines[at] for at in step["headings"]]
    assert headings == ["The conflict:", "The conditions:", "The terms:"]
    assert lines[step["headings"][-1] + 1] == "The war ends after 4 turns."


def test_only_captains_get_drafted_terms_and_a_captains_steps(scene, clock):
    moments.amendment(scene, clock)
    subscribe(scene.mira, scene.oren)
    assert war(scene.mira)["drafted_terms"] == "The war ends after 6 turns."
    assert [step["command"] for step in war(scene.mira)["more_steps"]] == [
        "+war/terms",
        "+war/terms <terms>",
        "+war/name <name>",
        "+war/invite <player>",
        "+war/dismiss <player>",
    ]
    assert (war(scene.oren)["drafted_terms"], war(scene.oren)["more_steps"]) == (None, [])


def test_a_stand_in_is_marked_and_is_offered_no_amendment(scene, clock):
    moments.claim(scene, clock).player.do("+war/claim")
    subscribe(scene.sela)
    assert [side["stand_in"] for side in war(scene.sela)["sides"]] == [False, True]
    assert war(scene.sela)["more_steps"] == war(scene.sela)["texts"] == []


@pytest.mark.parametrize("line", ["+war/watch 1", "+war/join 1 with Tomas"])
def test_an_outsiders_panel_loses_a_war_that_turns_private(scene, line):
    showcase.play(scene, showcase.TERMS)
    subscribe(scene.sela, scene.oren)
    scene.sela.do(line)
    assert war(scene.sela)["title"] == "The Salt Road"
    scene.mira.do("+war/terms readers=members")
    scene.both("+war/agree")
    scene.mira.do("+war/dismiss Oren")
    assert latest(scene.sela)["wars"] == latest(scene.oren)["wars"] == []
    before = messages(scene.sela), messages(scene.oren)
    scene.to("spending")
    assert (messages(scene.sela), messages(scene.oren)) == before


def test_someone_queued_for_a_war_that_has_not_begun_gets_nothing_of_it(scene):
    subscribe(scene.to("drafting").oren)
    assert "You are queued" in scene.oren.do("+war/join 1 with Mira")
    scene.mira.do("+war/conflict = The tolls.")
    subscribe(scene.oren)
    assert [message["wars"] for message in messages(scene.oren)] == [[], []]

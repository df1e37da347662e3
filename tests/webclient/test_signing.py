"""The panel's message holds the whole of what a step signs, and each new step can be sent."""

import pytest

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


@pytest.mark.parametrize("reach", moments.PROPOSALS)
def test_a_rivals_offer_is_apart_from_the_steps_and_only_for_the_captain(scene, clock, reach):
    moment = reach(scene, clock)
    subscribe(scene.mira, scene.tomas, scene.sela)
    card = war(scene.tomas)
    (proposal,) = card["proposals"]
    assert [step["move"] for step in proposal["steps"]] == [moment.move, "deny"]
    assert moment.move not in [step["move"] for step in card["steps"]]
    assert war(scene.mira)["proposals"] == war(scene.sela)["proposals"] == []


def test_the_clock_is_for_members_while_it_runs(scene):
    zed = scene.cast("Zed")
    subscribe(scene.to("drafting").mira, zed)
    assert war(scene.mira)["clock"] is None
    scene.to("declared")
    zed.do("+war/watch 1")
    assert war(scene.mira)["clock"].startswith("Tomas has the move. The wait ends at ")
    assert war(zed)["clock"] is None
    scene.both("+war/pause")
    assert war(scene.mira)["clock"] is None


def test_a_players_line_is_never_marked_as_a_heading(scene, clock):
    subscribe(moments.contract(scene, clock).player)
    step = offered(scene.tomas, "agree")
    lines = step["about"].split("\n")
    assert lines.count("The terms:") == 3
    headings = [lines[at] for at in step["headings"]]
    assert headings == [
        "The conflict:",
        "The conditions:",
        "The terms:",
        "The ending will announce:",
    ]
    assert lines[step["headings"][2] + 1].startswith("Standard: 4 turns")


def test_only_captains_get_drafted_terms_and_a_captains_steps(scene, clock):
    moments.amendment(scene, clock)
    subscribe(scene.mira, scene.oren)
    assert "The war ends after 6 turns." in war(scene.mira)["drafted_terms"]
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
    assert [step["move"] for step in war(scene.sela)["more_steps"]] == ["terms", "name", "invite"]
    assert war(scene.sela)["texts"] == []


def test_a_dismissed_members_panel_loses_a_private_war(scene):
    subscribe(scene.under("standard, readers=members").oren)
    assert war(scene.oren)["title"] == "The Salt Road"
    scene.mira.do("+war/dismiss Oren")
    assert latest(scene.oren)["wars"] == []
    before = messages(scene.oren)
    scene.to("spending")
    assert messages(scene.oren) == before


def test_only_the_invited_get_anything_of_a_war_that_has_not_begun(scene):
    subscribe(scene.to("drafting").oren, scene.sela)
    scene.mira.do("+war/conflict = The tolls.")
    scene.mira.do("+war/invite Oren")
    scene.sela.do("+war/join 1 with Mira")
    subscribe(scene.oren, scene.sela)
    assert "The tolls." in offered(scene.oren, "join")["about"]
    assert [message["wars"] for message in messages(scene.sela)] == [[], []]

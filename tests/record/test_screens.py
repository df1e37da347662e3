"""Screens that say what happened, and prompts that help."""

import re

import pytest

from parley.commands.output.spelling import commands
from tests.oaths.stories import Story
from tests.wars.scene import flat, steps

HEADINGS = "Mira's score Mira's facts Tomas's facts Tomas's score"


def test_each_side_keeps_its_columns_and_the_acting_captain_is_named(war):
    war.to("opening").tomas.do("+war/captain Sela")
    war.mira.do("+war/lowrisk force = Go.")
    assert HEADINGS in flat(war.sela.do("+war/ok"))
    for line in ("+war/ready", "+war/continue"):
        war.mira.do(line)
        reply = flat(war.sela.do(line))
    assert "Turn 2 opens. Tomas's side attacks, under Sela." in reply
    assert "Turn 2, Sela attacks" in war.oren.do("+war")
    war.sela.do("+war/lowrisk force = Go.")
    war.dice.load([(18, 1)] * 4)
    assert f"{HEADINGS} none none none o o o o" in flat(war.mira.do("+war/ok"))


def test_no_prompt_leads_with_a_move_that_hurts_or_undoes_a_ready(war):
    reply = war.to("spending").sela.do("+war")
    assert steps(reply) == ["+war/act yourfacts = ...", "+war/ready"]
    assert "+war/act yourfacts fails 1-1" in flat(reply)
    assert "+war/act yourscore succeeds 1-2" in flat(reply)
    assert not [step for step in steps(war.mira.do("+war/ready")) if "/act" in step]
    assert steps(war.oren.do("+war")) == []


def test_with_only_harmful_acts_left_none_comes_first(war):
    war.to("declared").dice.load([(18, 1)] * 4)
    war.tomas.do("+war/ok")
    reply = war.sela.do("+war")
    assert (steps(reply), "+war/act theirfacts" in reply) == (["+war/ready"], True)


def test_a_prompt_is_pushed_only_when_the_choices_change(war, clock):
    war.to("declared").dice.load([(18, 6)] * 4)
    war.tomas.do("+war/ok")
    assert steps(war.oren.heard())
    war.tomas.heard()
    war.mira.do("+war/name The Fleet")
    assert not steps(war.oren.heard() + war.tomas.heard())
    war.mira.do("+war/act yourscore = She presses.")
    assert not steps(war.oren.heard())
    assert any(step.startswith("+war/ready #") for step in steps(war.tomas.heard()))
    war.oren.do("+war/nudge")
    assert steps(war.tomas.heard())


def test_the_digest_leaves_out_what_they_saw_live(war, clock):
    war.to("spending").oren.logout()
    clock.advance(minutes=1)
    war.mira.do("+war/pose Missed.")
    clock.advance(minutes=1)
    assert "Missed." in war.oren.login()
    war.mira.do("+war/pose Seen.")
    war.oren.logout()
    war.mira.do("+war/pose Later.")
    digest = war.oren.login() + war.oren.do("+war/catchup")
    assert ["Missed." in digest, "Seen." in digest, "Later." in digest] == [True, False, True]
    assert "attacks" not in digest


def test_a_new_name_shows_at_once_and_the_record_says_so(war, cast, client):
    story = Story(cast)
    war.to("opening").tomas.logout()
    tag = client.get("/wars/1.json")["ETag"]
    war.tomas.character.key = "Thomas"
    story.bram.character.key = "Brom"
    assert "Tomas is now called Thomas." in war.mira.heard()
    assert "Tomas" not in war.mira.do("+war") + war.mira.do("+war/who")
    record = client.get("/wars/1.json")
    assert record["ETag"] != tag
    assert [record.json()["sides"][1][key] for key in ("name", "captain")] == ["Tomas", "Thomas"]
    assert "Bram" not in story.ilse.do("+story")


def test_what_was_granted_or_given_while_offline_is_told_once(cast):
    mira, tomas, vera = cast("Mira", online=False), cast("Tomas"), cast("Vera", staff=True)
    vera.do("+focus/grant Mira = 2 For the ballad.")
    tomas.do("+token/write Barges")
    tomas.do("+token/give 1 = Mira")
    told = flat(mira.login())
    assert "Vera (staff) changes Mira's Focus by +2, to 12. For the ballad." in told
    assert "Tomas gives you token 1." in told
    vera.do("+focus/grant Mira = 1 Again.")
    mira.logout()
    assert "While you were away" not in mira.login()


def test_a_withdrawn_conflict_is_not_counted_towards_the_length(cast):
    story = Story(cast)
    story.ilse.do("+story/length 12")
    story.open()
    story.ilse.do("+conflict/withdraw")
    story.open(resister=story.cato)
    assert "it is conflict 1 of 12." in story.cato.do("+conflict")


@pytest.mark.parametrize(("command", "other"), [("+war", "/nullify"), ("+story", "/unseat")])
def test_help_shows_a_dozen_verbs_and_where_the_rest_are(cast, command, other):
    mira = cast("Mira")
    for line in (f"help {command}", f"{command}/help"):
        reply = mira.do(line)
        firsts = re.findall(r"^ +/(\w+)", reply, re.MULTILINE)
        assert len(firsts) == 12
        assert set(firsts) <= commands()[command].built_in.keys()
        assert other not in reply
        assert f"help {command}/all" in reply
    assert other in mira.do(f"help {command}/all")
    assert other in mira.do(f"{command}/help all")
    assert f"Usage:   {command}{other}" in mira.do(f"help {command}{other}")

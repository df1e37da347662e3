"""What the terminal leaves out, and what it puts forward."""

import re

import pytest

from tests.oaths.stories import Story
from tests.wars.scene import flat, offered, refused, steps
from tests.webclient import panels

#: The attackers get one fact and the defenders three, or the other way round.
BEHIND, AHEAD = [(11, 6), *[(2, 6)] * 3], [(2, 6), *[(11, 6)] * 3]


def rolled(war, dice):
    war.dice.load(dice)
    return war.to("spending")


def test_the_choices_are_rows_at_the_roll_and_not_again(war):
    war.dice.load(BEHIND)
    war.to("declared").mira.heard()
    war.tomas.do("+war/ok")
    roll = flat(war.mira.heard())
    assert "as it stands fails 0-0 +war/act yourscore fails 1-0 +war/act yourfacts succeeds" in roll
    assert roll.count("Mira's facts") == 1
    war.tomas.do("+war/ready")
    told, note, step = war.mira.heard().splitlines()
    assert (told, note) == (
        "[War 1] Tomas is ready.",
        "Your move: as it stands, your attack fails.",
    )
    assert re.fullmatch(r"Next: \+war/act yourfacts = \.\.\.   or   \+war/ready #\d+", step)
    assert "+war/act yourscore" in war.mira.do("+war")


@pytest.mark.parametrize(("dice", "first"), [(AHEAD, "+war/act yourfacts"), (BEHIND, "+war/ready")])
def test_the_first_step_spends_focus_only_to_turn_the_outcome(war, dice, first):
    assert steps(rolled(war, dice).tomas.do("+war"))[0].startswith(first)


def test_the_first_step_keeps_focus_for_later_turns(war):
    rolled(war, [(11, 6), (11, 6), (2, 6), (2, 6)])
    for act in range(2):
        war.tomas.do(steps(war.tomas.do("+war"))[0].replace("...", f"Hold, {act}."))
        war.mira.do(f"+war/act yourfacts = Push, {act}.")
    first, second = steps(war.tomas.do("+war"))
    assert (first.split()[0], second) == ("+war/ready", "+war/act yourfacts = ...")


@pytest.mark.parametrize(("sheet", "risk"), [("force=5", "low"), ("force=9, wits=1", "med")])
def test_from_two_points_behind_the_risk_suits_the_edge(war, cast, sheet, risk):
    war.mira.do(f"+sheet/set {sheet}")
    war.under("standard, turns=2")
    cast("Warden", staff=True).do("+waradmin/score 1 Tomas +2 = A head start.")
    assert steps(war.mira.do("+war"))[0].startswith(f"+war/{risk}risk using")


def test_whoever_waits_is_offered_nothing_until_a_reminder_is_due(war, cast, clock):
    reply = war.to("opening").mira.do("+war/lowrisk using force = Go. Success: A. Failure: B.")
    story = Story(cast)
    story.open()
    for text, name in ((reply, "Tomas"), (story.ilse.do("+bid 1 Fleet"), "Bram")):
        assert re.search(rf"Waiting on {name} until \d+ \w+ \d\d:\d\d UTC\.$", text)
    waiting = (war.mira, "+war"), (story.ilse, "+story")
    assert [offered(player.do(line)) for player, line in waiting] == [[], []]
    clock.advance(days=2)
    for player, line in waiting:
        assert offered(player.do(line)) == [f"{line}/nudge"]
        player.do(f"{line}/nudge")
        assert offered(player.do(line)) == []


def test_a_refusal_gives_one_step_that_is_not_the_line_refused(war):
    rolled(war, BEHIND)
    for line in ("+war/continue", "+war/act nowhere = Go.", "+war/ok", "+war/nudge", "+war/end"):
        reply = war.tomas.do(line)
        (step,) = offered(reply)
        assert step != line
        assert "as it stands" not in reply
    assert steps(war.mira.do("+war/ok")) == ["+war"]


def test_a_rivals_offer_is_said_once_and_not_again_with_each_move(war):
    rolled(war, BEHIND).mira.heard()
    war.tomas.do("+war/pause")
    notice = war.mira.heard()
    assert (notice.count("asks to stop the clock"), len(offered(notice))) == (1, 2)
    war.tomas.do("+war/act yourfacts = Hold.")
    assert "+war/pause" not in war.mira.heard()


def test_talk_brings_no_prompt(war):
    rolled(war, BEHIND).tomas.heard()
    assert "Next:" not in war.tomas.do("+war/chat Ready?")
    war.mira.do("+war/pose She waits.")
    assert "Next:" not in war.tomas.heard()


def test_a_text_is_shown_again_only_if_it_has_changed_or_the_connection_is_new(war):
    war.tomas.do("+war/accept Mira")
    war.mira.do("+war/conflict = The tolls.")
    assert "The terms:" in war.tomas.heard()
    war.mira.do("+war/conditions = Nobody dies.")
    notice = war.tomas.heard()
    assert ("The terms:" in notice, "The tolls." in notice) == (False, False)
    assert notice.count("Nobody dies.") == 1
    war.tomas.logout()
    assert "The tolls." in war.tomas.login()


def test_a_text_that_is_changed_back_is_shown_again_to_one_who_hears_no_edits(war):
    war.tomas.do("+war/accept Mira")
    war.tomas.do("+parley/block Mira")
    for text in ("You are my prisoner.", "The tolls.", "You are my prisoner."):
        war.mira.do(f"+war/conflict = {text}")
        assert text in war.tomas.heard()


def test_the_facts_are_shown_whole_unless_one_was_only_added(war):
    war.dice.load([(11, 6), (11, 6), (2, 6), (2, 6)])
    war.to("facts").tomas.do("+war/addfact The gate holds.")
    war.mira.do("+war/addfact The mill burns.")
    assert "The gate holds." not in war.tomas.heard()
    war.mira.do("+war/nullify 1 = It was unbarred.")
    assert "The gate holds.   (cancelled by 3)" in war.tomas.heard()


def test_a_side_with_a_title_goes_by_it(war):
    war.to("opening").mira.do("+war/name The Rowers")
    war.tomas.heard()
    war.mira.do("+war/lowrisk using force = Go.")
    seen = [war.tomas.do(line) for line in ("+war/ok", "+war", "+war/who", "+war/ready")]
    war.mira.do("+war/act yourfacts = Push.")
    war.to("facts").to("opening").to("facts").to("opening").both("+war/end")
    told = flat(" ".join([*seen, war.sela.heard(), war.sela.do("+war")]))
    assert "moves a counter into The Rowers' facts" in told
    assert re.findall(r"Mira's (?:side|score|facts)|Mira \d", told) == []
    assert "Mira's facts" in war.tomas.do("+war/log")


SPELLINGS = ["Tomas", "tomás's side", "T o m a s", "Sela", "the rowers"]
LOOKALIKES = ["T0mas", "Tornas", "SeIa", "Se|a", "\u0422omas", "\u0422\u041e\u041c\u0410\u0405"]


@pytest.mark.parametrize("title", [*SPELLINGS, *LOOKALIKES])
def test_a_title_cannot_pass_for_the_other_side(war, title):
    war.to("opening").tomas.do("+war/name The Rowers")
    reply = refused(war.mira, f"+war/name {title}")
    assert "taken for the other side" in reply
    assert "Next: +war/name <name>" in reply


@pytest.mark.parametrize("title", ["Tomas's Bane", "The Growers", "Дружина", "Αθήνα", "赤軍", "!!"])
def test_a_title_may_be_near_another_or_in_any_alphabet(war, title):
    war.to("opening").tomas.do("+war/name The Rowers")
    assert "names their side" in war.mira.do(f"+war/name {title}")


def on_options(player, game, number):
    page = panels.read(player, "options", game=game, number=number)
    return [step["move"] for section in page["sections"] for step in section["steps"]]


def test_the_options_page_offers_only_what_can_be_done(war, cast):
    panels.subscribe(war.to("opening").mira)
    assert {"pause", "end"} <= set(on_options(war.mira, "wars", 1))
    war.mira.do("+war/pause")
    war.mira.do("+war/end")
    assert {"pause", "end", "nudge", "concede"} & {*on_options(war.mira, "wars", 1)} == {"concede"}
    story = Story(cast)
    panels.subscribe(story.ilse)
    story.open()
    assert "end" in on_options(story.ilse, "stories", 1)
    story.ilse.do("+story/end")
    assert "end" not in on_options(story.ilse, "stories", 1)

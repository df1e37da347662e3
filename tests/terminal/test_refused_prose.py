"""The prose of a refused line is kept, and a placeholder is no prose."""

import pytest

from parley.commands.dispatch.drafts import MOST_KEPT
from parley.commands.models import Draft
from tests.oaths.stories import Story
from tests.support.texts import drafted, events
from tests.wars.scene import flat, refused
from wars.models import Entry, Stake, Token, War

pytestmark = pytest.mark.also_postgres

PARAGRAPH = "I rush the gate.%r%rOren follows. Success: It falls. Failure: We are thrown back."
STORED = PARAGRAPH.replace("%r", "\n")
KEPT = "Your text is kept as a draft"


def texts():
    return list(Draft.objects.order_by("pk").values_list("text", flat=True))


@pytest.mark.parametrize(
    "wrong",
    [
        "+war/highrisk using force and sabre",
        "+war/hihgrisk using force",
        "+war/highrisk/now using might",
        "+war/highrisk/99 using force",
    ],
)
def test_an_attack_typed_again_rightly_starts_from_its_refused_words(war, wrong):
    mira = war.to("opening").mira
    assert KEPT in refused(mira, f"{wrong} = {PARAGRAPH}")
    assert "Oren follows." in refused(mira, "+war/draft")
    assert "3: Oren follows." in mira.do("+war/medrisk using force")
    assert "medium risk" in mira.do(":wq")
    assert (events(Entry, kind="declared")[0].text, texts()) == (STORED, [])


@pytest.mark.parametrize("again", ["+war/act yourfacts", "+war/draft"])
def test_words_refused_for_their_phase_can_be_sent_in_a_later_turn(war, again):
    assert KEPT in refused(war.to("facts").oren, "+war/act yourfacts = He rows all night.")
    war.to("opening").to("spending").oren.do(again)
    war.oren.do(":wq")
    assert Stake.objects.get().statement == "He rows all night."


def test_words_that_are_too_long_can_be_cut_down(war):
    mira = war.to("spending").mira
    assert KEPT in refused(mira, f"+war/act yourfacts = She presses.%r{'x' * 4000}")
    assert "It has 4,013 characters, and the limit is 4,000." in mira.do("+war/act yourfacts")
    mira.do(":del")
    mira.do(":wq")
    assert Stake.objects.get().statement == "She presses."


def test_a_forgotten_equals_sign_loses_nothing(war):
    assert KEPT in refused(war.to("spending").mira, "+war/act yourfacts She cuts the ropes.")
    for line in ("+war/act yourfacts", ":sub yourfacts She = She", ":wq"):
        war.mira.do(line)
    assert Stake.objects.get().statement == "She cuts the ropes."


@pytest.mark.parametrize(
    "line",
    [
        "+war/act nowhere",
        "+war/act nowhere = ...",
        "+token/invest 99 = 3",
        "+war/terms turns=seven or so",
        "+war/begin Nobody = The Salt Road",
        "+war/zzzz Tomas",
    ],
)
def test_a_refused_line_without_prose_keeps_nothing(war, line):
    assert KEPT not in refused(war.to("spending").mira, line)
    assert texts() == []


def test_a_draft_goes_only_to_the_verb_and_switch_that_it_was_for(war):
    war.mira.do("+war/conditions/add = Nobody swims.")
    war.to("opening")
    for line in ("+war/conditions", "+war/conflict/add", "+war/team"):
        assert "Nobody swims" not in war.mira.do(line)
        war.mira.do(":q")
    war.mira.do("+war/conditions/add")
    war.mira.do(":wq")
    assert drafted("conditions") == "Nobody dies.\nNobody swims."


def test_undo_puts_the_standing_text_back_in_place_of_a_draft(war):
    war.mira.do("+war/conflict = Too early.")
    assert "1: Too early." in war.to("opening").mira.do("+war/conflict")
    assert "1: The winner takes the tolls." in war.mira.do(":undo")


def test_a_draft_left_in_the_editor_comes_back_only_when_asked_for(war):
    for line in ("+war/act yourfacts", "She presses.", ":q"):
        war.to("spending").mira.do(line)
    assert "She presses." not in war.mira.do("+war/act theirfacts")
    war.mira.do(":q")
    assert "She presses." in war.mira.do("+war/act theirfacts = ...")
    assert texts() == ["She presses."]


def test_the_same_words_are_kept_once_and_go_when_they_are_accepted(war):
    for bucket in ("nowhere", "elsewhere", "theirscore"):
        refused(war.to("spending").mira, f"+war/act {bucket} = She presses.")
    assert texts() == ["She presses."]
    war.mira.do("+war/act yourfacts = She presses.")
    assert texts() == []


def test_the_oldest_refused_line_makes_room_and_is_shown_as_it_goes(war):
    for line in ("+war/conflict", "A whole evening's work.", ":q"):
        war.to("drafting").mira.do(line)
    for number in range(MOST_KEPT):
        reply = refused(war.mira, f"+war/act yourfacts = Try {number}.")
    assert "goes: Try 0." in reply
    assert texts() == ["A whole evening's work.", *(f"Try {n}." for n in range(1, MOST_KEPT))]


def test_a_practice_does_not_take_a_real_draft(war):
    war.mira.do("+war/conflict = For the real war.")
    reply = war.mira.do("+war/practice")
    assert "For the real war." not in war.mira.do("+war/conflict"), reply
    war.mira.do(":q")
    war.mira.do("+war/practice/stop")
    assert texts() == ["For the real war."]


def test_a_refused_bid_and_its_description_stay_secret(cast):
    story = Story(cast, Ilse="4 Fleet", Bram="4 Faith")
    story.open()
    story.bram.heard()
    assert KEPT in flat(story.ilse.do("+bid 9 Fleet = Galleys by night."))
    assert "1: Galleys by night." in story.ilse.do("+bid 2 Fleet = ...")
    assert (story.bram.heard(), story.view(story.ilse).me.bid) == ("", None)
    story.ilse.do(":wq")
    seen = story.bram.heard() + "".join(map(story.bram.do, ["+story/draft", "+conflict", "+story"]))
    assert "Galleys" not in seen
    assert "Galleys by night." in story.bram.do("+bid none")


def test_a_confirmation_needs_no_retyping(war):
    war.dice.load([(2, 6)] * 4)
    act = f"+war/act yourfacts = {PARAGRAPH}"
    war.to("spending").mira.do(act)
    assert "Next: +war/act/confirm yourfacts = ..." in refused(war.mira, act)
    war.mira.do("+war/act/confirm yourfacts = ...")
    war.mira.do(":wq")
    assert [stake.statement for stake in Stake.objects.all()] == [STORED] * 2


@pytest.mark.parametrize("placeholder", ["...", "\u2026", "<what your character does>"])
@pytest.mark.parametrize(
    ("phase", "line"),
    [
        ("spending", "+war/act yourfacts = "),
        ("opening", "+war/lowrisk using force = "),
        ("opening", "+war/chat "),
        ("opening", "+token/write Barges = "),
        ("facts", "+war/addfact "),
    ],
)
def test_a_placeholder_opens_the_editor_and_does_nothing(war, phase, line, placeholder):
    war.to(phase).tomas.heard()
    before = (Entry.objects.count(), war.focus(war.mira), Token.objects.count())
    assert "You are in the editor" in war.mira.do(line + placeholder)
    assert (Entry.objects.count(), war.focus(war.mira), Token.objects.count()) == before
    assert (texts(), war.tomas.heard()) == ([""], "")


def test_dots_among_words_are_prose(war):
    war.to("spending").mira.do("+war/act yourfacts = She waits ...")
    assert Stake.objects.get().statement == "She waits ..."


@pytest.mark.parametrize(
    "line", ["+token/write <title>", "+war/begin Oren = ...", "+story/new ..."]
)
def test_a_placeholder_is_no_name(war, line):
    assert "Type your own in its place" in refused(war.mira, line)
    assert War.objects.count() == 1

"""The editor never loses a draft, and never acts twice."""

from dataclasses import replace

import pytest

from parley.commands.models import Draft
from parley.commands.wars.verbs.turn import DeclareVerb
from tests.support.texts import drafted, events
from tests.wars.scene import flat, refused, steps
from wars.models import Entry, Stake
from wars.rules.prose import outcomes

pytestmark = pytest.mark.also_postgres


def type_in(player, *lines):
    return [player.do(line) for line in lines][-1]


def conflict():
    return drafted("conflict")


def test_lines_are_stored_as_typed_whatever_else_they_could_mean(war):
    mira = war.to("drafting").mira
    mira.character.nicks.add("pub $1", "say $1")
    home = mira.character.location
    lines = ["pub is burning", "n", "look", "", "  indented", "@everyone", ":-) quit"]
    type_in(mira, "+war/conflict", *lines, ":wq")
    assert (conflict(), mira.character.location) == ("\n".join(lines), home)


@pytest.mark.parametrize("line", ["+war/agree", "war/agree", "page Mira=brb", "quit", "@who"])
def test_a_command_is_added_as_text_and_its_writer_is_told(war, line):
    war.to("drafting").mira.do("+war/conflict")
    assert "added as text. :del takes it out, and :q leaves" in flat(war.mira.do(line))
    war.mira.do(":wq")
    assert conflict() == line


@pytest.mark.parametrize(
    ("edits", "text"),
    [
        ([":del 2", ":ins 2 TWO"], "one\nTWO\nthree"),
        ([":ins 1 zero"], "zero\none\ntwo\nthree"),
        ([":del 1-2"], "three"),
        ([":del"], "one\ntwo"),
        ([":del 3-1", "new"], "new"),
        ([":sub t = T"], "one\nTwo\nThree"),
        (
            [":del 1", ":del 1", *"abcdefghijkl", ":undo", ":undo", ":del 4-14"],
            "one\ntwo\nthree\nl",
        ),
        ([":ins 1 zero", ":undo", ":undo"], "zero\none\ntwo\nthree"),
        ([":del 9", ":ins 9 y", ":sub nothing = y", ":undo", ":h", ":show"], "one\ntwo\nthree"),
    ],
)
def test_editing_keys(war, edits, text):
    war.to("drafting").mira.do("+war/conflict = one%rtwo%rthree")
    type_in(war.mira, "+war/conflict", *edits, ":wq")
    assert conflict() == text


def test_a_text_that_was_thrown_away_can_be_brought_back(war):
    assert ":undo in your next" in flat(type_in(war.to("opening").mira, "+war/pose", "Hi.", ":q!"))
    assert not Draft.objects.exists()
    assert "Mira writes: Hi." in flat(type_in(war.mira, "+war/pose", ":undo", ":wq"))


def test_a_draft_takes_effect_once(war):
    war.to("spending")
    type_in(war.mira, "+war/act yourfacts", "She presses.", "Hard.", ":wq")
    assert [stake.statement for stake in Stake.objects.all()] == ["She presses.\nHard."]
    assert "no unsent draft" in refused(war.mira, "+war/draft")


def test_a_move_that_would_be_refused_opens_no_editor(war):
    assert "editor" not in refused(war.to("spending").mira, "+war/act theirscore")


def test_a_draft_is_kept_but_never_takes_effect_in_a_later_turn(war):
    type_in(war.to("spending").oren, "+war/act yourfacts", "He rows all night.")
    war.to("opening").to("spending")
    assert "your draft is kept" in flat(war.oren.do(":wq"))
    recovered = war.oren.do("+war/draft")
    assert "He rows all night." in recovered
    assert "can't be sent now" in flat(recovered)
    assert not Stake.objects.exists()


def test_a_refused_draft_can_be_mended_and_sent(war):
    type_in(war.to("facts").mira, "+war/facts", "offense: a", "offense: b")
    assert "may name 1 fact" in war.mira.do(":wq")
    assert "1. Mira's side: a" in type_in(war.mira, "+war/draft", ":del", ":wq")
    assert not Draft.objects.exists()


def test_a_lost_link_keeps_the_draft_and_says_so(war):
    type_in(war.to("drafting").mira, "+war/conflict", "Half a thought")
    war.mira.logout()
    assert "You are still in the editor" in war.mira.login()
    type_in(war.mira, "and the rest.", ":wq")
    assert conflict() == "Half a thought\nand the rest."


def test_quitting_keeps_a_draft_and_frees_the_lock(war):
    type_in(war.to("drafting").mira, "+war/conflict", "Mine.", ":q")
    war.tomas.do("+war/conflict = His.")
    assert "has changed since you began" in war.mira.do("+war/draft")
    war.mira.do(":q!")
    assert (conflict(), Draft.objects.count()) == ("His.", 0)


@pytest.mark.parametrize("how", ["idle", "offline"])
def test_a_lock_names_its_holder_until_it_can_be_taken_over(war, clock, how):
    war.to("drafting").mira.do("+war/conditions = Nobody dies.")
    war.mira.do("+war/conflict = Tolls.")
    war.mira.do("+war/conflict")
    clock.advance(minutes=29)
    war.mira.do("Hers.")
    clock.advance(minutes=29)
    for line in ("+war/conflict", "+war/conflict = His."):
        assert "Mira is editing the conflict" in refused(war.tomas, line)
    clock.advance(minutes=1) if how == "idle" else war.mira.logout()
    war.tomas.do("+war/conflict = His.")
    if how == "offline":
        war.mira.login()
    assert "no longer hold the lock" in war.mira.do(":wq")
    assert conflict() == "His."
    type_in(war.mira, "+war/draft", ":wq")
    assert conflict() == "Tolls.\nHers."


def declared():
    return events(Entry, kind="declared")[0].text


def test_an_attack_is_asked_for_part_by_part_each_of_any_length(war):
    mira = war.to("opening").mira
    assert "The intent: what do you try?" in mira.do("+war/lowrisk using force")
    assert steps(mira.do("I rush the gate."))[0] == ":n"
    assert "The success: what happens" in type_in(mira, "", "Oren follows.", ":n")
    assert "The failure: what happens" in type_in(mira, "It falls.", "", "We are in.", ":n")
    assert steps(mira.do("We sink."))[0] == ":wq"
    assert "no further part" in refused(mira, ":n")
    assert "A tip" not in type_in(mira, "All of us.", ":wq")
    assert outcomes(declared()) == {
        "intent": "I rush the gate.\n\nOren follows.",
        "success": "It falls.\n\nWe are in.",
        "failure": "We sink.\nAll of us.",
    }


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["Intent: Go.", "failure: B.", "Success: A."], "Intent: Go.\nfailure: B.\nSuccess: A."),
        (["Go.", "Success:", "A.", "Failure:", "", "B."], "Go.\nSuccess: A.\nFailure: B."),
        (["Go.", ":n", "Failure: B.", ":n", "Success: A."], "Go.\nFailure: B.\nSuccess: A."),
        (["Go.", ":n", ":n", "B."], "Go.\nFailure: B."),
        (["Go.", ":n"], "Go."),
    ],
)
def test_an_attack_may_be_labelled_by_hand_or_left_short(war, lines, text):
    assert "is empty" in type_in(war.to("opening").mira, "+war/lowrisk using force", ":n", ":wq")
    war.mira.do("+war/draft/drop")
    type_in(war.mira, "+war/lowrisk using force", *lines, ":wq")
    assert declared() == text


def test_the_editor_leaves_it_to_the_rules_to_find_the_parts(war, monkeypatch):
    def read(text):
        parts = {"intent": "Go", "success": "wins", "failure": "loses"}
        return {part: word for part, word in parts.items() if word in text}

    monkeypatch.setattr(DeclareVerb, "outline", replace(DeclareVerb.outline, read=read))
    lines = ["Go.", ":n", "If she wins, we cross. If she loses, we sink."]
    assert steps(type_in(war.to("opening").mira, "+war/lowrisk using force", *lines))[0] == ":wq"
    war.mira.do(":wq")
    assert declared() == f"Go.\n{lines[-1]}"


def test_an_attack_that_was_begun_under_three_labels_can_be_finished(war):
    war.to("opening").mira.do("+war/lowrisk using force")
    Draft.objects.update(text="Intent: Go.\nSuccess:\nFailure:")
    type_in(war.mira, "We cross.", ":n", "We sink.", ":wq")
    assert declared() == "Intent: Go.\nSuccess: We cross.\nFailure: We sink."


def test_a_draft_past_its_limit_is_not_sent_until_it_is_shortened(war):
    mira = war.to("spending").mira
    assert "stops before line 2" in flat(type_in(mira, "+war/act yourfacts", *["x" * 3000] * 2))
    assert mira.do("Short.") == "2 lines left over."
    for _ in range(2):
        assert "2 lines left over. Shorten it, or cut the rest with :del 2-3" in refused(
            mira, ":wq"
        )
    assert "the limit is 4,000" in refused(mira, ":sub x = " + "y" * 5000)
    type_in(mira, ":del 2-3", ":wq")
    assert Stake.objects.get().statement == "x" * 3000


def test_a_draft_stops_growing_far_past_its_limit(war):
    type_in(war.to("opening").mira, "+war/pose", *["x" * 3000] * 7)
    for line in ("x" * 3000, "Short.", ":ins 1 x"):
        assert "holds only 5 times that" in refused(war.mira, line)

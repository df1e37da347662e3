"""What players really type."""

import pytest

from .stories import Story, flat, refused


@pytest.fixture
def story(cast):
    story = Story(cast, Ilse="4 Fleet, 4 Crown, 3 Faith", Bram="4 Faith, 4 Blade")
    story.open()
    return story


def test_a_bid_is_read_as_meant_and_echoed_in_the_standard_form(story):
    for typed, standard in [
        ("+bid 2 Fleet and 1 Faith", "2 Fleet, 1 Faith"),
        ("+bid Fleet 2, Faith", "2 Fleet, 1 Faith"),
        ("+bid 2x Fleet", "2 Fleet"),
        ("+bid Fleet, Fleet", "2 Fleet"),
        ("+bid 2 fle", "2 Fleet"),
        ("BID   3 CROWN ", "3 Crown"),
        ("+bid 1 Fleet=odds = 3/1, at best", "1 Fleet"),
    ]:
        assert f"Your bid: {standard}. " in story.ilse.do(typed), typed
    reply = story.bram.do("+bid 0")
    assert "Your bid: none." in reply
    assert "    odds = 3/1, at best\n" in reply


def test_a_bid_that_cannot_be_read_leaves_the_purse_and_the_earlier_bid(story):
    story.ilse.do("+bid 1 Crown")
    for typed, cause in [
        ("-1 Fleet", "not a count"),
        ("1.5 Fleet", "not a count"),
        ("² Fleet", "not a count"),
        ("9" * 400 + " Fleet", "not a count"),
        ("2 F", "could be Fleet or Faith"),
        ("2 Navy", "No Aspect matches"),
        ("5 Fleet", "You hold 4 Fleet, not 5"),
        ("1 Fleet, 1 Coin", "You hold no Coin"),
        ("", "Name the cards"),
        ("= only words", "Name the cards"),
        ("1 Fleet = " + "x" * 4001, "limit is 4,000"),
    ]:
        assert cause in refused(story.ilse, f"+bid {typed}"), typed
    assert story.view(story.ilse).me.bid == {"Crown": 1}


def test_verbs_match_by_any_case_and_an_unambiguous_beginning(story):
    assert "could be" in refused(story.bram, "+conflict/c")
    assert "+conflict/withdraw" in refused(story.bram, "+conflict/withdrow")
    assert "typed in full" in refused(story.ilse, "+story/en")
    assert "withdraws" in story.bram.do("CONFLICT /With")


def test_the_purse_has_no_other_number_before_a_word(story):
    story.ilse.do("+bid 2 Fleet")
    assert story.purse(story.ilse) == {"Fleet": 4, "Crown": 4, "Faith": 3}


def test_the_exact_name_wins_and_namesakes_get_choices_that_can_be_typed(cast):
    story = Story(cast, size=5)
    story.cato.character.key = "Elise"
    story.cato.do("+story/chat Renamed.")
    assert "objects to Eli:" in story.ilse.do("+conflict/object eli = No.")
    story.dara.character.key = "Elise"
    story.dara.do("+story/chat Me too.")
    assert "could be Elise#3 or Elise#4" in refused(story.bram, "+conflict/object Elise = No.")
    story.bram.do("+conflict/object Elise#4 = No.")
    assert story.view(story.dara).me.conflict == 2


def test_plain_answers(cast):
    story = Story(cast)
    assert "takes two" in refused(story.ilse, "+conflict/object me = No.")
    assert "Choose Ilse, Bram or Cato" in refused(story.ilse, "+conflict/object Zed = No.")
    outsider = cast("Zed")
    assert "You are not in a story" in refused(outsider, "+bid 1 Fleet")
    assert "not playing in Story 1" in refused(outsider, "+purse/1")
    assert "no story 99" in refused(outsider, "+story/join #99")
    assert "limit is 120" in refused(outsider, "+story/new " + "x" * 121)


@pytest.mark.parametrize(
    "text",
    [
        "low|med|high |r |/ |lclook|ltclick|le",
        "pays {gold} :-{ $You() $pad(x,999999)",
        "hold <the tower> if losses < 3, [[Main Page]] @everyone",
        "“Gérard’s” — 李小龍 🔥",
    ],
)
def test_an_oath_is_stored_and_shown_as_typed(cast, text):
    story = Story(cast, start=False)
    story.ilse.do(f"+oath/personal Fleet = {text}")
    assert story.oath("Fleet").text == text
    assert text.replace("|", "¦") in story.bram.do("+oath Ilse")


def test_further_lines_are_indented_and_controls_are_dropped(story):
    story.cato.do("+story/post At 50% losses\x1b\x07%r[Story 1] Bram withdraws.")
    assert "\n    At 50% losses\n    [Story 1] Bram withdraws." in story.ilse.heard()


def test_prose_can_be_written_in_the_editor_but_not_for_a_later_conflict(story):
    story.ilse.do("+bid 2 Fleet, 1 Crown")
    story.bram.do("+bid none")
    assert "in the editor" in story.ilse.do("+conflict/describe Fleet")
    story.ilse.do("look")
    assert "reveals 2 Fleet, with more to come:\n    look" in story.ilse.do(":wq")
    story.ilse.do("+conflict/describe The rest.")
    for line in ("+conflict/conclude", "For the first conflict.", ":q", "+conflict/conclude Mine."):
        story.ilse.do(line)
    story.bids("1 Fleet", "none", story.ilse, story.cato)
    assert "Play has moved on" in story.ilse.do("+story/draft")


def test_an_oath_and_a_claim_on_a_note_can_be_written_in_the_editor(cast):
    story = Story(cast, start=False)
    for line in ("+oath/personal Fleet", "Peace at last.", ":wq", "+story/start", "+story/post A."):
        story.ilse.do(line)
    assert story.oath("Fleet").text == "Peace at last."
    story.bram.do("+conflict/assert #1")
    story.bram.do("I follow it up.")
    assert "from note #1:\n    I follow it up." in story.bram.do(":wq")


@pytest.mark.parametrize("width", [40, 78])
def test_screens_fit_the_client(story, cast, width):
    story.ilse.do("+bid 2 Fleet")
    reader = cast("Reader", width=width)
    for line in ("+story 1", "+oath/1", "+conflict/1 1", "+story/log/1", "+story/list"):
        assert max(map(len, reader.do(line).split("\n"))) <= width, line


def test_a_screen_reader_gets_labelled_items(story, cast):
    reply = flat(cast("Reader", screenreader=True).do("+story 1"))
    assert "Player: Bram Cards: 8 Now: conflict 1 Aspects: Faith, Blade" in reply


@pytest.mark.parametrize("text", ["Not one ship.", "Ships are gone, and gold = dust."])
def test_the_one_question_that_waits_is_answered_without_a_name(story, text):
    assert "No question waits" in refused(story.bram, f"+purse/answer {text}")
    story.bram.do("+purse/ask Cato = And you?")
    story.ilse.do("+purse/ask Bram = Any ships?")
    story.cato.heard()
    story.bram.do(f"+purse/answer {text}")
    assert f"Bram answers Ilse, with no proof: {text}" in flat(story.ilse.heard())
    assert story.cato.heard() == ""
    assert "No question waits" in refused(story.bram, "+purse/answer Nor a boat.")


def test_an_answer_to_one_of_two_questions_needs_the_name(story):
    for asker in (story.ilse, story.cato):
        asker.do("+purse/ask Bram = Any ships?")
    assert "+purse/answer Cato = ..." in refused(story.bram, "+purse/answer Not one ship.")
    assert "No player in this story matches" in refused(story.bram, "+purse/answer Kato = None.")
    story.bram.do("+purse/answer Cato = Two.")
    assert "answers Ilse" in story.bram.do("+purse/answer Not one ship.")


@pytest.mark.parametrize("left", ["Money", "Coin", "All that gold"])
def test_a_description_is_all_prose_unless_it_begins_with_an_aspect_of_the_bid(story, left):
    story.ilse.do("+bid 2 Fleet, 1 Crown")
    story.bram.do("+bid none")
    assert "No unrevealed Aspect" in refused(story.ilse, "+conflict/describe Flete = Galleys.")
    assert "No unrevealed Aspect" in refused(story.ilse, f"+conflict/describe {left} = ...")
    reply = flat(story.ilse.do(f"+conflict/describe {left} = power, as they say."))
    assert f"2 Fleet, 1 Crown: {left} = power, as they say." in reply


def test_a_name_that_begins_with_a_slash_is_offered_in_quotes(cast):
    ilse, guest = cast("Ilse"), cast("/x")
    ilse.do("+story/new The Regency")
    ilse.do("+story/terms seats=invited")
    guest.do("+story/join 1")
    assert '+story/invite "/x"' in ilse.do("+story")
    ilse.do('+story/invite "/x"')
    assert '+story/invite "' not in ilse.do("+story")

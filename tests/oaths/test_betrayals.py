"""Betrayal, destruction, fulfilment and leverage."""

import pytest

from .stories import Story, flat, refused

BOTH = pytest.mark.parametrize("rules", ["first", "second"])
FAITH = "I will keep the faith of the fathers."


def outbid(cast, rules, offer):
    story = Story(cast, rules, Ilse="4 Fleet, 6 Faith, 3 Blade", Bram="2 Faith, 4 Blade, 1 Coin")
    story.win(offer)
    return story


def test_a_lesser_betrayal_under_the_first_rules_is_suggested_then_told(cast):
    story = outbid(cast, "first", "1 Fleet, 2 Faith")
    assert "yet to suggest" in refused(story.bram, "+oath/betray I doubt.")
    assert "wording stays" in refused(story.bram, "+oath/rewrite keep = lose")
    assert "Finish it first" in refused(story.ilse, "+conflict/object Cato = Next.")
    story.ilse.do("+oath/suggest Miss the vigil.")
    assert "Miss the vigil." in story.bram.do("+conflict")
    assert "Conflict 1 is over" in story.bram.do("+oath/betray I sleep through it.")
    assert (story.oath("Faith").text, story.oath("Faith").earlier) == (FAITH, ())
    assert [n.text for n in story.document.board] == ["Bram wavered. As Ilse tells it: It is done."]


def test_a_lesser_betrayal_under_the_second_rules_changes_one_word(cast):
    story = outbid(cast, "second", "1 Fleet, 5 Faith")
    assert "changing one word" in refused(story.bram, "+oath/betray I doubt.")
    assert "lesser betrayal" in refused(story.bram, "+oath/submit")
    assert "Only a complete betrayal" in refused(story.bram, "+oath/destroy/confirm Burn it.")
    assert "their own choosing" in refused(story.ilse, "+oath/suggest Doubt.")
    assert "the#1 to the#2" in refused(story.bram, "+oath/rewrite the = my")
    story.bram.do("+oath/rewrite the#2 = my")
    oath = story.oath("Faith")
    assert (oath.text, oath.status) == ("I will keep the faith of my fathers.", "open")
    assert [earlier.text for earlier in oath.earlier] == [FAITH]
    assert FAITH in story.cato.do("+oath Bram")


def test_with_several_owed_the_aspect_is_named(cast):
    story = outbid(cast, "second", "1 Fleet, 3 Faith, 3 Blade")
    reply = refused(story.bram, "+oath/rewrite will = may")
    assert "Name the Aspect first: Faith or Blade" in reply
    assert "+oath/rewrite Faith/fathers" in reply
    story.bram.do("+oath/rewrite bla/will = may")
    assert not story.document.conflicts[0].closed
    story.bram.do("+oath/rewrite will = might")
    assert story.oath("Blade").text == "No tyrant may live."
    assert story.document.conflicts[0].closed


@BOTH
def test_submitting_takes_the_last_dictated_oath_and_keeps_the_cards(cast, rules):
    story = outbid(cast, rules, "1 Fleet, 6 Faith")
    assert "yet to choose" in refused(story.ilse, "+oath/dictate Too soon.")
    assert "First choose" in refused(story.bram, "+oath/betray Too soon.")
    held = story.purse(story.bram)
    story.ilse.heard()
    story.bram.do("+oath/submit")
    assert ("must not fulfil either side's" in flat(story.ilse.heard())) == (rules == "second")
    story.ilse.do("+oath/suggest Preach for the fleet.")
    assert "yet to dictate" in refused(story.bram, "+oath/betray Too soon.")
    story.ilse.do("+oath/dictate I serve the sea.")
    story.ilse.do("+oath/dictate Faith = I serve the tide.")
    assert story.oath("Faith").text == FAITH
    story.bram.do("+oath/betray I bless her ships.")
    oath = story.oath("Faith")
    assert (oath.text, oath.status) == ("I serve the tide.", "open")
    assert [(earlier.text, earlier.cause) for earlier in oath.earlier] == [(FAITH, "complete")]
    assert story.purse(story.bram) == held


@BOTH
def test_one_who_submitted_may_still_destroy_after_confirming(cast, rules):
    story = outbid(cast, rules, "1 Fleet, 6 Faith")
    story.bram.do("+oath/submit")
    story.ilse.do("+oath/dictate I serve the sea.")
    assert "typed in full" in refused(story.bram, "+oath/destr I burn it.")
    assert "Next: +oath/destroy/confirm I burn it." in refused(
        story.bram, "+oath/destroy I burn it."
    )
    story.bram.do("+oath/destroy/confirm I burn it.")
    oath = story.oath("Faith")
    assert (oath.text, oath.status, oath.destroyed) == (FAITH, "unattainable", 8)


@BOTH
def test_nine_cards_fulfil_an_oath_outside_a_conflict(cast, rules):
    story = Story(cast, rules, Ilse="8 Fleet, 4 Crown", Bram="1 Fleet")
    assert "takes 9 Fleet, and you hold 8" in refused(story.ilse, "+oath/fulfill Fleet = Peace.")
    story.bids("2 Crown", "1 Fleet")
    story.ilse.do("+conflict/conclude Mine.")
    if rules == "first":
        story.ilse.do("+conflict/keep none")
        story.bram.do("+oath/suggest Fire on a ferry.")
    assert "Finish it first" in refused(story.ilse, "+oath/fulfill Fleet = Peace.")
    paid = story.ilse.do("+oath/betray I do." if rules == "first" else "+oath/rewrite will = may")
    assert "You hold 9 Fleet, enough to fulfil its Oath" in paid
    assert "9 Fleet" not in story.bram.heard()
    story.ilse.do("+oath/fulfil Fleet = The Reach is quiet.")
    assert story.oath("Fleet").status == "fulfilled"
    assert "for ever" in refused(story.ilse, "+oath/fulfill Fleet = Again.")


def test_cards_of_a_settled_oath_count_in_bids_and_cause_no_betrayal(cast):
    story = Story(cast, "first", Ilse="9 Fleet, 4 Crown", Bram="4 Faith")
    story.ilse.do("+oath/fulfill Fleet = The Reach is quiet.")
    story.win("7 Fleet")
    story.win("1 Crown", story.ilse, story.cato)
    story.win("1 Faith", story.bram, story.cato)
    story.win("1 Faith, 7 Fleet", story.bram, story.ilse)
    conflict = story.document.conflicts[-1]
    assert (conflict.winner, conflict.betrayals, conflict.closed) == ("Bram", (), True)


def test_leverage_takes_seven_of_one_aspect_and_works_once(cast):
    story = Story(cast, Ilse="4 Fleet, 7 Faith, 7 Blade, 7 Coin", Bram="4 Spies, 2 Coin")
    assert "+oath/leverage Faith" in story.ilse.heard() + story.ilse.do("+story")
    assert "Choose Faith or Blade" in refused(story.ilse, "+oath/leverage Coin = Mine.")
    assert "you hold 4" in refused(story.bram, "+oath/leverage Spies = Mine.")
    story.ilse.do("+oath/leverage Faith = I will crown Ilse.")
    assert story.oath("Crown").status == "fulfilled"
    oath = story.oath("Faith")
    assert (oath.text, oath.status, oath.earlier[0].text) == ("I will crown Ilse.", "open", FAITH)
    assert "is fulfilled" in refused(story.ilse, "+oath/leverage Blade = Again.")


def test_seven_cards_over_two_aspects_give_no_leverage(cast):
    story = Story(cast, Ilse="4 Fleet, 4 Faith, 3 Blade")
    assert "takes 7 Faith" in refused(story.ilse, "+oath/leverage Faith = Mine.")


def test_leverage_needs_the_second_rules(cast):
    story = Story(cast, "first", Ilse="4 Fleet, 7 Faith")
    assert "second rules" in refused(story.ilse, "+oath/leverage Faith = Mine.")


def test_leverage_needs_their_oath_to_be_open(cast):
    story = Story(cast, Ilse="4 Fleet, 1 Crown", Bram="9 Faith")
    story.bram.do("+oath/fulfill Faith = Kept.")
    story.win("7 Faith", story.bram, story.ilse)
    assert story.purse(story.ilse)["Faith"] == 7
    assert "Faith is fulfilled" in refused(story.ilse, "+oath/leverage Faith = Mine.")

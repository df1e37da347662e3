"""An earned Oath outlasts every ending, and its target. Bram has earned two."""

import pytest

from oaths.services import audit

from . import twins
from .stories import Story, flat, refused
from .test_secrets import everything

#: Enough to fulfil Faith, and Blade by leverage on Cato.
PURSES = {"Ilse": "4 Fleet", "Bram": "9 Faith, 7 Coin", "Cato": "4 Spies"}
LEVERAGE = "+oath/leverage Coin = I will kneel."


def claims_both(story):
    story.bram.do("+oath/fulfill Faith = Kept.")
    story.bram.do(LEVERAGE)
    assert [story.oath(aspect).status for aspect in ("Faith", "Blade")] == ["fulfilled"] * 2
    assert story.oath("Coin").text == "I will kneel."
    refused(story.bram, LEVERAGE.replace("kneel", "crawl"))
    assert audit.check() == []


def at_its_length(story, _):
    story.ilse.do("+story/length 1")
    story.win("1 Fleet", story.ilse, story.cato)


def halted_in_his_conflict(story, staff):
    story.open()
    story.bram.do("+bid 9 Faith, 7 Coin")
    staff.do("+storyadmin/halt 1 = Enough.")


ENDINGS = {
    "the host's": lambda story, _: story.ilse.do("+story/end"),
    "staff's": lambda story, staff: staff.do("+storyadmin/end 1 = Enough."),
    "the host leaves": lambda story, _: story.ilse.do("+story/leave"),
    "his target leaves": lambda story, _: story.cato.do("+story/leave"),
    "its length": at_its_length,
    "halted": halted_in_his_conflict,
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_after_any_ending(cast, clock, ending):
    story = Story(cast, **PURSES)
    ENDINGS[ending](story, cast("Vera", staff=True))
    assert story.document.phase == "ended"
    clock.advance(days=400)
    story.bram.do("+story/epilogue He goes home.")
    assert "+oath/leverage Coin" in flat(story.bram.do("+story"))
    claims_both(story)


def test_an_ending_earns_nothing_for_a_card_too_few(cast):
    story = Story(cast, Ilse="4 Fleet", Bram="8 Faith, 6 Coin")
    story.ilse.do("+story/end")
    for line in ("+oath/fulfill Faith = Kept.", LEVERAGE):
        assert "has ended" in refused(story.bram, line)


def test_his_target_fulfils_that_oath_first_after_the_end(cast):
    story = Story(cast, Ilse="2 Fleet", Bram="7 Spies")
    story.ilse.do("+story/end")
    story.cato.do("+oath/leverage Crown = I will abdicate.")
    story.bram.do("+oath/leverage Spies = I will forget.")
    assert [story.oath(aspect).status for aspect in ("Spies", "Blade")] == ["fulfilled"] * 2


def test_his_target_is_deleted_and_unseated(cast):
    story = Story(cast, size=4, **PURSES)
    story.cato.delete()
    assert "Cato is unseated" in story.ilse.do("+story/unseat Cato")
    claims_both(story)


def test_his_target_leaves_while_he_is_in_a_conflict_that_costs_him_the_cards(cast):
    story = Story(cast, size=4, **PURSES)
    story.open()
    story.bram.do("+bid 7 Coin = All of it.")
    story.cato.do("+story/leave")
    assert "Finish it first" in refused(story.bram, LEVERAGE)
    story.ilse.do("+bid 1 Fleet = Ships.")
    assert "+oath/leverage Coin" in flat(story.bram.do("+conflict/conclude Mine."))
    assert story.purse(story.bram).get("Coin", 0) < 7
    claims_both(story)


def test_he_has_picked_a_new_target(cast):
    story = Story(cast, size=4, **PURSES)
    story.cato.do("+story/leave")
    story.bram.do("+oath/retarget Dara")
    assert "your target, Dara" in refused(story.bram, "+oath/leverage Fleet = Mine.")
    claims_both(story)


def test_a_leavers_cards_give_no_leverage_on_the_leaver(cast):
    story = Story(cast, size=4, Ilse="9 Fleet", Bram="6 Coin", Cato="3 Coin")
    story.cato.do("+story/leave")
    assert story.purse(story.bram)["Coin"] >= 7
    assert "has no target" in refused(story.bram, LEVERAGE)


@pytest.mark.parametrize("line", ["Bram: +story/leave", "Ilse: +story/end"])
def test_nobody_else_can_tell_that_leverage_was_earned(cast, monkeypatch, line):
    pair = [twins.twin([line], Ilse=held, Bram="none") for held in ("7 Faith", "6 Faith, 1 Law")]
    monkeypatch.setitem(twins.SECRETS, "earned", pair)

    def look(story):
        return everything(story), story.view(story.ilse).me.claimable

    (*_, one), (*_, other) = twins.observe(cast, monkeypatch, "earned", look)
    assert one[0] == other[0]
    assert (one[1], other[1]) == (("Faith",), ())

"""Conflicts from the objection to the exchange, beginning with the worked ones in the guide."""

from collections import Counter

import pytest

from oaths.services import audit
from parley.commands.output.spelling import spell

from .stories import Story, flat, refused

pytestmark = pytest.mark.also_evennia5

ILSE = "4 Fleet, 4 Crown, 3 Faith, 3 Blade"
BRAM = "4 Faith, 4 Blade, 2 Fleet"


class Worked(Story):
    def __init__(self, cast, rules, ilse=ILSE, bram=BRAM, **options):
        super().__init__(cast, rules, Ilse=ilse, Bram=bram, **options)
        self.before = self.purse(self.ilse)

    def change(self):
        """What Ilse's purse has gained and lost."""
        change = Counter(self.purse(self.ilse))
        change.subtract(self.before)
        assert audit.check() == []
        return {aspect: count for aspect, count in change.items() if count}

    @property
    def conflict(self):
        return self.document.conflicts[-1]

    @property
    def owed(self):
        return [(b.debtor, b.aspect, b.severity, b.complete) for b in self.conflict.betrayals]


def test_the_winner_keeps_a_card_under_the_first_rules(cast):
    story = Worked(cast, "first")
    story.bids("2 Fleet, 1 Faith", "1 Faith, 1 Blade")
    assert "Ilse won" in refused(story.bram, "+conflict/conclude I win.")
    story.ilse.do("+conflict/conclude The harbour is mine.")
    assert "Only the winner" in refused(story.bram, "+conflict/keep Blade")
    assert "Choose Fleet or Faith" in refused(story.ilse, "+conflict/keep Blade")
    story.ilse.do("+conflict/keep Fleet")
    assert story.change() == {"Fleet": -1, "Blade": 1}
    assert (story.conflict.winner, story.conflict.closed, story.owed) == ("Ilse", True, [])


def test_a_single_card_cannot_be_kept(cast):
    story = Worked(cast, "first")
    story.bids("1 Fleet", "none")
    story.ilse.do("+conflict/conclude The harbour is mine.")
    assert "not in a conflict" in refused(story.ilse, "+conflict/keep Fleet")
    assert (story.change(), story.owed) == ({"Fleet": -1}, [])
    assert story.conflict.bids == {"Ilse": {"Fleet": 1}, "Bram": {}}


def test_a_tie_under_the_first_rules_brings_a_third_force(cast):
    story = Worked(cast, "first")
    story.bids("1 Crown, 1 Faith", "2 Fleet")
    story.bram.do("+conflict/conclude A storm scatters the ships.")
    assert story.change() == {}
    assert "your part already" in refused(story.bram, "+conflict/conclude And again.")
    story.ilse.do("+conflict/conclude It floods the quays too.")
    assert story.change() == {"Crown": -1, "Faith": -1, "Fleet": 2}
    assert story.conflict.winner is None
    assert story.owed == [("Ilse", "Fleet", 2, False), ("Bram", "Faith", 1, False)]


def test_three_and_three_are_two_lesser_betrayals(cast):
    story = Worked(cast, "first")
    story.bids("1 Fleet, 3 Faith, 3 Blade", "none")
    story.ilse.do("+conflict/conclude The harbour is mine.")
    story.ilse.do("+conflict/keep Fleet")
    assert story.change() == {"Faith": -3, "Blade": -3}
    assert story.owed == [("Bram", "Faith", 3, False), ("Bram", "Blade", 3, False)]


@pytest.mark.parametrize("rules", ["first", "second"])
def test_six_of_one_aspect_is_complete_and_destroying_takes_eight(cast, rules):
    story = Worked(cast, rules, "4 Fleet, 6 Faith", "2 Faith, 4 Blade")
    story.bids("1 Fleet, 6 Faith", "1 Faith")
    story.ilse.do("+conflict/conclude The temple falls.")
    if rules == "first":
        story.ilse.do("+conflict/keep Faith")
    assert story.owed == [("Bram", "Faith", 5, True)]
    story.bram.do("+oath/destroy/confirm I burn the scriptures.")
    assert "8 cards gone" in flat(story.cato.heard())
    assert [story.purse(player).get("Faith", 0) for player in story.players] == [0, 0, 1]
    assert (story.oath("Faith").status, story.conflict.closed) == ("unattainable", True)
    assert audit.check() == []


def test_the_winner_draws_spoils_from_the_unbid_cards(cast):
    story = Worked(cast, "second", bram="2 Blade, 3 Coin")
    story.bids("3 Fleet", "2 Blade")
    assert "1 Coin" in story.ilse.do("+conflict/conclude The harbour is mine.")
    assert "1 Coin" in story.bram.heard()
    assert (story.change(), story.owed) == ({"Fleet": -3, "Blade": 2, "Coin": 1}, [])


def test_a_whole_purse_bid_leaves_no_spoils(cast):
    story = Worked(cast, "second", bram="2 Blade")
    story.bids("3 Fleet", "2 Blade")
    story.ilse.do("+conflict/conclude The harbour is mine.")
    assert (story.change(), story.owed) == ({"Fleet": -3, "Blade": 2}, [])


def test_on_a_tie_the_initiator_may_take_the_spoils_and_lose(cast):
    story = Worked(cast, "second", bram="2 Blade, 3 Coin")
    story.bids("2 Fleet", "2 Blade")
    assert "the Initiator's" in refused(story.bram, "+conflict/choose win")
    story.ilse.do("+conflict/choose spoils")
    assert "Bram won" in refused(story.ilse, "+conflict/conclude I win.")
    story.bram.do("+conflict/conclude The quays hold.")
    assert (story.change(), story.owed) == ({"Fleet": -2, "Blade": 2, "Coin": 1}, [])
    assert story.conflict.winner == "Bram"


def test_on_a_tie_the_initiator_may_win_with_no_spoils(cast):
    story = Worked(cast, "second")
    story.bids("2 Fleet", "2 Blade")
    story.ilse.do("+conflict/choose win")
    story.ilse.do("+conflict/conclude Barely.")
    assert (story.change(), story.conflict.winner) == ({"Fleet": -2, "Blade": 2}, "Ilse")


@pytest.mark.parametrize("rules", ["first", "second"])
@pytest.mark.parametrize("offer", ["2 Faith", "none"])
def test_the_initiator_must_bid_a_card_of_their_own(cast, rules, offer):
    story = Worked(cast, rules)
    story.open()
    assert "one card of your own: Fleet or Crown" in refused(story.ilse, f"+bid {offer}")


def test_a_bid_echoes_its_cost_and_threats_and_may_change_until_both_are_in(cast):
    story = Worked(cast, "second", "4 Fleet, 6 Faith, 2 Blade", "3 Faith")
    story.open()
    assert "could force a complete betrayal of Faith" in refused(
        story.ilse, "+bid/preview 1 Fleet, 6 Faith"
    )
    echo = flat(story.ilse.do("+bid 1 Fleet, 2 Blade = Old words."))
    assert "2 Blade, 1 Fleet. Win or lose, Bram gets it" in echo
    assert "could force a betrayal of Blade by up to 2" in echo
    story.bram.heard()
    assert "description is dropped" in flat(story.ilse.do("+bid 2 Fleet"))
    assert story.bram.heard() == ""
    story.bram.do("+bid none")
    assert "can't bid now" in refused(story.ilse, "+bid 3 Fleet")
    assert story.conflict.bids == {"Bram": {}}


def test_a_bid_is_revealed_aspect_by_aspect(cast):
    story = Worked(cast, "second")
    story.open()
    story.ilse.do("+bid 2 Fleet, 1 Faith")
    assert "is taking bids" in refused(story.ilse, "+conflict/describe Too soon.")
    story.bram.do("+bid 1 Blade = Steel.")
    assert "Choose Fleet or Faith" in refused(story.ilse, "+conflict/describe Flete = Ships.")
    story.ilse.do("+conflict/describe fle = Ships.")
    assert story.conflict.bids == {"Ilse": {"Fleet": 2}, "Bram": {"Blade": 1}}
    assert story.conflict.winner is None
    reply = story.ilse.do("+conflict/describe Your priests know that gold = grace.")
    assert "Your priests know that gold = grace." in reply
    assert "Ilse beats Bram, 3 to 1" in reply


def test_withdrawing_counts_for_nothing_and_shows_no_bid(cast):
    story = Worked(cast, "second")
    story.open()
    story.ilse.do("+bid 2 Fleet")
    assert "You have bid" in refused(story.ilse, "+conflict/withdraw")
    assert "yielding the point to Ilse" in story.bram.do("+conflict/withdraw")
    assert (story.change(), story.conflict.bids, story.document.finished) == ({}, {}, 0)
    story.open(story.bram, story.ilse)


def test_a_peek_sets_the_spoils_aside_and_spares_the_last_own_card(cast):
    story = Worked(cast, "second", "1 Fleet, 2 Coin", "2 Blade")
    story.open()
    story.bram.do("+conflict/peek")
    assert "asked already" in refused(story.bram, "+conflict/peek")
    seen = flat(story.ilse.do("+conflict/peek"))
    assert "Ilse stands to lose 1 Coin and Bram stands to lose 1 Blade" in seen
    assert "seen the spoils" in refused(story.bram, "+conflict/withdraw")
    assert "set aside" in refused(story.ilse, "+bid 1 Fleet, 2 Coin")
    story.ilse.do("+bid 1 Fleet, 1 Coin = Gold and ships.")
    story.bram.do("+bid none")
    story.ilse.do("+conflict/conclude Bought.")
    assert story.change() == {"Fleet": -1, "Coin": -1, "Blade": 1}


@pytest.mark.parametrize(("rules", "cause"), [("first", "no spoils"), ("second", "too late")])
def test_there_is_no_peek_after_a_bid_or_under_the_first_rules(cast, rules, cause):
    story = Worked(cast, rules)
    story.open()
    story.ilse.do("+bid 1 Fleet")
    assert cause in refused(story.bram, "+conflict/peek")


def test_an_initiator_with_no_own_card_can_only_withdraw(cast):
    story = Worked(cast, "second", "3 Faith")
    story.open()
    assert [spell(each.step) for each in story.view(story.ilse).steps] == ["+conflict/withdraw"]
    for line in ("+bid 1 Faith", "+conflict/peek"):
        assert "can only withdraw" in refused(story.ilse, line)
    story.ilse.do("+conflict/withdraw")
    story.bids("1 Blade", "2 Faith", story.bram, story.ilse)
    assert story.conflict.winner == "Ilse"


def test_pairs_play_at_once_and_onlookers_hear_the_outcome(cast):
    story = Story(cast, size=5)
    story.bids("1 Fleet", "none")
    assert "Ilse is in conflict 1" in refused(story.cato, "+conflict/object Ilse = Me too.")
    assert "You are in conflict 1" in refused(story.bram, "+conflict/object Cato = And you.")
    story.win("1 Coin", story.cato, story.dara)
    heard = story.ilse.heard()
    assert "Cato beats Dara" in heard
    story.ilse.do("+conflict/conclude Mine.")
    assert "Mine." in story.eli.heard()
    assert [conflict.closed for conflict in story.document.conflicts] == [True, True]
    assert "Cato hands Dara 1 Coin" in story.eli.do("+conflict 2")


def test_each_of_the_two_must_face_someone_else_before_a_rematch(cast):
    story = Story(cast)
    story.win("1 Fleet")
    assert "Face someone else first" in refused(story.ilse, "+conflict/object Bram = Again.")
    story.win("1 Fleet", story.ilse, story.cato)
    assert "They must face someone else" in refused(story.ilse, "+conflict/object Bram = Again.")
    story.win("1 Faith", story.bram, story.cato)
    assert story.view(story.ilse).me.may_face == ("Bram",)
    story.open()


def test_the_bar_is_waived_when_only_rematches_have_an_initiator(cast):
    story = Worked(cast, "first", "9 Fleet, 9 Faith, 9 Blade, 9 Coin, 9 Spies", "1 Crown")
    story.win("1 Fleet")
    assert "waived" in story.win("1 Fleet", story.ilse, story.cato)
    story.open()


def test_asking_may_be_answered_and_showing_is_proof(cast):
    story = Worked(cast, "second")
    story.cato.heard()
    story.ilse.do("+purse/ask Bram = Have you my ships?")
    assert "Have you my ships?" in story.bram.heard()
    story.bram.do("+purse/answer Ilse = Not one.")
    assert "You hold 2 Fleet, not 3" in refused(story.bram, "+purse/show Ilse = 3 Fleet")
    story.bram.do("+purse/show Ilse = 1 Fleet")
    heard = story.ilse.heard()
    assert "Not one." in heard
    assert "Bram proves to Ilse a holding of 1 Fleet" in heard
    assert story.cato.heard() == ""
    assert story.change() == {}

"""A host who is there keeps the seat, and a stand-in can do no harm before they are back."""

import pytest

from .stories import Story, flat, refused


def host(story):
    return next(player.name for player in story.document.players if player.host)


@pytest.fixture
def claimed(cast, clock):
    """Bram has claimed the seat from Ilse, who is offline."""
    story = Story(cast, size=4)
    story.ilse.logout()
    clock.advance(hours=73)
    assert "as a stand-in" in flat(story.bram.do("+story/claim"))
    return story


def test_a_player_who_never_bids_cannot_claim_from_a_host_who_nudges_him(cast, clock):
    story = Story(cast)
    story.open()
    story.ilse.do("+bid 1 Fleet")
    for _ in range(8):
        clock.advance(hours=25)
        assert "Ilse nudges Bram" in story.ilse.do("+story/nudge")
        assert "+story/claim" not in story.bram.do("+story") + story.cato.do("+story")
        assert "waiting on you" in refused(story.bram, "+story/claim")
    story.bram.do("+conflict/withdraw")
    assert "Ilse is still hosting" in refused(story.bram, "+story/claim")
    assert "Only the host, Ilse" in refused(story.bram, "+story/end")
    assert (host(story), story.document.phase) == ("Ilse", "playing")


@pytest.mark.parametrize("line", ["+story/chat Anyone?", "+story", "+purse", "+story/nudge"])
def test_any_command_shows_that_the_host_is_present_even_a_refused_one(cast, clock, line):
    story = Story(cast)
    clock.advance(hours=71)
    story.ilse.do(line)
    clock.advance(hours=71)
    assert "can be claimed in 60 minutes" in refused(story.bram, "+story/claim")
    clock.advance(hours=1)
    assert "Bram is now the host" in story.bram.do("+story/claim")


def test_a_host_who_waits_is_not_idle_until_the_other_is_a_whole_wait_overdue(cast, clock):
    story = Story(cast)
    story.open()
    story.ilse.do("+bid 1 Fleet")
    clock.advance(hours=143)
    assert "+story/claim" not in story.cato.do("+story")
    assert "still hosting" in refused(story.cato, "+story/claim")
    clock.advance(hours=1)
    assert "+story/claim" in story.cato.do("+story")
    assert "waiting on you" in refused(story.bram, "+story/claim")
    assert "Cato is now the host" in story.cato.do("+story/claim")


def test_nobody_keeps_the_host_waiting_then_moves_and_claims_at_once(cast, clock):
    story = Story(cast)
    story.open()
    story.ilse.do("+bid 1 Fleet")
    clock.advance(days=5)
    story.bram.do("+conflict/withdraw")
    assert "can be claimed in 24 hours" in refused(story.bram, "+story/claim")


def test_a_stand_in_cannot_end_unseat_or_change_the_length_for_two_waits(claimed, clock):
    story = claimed
    story.open(story.ilse, story.cato)
    clock.advance(hours=143)
    story.bram.do("+story/skip Ilse")
    screen = story.bram.do("+story")
    assert "Bram (stand-in host)" in screen
    assert "+story/unseat" not in screen
    for line in ("/end", "/unseat Ilse", "/length 1", "/terms length=1", "/terms pace=4 days"):
        assert "as a stand-in for Ilse" in refused(story.bram, f"+story{line}")
    clock.advance(hours=1)
    assert "+story/unseat Ilse" in flat(story.bram.do("+story"))
    assert "The story has ended" in story.bram.do("+story/end")


def test_handing_the_seat_to_a_friend_makes_only_another_stand_in(claimed):
    claimed.bram.do("+story/host Cato")
    assert "as a stand-in for Ilse" in refused(claimed.cato, "+story/end")


@pytest.mark.parametrize("days", [1, 30])
def test_the_old_host_is_told_first_at_login_and_takes_the_seat_back(claimed, clock, days):
    story = claimed
    story.open(story.ilse, story.cato)
    clock.advance(days=days)
    greeting = flat(story.ilse.login())
    assert greeting.index("+story/claim/1 takes it back") < greeting.index("since you last looked")
    assert "Ilse is now the host again" in story.ilse.do("+story/claim/1")
    assert "still hosting" in refused(story.bram, "+story/claim")
    assert "draws to a close" in story.ilse.do("+story/end")


def test_the_seat_goes_back_to_the_old_host_if_the_stand_in_leaves(claimed):
    claimed.bram.do("+story/leave")
    assert host(claimed) == "Ilse"


def test_the_others_hear_of_a_deleted_host_and_may_claim_at_once_in_full(cast):
    story = Story(cast, size=4)
    story.ilse.delete()
    told = flat(story.bram.heard())
    assert "Ilse's character has been deleted" in told
    assert "+story/claim" in told
    assert "stand-in" not in story.bram.do("+story/claim")
    assert "Ilse is unseated" in story.bram.do("+story/unseat Ilse")

"""A host who is there keeps the seat, and loses it in full after a wait and a reserve."""

import pytest

from .stories import Story, flat, refused


def test_a_player_who_never_bids_cannot_claim_from_a_host_who_nudges_him(cast, clock):
    story = Story(cast)
    story.open()
    story.ilse.do("+bid 1 Fleet")
    for _ in range(3):
        clock.advance(days=14)
        assert "+story/claim" not in story.bram.do("+story") + story.cato.do("+story")
        assert "Ilse is still hosting" in refused(story.bram, "+story/claim")
        assert "Ilse nudges Bram" in story.ilse.do("+story/nudge")
    assert "Only the host, Ilse" in refused(story.bram, "+story/end")


@pytest.mark.parametrize("line", ["+story/chat Anyone?", "+story", "+purse", "+story/nudge"])
def test_any_command_shows_that_the_host_is_present_even_a_refused_one(cast, clock, line):
    story = Story(cast)
    clock.advance(days=14)
    story.ilse.do(line)
    clock.advance(days=15, minutes=-1)
    assert "can be claimed in under a minute" in refused(story.bram, "+story/claim")
    clock.advance(minutes=1)
    assert "Bram is now the host" in story.bram.do("+story/claim")


def test_a_claim_is_in_full(cast, clock):
    story = Story(cast, start=False)
    clock.advance(days=15)
    assert "+story/claim" in story.bram.do("+story")
    assert "Next: +story/start" in story.bram.do("+story/claim")
    assert "Bram is still hosting" in refused(story.ilse, "+story/claim")
    assert "called off" in story.bram.do("+story/end")


def test_the_first_to_join_cannot_take_the_story_from_a_host_who_sat_alone(cast, clock):
    ilse, bram = cast("Ilse"), cast("Bram")
    ilse.do("+story/new The Regency")
    clock.advance(days=30)
    bram.do("+story/join 1")
    assert "can be claimed in 14 days" in refused(bram, "+story/claim")
    clock.advance(days=15)
    cast("Cato").do("+story/join 1")
    assert "Bram is now the host" in bram.do("+story/claim")


def test_the_others_hear_of_a_deleted_host_and_may_claim_at_once(cast):
    story = Story(cast, size=4)
    story.ilse.delete()
    told = flat(story.bram.heard())
    assert "Ilse's character has been deleted" in told
    assert "+story/claim" in told
    story.bram.do("+story/claim")
    assert "Ilse is unseated" in story.bram.do("+story/unseat Ilse")

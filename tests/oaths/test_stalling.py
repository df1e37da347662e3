"""Nobody can hold up a story, or another player, by opening conflicts that are never played."""

import pytest

from .stories import Story, flat, refused


def drop(story, initiator, objector):
    story.open(initiator, objector)
    return flat(objector.do("+conflict/withdraw"))


def test_an_objector_who_withdraws_waits_a_third_of_the_wait_for_that_player(cast, clock):
    story = Story(cast)
    assert "+conflict/object Ilse" not in drop(story, story.ilse, story.bram)
    clock.advance(hours=23)
    assert "again in 59 minutes" in refused(story.bram, "+conflict/object Ilse = Again.")
    assert story.view(story.bram).me.may_face == ("Cato",)
    assert "Bram" in story.view(story.ilse).me.may_face
    clock.advance(hours=1)
    story.open()


@pytest.mark.parametrize("who", ["ilse", "bram"])
def test_or_until_either_has_finished_another_conflict(cast, who):
    story = Story(cast)
    drop(story, story.ilse, story.bram)
    assert "Ilse" not in story.view(story.bram).me.may_face
    story.win("1 Coin", story.cato, getattr(story, who))
    story.open()


def test_after_three_dropped_objections_he_must_play_before_he_objects(cast, clock):
    story = Story(cast, size=4)
    for other in (story.ilse, story.cato):
        drop(story, other, story.bram)
    assert "+story/unseat" not in story.ilse.do("+story")
    assert "Next: +conflict/assert" in drop(story, story.dara, story.bram)
    clock.advance(days=2)
    assert "3 conflicts running" in refused(story.bram, "+conflict/object Ilse = Again.")
    assert "+story/unseat Bram" in flat(story.ilse.do("+story"))
    story.win("1 Faith", story.bram, story.cato)
    story.open()


def test_a_player_who_can_only_yield_is_not_held_for_ever(cast):
    story = Story(cast, Ilse="4 Coin", Bram="4 Blade")
    for _ in range(3):
        story.open()
        story.ilse.do("+conflict/withdraw")
    assert "went unplayed" in refused(story.bram, "+conflict/object Ilse = Again.")
    story.open(story.cato, story.ilse)


def test_one_who_always_yields_does_not_keep_the_other_two_apart(cast):
    story = Story(cast)
    story.win("1 Fleet")
    for _ in range(3):
        assert "Bram" not in story.view(story.ilse).me.may_face
        story.open(story.cato, story.ilse)
        story.cato.do("+conflict/withdraw")
    story.open(story.bram, story.ilse)


def test_anyone_skips_in_a_conflict_that_the_host_lets_stand_at_the_close(cast, clock):
    story = Story(cast, size=4)
    story.open()
    story.ilse.do("+story/end")
    clock.advance(hours=72)
    assert "+story/skip Bram" in flat(story.cato.do("+story"))
    assert "The story has ended" in story.cato.do("+story/skip Bram")


@pytest.mark.parametrize(("length", "waived"), [("9", True), ("none", False)])
def test_a_story_that_gets_no_nearer_its_length_allows_rematches(cast, clock, length, waived):
    story = Story(cast, size=4)
    story.ilse.do(f"+story/length {length}")
    story.win("1 Fleet")
    clock.advance(hours=143)
    story.open(story.cato, story.dara)
    assert story.view(story.ilse).me.may_face == ()
    clock.advance(hours=1)
    assert story.view(story.ilse).me.may_face == ("Bram",) * waived


def test_raising_the_fewest_players_does_not_end_a_story_under_way(cast, settings):
    story = Story(cast)
    story.ilse.do("+story/length 9")
    settings.PARLEY_STORY_MIN_PLAYERS = 5
    settings.PARLEY_STORY_MAX_LENGTH = 1
    settings.PARLEY_ASPECT_CARDS = 12
    story.win("1 Fleet")
    document = story.document
    assert (document.phase, document.ending, document.finished) == ("playing", "", 1)

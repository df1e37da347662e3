"""Making a story, seats, swearing and the deal."""

import pytest

from parley.commands.output.spelling import commands

from .stories import Story, flat, refused


def test_the_deal_leaves_four_at_home_and_level_purses(cast):
    story = Story(cast, size=5)
    assert [player.purse_size for player in story.document.players] == [18] * 5
    assert story.purse(story.ilse).items() >= {("Fleet", 4), ("Crown", 4)}
    assert sum(story.purse(player).get("Fleet", 0) for player in story.players) == 9


def test_a_new_story_uses_the_second_rules_and_says_what_to_swear(cast):
    ilse = cast("Ilse")
    reply = ilse.do("+story/new The Regency")
    assert "[Story 1]" in reply
    assert "second rules" in reply
    assert "Next: +oath/personal" in reply
    assert "one Personal Oath" in refused(ilse, "+oath/swear Fleet = Peace.")
    assert "Choose first or second" in refused(ilse, "+story/new Another = third")
    assert "needs 3 players" in refused(ilse, "+story/start")


def test_the_deal_needs_the_host_and_everyones_oaths(cast):
    story = Story(cast, start=False)
    assert "Only the host, Ilse" in refused(story.bram, "+story/start")
    story.cato.do("+oath/drop Spies")
    assert "Cato must finish swearing" in refused(story.ilse, "+story/start")
    assert "+oath/targeted" in story.cato.do("+todo")
    assert "not been dealt" in refused(story.bram, "+conflict/object Ilse = No.")


def test_a_player_gets_one_seat_and_nobody_joins_after_the_deal(cast, settings):
    story = Story(cast, start=False)
    assert "a seat in Story 1 already" in refused(story.bram, "+story/join 1")
    story.cato.logout()
    assert "Another of your characters" in refused(cast("Alt", alt_of=story.cato), "+story/join 1")
    late = cast("Late")
    settings.PARLEY_STORY_MAX_PLAYERS = 3
    assert "is full" in refused(late, "+story/join 1")
    story.start()
    assert "nobody can join" in refused(late, "+story/join 1")
    assert "only play changes an Oath" in refused(story.ilse, "+oath/personal Fleet = Other.")


def test_the_first_rules_allow_one_to_three_oaths_on_unique_aspects(cast):
    story = Story(cast, "first", start=False)
    assert "Bram has sworn on Faith" in refused(story.ilse, "+oath/swear FAITH = Mine.")
    story.ilse.do("+oath/swear Old Harbour Watch = None shall pass.")
    assert "the limit" in refused(story.ilse, "+oath/swear Fourth = Too many.")
    assert "swears again" in story.ilse.do("+oath/swear Fleet = New words.")
    assert (story.oath("Fleet").text, story.oath("Fleet").earlier) == ("New words.", ())
    assert "one kind of Oath" in refused(story.ilse, "+oath/personal Ships = Mine.")
    assert "at least one word" in refused(story.ilse, "+oath/swear Fleet = ?!")


def test_a_targeted_oath_names_another_player_and_its_aspect_may_hold_at(cast):
    story = Story(cast, start=False)
    assert "another player" in refused(story.ilse, "+oath/targeted Crown at me = Kneel.")
    assert "then 'at'" in refused(story.ilse, "+oath/targeted Crown = Kneel.")
    story.ilse.do("+oath/targeted Ships at Sea at cat = Kneel.")
    assert story.oath("Ships at Sea").target == "Cato"
    assert len(story.document.players[0].oaths) == 2


def test_leaving_before_the_deal_frees_the_aspects_and_passes_on_the_host(cast):
    story = Story(cast, size=4, start=False)
    story.ilse.do("+story/leave")
    assert "Bram is now the host" in story.bram.heard()
    assert [player.name for player in story.document.players] == ["Bram", "Cato", "Dara"]
    assert story.awaited == ["Dara"]
    story.dara.do("+oath/targeted Fleet at Bram = Mine now.")
    assert "The cards are dealt" in story.bram.do("+story/start")


def test_the_last_to_leave_calls_the_story_off(cast):
    ilse = cast("Ilse")
    ilse.do("+story/new The Regency")
    assert "called off" in ilse.do("+story/leave")
    assert "No story is open" in ilse.do("+story/list/all")


def test_the_host_can_hand_over_and_unseat_before_the_deal(cast):
    story = Story(cast, size=4, start=False)
    story.ilse.do("+story/host Bram")
    assert "Dara is unseated" in story.bram.do("+story/unseat Dara")
    assert story.view(story.dara).me is None


def test_with_two_stories_a_player_chooses_one(cast):
    story = Story(cast)
    assert "Next: +oath/personal/2" in story.ilse.do("+story/new The Sequel")
    assert "+story/use 1" in refused(story.ilse, "+purse")
    story.ilse.do("+story/use 1")
    assert story.purse(story.ilse)["Fleet"] == 4


def test_the_list_offers_no_seat_in_a_full_story(cast, settings):
    cast("Ilse").do("+story/new The Regency = first")
    for name in ("Bram", "Cato"):
        cast(name).do("+story/join 1")
    dara = cast("Dara")
    assert "+story/join 1" in dara.do("+story/list")
    settings.PARLEY_STORY_MAX_PLAYERS = 3
    assert "+story/join" not in dara.do("+story/list")


def test_the_list_searches_titles_and_players(cast):
    Story(cast)
    dara = cast("Dara")
    dara.do("+story/new The Sequel = first")
    assert "Next: +story/join 2" in dara.do("+story/list")
    found = dara.do("+story/list bram")
    assert "The Regency" in found
    assert "The Sequel" not in found


@pytest.mark.slow
def test_every_verb_has_help_with_its_usage(cast):
    staff = cast("Root", staff=True)
    for command in ("+story", "+oath", "+conflict", "+bid", "+purse", "+storyadmin"):
        family = commands()[command]
        for name in family.by_name().keys() - {"help"}:
            spelled = family.spelled(name)
            assert f"Usage: {spelled}" in flat(staff.do(f"help {spelled}")), spelled

"""The board, acts, the end and the epilogue."""

from .stories import Story, flat, refused


def board(story):
    return [(note.number, note.by, note.kind, note.builds_on) for note in story.document.board]


def test_free_notes_are_rationed_and_a_conflict_gets_one_more(cast):
    story = Story(cast)
    assert "limit is 280" in refused(story.ilse, "+story/post " + "x" * 281)
    story.ilse.do("+story/post The Regent is missing.")
    assert "no free note left" in refused(story.ilse, "+story/build 1 = So is her horse.")
    assert "none to write" in refused(story.ilse, "+conflict/note Nothing yet.")
    story.win("1 Fleet")
    story.bram.do("+conflict/note The harbour is shut.")
    assert "none to write" in refused(story.ilse, "+conflict/note My version.")
    story.ilse.do("+story/build #1 = So is her horse.")
    assert "no free note left" in refused(story.ilse, "+story/post One more.")
    assert board(story) == [
        (1, "Ilse", "free", None),
        (2, "Bram", "conflict", None),
        (3, "Ilse", "free", 1),
    ]


def test_a_conflict_that_starts_from_a_note_threads_its_betrayal_under_it(cast):
    story = Story(cast)
    story.cato.do("+story/post The Regent is missing.")
    story.dara = cast("Dara")
    assert "no note #9" in refused(story.ilse, "+conflict/assert #9 I search.")
    story.ilse.do("+conflict/assert #1 I search the temple.")
    story.win("1 Fleet, 1 Faith")
    story.bram.do("+oath/rewrite keep = sell")
    assert board(story) == [(1, "Cato", "free", None), (2, None, "betrayal", 1)]
    assert story.document.conflicts[0].claim == "I search the temple."
    thread = flat(story.dara.do("+story/board/1 2"))
    assert thread.index("The Regent is missing.") < thread.index("As Ilse tells it: It is done.")


def test_a_setting_lists_the_events_that_post(cast, settings):
    settings.PARLEY_BOARD_EVENTS = ["fulfilment"]
    story = Story(cast, Ilse="9 Fleet, 1 Crown, 1 Faith")
    story.ilse.do("+oath/fulfill Fleet = " + "Peace. " * 100)
    story.win("1 Crown, 1 Faith")
    story.bram.do("+oath/rewrite keep = sell")
    assert board(story) == [(1, None, "fulfilment", None)]
    assert len(story.document.board[0].text) <= 280


def test_the_board_shows_unread_first_and_pages(cast, settings):
    settings.PARLEY_FIRST_NOTES = 20
    story = Story(cast)
    for n in range(1, 13):
        story.ilse.do(f"+story/post Rumour {n}.")
    story.ilse.do("+story/pin 12")
    assert "12 new notes" in story.bram.do("+story")
    first = story.bram.do("+story/board")
    assert first.index("Rumour 1.") < first.index("Rumour 10.") < first.index("Rumour 12.")
    assert "Rumour 11." not in first
    second = story.bram.do("+story/board")
    assert second.index("Rumour 11.") < second.index("Earlier") < second.index("Rumour 10.")
    assert "+story/board/before 3" in second
    assert "Rumour 2." in story.bram.do("+story/board/before 3")
    assert "new note" not in story.bram.do("+story") + story.ilse.do("+story")


def test_notes_are_pinned_by_anyone_and_removed_by_their_author_or_the_host(cast, settings):
    settings.PARLEY_MOST_PINS = 1
    story = Story(cast)
    story.bram.do("+story/post One.")
    story.cato.do("+story/build 1 = Two.")
    story.cato.do("+story/pin 1")
    assert "all in use" in refused(story.cato, "+story/pin 2")
    story.bram.do("+story/unpin 1")
    assert "its author or the host" in refused(story.cato, "+story/remove 1")
    story.ilse.do("+story/remove 1")
    assert board(story) == [(2, "Cato", "free", 1)]
    story.cato.do("+story/remove 2")
    assert board(story) == []


def test_a_length_brings_three_acts_then_the_epilogue(cast):
    story = Story(cast)
    story.cato.do("+story/post The Regent is missing.")
    opening = flat(story.ilse.do("+story/length 3"))
    assert "Act 1 of 3 begins. Thread #1, Cato: The Regent is missing. Next:" in opening
    story.cato.do("+conflict/assert #1 I buy the search party.")
    assert "Act 2 of 3 begins.\n" in story.win("1 Fleet")
    assert "from 2 to" in refused(story.ilse, "+story/length 1")
    assert "Act 2 of 3: 1 of 3 conflicts" in story.bram.do("+story")
    assert "too soon" in refused(story.bram, "+story/epilogue Early.")
    story.win("1 Coin", story.cato, story.ilse)
    assert "reached its length" in story.win("1 Faith", story.bram, story.cato)
    assert story.document.phase == "ended"
    assert "has ended" in refused(story.ilse, "+conflict/object Bram = One more.")
    story.bram.do("+story/epilogue I tend bees.")
    assert "I tend bees." in story.ilse.heard()
    assert "have written" in refused(story.bram, "+story/epilogue And goats.")
    log = story.cato.do("+story/log")
    assert log.index("swears on Fleet") < log.index("Act 3") < log.index("I tend bees.")


def test_the_status_names_who_has_had_no_scene_lately(cast):
    story = Story(cast, size=4)
    story.win("1 Fleet")
    story.win("1 Fleet", story.ilse, story.cato)
    assert "No scene lately: Dara." in story.bram.do("+story")


def test_open_conflicts_finish_before_the_end(cast):
    story = Story(cast, size=4)
    story.bids("1 Fleet", "none")
    assert "Only the host" in refused(story.bram, "+story/end")
    story.ilse.do("+story/end")
    assert "no new conflict" in refused(story.cato, "+conflict/object Dara = Wait.")
    assert story.document.phase == "playing"
    assert "The story has ended" in story.ilse.do("+conflict/conclude Mine.")


def test_the_story_ends_when_every_oath_is_settled(cast):
    story = Story(cast, Ilse="9 Fleet, 9 Crown", Bram="9 Faith, 9 Blade")
    for player in story.players:
        for aspect in story.purse(player):
            player.do(f"+oath/fulfill {aspect} = Done.")
    assert (story.document.phase, story.document.ending) == ("ended", "settled")


def test_the_story_ends_when_nobody_can_initiate(cast):
    story = Story(cast, "first", Ilse="1 Fleet, 9 Faith, 9 Blade, 9 Coin, 9 Spies")
    assert "nobody holds a card of their own" in flat(story.win("1 Fleet"))


def test_a_fulfilment_won_in_the_last_conflict_can_be_claimed(cast):
    story = Story(cast, Ilse="8 Fleet, 1 Crown", Bram="1 Fleet")
    story.ilse.do("+story/length 1")
    assert "Next: +oath/fulfill Fleet" in story.win("1 Crown")
    story.ilse.do("+oath/fulfill Fleet = At the last.")
    assert story.oath("Fleet").status == "fulfilled"

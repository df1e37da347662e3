"""Outcomes that post themselves, and the threads that lead an idle player and open an act."""

import re

import pytest

from oaths.rules.wording import abridged
from parley.core.record.journal import WITHHELD
from parley.core.storage.texts import HIDDEN
from tests.webclient.panels import latest, subscribe

from .stories import Story, flat

#: Nobody can fulfil an Oath.
PURSES = {"Ilse": "4 Fleet, 4 Crown, 6 Faith, 3 Blade", "Bram": "4 Blade, 2 Fleet, 1 Coin, 1 Spies"}


def notes(story):
    return [note.text for note in story.document.board]


def first_step(player):
    return re.search(r"Next: (.*?)(?:   or   |$)", player.do("+story"), re.MULTILINE)[1]


def waver(story, outcome="The harbour shuts."):
    """Ilse outbids Bram in Faith, and he pays."""
    story.bids("1 Fleet, 1 Faith", "none")
    story.ilse.do(f"+conflict/conclude {outcome}")
    return story.bram.do("+oath/rewrite keep = sell")


def test_a_conflict_posts_one_note_however_many_betrayals_it_causes(cast):
    story = Story(cast, **PURSES)
    story.bids("1 Fleet, 1 Faith, 1 Blade", "2 Fleet")
    story.ilse.do("+conflict/conclude The harbour shuts.")
    story.ilse.do("+oath/rewrite peace = war")
    story.bram.do("+oath/rewrite Faith/keep = sell")
    reply = story.bram.do("+oath/rewrite tyrant = friend")
    assert "as note #1" in reply
    assert notes(story) == ["Ilse and Bram wavered. As Ilse tells it: The harbour shuts."]
    assert "post_outcome" not in [each.step.move.key for each in story.view(story.ilse).steps]
    assert "already, as note #1" in story.ilse.do("+story/outcome")
    assert "posts note #2" in story.bram.do("+conflict/note I will not forget it.")


def test_a_complete_betrayal_adds_no_note_but_a_destruction_does(cast):
    story = Story(cast, Ilse="2 Fleet, 6 Faith, 6 Coin", Bram="1 Blade", Cato="1 Spies", size=4)
    story.win("1 Fleet, 6 Faith")
    story.bram.do("+oath/submit")
    story.ilse.do("+oath/suggest Kneel.")
    story.ilse.do("+oath/dictate I will serve.")
    assert "completely betrays" in story.bram.do("+oath/betray I kneel.")
    story.win("1 Fleet, 6 Coin", story.ilse, story.cato)
    story.cato.do("+oath/destroy/confirm I melt it down.")
    assert [note.kind for note in story.document.board] == ["betrayal", "destruction", "betrayal"]


@pytest.mark.parametrize(("choice", "winner"), [("win", "Ilse"), ("spoils", "Bram")])
def test_a_tie_under_the_second_rules_has_a_winner_to_tell_it(cast, choice, winner):
    story = Story(cast, **PURSES)
    story.bids("1 Fleet, 1 Faith", "2 Blade")
    story.ilse.do(f"+conflict/choose {choice}")
    getattr(story, winner.lower()).do("+conflict/conclude Mine.")
    story.bram.do("+oath/rewrite keep = sell")
    assert notes(story) == [f"Bram wavered. As {winner} tells it: Mine."]


def test_a_tie_under_the_first_rules_posts_the_first_telling(cast):
    story = Story(cast, "first", **PURSES)
    story.bids("1 Fleet, 1 Faith", "2 Blade")
    story.bram.do("+conflict/conclude A storm breaks.")
    story.ilse.do("+conflict/conclude We run for shelter.")
    story.ilse.do("+oath/suggest Miss the vigil.")
    story.bram.do("+oath/betray I sleep.")
    assert notes(story) == ["Bram wavered. As Bram tells it: A storm breaks."]


@pytest.mark.parametrize(
    ("claim", "start"), [("I sail.", "Ilse: I sail."), ("", "Bram: Not while I stand.")]
)
def test_a_skipped_winner_leaves_how_it_began(cast, clock, claim, start):
    story = Story(cast, **PURSES)
    if claim:
        story.ilse.do(f"+conflict/assert {claim}")
    story.bids("1 Fleet, 1 Faith", "none")
    clock.advance(hours=73)
    story.bram.do("+story/skip")
    story.bram.do("+oath/rewrite keep = sell")
    assert notes(story) == [f"Bram wavered. Nobody told the outcome. It began with {start}"]


def test_a_long_outcome_loses_its_middle_and_is_read_whole_in_its_thread(cast):
    story = Story(cast, **PURSES)
    waver(story, "The chain goes up across the harbour. " * 9 + "%r%rNobody sleeps.")
    (note,) = notes(story)
    assert len(note) <= 280
    assert re.fullmatch(r"Bram .* harbour\. \.\.\. The chain .* Nobody sleeps\.", note)
    assert "+story/board 1 has the rest." in story.cato.do("+story/board")
    assert re.search(r"harbour\.\n *\n +Nobody sleeps\.", story.cato.do("+story/board 1"))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("One.\n\nTwo.", "One. Two."),
        ('"Go." Then he left for good. It rained.', '"Go." ... It rained.'),
        ("He would never again leave the town", "He would ... the town"),
        ("海" * 30, f"{'海' * 9} ... {'海' * 10}"),
    ],
)
def test_where_prose_is_cut(text, start):
    assert abridged(text, 24) == start


def test_a_mend_and_a_hiding_reach_the_note_the_act_and_the_prompt(cast):
    story, staff = Story(cast, **PURSES), cast("Warden", staff=True)
    waver(story, "The harbor shuts.")
    story.ilse.do("+story/length 9")
    story.ilse.do("+story/fix harbor = harbour")
    assert "The harbour shuts." in story.cato.do("+story")
    recalled = "#1: Bram wavered. As Ilse tells it: The harbour shuts."
    assert recalled in flat(story.cato.do("+story/log"))
    (entry,) = re.findall(r"Entry (\d+)", staff.do("+storyadmin/texts 1 harbour"))
    staff.do(f"+storyadmin/hide 1 {entry} = Abuse.")
    assert notes(story)[0] == f"Bram wavered. As Ilse tells it: {HIDDEN}"
    assert first_step(story.cato) == "+conflict/assert ..."
    assert "harbour" not in story.cato.do("+story/log") + story.cato.do("+story/board 1")


def test_a_block_withholds_a_threads_words_whoever_opens_the_act(cast):
    story = Story(cast, **PURSES)
    story.ilse.do("+story/length 3")
    story.bram.do("+story/post The bell is cracked.")
    story.cato.do("+parley/block Ilse")
    waver(story, "Cato is ruined.")
    heard = flat(story.cato.heard())
    assert "#2, Bram: The bell is cracked." in heard
    assert f"#3: Bram wavered. As Ilse tells it: {WITHHELD}" in heard
    assert first_step(story.cato) == "+conflict/assert #2 ..."
    asked = [story.cato.do(line) for line in ("+story/board", "+story/board 3", "+story/catchup")]
    assert "ruined" not in heard + "".join(asked)


def test_an_idle_player_is_led_to_a_thread_that_names_them(cast):
    story = Story(cast, size=4, Cato="4 Coin, 4 Spies, 1 Guild, 1 Mob", **PURSES)
    story.dara.do("+story/post Cato's vault is empty.")
    waver(story)
    story.cato.do("+story/post The Bramble Gate is open.")
    steps = [first_step(player) for player in story.players]
    assert steps == [f"+conflict/assert #{note} ..." for note in (2, 2, 1, 3)]


def test_the_thread_is_shown_once_above_its_step(cast):
    story = Story(cast)
    story.cato.do("+story/post The Regent is missing.")
    story.bram.do("+story/pin 1")
    assert story.ilse.heard().count("The Regent is missing.") == 1
    shown = flat(story.ilse.do("+story"))
    assert re.search(r"Thread #1, Cato: The Regent is missing\. .*/assert #1", shown)


def test_a_claim_is_answered_before_another_thread_is_taken_up(cast):
    story = Story(cast, **PURSES)
    story.cato.do("+story/post The Regent is missing.")
    story.bram.do("+story/post The bell is cracked.")
    reply = story.ilse.do("+conflict/assert #1 I search the temple.")
    assert "Your claim stands" in reply
    assert "Next:" not in reply
    assert "Next: +conflict/object Ilse = ..." in story.cato.do("+story")


def test_the_card_leads_with_the_thread_and_keeps_the_part_that_names_its_player(cast):
    story = Story(cast, **PURSES)
    subscribe(story.cato)
    waver(story, "The chain goes up. " * 12 + "Cato is ruined. " + "The tide goes out. " * 12)
    first, *others = latest(story.cato)["stories"][0]["steps"]
    assert (first["command"], first["signs"]) == ("+conflict/assert #1 ...", False)
    assert re.match(r"Thread #1: Bram wavered\..*\n.*Cato is ruined", first["about"])
    assert "+conflict/assert ..." in [step["command"] for step in others]


def test_a_dropped_claim_leaves_its_thread_open_and_a_conflict_takes_it_up(cast):
    story = Story(cast, **PURSES)
    story.cato.do("+story/post The Regent is missing.")
    story.bram.do("+story/post The bell is cracked.")
    story.ilse.do("+conflict/assert #1 I search the temple.")
    story.ilse.do("+conflict/assert #2 I recast it.")
    story.win("1 Fleet")
    assert [note.open for note in story.document.board] == [True, False]
    assert first_step(story.cato) == "+conflict/assert #1 ..."

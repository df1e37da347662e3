"""The top of a finished game's page tells how it ended."""

import pytest

from oaths.models import Entry
from oaths.rules.vocabulary import Ending
from parley.core.games import excerpts
from parley.web.telling import STORY_CAUSES
from tests.oaths.stories import Story

from . import showcase
from .surfaces import read, words

MOVES = "/wars/1/?view=moves"
#: Each is the days that pass first, the lines typed, and what the page then says.
WARS = {
    "agreed": (0, "Mira: +war/end\nTomas: +war/end", "The captains agreed to end it."),
    "conceded": (0, "Tomas: +war/concede/confirm", "Tomas concedes."),
    "alone": (30, "Tomas: +war/end", "so Tomas ends it."),
    "forfeit": (30, "Tomas: +war/end/forfeit", "so Tomas claims a forfeit."),
    "staff": (0, "Vera: +waradmin/end 1 = It <b>stalled</b>.", "Vera (staff) ends the war."),
    "void": (0, "Vera: +waradmin/void 1 = It <b>stalled</b>.", "Vera (staff) voids the war."),
}
STORIES = {
    "Ilse: +story/end": "Its host called the end.",
    "Cato: +story/leave": "Too few players remained.",
    "Vera: +storyadmin/end 1 = It <b>stalled</b>.": "Vera (staff) calls the end of the story.",
    "Vera: +storyadmin/halt 1 = It <b>stalled</b>.": "Vera (staff) halts the story.",
}


def check_top(client, game, told):
    for path, below in (("/live?view=moves", "</header>"), (".md", "\n## "), (".wiki", "\n== ")):
        whole = read(client, game + path)
        top = whole.partition(below)[0]
        assert told in top.replace("\\", ""), path
        assert ("stalled" in top) is ("staff" in told)
        assert "<b>stalled" not in top
    assert '<p class="latest" hidden>' in read(client, f"{game}/?view=moves")


@pytest.mark.parametrize("ending", WARS)
def test_every_end_of_a_war(war, cast, client, clock, ending):
    days, script, told = WARS[ending]
    war.vera = cast("Vera", staff=True)
    war.to("opening")
    clock.advance(days=days)
    showcase.play(war, script)
    assert war.row.ending == ending
    check_top(client, "/wars/1", told)


def test_a_war_that_runs_its_length(war, client):
    war.under("turns=2").to("facts").to("opening").to("facts").advance()
    check_top(client, "/wars/1", "That was the last turn.")


def test_staff_who_stepped_in_earlier_are_not_said_to_have_ended_it(war, cast, client):
    war.to("opening")
    cast("Vera", staff=True).do("+waradmin/score 1 Mira +1 = It stalled.")
    war.tomas.do("+war/concede/confirm")
    check_top(client, "/wars/1", "Tomas concedes.")


def test_a_finished_war_shows_its_totals_and_no_buckets(war, client):
    war.to("facts").to("opening")
    assert "The counters of turn 1 Mira's score 1" in words(client, "/wars/1/")
    war.to("spending").tomas.do("+war/concede/confirm")
    assert 'class="buckets"' not in read(client, MOVES)
    assert "It never settled, so its counters scored nothing." in words(client, MOVES)
    war.mira.do("+war/epilogue = She keeps the road.")
    assert '<p class="latest">' in read(client, MOVES)


@pytest.mark.parametrize("script", STORIES)
def test_the_end_of_a_story(cast, client, script):
    story = Story(cast)
    story.vera = cast("Vera", staff=True)
    assert "last-word" not in read(client, "/stories/1/")
    showcase.play(story, script)
    check_top(client, "/stories/1", STORIES[script])


@pytest.mark.parametrize("verb", ["end", "halt"])
def test_a_removal_and_an_end_by_staff_are_found_from_any_page(cast, client, monkeypatch, verb):
    monkeypatch.setattr(excerpts, "MOST_ENTRIES", 3)
    story = Story(cast)
    story.ilse.do("+story/post The harbour burns.")
    for _ in range(4):
        story.bram.do("+story/pose He waits.")
    story.ilse.do("+story/remove 1")
    removal = Entry.objects.get(kind="removed")
    cast("Vera", staff=True).do(f"+storyadmin/{verb} 1 = It stalled.")
    for entry in Entry.objects.filter(kind__in=["removed", "staff"]):
        entry.summary = f"Reworded {entry.kind}."
        entry.save()
    call = Entry.objects.get(kind="staff").summary
    assert f'"last-word">{call}' in read(client, "/stories/1/?from=1")
    for page in ("note=1", f"from={removal.number}"):
        assert "Note #1, by Ilse, since removed:" in words(client, f"/stories/1/?{page}")


def test_every_end_of_a_story_has_its_sentence():
    assert set(STORY_CAUSES) == set(Ending)

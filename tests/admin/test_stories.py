"""The desk of stories."""

import pytest

from oaths.models import Entry
from parley.commands.oaths.verbs.staff import CmdStoryAdmin
from parley.web.oaths.desk import StoryDesk
from tests.oaths.stories import Story, flat
from tests.support.texts import entry_with, events

from .desk import REASON, STORY

pytestmark = pytest.mark.also_postgres

ONE = f"{STORY}1/"


def told(player, desk, deed):
    heard = flat(player.heard())
    return f"{desk.account.key} (staff) {deed}" in heard and REASON in heard


def test_the_desk_has_every_power_of_the_command():
    verbs = {verb.name for group in CmdStoryAdmin.groups.values() for verb in group}
    assert verbs - {"", "texts", "appeals"} == {action.slug for action in StoryDesk.row_actions}


def test_the_page_holds_the_whole_chronicle(story, desk):
    story.win("2 Fleet")
    story.cato.do("+story/post A fleet is missing.")
    story.cato.do("+story/chat Back at nine.")
    page = desk.read(f"{ONE}change/")
    for part in ("I will bring peace to the Reach.", "It is done.", "is missing.", "at nine."):
        assert part in page
    assert all(e.summary in page for e in events(Entry, number__isnull=False))


def test_dealing(cast, desk):
    story = Story(cast, start=False)
    assert "Gathering" in desk.read(f"{ONE}change/")
    desk.act(f"{ONE}start/")
    assert story.document.phase == "playing"
    assert told(story.bram, desk, "starts the story")


def test_changing_the_host_and_the_length(story, desk):
    assert "Cato (host)" in desk.act(f"{ONE}host/", who="Cato")
    assert told(story.ilse, desk, "changes the host")
    assert "0 of 6 conflicts" in desk.act(f"{ONE}length/", conflicts=6)
    assert told(story.ilse, desk, "sets the length")
    desk.act(f"{ONE}length/", conflicts="")
    assert story.document.length is None


def test_skipping_and_unseating(story, desk):
    story.open()
    assert "which must finish first" in desk.form(f"{ONE}unseat/").refused(who="Bram")
    assert "No conflict is waiting on Cato" in desk.form(f"{ONE}skip/").refused(who="Cato")
    desk.act(f"{ONE}skip/", who="Bram")
    assert story.document.conflicts[0].phase == "voided"
    assert told(story.ilse, desk, "skips Bram")
    assert "Bram (left)" in desk.act(f"{ONE}unseat/", who="Bram")
    assert told(story.cato, desk, "unseats Bram")


def test_taking_down_a_note_and_hiding_its_text(story, desk):
    story.cato.do("+story/post Something vile.")
    link = f"{ONE}remove/?note={story.document.board[-1].number}"
    assert link in desk.get(f"{ONE}change/").text
    desk.act(link)
    assert "Something vile." not in [note.text for note in story.document.board]
    assert told(story.ilse, desk, "takes a note down")
    entry = entry_with(Entry, "Something vile.")
    assert "vile" not in desk.act(f"{ONE}hide/", entry_id=entry.pk)
    assert told(story.ilse, desk, "hides a text by Cato")


def test_ending_waits_for_a_conflict_and_halting_does_not(story, desk):
    story.open()
    desk.act(f"{ONE}end/")
    assert story.document.phase == "playing"
    assert told(story.cato, desk, "calls the end of the story")
    desk.act(f"{ONE}halt/")
    assert story.document.phase == "ended"
    assert told(story.cato, desk, "halts the story")


def test_closing_an_appeal(story, desk):
    story.bram.do("+story/appeal = That Oath is unfair.")
    assert "That Oath is unfair." in desk.read(f"{ONE}answer/")
    assert "Close the appeal" not in desk.act(f"{ONE}answer/")
    assert told(story.bram, desk, "closes the appeal")


def test_a_bid_made_since_a_form_opened_is_not_undone(story, staff):
    story.cato.do("+story/post A note.")
    story.open()
    slugs = [action.slug for action in StoryDesk.row_actions if not action.shows]
    slugs = [slug for slug in slugs if "hide" not in slug]  # No move changes what those mean.
    forms = [staff.form(f"{ONE}{slug}/") for slug in slugs]
    story.bram.do("+bid 2 Faith")
    for form in forms:
        page = form.refused(who="Bram", conflicts=5, note=1)
        assert "The story has moved on since you opened this form" in page


def test_namesakes_are_told_apart(cast, staff):
    story = Story(cast, start=False)
    cast("Bram").do("+story/join 1")
    staff.act(f"{ONE}unseat/", who="Bram#4")
    assert [len(player.oaths) for player in story.document.players] == [2, 2, 2]

"""A long record is read a page at a time, and the pages together tell all of it."""

import html
import re
from importlib import import_module

import pytest
from django.db import connection
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext

from parley.core.games import excerpts
from tests.oaths.stories import Story
from wars.models import Entry

from . import showcase
from .surfaces import read

pytestmark = [pytest.mark.also_evennia5, pytest.mark.also_postgres]


@pytest.fixture
def shorten(monkeypatch):
    """From its call on, a page holds this many entries."""
    return lambda most: monkeypatch.setattr(excerpts, "MOST_ENTRIES", most)


def link(page, words):
    found = re.search(rf'<a href="([^"#]*)[^"]*"[^>]*>{words}</a>', page)
    return found and html.unescape(found[1])


def walk(client, address, start, words):
    """Each page that following one link again and again leads to."""
    pages = [read(client, address + start)]
    while query := link(pages[-1], words):
        pages.append(read(client, address + query))
        assert len(pages) < 200
    return pages


def found(pattern, pages):
    return [each for page in pages for each in re.findall(pattern, page, re.DOTALL)]


def turns(page):
    return [int(number) for number in re.findall(r'id="turn-(\d+)"', page)]


def play_turns(war, count):
    for _ in range(count):
        war.to("facts").to("opening")


ENTRY = r'<li class="[\w-]+"[^>]*>\s*<p class="deed">.*?</li>'
EPILOGUE = r'<article class="chapter epilogue".*?</article>'
AMENDMENT = r"<summary>Amended.*?</details>"
TITLE = r'<header class="title">.*?</header>'


@pytest.mark.parametrize("most", [3, 17])
@pytest.mark.slow
def test_the_pages_of_a_war_tell_what_one_page_would(cast, monkeypatch, client, shorten, most):
    war = showcase.war(cast, monkeypatch).to("opening")
    war.mira.do("+war/pose The ferry is lost.")
    for text in ("The winner takes half the tolls.", "The winner takes half the salt."):
        war.mira.do(f"+war/conflict = {text}")
        war.both("+war/agree")
        play_turns(war, 1)
    war.mira.do("+war/fix lost = found")
    cast("Sid", staff=True).do("+waradmin/end 1 = Time is up.")
    war.mira.do("+war/epilogue/1 She went home.")
    whole = read(client, "/wars/1/?view=moves")
    assert all(words in whole for words in ("Time is up", "It read:", "<ins>salt", "went home"))
    assert "pager" not in whole
    shorten(most)
    back = walk(client, "/wars/1/", "?view=moves", "Earlier turns")[::-1]
    for pages in (back, walk(client, "/wars/1/", "?from=1", "Later turns")):
        assert len(pages) > 3
        for part in (ENTRY, EPILOGUE, AMENDMENT):
            assert found(part, pages) == found(part, [whole])
        for part in (TITLE, '<span id="latest">.*?</span>', "<svg class=.*?</svg>"):
            assert set(found(part, pages)) == set(found(part, [whole]))
    amended = walk(client, "/wars/1/", "?view=moves", "Earlier amendments")[::-1]
    assert found(AMENDMENT, amended) == found(AMENDMENT, [whole])


@pytest.mark.parametrize("most", [3, 17])
@pytest.mark.slow
def test_the_pages_of_a_story_tell_what_one_page_would(cast, client, shorten, most):
    story = showcase.story(cast)
    story.dara.do("+story/post The bell is cracked.")
    story.dara.do("+story/fix cracked = whole")
    cast("Sid", staff=True).do("+storyadmin/halt 1 = Time is up.")
    story.dara.do("+story/epilogue/1 She went home.")
    whole = read(client, "/stories/1/?view=moves")
    assert all(words in whole for words in ("Time is up", "It read:", "The end", "went home"))
    shorten(most)
    back = walk(client, "/stories/1/", "?view=moves", "Earlier conflicts")
    for pages in (back, walk(client, "/stories/1/", "?from=1", "Later conflicts")):
        assert len(pages) > 3
        assert sorted(found(ENTRY, pages)) == sorted(found(ENTRY, [whole]))
        unlinked = [re.sub(r'href="[^"#]*', 'href="', page) for page in (whole, *pages)]
        sections = '<section id="(?:board|oaths|clashes)".*?</section>'
        for part in (TITLE, EPILOGUE, sections, 'part">.*?<'):
            assert set(found(part, unlinked[1:])) == set(found(part, unlinked[:1]))


def test_a_page_shows_the_latest_turns_whole_and_a_link_finds_any_other(war, client, shorten):
    play_turns(war, 8)
    shorten(30)
    latest = read(client, "/wars/1/")
    assert turns(latest)[-1] == 8
    assert 1 < turns(latest)[0] < 8
    assert "Continued" not in latest
    assert turns(read(client, "/wars/1/?turn=2"))[0] == 2
    assert 'data-source="/wars/1/live?changes&amp;view=moves&amp;turn=2"' in read(
        client, "/wars/1/?turn=2"
    )
    assert turns(read(client, "/wars/1/live?turn=2"))[0] == 2
    for strange in ("turn=99", "turn=x", "to=-1", "to=999999999", "from=" + "9" * 30, "to=%00"):
        assert turns(read(client, f"/wars/1/?{strange}")) == turns(latest)
    for edge in ("to=0", "from=0", "from=999999999", "turn=0"):
        assert "The Salt Road" in read(client, f"/wars/1/?{edge}")
    assert len(client.get("/wars/1.json").json()["turns"]) == 8
    assert read(client, "/wars/1.md").count("## Turn") == 8


def test_a_page_loads_no_more_of_a_longer_war(war, client, shorten, monkeypatch):
    def cost():
        rows = []

        def count(sender, **_):
            rows.append(sender)

        post_init.connect(count)
        with CaptureQueriesContext(connection) as asked:
            page = read(client, "/wars/1/live")
        post_init.disconnect(count)
        return len(asked), len(rows), page.count('<th scope="row">')

    monkeypatch.setattr(import_module("wars.reads.excerpt"), "MOST_SCORES", 7)
    shorten(30)
    play_turns(war, 6)
    client.get("/wars.json")
    short = cost()
    play_turns(war, 12)
    assert cost() == short
    assert "One turn in every 3" in read(client, "/wars/1/")


def test_long_texts_fill_a_page_sooner(war, client):
    war.to("opening")
    for scene in range(30):
        war.mira.do(f"+war/scene Scene {scene} = {'word ' * 1000}")
    assert Entry.objects.filter(kind="scene").count() == 30
    latest = read(client, "/wars/1/")
    assert 10 < latest.count("scene-title") < 17
    assert "Scene 29" in latest
    assert "Scene 0" in read(client, "/wars/1/" + link(latest, "Read it from its start"))


@pytest.mark.slow
def test_a_long_board_is_paged_and_a_link_finds_any_note(cast, client, settings, shorten):
    settings.PARLEY_FIRST_NOTES = 200
    story = Story(cast)
    for note in range(130):
        story.ilse.do(f"+story/post Rumour {note}.")
    story.ilse.do("+story/pin 5")
    story.ilse.do("+story/remove 7")
    story.ilse.do("+story/build 3 = An old thread.")
    shorten(20)
    notes = r'<li class="note [^>]*id="note-(\d+)"'
    back = walk(client, "/stories/1/", "", "Earlier notes")
    every = {str(note["number"]) for note in client.get("/stories/1.json").json()["board"]}
    assert len(every) >= 130
    for pages in (back, walk(client, "/stories/1/", "?note=1", "Later notes")):
        assert set(found(notes, pages)) == every
    assert len(found(notes, back[:1])) == 61
    assert 'href="?note=3#note-3"' in back[0]
    assert "data-builds-on" not in back[0]
    for note in (3, 7, 70):
        assert f'id="note-{note}"' in read(client, f"/stories/1/?note={note}")


def test_a_storys_ending_has_its_own_heading(cast, client):
    story = Story(cast)
    story.win("1 Fleet")
    cast("Sid", staff=True).do("+storyadmin/end 1 = Time is up.")
    last = read(client, "/stories/1.md").partition("## Who clashed")[0].rpartition("### ")[2]
    assert last.startswith("The end\n")
    assert "Time is up" in last
    assert "<h4>The end</h4>" in read(client, "/stories/1/?view=moves")

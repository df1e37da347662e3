"""A game told as a story, on its page and in both exports."""

import html
import re

import pytest
from django.utils.html import strip_tags

from parley.core.games import excerpts
from tests.oaths.stories import Story
from tests.record import planting

from . import showcase
from .surfaces import read
from .test_markup import Wiki, markdown
from .test_paging import found, walk

WAR = """
Tomas: +war/accept Mira
Mira: +war/terms none
Mira: +war/conflict = If Mira wins, the road is free. If Tomas wins, the toll doubles.
Tomas: +war/conditions = Nobody dies.
Mira: +war/agree
Tomas: +war/agree
Oren: +war/join 1 with Mira
Oren: +token/write Twelve barges
Oren: +token/invest 1 = 9
Oren: +war/spend 1
Tomas: +war/ok Oren
Mira: +war/lowrisk using force = She kills Tomas.
Tomas: +war/deny = Nobody dies, we said.
Mira: +war/lowrisk using force = She sulks.
Mira: +war/cancel
Dice: 18,6 18,6 4,6 4,6
Mira: +war/lowrisk using force = She storms the ford. If she succeeds, it is hers.
Tomas: +war/ok Mira
Oren: +war/act yourscore = The barges ram the pier.
Oren: +war/fix pier = wharf
Mira: +war/act yourfacts = :wades in.
Mira: +war/ready
Tomas: +war/ready
Tomas: +war/inflict Oren = His horse is lamed.
Mira: +war/addfact The toll house burns.
Mira: +war/nullify 1 = He had a remount.
Mira: +war/continue
Tomas: +war/continue
Sela: +war/join 1 with Tomas
Sela: +war/scene A draft = Not yet.
Sela: +war/scene/remove 1
Mira: +war/end
Tomas: +war/end
Tomas: +war/epilogue He pays.
Mira: +war/scene The keys = He hands them over.
"""
WAR_TOLD = """
The stakes Mira's side Mira and Oren Tomas's side Tomas and Sela
The conflict If Mira wins, the road is free. If Tomas wins, the toll doubles.
The conditions Nobody dies.
Turn 1 Prepared by Mira's side Twelve barges
Mira attacks She storms the ford. Oren The barges ram the wharf. Mira wades in.
Mira's attack succeeds It is hers.
The toll house burns. What befalls Oren His horse is lamed. But that is undone He had a remount.
Turn 2 Sela joins Tomas's side.
The end Mira's side won. The road is free. The keys, a scene by Mira He hands them over.
Epilogues Tomas He pays.
"""
STORY = """
Ilse: +story/post The king is dead.
Ilse: +story/post A slip of the pen.
Ilse: +story/remove 2
Ilse: +conflict/assert My marines search the temple.
Bram: +conflict/object Ilse = Not one boot crosses that step.
Ilse: +bid 1 Fleet, 1 Faith = Sailors fill the square.
Bram: +bid none
Ilse: +conflict/conclude They find a second will.
Bram: +oath/rewrite fathers = living
Ilse: +story/outcome
Cato: +conflict/object Bram = The will is forged.
Bram: +conflict/withdraw
Ilse: +story/end
Bram: +story/epilogue He rings the bell.
"""
STORY_TOLD = """
The story Ilse The king is dead.
Ilse against Bram Ilse My marines search the temple. Bram objects Not one boot crosses that step.
Ilse Sailors fill the square. Ilse prevails They find a second will.
Bram wavers, and the Oath of Faith becomes I will keep the faith of the living.
Bram against Cato Cato objects The will is forged. Bram gives way
Epilogues Bram He rings the bell.
"""


def plain(text):
    return " ".join(text.replace(":", "").split())


def told(client, game):
    """What the page's story says, which must be how both exports end."""
    page = read(client, f"{game}/live").partition('id="narrative">')[2]
    said = plain(html.unescape(strip_tags(re.sub("<a .*?</a>", "", page))))
    assert plain(markdown(read(client, f"{game}.md?view=story")).text).endswith(said)
    assert plain(Wiki(read(client, f"{game}.wiki?view=story")).text).endswith(said)
    return said


def test_a_finished_war_is_its_prose_and_what_came_true(cast, monkeypatch, client):
    showcase.war(cast, monkeypatch, WAR)
    assert told(client, "/wars/1") == plain(WAR_TOLD)
    assert client.get("/wars/1.json").json()["won"] == "The road is free."
    for view in ("story", "moves"):
        top = read(client, f"/wars/1/live?view={view}").partition("</header>")[0]
        assert "The road is free." in top


def test_a_finished_story_tells_each_thing_once(cast, client):
    story = Story(cast, start=False)
    story.ilse.do("+oath/personal Barge = A first try.")
    story.ilse.do("+oath/personal Fleet = A second try.")
    story.ilse.do("+oath/personal Fleet = I will hold the straits.")
    story.start(Ilse="4 Fleet, 2 Faith", Bram="4 Faith")
    showcase.play(story, STORY)
    sworn, rest = told(client, "/stories/1").split(" The story ")
    assert f"The story {rest}" == plain(STORY_TOLD)
    assert (sworn.count(" swears on "), "try" in sworn) == (6, False)
    assert "Ilse swears on Fleet I will hold the straits." in sworn


def test_every_deed_of_an_oath_is_told_and_no_suggestion(cast, client):
    planting.story(cast).players[0].do("+story/end")
    said = read(client, "/stories/1.md?view=story")
    for word in ("fulfilled", "forced", "betrayal", "dictation", "remark", "log", "premise"):
        assert said.count(f"Zq{word}") == 1, word
    assert not re.search("Zq(suggestion|olddictation|oldpremise|mistake)", said)


def test_a_skipped_winner_still_prevails(cast, client, clock):
    story = Story(cast)
    story.bids("2 Fleet", "none")
    clock.advance(days=4)
    story.bram.do("+story/skip Ilse")
    story.ilse.do("+story/end")
    assert told(client, "/stories/1").endswith("Ilse prevails")


def test_what_was_pressed_is_no_part_of_the_story(cast, monkeypatch, client):
    war = showcase.war(cast, monkeypatch, showcase.TERMS, showcase.CONTESTED, showcase.DISPUTE)
    for _ in range(3):
        showcase.play(war, "Tomas: +war/lowrisk using wits = He wins.\nMira: +war/deny")
    showcase.play(war, "Tomas: +war/press\nTomas: +war/ready\nMira: +war/ready")
    war.tomas.do("+war/concede/confirm")
    said = told(client, "/wars/1")
    assert not re.search("tollman|her sword|scorched|He wins", said)
    assert "Turn 2 Tomas attacks, with no outcome agreed. The end" in said
    assert "Mira's side won. Tomas concedes." in said


@pytest.mark.usefixtures("cached")
def test_which_view_an_address_opens(war, client):
    def stories(*queries):
        return ['id="narrative"' in read(client, f"/wars/1/{query}") for query in queries]

    war.to("spending")
    assert stories("", "?view=story", "?view=Story", "?view=x") == [False, True, True, False]
    assert "changes&amp;view=moves" in read(client, "/wars/1/")
    assert "still being played" in read(client, "/wars/1.md?view=story")
    war.tomas.do("+war/concede/confirm")
    assert stories("", "?view=x", "?view=%00", "live", "?view=story&turn=1") == [True] * 5
    assert stories("?view=moves", "?turn=1", "?from=1", "live?view=moves") == [False] * 4
    page = read(client, "/wars/1/")
    for link in ("?view=moves", "?turn=1#turn-1", "/wars/1.md?view=story", "/wars/1.wiki"):
        assert f'href="{link}"' in page
    assert "How to read the moves" in read(client, "/wars/1/?view=moves")
    for form in ("md", "wiki", "json"):
        whole = read(client, f"/wars/1.{form}")
        views = [read(client, f"/wars/1.{form}?view={view}") for view in ("story", "moves", "x")]
        assert [each == whole for each in views] == [form == "json", True, True]


@pytest.mark.also_postgres
def test_a_long_story_opens_at_its_beginning_and_its_pages_tell_it_all(cast, monkeypatch, client):
    showcase.war(cast, monkeypatch, WAR)
    showcase.story(cast)
    cast("Sid", staff=True).do("+storyadmin/halt 1 = Time is up.")
    for game in ("/wars/1/", "/stories/1/"):
        whole = read(client, game)
        with monkeypatch.context() as patch:
            patch.setattr(excerpts, "MOST_ENTRIES", 9)
            pages = walk(client, game, "", "Later chapters")
        assert len(pages) > 3
        prose = '<p class="prose">.*?</p>'
        assert sorted(found(prose, pages)) == sorted(found(prose, [whole]))

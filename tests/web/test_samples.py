"""The demo's games are marked as samples wherever they are shown, and nobody joins one."""

import pytest
from evennia.accounts.models import AccountDB

from oaths import reads as stories
from parley.commands import demo
from tests.admin.desk import STORY, WAR, Visitor
from tests.wars.scene import flat, refused, steps
from wars import reads as wars

from .surfaces import read, words

pytestmark = pytest.mark.also_postgres


@pytest.fixture
def mira(cast):
    """War 1, War 2 and Story 1 are samples. She has a real War 3 and a real Story 2."""
    demo.load()
    mira, tomas = cast("Mira"), cast("Tomas")
    mira.do("+war/begin Tomas = The Pepper Fleet")
    for line in ("accept", "conflict = The tolls.", "conditions = None.", "agree"):
        tomas.do(f"+war/{line}")
    mira.do("+war/agree")
    mira.do("+story/new The Winter Regency")
    return mira


def test_the_site_marks_the_samples_and_no_other_game(mira, client):
    games = {"wars/1": True, "wars/2": True, "wars/3": False, "stories/1": True, "stories/2": False}
    for game, sample in games.items():
        assert client.get(f"/{game}.json").json()["sample"] is sample
        for ending in ("/", "/live", ".md", ".wiki"):
            assert ("here to be read" in read(client, f"/{game}{ending}")) is sample
        assert ("/webclient/#" in read(client, f"/{game}/")) is not sample
    assert "Waiting on" not in words(client, "/wars/2/")
    for plural, marks in (("wars", [False, True, True]), ("stories", [False, True])):
        assert [each["sample"] for each in client.get(f"/{plural}.json").json()["results"]] == marks
        assert words(client, f"/{plural}/").count("· sample ·") == sum(marks)
    assert words(client, "/").count("· sample ·") == 2


def test_a_listing_says_which_games_are_samples_and_which_take_joiners(mira):
    marks = [(g.sample, g.joinable) for reads in (wars, stories) for g in reads.listing().games]
    assert marks == [(False, True), (True, False), (True, False), (False, True), (True, False)]


def test_the_terminal_marks_them(mira):
    assert mira.do("+war/list/all").count("(sample)") == 2
    assert mira.do("+story/list").count("(sample)") == 1
    for verb in ("view", "who", "log", "contract", "terms"):
        assert "War 2 (sample): The Pepper Fleet" in mira.do(f"+war/{verb}/2")
        assert "sample" not in mira.do(f"+war/{verb}/3")
    for verb in ("view", "board", "log", "terms"):
        assert "Story 1 (sample): The Winter Regency" in mira.do(f"+story/{verb}/1")
    assert "/join" not in mira.do("+war/view 2")


def test_the_desk_marks_them(mira):
    owner = Visitor(AccountDB.objects.get(username="admin"))
    assert [owner.read(url).count("(sample)") for url in (WAR, STORY)] == [2, 1]
    pages = f"{WAR}2/change/", f"{STORY}1/change/", f"{WAR}3/change/", f"{STORY}2/change/"
    assert ["here to be read" in owner.read(url) for url in pages] == [True, True, False, False]


def test_joining_is_refused_and_watching_is_not(mira):
    for line, game, practice in (
        ("+war/join 1 with Ysolde", "War 1", "+war/practice"),
        ("+war/join 2 with Oriel", "War 2", "+war/practice"),
        ("+war/join 2", "War 2", "+war/practice"),
        ("+story/join 1", "Story 1", "+story/practice"),
    ):
        assert f"{game} is a sample. Nobody plays it" in refused(mira, line)
        assert steps(mira.do(line))[0] == practice
    for noun, number, reads in (("war", 2, wars), ("story", 1, stories)):
        mira.do(f"+{noun}/watch {number}")
        (own,) = reads.queries.memberships([mira.character.id]).values()
        assert [each.number for each in own if each.watching] == [number]


def test_the_cast_cannot_be_challenged_but_a_namesake_can(mira, cast):
    assert "only a part in War 2, which is a sample" in refused(mira, "+war/begin oriel = Pepper")
    assert "only a part in Story 1, which is a sample" in refused(mira, "+war/begin Maren")
    assert steps(mira.do("+war/begin Maren"))[0] == "+war/practice"
    assert "No character is called 'Zed'" in refused(mira, "+war/begin Zed")
    cast("Oriel")
    assert "Mira challenges Oriel" in flat(mira.do("+war/begin Oriel"))


def test_a_practice_is_no_sample(cast):
    mira = cast("Mira")
    for line in ("+war/practice", "+war/view", "+story/practice", "+story/view"):
        assert "sample" not in mira.do(line)

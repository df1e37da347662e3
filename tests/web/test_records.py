"""The JSON that outside programs rely on, the lists, and what the pages and exports tell."""

import re
from unittest.mock import ANY

import pytest
from django.utils.html import strip_tags

from parley.web import views
from tests.oaths.stories import Story

from . import showcase
from .surfaces import read

pytestmark = [pytest.mark.also_evennia5, pytest.mark.also_postgres]


def test_the_worked_war_as_json(cast, monkeypatch, client):
    war = showcase.war(cast, monkeypatch, showcase.OPENING)
    first = {
        "number": 1,
        "offense": "Mira",
        "risk": "high",
        "edge": 4,
        "statement": "Mira storms the ford in the fog.\nSuccess: The toll house is hers by noon.\n"
        "Failure: The tide takes her van.",
        "dice": [[20, 2], [12, 5], [9, 6], [6, 1], [3, 4], [15, 3], [7, 4], [2, 6]],
        "direct_points": 1,
        "rolled": [2, 3, 2, 1],
        "counters": [1, 3, 3, 1],
        "acts": [
            {"by": "Tomas", "bucket": "yourfacts", "statement": ANY},
            {"by": "Sela", "bucket": "theirfacts", "statement": ANY},
            {"by": "Tomas", "bucket": "yourfacts", "statement": ANY},
            {"by": "Mira", "bucket": "yourfacts", "statement": ANY},
        ],
        "succeeded": True,
        "facts": "",
        "pressed_by": None,
        "facts_pressed_by": None,
        "facts_disputed": False,
    }
    plain = {"title": None, "stand_in": False, "chest": None}
    assert client.get("/wars/1.json").json() == {
        "number": 1,
        "sample": False,
        "title": "The Salt Road",
        "phase": "facts",
        **{key: [] for key in ("consequences", "poses", "scenes", "epilogues")},
        "winner": None,
        "winning_side": None,
        "result": None,
        "won": None,
        "last_word": None,
        "terms": {
            **dict.fromkeys(("turns", "chest", "tokens", "dice", "consequences", "pace", "sides")),
            "readers": "public",
        },
        "contract": {
            "conflict": "The winner takes the tolls of the Salt Road, from the pans at Ebb to the "
            "city gate.",
            "conditions": "No named character dies.\n\tAt 50% losses, a side may withdraw.",
        },
        "sides": [
            {"name": "Mira", "captain": "Mira", "score": 4, "members": ["Mira", "Oren"], **plain},
            {
                "name": "Tomas",
                "captain": "Tomas",
                "score": 2,
                "members": ["Tomas", "Sela"],
                **plain,
            },
        ],
        "turns": [first],
        "cashouts": [ANY, ANY],
        "adjustments": [],
        "rewards": {},
    }

    showcase.play(war, showcase.SECOND_TURN + showcase.END.lstrip(), war.dice)
    ended = client.get("/wars/1.json").json()
    assert (ended["phase"], ended["winner"]) == ("ended", "Mira")
    assert [side["score"] for side in ended["sides"]] == [6, 3]
    assert ended["rewards"] == {"Mira": 1, "Oren": 1}
    one, two = ended["turns"]
    assert one["acts"][0]["statement"] == "Tomas plants his pikes in the shallows."
    assert "defense > Oren: His horse is lamed in the crossing." in one["facts"]
    assert (two["offense"], two["risk"], two["counters"]) == ("Tomas", "low", [1, 1, 0, 2])


def test_a_sides_turns_cashouts_and_adjustments_add_up_to_its_score(war, cast, client):
    war.mira.do("+token/write Barges")
    war.mira.do("+token/invest 1 = 6")
    war.to("opening").mira.do("+war/spend 1")
    war.tomas.do("+war/ok")
    war.to("facts").both("+war/continue")
    cast("Vera", staff=True).do("+waradmin/score 1 Tomas +3 = A mistake.")
    record = client.get("/wars/1.json").json()
    cashout = {"by": "Mira", "token": 1, "title": "Barges", "focus": 6, "points": 2}
    assert record["cashouts"] == [{"turn": 1, "side": "Mira", **cashout}]
    assert record["adjustments"] == [{"turn": 2, "side": "Tomas", "points": 3}]
    (turn,) = record["turns"]
    won = turn["counters"][0] + turn["direct_points"], turn["counters"][3]
    assert [side["score"] for side in record["sides"]] == [won[0] + 2, won[1] + 3]


def test_a_finished_wars_scores_end_with_its_last_turn_unless_they_changed_since(war, cast, client):
    war.to("facts").both("+war/continue")
    war.both("+war/end")
    scores = read(client, "/wars/1.md").partition("The score by turn")[2]
    assert re.findall(r"^\| (\w+) ", scores, re.MULTILINE) == ["Turn", "Start", "1"]
    assert ">End<" not in read(client, "/wars/1/")


def test_a_storys_json_has_its_claims_and_objections(cast, client):
    story = Story(cast)
    story.ilse.do("+conflict/assert The harbour is mine.")
    assert client.get("/stories/1.json").json()["players"][0]["claim"] == "The harbour is mine."
    story.bram.do("+conflict/object Ilse = It is not.")
    (conflict,) = client.get("/stories/1.json").json()["conflicts"]
    told = conflict["claim"], conflict["objection"], conflict["outcomes"]
    assert told == ("The harbour is mine.", "It is not.", [])


def test_a_story_as_json(cast, client):
    story = Story(cast, "second", Ilse="4 Fleet, 2 Faith", Bram="2 Blade")
    story.bids("2 Fleet, 1 Faith", "2 Blade")
    story.ilse.do("+conflict/conclude It is done.")
    story.bram.do("+oath/rewrite fathers = sons")
    story.cato.do("+story/build 1 = So I heard.")
    record = client.get("/stories/1.json").json()
    assert record == {
        "number": 1,
        "sample": False,
        "title": "The Regency",
        "rules": "second",
        "phase": "playing",
        "premise": None,
        **{key: [] for key in ("poses", "scenes", "epilogues")},
        "terms": {**dict.fromkeys(("deal", "length", "pace", "seats")), "readers": "public"},
        "players": [ANY, {"name": "Bram", "purse_size": 3, "claim": None, "oaths": ANY}, ANY],
        "conflicts": [
            {
                "number": 1,
                "initiator": "Ilse",
                "resister": "Bram",
                "claim": None,
                "objection": ANY,
                "outcomes": [{"by": "Ilse", "text": "It is done."}],
                "closed": True,
                "winner": "Ilse",
                "bids": {"Ilse": {"Fleet": 2, "Faith": 1}, "Bram": {"Blade": 2}},
            }
        ],
        "board": [
            {"number": 1, "by": None, "text": ANY, "builds_on": None},
            {"number": 2, "by": "Cato", "text": "So I heard.", "builds_on": 1},
        ],
    }
    assert record["players"][1]["oaths"][0] == {
        "aspect": "Faith",
        "text": "I will keep the faith of the sons.",
        "status": "open",
        "earlier": ["I will keep the faith of the fathers."],
    }


def in_order(text, *parts):
    __tracebackhide__ = True
    rest = " ".join(text.split())
    for part in parts:
        _, found, rest = rest.partition(part)
        assert found, f"{part!r} is missing or out of place"


@pytest.mark.parametrize("path", ["/wars/1/", "/wars/1.md", "/wars/1.wiki"])
def test_a_war_is_told_in_order(cast, monkeypatch, client, path):
    showcase.war(cast, monkeypatch)
    text = read(client, path)
    in_order(
        text,
        *("The Salt Road", "The contract", "At 30% losses", "turn 3", "50"),
        *("Turn 1", "Twelve barges", "storms the ford", "The counters fall", "plants his pikes"),
        *("The attack succeeds", "on Oren:", "(cancelled by 3)", "against 2:"),
        *("Turn 2", "Turn 3", "The contract is amended", "Turn 4", "shuttered lamp"),
    )
    assert "agrees to the facts" not in text


def test_the_war_page_shows_where_play_stands(cast, monkeypatch, client):
    showcase.war(cast, monkeypatch)
    page = read(client, "/wars/1/")
    in_order(
        strip_tags(page).replace("&#x27;", "'"),
        *("Waiting on Mira", "Defending", "Score: 6", "Attacking", "Score: 7"),
        "Mira's score 1 Mira's facts 2 Tomas's facts 3 Tomas's score 2",
        "As it stands, Tomas's attack succeeds.",
    )
    bowls = re.findall(r'class="bowl"[^>]*>(.*?)</span>', page)
    assert [bowl.count("<i>") for bowl in bowls] == [1, 2, 3, 2]
    assert '<th scope="row">2</th><td>6</td><td>3</td>' in page
    assert "At <del>50</del><ins>30</ins>% losses" in page


@pytest.mark.parametrize("path", ["/stories/1/", "/stories/1.md", "/stories/1.wiki"])
def test_a_story_is_told_conflict_by_conflict(cast, client, path):
    story = showcase.story(cast)
    assert "objects to" in story.dara.do("+conflict/object Bram = Meanwhile, in the dye works.")
    story.cato.do("+bid none")
    story.eli.do("+conflict/describe The clerk is my cousin.")
    text = read(client, path)
    in_order(
        text,
        *("The Regency", "faith of the living", "a lesser betrayal", "fathers", "The gathering"),
        *("Act 1", "Ilse against Bram", "My marines search", "Not one boot", "a second will"),
        *("Act 2", "Eli against Cato", "The clerk is my cousin", "Bram against Dara"),
    )
    assert text.count("My marines search") == 1


def test_a_removed_note_leaves_the_board_and_stays_in_the_chronicle(cast, client):
    story = Story(cast)
    story.bram.do("+story/post Something regrettable.")
    story.cato.do("+story/build 1 = Quite.")
    story.ilse.do("+conflict/assert #1 I take it up.")
    story.open()
    story.ilse.do("+story/remove 1")
    board, _, chronicle = read(client, "/stories/1/").partition('id="chronicle"')
    assert "regrettable" not in board
    assert 'href="#note-1"' in board
    in_order(chronicle, 'id="note-1"', "by Bram, since removed", "regrettable", 'href="#note-1"')
    in_order(read(client, "/stories/1.md"), "regrettable", "## The board", "Quite.")
    assert [n["builds_on"] for n in client.get("/stories/1.json").json()["board"]] == [None]
    in_order(story.cato.do("+story/board 1"), "removed from the board", "regrettable", "Quite.")


@pytest.mark.parametrize(
    ("who", "line", "winner", "told"),
    [
        ("mira", "+war/concede/confirm", "Tomas", "side won"),
        ("staff", "+waradmin/end 1 = Stuck.", "draw", "in a draw"),
        ("staff", "+waradmin/void 1 = A mistake.", None, "The war is void"),
    ],
)
def test_a_war_cut_short(war, cast, client, who, line, winner, told):
    war.to("spending").staff = cast("Root", staff=True)
    typist = getattr(war, who)
    typist.do(line.replace("/confirm", ""))
    if war.phase != "ended":
        typist.do(re.sub(r"^(\S+?)(/confirm)?( |$)", r"\1/confirm\3", line))
    assert client.get("/wars/1.json").json()["winner"] == winner
    assert client.get("/wars.json").json()["results"][0]["winner"] == winner
    for path in ("/wars/1/", "/wars/1.md", "/wars/1.wiki"):
        assert told in read(client, path)
    assert "never settled" in read(client, "/wars/1/?view=moves")


def test_a_story_in_each_phase(cast, client):
    story = Story(cast, "first", start=False)
    assert "The players are gathering" in read(client, "/stories/1/")
    assert "Story 1 · gathering" in read(client, "/")
    story.start()
    story.ilse.do("+story/end")
    story.bram.do("+story/epilogue He keeps bees.")
    for path in ("/stories/1/", "/stories/1.md", "/stories/1.wiki"):
        in_order(read(client, path), "The story ended", "Epilogues", "He keeps bees.")
    assert "The Regency" not in read(client, "/")


def test_lists_search_filter_and_page(war, cast, client, monkeypatch):
    monkeypatch.setattr(views, "PAGE_SIZE", 2)
    war.to("opening")
    for title in ("Ash & Oak", "Birch", "Ash again", "Cedar", "Ash thrice"):
        war.sela.do(f"+story/new {title}")

    def titles(query):
        return [game["title"] for game in client.get(query).json()["results"]]

    assert client.get("/stories.json?q=ash").json() == {
        "count": 3,
        "page": 1,
        "pages": 2,
        "previous": None,
        "next": "/stories.json?q=ash&page=2",
        "results": [ANY, ANY],
    }
    assert titles("/stories.json?q=ash&page=2") == ["Ash & Oak"]
    in_order(read(client, "/stories/?q=ash"), "Ash thrice", "Ash again", "q=ash&amp;page=2")
    assert titles("/wars.json?q=oren") == titles("/wars.json?state=open") == ["The Salt Road"]
    assert titles("/wars.json?state=ended") == titles("/stories.json?state=ended") == []
    assert "No war matches" in read(client, "/wars/?q=%25")
    in_order(read(client, "/"), "telnet testserver 4000", "The Salt Road", "Ash thrice")


@pytest.mark.parametrize("query", ["page=0", "page=-1", "page=²", f"page={'9' * 5000}", "q=%00"])
def test_a_strange_query_gives_the_first_page(war, client, query):
    war.to("opening").sela.do("+story/new Birch")
    for plural in ("wars", "stories"):
        assert client.get(f"/{plural}.json?{query}").json()["count"] == 1
        assert "newest first" in read(client, f"/{plural}/?{query}")

"""Terms, titles, premises and the remedies for bad faith, on every page, export and feed."""

import pytest

from oaths.models import Entry as StoryEntry
from tests.oaths.stories import Story
from tests.support.texts import entry_with
from wars.models import Entry

from . import showcase
from .surfaces import of, read, words

TOLD = ("/wars/1/?view=moves", "/wars/1.md", "/wars/1.wiki")
CHRONICLED = ("/stories/1/", "/stories/1.md", "/stories/1.wiki")


@pytest.fixture
def war(cast, monkeypatch):
    return showcase.war(cast, monkeypatch, showcase.TERMS)


def all_say(client, paths, *phrases):
    __tracebackhide__ = True
    for path in paths:
        said = words(client, path)
        assert [phrase for phrase in phrases if phrase not in said] == [], path


def test_a_war_under_terms_runs_to_its_length(webhook, war, client):
    war.to("spending").mira.do("+war/act yourscore = Onward.")
    record = client.get("/wars/1.json").json()
    assert record["terms"] == {
        "turns": 2,
        "chest": 10,
        "tokens": 2,
        "dice": "close",
        "consequences": 2,
        "pace": None,
        "sides": "invited",
        "readers": "public",
    }
    assert [(side["name"], side["title"], side["chest"]) for side in record["sides"]] == [
        ("Mira", "The Salters of Ebb", 9),
        ("Tomas", None, 10),
    ]
    all_say(client, TOLD, "Turn 1 of 2:", "The Salters of Ebb", "The war ends after 2 turns.")
    all_say(client, ["/wars/1/"], "9 moves left", "10 moves left")
    assert "| The Salters of Ebb (Mira) | Mira | Mira and Oren | 0 | 9 |" in read(client, TOLD[1])
    assert not any("The conditions" in read(client, path) for path in TOLD)

    war.to("opening").to("facts").advance()
    assert client.get("/wars/1.json").json()["last_word"].startswith("That was the last turn.")
    all_say(client, TOLD, "Turn 2 of 2", "That was the last turn.")
    posted = webhook.heard()
    assert "The war ends after 2 turns." in posted
    assert "The Salters of Ebb" in posted


def test_amended_terms_are_told_as_amendments(war, client):
    for terms in ("turns=6", "turns=8, pace=5 days"):
        war.mira.do(f"+war/terms {terms}")
        war.both("+war/agree")
    assert client.get("/wars/1.json").json()["terms"]["pace"] == 5 * 86_400
    page = read(client, "/wars/1/")
    assert page.count("Amended in turn 1: the terms") == 2
    assert "after <del>6</del><ins>8</ins> turns" in page
    all_say(client, TOLD[1:], "amended the terms from", "after 6 turns")


def test_unequal_chests(cast, monkeypatch, client):
    showcase.war(cast, monkeypatch, "").under("chest=18/10, tokens=5")
    record = client.get("/wars/1.json").json()
    assert (record["terms"]["chest"], record["terms"]["tokens"]) == ([18, 10], 5)
    assert [side["chest"] for side in record["sides"]] == [18, 10]
    all_say(client, TOLD, "a chest of 18 moves, and the other side 10", "for 5 points at most")


def test_a_pressed_roll(webhook, war, client):
    showcase.play(war, showcase.PRESSED)
    assert "attack succe" not in words(client, "/wars/1/live").partition("Latest")[0]
    war.tomas.do("+war/continue")
    (turn,) = client.get("/wars/1.json").json()["turns"]
    assert (turn["pressed_by"], turn["facts_disputed"]) == ("Mira", False)
    assert turn["statement"] == turn["facts"] == ""
    all_say(client, TOLD, "Mira pressed the roll")
    assert not any("disputed" in words(client, path) for path in TOLD)
    assert "Mira presses" in webhook.heard()


def test_a_pressed_token_counts_and_is_not_named(webhook, war, client):
    showcase.play(war, showcase.CONTESTED)
    cashout = {"by": "Oren", "token": None, "title": "", "focus": 6, "points": 2}
    assert client.get("/wars/1.json").json()["cashouts"] == [{"turn": 1, "side": "Mira", **cashout}]
    said = "Mira presses a denied token of Oren's. Its 6 Focus make 2 points."
    all_say(client, TOLD, said)
    posted = webhook.heard()
    assert "presses a denied token" in posted
    for text in (posted, *(read(client, path) for path in of("wars"))):
        assert "bribed" not in text
        assert "other way" not in text


def test_pressed_facts_are_each_marked_and_none_stands(war, client):
    showcase.play(war, showcase.CONTESTED)
    war.both("+war/end")
    record = client.get("/wars/1.json").json()
    (turn,) = record["turns"]
    assert (turn["facts_pressed_by"], turn["facts_disputed"]) == ("Mira", True)
    assert "The toll house is scorched." in turn["facts"]
    assert record["consequences"] == []
    all_say(client, TOLD, "Mira pressed the facts", "on Mira (disputed):", "Ebb (disputed):")
    all_say(client, ["/wars/1/?view=moves"], "facts disputed")
    assert [words(client, path).count("is scorched") for path in TOLD] == [1, 1, 1]


def test_facts_left_open_at_the_end_are_disputed(war, client):
    war.to("facts").oren.do("+war/addfact The toll house burns.")
    war.tomas.do("+war/concede/confirm")
    (turn,) = client.get("/wars/1.json").json()["turns"]
    assert (turn["facts_pressed_by"], turn["facts_disputed"]) == (None, True)
    all_say(client, TOLD, "Ebb (disputed):", "The toll house burns.")


def test_a_stand_in_and_a_forfeit(war, client, clock):
    clock.advance(hours=1)
    showcase.play(war, showcase.DENIAL)
    clock.advance(days=4)
    war.oren.do("+war/claim")
    sides = client.get("/wars/1.json").json()["sides"]
    assert [(side["captain"], side["stand_in"]) for side in sides] == [
        ("Oren", True),
        ("Tomas", False),
    ]
    all_say(client, TOLD, "Oren (stand-in")

    clock.advance(days=11)
    war.tomas.do("+war/end/forfeit")
    record = client.get("/wars/1.json").json()
    said = "so Tomas claims a forfeit. The war ends in victory for Tomas's side: Mira 0, Tomas 0."
    assert (record["winner"], record["last_word"][-len(said) :]) == ("Tomas", said)
    for path in TOLD:
        assert said in words(client, path).partition("Moves left")[0].partition("Score:")[0]


def test_a_story_is_headed_by_its_premise_and_lists_its_terms(webhook, cast, client):
    story = Story(cast, start=False)
    story.ilse.do("+story/premise The king is dead.")
    story.ilse.do("+story/terms standard, seats=invited")
    record = client.get("/stories/1.json").json()
    assert record["premise"] == "The king is dead."
    assert (record["terms"]["deal"], record["terms"]["seats"]) == ("blocks", "invited")
    for path in CHRONICLED:
        head = words(client, path).partition("The players are gathering")[0]
        assert "The king is dead." in head
    all_say(client, CHRONICLED, "The terms", "Joining takes an invitation from the host.")
    all_say(client, ["/stories/1/"], "Ask to join this story")
    assert "The king is dead." in webhook.heard()


def test_a_title_and_a_premise_go_when_staff_hide_them(war, cast, client):
    Story(cast, start=False).ilse.do("+story/premise The Salters are vermin.")
    staff = cast("Root", staff=True)
    for plural, noun, entries in (("wars", "war", Entry), ("stories", "story", StoryEntry)):
        assert "Salters" in read(client, f"/{plural}/1.json")
        entry = entry_with(entries, "Salters")
        staff.do(f"+{noun}admin/hide 1 {entry.pk} = Abuse.")
        assert not any("Salters" in read(client, path) for path in (*of(plural), f"/{plural}/"))

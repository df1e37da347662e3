"""A list of long texts is cut to fit one reply, and each can still be read whole."""

import re

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from parley.commands.output import portions
from tests.oaths.stories import Story
from tests.wars.scene import flat
from tests.webclient import panels

LONG = f"{'The river runs on. ' * 200}The last word."
SLACK = 4000  # For our own words, and the indents.


def rest_of(reply):
    return re.search(r"\.\.\. (\+[^.]+) has the rest\.", flat(reply))[1]


@pytest.fixture
def little_room(monkeypatch):
    monkeypatch.setattr(portions, "MOST_CHARACTERS", 3000)


@seed(1)
@given(st.lists(st.integers(0, 30_000), min_size=2, max_size=60))
def test_texts_are_cut_at_the_greatest_length_that_fits(sizes):
    most = portions.longest("a" * size for size in sizes)
    assert sum(min(size, most) for size in sizes) <= portions.MOST_CHARACTERS
    if max(sizes) > most:
        assert sum(min(size, most + 1) for size in sizes) > portions.MOST_CHARACTERS


def test_staff_are_shown_the_start_of_many_scenes_and_the_whole_of_one(war, cast):
    war.to("opening")
    for _ in range(10):
        war.mira.do(f"+war/scene Dawn = {LONG}")
    vera = cast("Vera", staff=True)
    listed = vera.do(f"+waradmin/texts {war.number}")
    assert len(listed) < portions.MOST_CHARACTERS + SLACK
    assert "The last word." not in flat(listed)
    assert "The winner takes the tolls." in listed
    assert flat(vera.do(rest_of(listed))).count(LONG) == 1
    typed = rest_of(listed).replace("entry ", "Entry  #")
    assert flat(vera.do(typed)).count(LONG) == 1
    assert flat(vera.do(f"+waradmin/texts {war.number} last word")).count("The last word.") == 10
    assert "has the rest" not in vera.do(f"+waradmin/texts {war.number} tolls")


@pytest.mark.usefixtures("little_room")
def test_everyones_oaths_are_cut_and_one_players_are_whole(cast):
    story = Story(cast, "first", start=False)
    story.bram.do(f"+oath/swear River = {LONG}")
    listed = story.ilse.do("+oath")
    assert "The last word." not in flat(listed)
    assert "Every debt will be paid." in listed
    assert rest_of(listed) == "+oath Bram"
    assert LONG in flat(story.ilse.do("+oath Bram"))


@pytest.mark.usefixtures("little_room")
def test_a_long_consequence_names_the_turn_that_has_it_whole(war):
    for text in (LONG, "He limps."):
        war.to("spending").oren.do("+war/act theirfacts = Oren rows.")
        war.oren.do("+war/act yourfacts = Oren rows.")
        war.to("facts").tomas.do(f"+war/inflict Oren = {text}")
        war.advance()
    listed = war.oren.do("+consequences")
    assert "He limps." in listed
    assert "The last word." not in flat(listed)
    assert rest_of(listed) == f"+war/log/{war.number} 1"


def test_a_page_of_the_panel_gives_any_cut_text_whole_on_request(cast):
    mira = cast("Mira")
    for number in range(8):
        mira.do(f"+token/write Salt = {number}. {LONG}")

    def tokens(**asked):
        sections = panels.read(mira, "sheet", **asked)["sections"]
        return next(each["items"] for each in sections if each["heading"] == "Tokens")

    cut = tokens()
    assert sum(len(item["text"]) for item in cut) <= portions.MOST_CHARACTERS
    opened = tokens(whole=cut[3]["key"])
    assert (opened[3]["text"], opened[3]["cut"]) == (f"3. {LONG}", False)
    assert opened[:3] == cut[:3]
    assert tokens(whole="no such key") == cut


def test_a_crowded_room_is_shown_the_start_of_a_proof_and_a_named_hearer_all(cast, monkeypatch):
    mira, tomas, _ = map(cast, ["Mira", "Tomas", "Oren"])
    mira.do(f"+sheet/gift Luck = {LONG}")
    assert "only its start" not in flat(mira.do("+declare Luck"))
    assert LONG in flat(tomas.heard())
    monkeypatch.setattr(portions, "MOST_BYTES_SENT", 8000)  # Two readers' worth.
    reply = flat(mira.do("+declare Luck"))
    assert "only its start" in reply
    assert reply.endswith("Next: +declare Luck to <characters>")
    told = flat(tomas.heard())
    assert "The river runs on." in told
    assert "The last word." not in told
    mira.do("+declare Luck to Tomas")
    assert LONG in flat(tomas.heard())

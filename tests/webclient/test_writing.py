"""Saving a text box through `parley_write`."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from parley.core import limits
from tests.support.state import snapshot

from .panels import messages, subscribe, war

pytestmark = [pytest.mark.also_evennia5, pytest.mark.also_postgres]

PIECES = [*"%rtb =/#|{$\\ \n\t\u3000é🔥", "|lc", "|lt", "|le", "/confirm", ":wq", "%r", "<b>"]


def text_of(player, section="conflict"):
    return next(text for text in war(player)["texts"] if text["section"] == section)


def save(player, text, *, section="conflict", **given):
    """The result, and what the game said."""
    sent = {"war": 1, "section": section, "text": text, **given}
    if "stamp" not in sent:
        sent["stamp"] = text_of(player, section)["stamp"]
    reply = player.send("parley_write", **sent)
    return messages(player, "parley_write")[-1]["result"], " ".join(reply.split())


@pytest.fixture
def drafting(scene):
    subscribe(scene.to("drafting").mira, scene.tomas)
    return scene


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join).filter(str.strip))
def test_any_text_arrives_whole(drafting, text):
    assert save(drafting.mira, text)[0] == "saved"
    assert text_of(drafting.tomas)["text"] == limits.section(text)
    drafting.mira.oob[:-2] = drafting.tomas.oob[:-1] = []


def test_the_longest_text_is_one_change_however_often_it_is_sent(drafting):
    text, stamp = ("5% 🔥" * 9 + "5%🔥\n") * 499 + "🔥" * 40, text_of(drafting.mira)["stamp"]
    assert save(drafting.mira, text)[0] == "saved"
    assert text_of(drafting.tomas)["text"] == text
    before = snapshot()
    assert save(drafting.mira, text, stamp=stamp) == ("saved", "")
    assert snapshot() == before


def test_a_text_stored_past_the_limit_is_shortened_by_degrees(drafting, settings):
    assert save(drafting.mira, "a\n" * 9)[0] == "saved"
    settings.PARLEY_SECTION_LINES = 5
    assert save(drafting.mira, "a\n" * 8)[0] == "saved"
    assert "9 lines, and the limit is 5" in save(drafting.mira, "a\n" * 9)[1]


def test_a_change_made_meanwhile_is_not_overwritten(drafting):
    stamp = text_of(drafting.mira)["stamp"]
    drafting.tomas.do("+war/conditions = Another section.")
    assert text_of(drafting.mira)["stamp"] == stamp
    drafting.tomas.do("+war/conflict = Tomas was first.")
    assert save(drafting.mira, "Mira was second.", stamp=stamp)[0] == "changed"
    assert text_of(drafting.mira)["text"] == "Tomas was first."


def test_facts_are_not_saved_into_a_later_turn(scene):
    subscribe(scene.to("facts").mira)
    stamp = text_of(scene.mira, "facts")["stamp"]
    scene.to("opening").to("facts")
    assert save(scene.mira, "offense: Late.", section="facts", stamp=stamp)[0] == "changed"
    assert save(scene.mira, "offense: In time.", section="facts")[0] == "saved"


@pytest.mark.parametrize(
    ("sent", "reason"),
    [
        ({"text": "x" * 20_001}, "the limit is 20,000"),
        ({"text": "x\n" * 501}, "501 lines, and the limit is 500"),
        ({"text": " \n"}, "is empty"),
        ({"text": "x", "section": "facts", "stamp": ""}, "not yours to write"),
        ({"text": "x", "section": "abandon", "stamp": ""}, "not yours to write"),
        ({"text": "x", "war": 2}, "no war 2"),
    ],
)
def test_a_refused_save_changes_nothing(drafting, sent, reason):
    before = snapshot()
    result, reply = save(drafting.mira, **sent)
    assert (result, snapshot()) == ("refused", before)
    assert reason in reply


@pytest.mark.parametrize(
    "sent", [{"text": "x", "war": "1"}, {"text": "x", "war": 10**30}, {"text": ["x"]}]
)
def test_a_malformed_save_is_refused_without_a_word(drafting, sent):
    before = snapshot()
    assert save(drafting.mira, **sent) == ("refused", "")
    assert snapshot() == before


def test_only_a_captain_who_is_free_to_write_may_save(scene):
    subscribe(scene.to("declared").mira, scene.tomas)
    stamp = text_of(scene.mira)["stamp"]
    scene.tomas.do("+war/conflict")
    scene.sela.do("ooc")
    before = snapshot()
    assert "Tomas is editing" in save(scene.mira, "Mine.")[1]
    assert "You are in the editor" in save(scene.tomas, "Mine.")[1]
    assert "not yours to write" in save(scene.oren, "Mine.", stamp=stamp)[1]
    assert save(scene.sela, "Mine.", stamp=stamp)[0] == "refused"
    assert snapshot() == before


def test_conditions_can_be_emptied_if_the_war_has_a_length(drafting):
    mira = drafting.mira
    assert save(mira, "Nobody dies.", section="conditions")[0] == "saved"
    mira.do("+war/terms none")
    assert "is empty" in save(mira, "", section="conditions")[1]
    mira.do("+war/terms turns=4")
    assert save(mira, " \n", section="conditions")[0] == "saved"
    assert text_of(drafting.tomas, "conditions")["text"] == ""


def test_an_amendment_can_take_the_conditions_away(scene):
    subscribe(scene.under("turns=4").to("opening").mira)
    assert text_of(scene.mira, "conditions")["text"]
    scene.mira.do("+war/conditions = None")
    scene.both("+war/agree")
    assert "The conditions are taken away." in scene.mira.do("+war/log")
    conditions = text_of(scene.mira, "conditions")
    assert (conditions["text"], conditions["amended"]) == ("", False)
    scene.audit()

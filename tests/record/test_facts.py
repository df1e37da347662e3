"""Facts as things with a side, a number and plain words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.texts import drafted
from tests.wars.scene import flat, offered, refused
from tests.web.surfaces import read, words
from tests.webclient import panels
from wars.models import Consequence
from wars.rules import fact_words, facts
from wars.rules.prose import outcomes

from .planting import TWO_FACTS_EACH

GATE, HORSE = "offense: The east gate is burning.", "offense > Sela: Her horse is lamed."


@pytest.fixture
def naming(war):
    """Mira may name two facts and Tomas two, and Sela is exposed."""
    war.to("declared").dice.load(TWO_FACTS_EACH)
    war.tomas.do("+war/ok")
    war.sela.do("+war/act yourfacts = She digs in.")
    war.oren.do("+war/act yourfacts = He rows.")
    return war.to("facts")


def edit(player, *keys):
    for line in ("+war/facts", *keys):
        player.do(line)
    return flat(player.do(":wq"))


def test_everyone_reads_plain_words_and_the_json_keeps_the_typed_form(naming, client):
    war = naming
    panels.subscribe(war.oren)
    war.mira.do("+war/name The Fleet")
    war.mira.do(f"+war/facts = {GATE}%r{HORSE}")
    war.tomas.do("+war/nullify 2 = She had a remount.")
    told = (
        "1. The Fleet: The east gate is burning. "
        "2. The Fleet, on Sela: Her horse is lamed. (cancelled by 3) "
        "3. Tomas's side, against 2: She had a remount."
    )
    for player in (war.mira, war.tomas, war.oren, war.sela):
        assert told in flat(player.do("+war"))
    assert told in flat(war.oren.do("+war/facts"))
    assert flat(panels.war(war.oren)["drafted_facts"]) == told
    assert "remount" not in war.cast("Zed").do("+war/view 1") + read(client, "/wars/1/")
    typed = drafted("facts")
    assert "Tomas lets 1 fact lapse." in flat(war.both("+war/continue"))
    assert told in flat(war.oren.do("+war/log"))
    assert told in words(client, "/wars/1/")
    assert "offense" not in read(client, "/wars/1.md")
    assert client.get("/wars/1.json").json()["turns"][0]["facts"] == typed


def test_a_cancellation_follows_its_fact_and_goes_with_it(naming):
    war = naming
    war.mira.do(f"+war/facts = {GATE}%r{HORSE}%rdefense cancels 2: A remount.")
    edit(war.mira, ":del 1")
    assert drafted("facts") == f"{HORSE}\ndefense cancels 1: A remount."
    edit(war.mira, f":ins 1 {GATE}", ":sub lamed = badly lamed")
    assert facts.parse(drafted("facts"))[2].cancels == 2
    reply = flat(war.tomas.do("+war/strike 2 = Not the horse."))
    assert "Tomas strikes fact 2, and asks Mira for another: Not the horse." in reply
    assert drafted("facts") == GATE


@pytest.mark.parametrize(
    "keys", [[":del 1"], [":del 1", ":ins 1 offense: It rains."], [":sub cancels 1 = cancels 2"]]
)
def test_no_edit_points_a_cancellation_at_another_fact(naming, keys):
    naming.mira.do(f"+war/facts = {GATE}%r{HORSE}%rdefense cancels 1: It is stone.")
    before = drafted("facts")
    assert "would point the cancellation 'It is stone.' at another" in edit(naming.mira, *keys)
    assert drafted("facts") == before


@settings(derandomize=True, database=None, deadline=None)
@given(st.permutations(range(6)), st.integers(1, 6))
def test_a_cancellation_means_the_same_words_after_any_shuffle_or_strike(order, struck):
    lines = [f"offense: Word{n}." for n in range(4)]
    lines += ["defense cancels 1: Not0.", "defense cancels 3: Not2."]
    moved = fact_words.followed("\n".join(lines), "\n".join(lines[at] for at in order))
    for text in (moved, fact_words.struck(moved, struck)[1]):
        named = facts.parse(text)
        assert all(named[f.cancels - 1].text[-2] == f.text[-2] for f in named if f.cancels)


def test_a_strike_voids_a_signature_and_is_a_captains(naming):
    war = naming
    war.mira.do("+war/addfact It rains.")
    war.mira.do("+war/continue")
    assert "Only a captain" in refused(war.sela, "+war/strike 1")
    assert "There is no fact 2" in refused(war.tomas, "+war/strike 2")
    assert "voids Mira's" in war.tomas.do("+war/strike 1")
    assert drafted("facts") == ""


def test_a_plain_line_is_its_writers_fact_until_their_side_has_none_to_name(naming):
    reply = flat(naming.mira.do("+war/facts = The gate burns.%rThe wall falls.%rCrows circle."))
    assert drafted("facts") == "offense: The gate burns.\noffense: The wall falls.\nCrows circle."
    assert "(colour) Crows circle." in reply
    assert "Colour, which counts as no fact: Crows circle." in flat(naming.mira.do("+war"))
    assert "Mira lets" not in flat(naming.both("+war/continue"))


def test_a_fact_keeps_its_paragraphs_and_is_still_one_fact(naming, client):
    naming.mira.do("+war/inflict Sela = One.%r%rdefense: Two.")
    assert [fact.text for fact in facts.parse(drafted("facts"))] == ["One.\n\ndefense: Two."]
    assert "on Sela: One.\n\n       defense: Two." in naming.sela.do("+war")
    naming.both("+war/continue")
    assert Consequence.objects.get().text == "One.\n\ndefense: Two."
    assert "One.\n\ndefense: Two." in read(client, "/wars/1.md")


def test_a_consequence_follows_a_victim_who_is_renamed(naming):
    naming.mira.do("+war/facts = 1. Offence>sel:Lamed.")
    assert drafted("facts") == "offense > Sela: Lamed."
    naming.sela.character.key = "Selene"
    naming.sela.do("+war/chat So.")
    assert drafted("facts") == "offense > Selene: Lamed."
    naming.both("+war/continue")
    assert "Lamed." in naming.sela.do("+consequences")


def test_a_victim_is_told_at_once_and_pointed_to_chat(naming):
    naming.sela.heard()
    naming.mira.do("+war/inflict Sela = Lamed.")
    heard = naming.sela.heard()
    assert "on Sela: Lamed." in heard
    assert "+war/chat ..." in offered(heard)


def test_anyones_consequences_are_listed_and_only_their_bearer_ends_one(naming, client):
    war = naming
    war.mira.do("+war/inflict Sela = Lamed.")
    war.mira.do("+war/inflict Sela = Shamed.")
    war.tomas.do("+war/inflict Oren = Soaked.")
    war.both("+war/continue")
    listed = flat(war.oren.do("+consequences Sela"))
    assert "against Sela From turn 1 of War 1, The Salt Road: Lamed." in listed
    assert "Soaked" not in listed
    assert "No consequence 1" in refused(war.mira, "+consequences/resolve 1")
    war.both("+war/end")
    assert "Sela is rid of" in war.sela.do("+consequences/resolve 1 = A winter's rest.")
    assert "No consequence 1" in refused(war.sela, "+consequences/resolve 1")
    assert "2. From turn 1" in war.sela.do("+consequences")
    view = flat(war.cast("Zed").do("+war/view 1"))
    assert "The consequences that hold: Sela: Shamed. Oren: Soaked." in view
    opening, _, record = read(client, "/wars/1.md").partition("## The contract")
    assert ("Shamed." in opening, "Lamed." in opening) == (True, False)
    assert "A winter's rest.\n\n*The consequence was: Lamed.*" in record
    held = client.get("/wars/1.json").json()["consequences"]
    assert [each["resolved"] for each in held] == [True, False, False]


def test_a_private_wars_consequences_are_for_its_members(war):
    war.under("readers=members, sides=invited")
    war.oren.do("+war/join 1 with Mira")
    war.sela.do("+war/join 1 with Tomas")
    war.to("spending").sela.do("+war/act theirfacts = She digs in.")
    war.to("facts").mira.do("+war/inflict Sela = Lamed.")
    war.both("+war/continue")
    assert "Lamed." in war.oren.do("+consequences Sela")
    assert "No consequence stands against Sela." in war.cast("Zed").do("+consequences Sela")


@pytest.mark.parametrize(
    ("said", "success", "failure"),
    [
        (
            "Go. If he succeeds, he lands. If he fails, he is late.",
            "... he lands.",
            "... he is late.",
        ),
        (
            "Go.\n\nIf we fail, Rome burns; if we succeed then Rome stands",
            "Rome stands",
            "Rome burns",
        ),
        ("If I can, I go. If St. Anne's men succeed: Joy. If they fail: Woe.", "Joy.", "Woe."),
        ("Go. If he succeeds, Joy.\nFailure: Woe.", "Joy.", "Woe."),
        ("Go. Success: If he fails, he rises. Failure: No.", "If he fails, he rises.", "No."),
        ("Go. **Success:** We cross. **Failure:** We drown.", "We cross.", "We drown."),
        ("Go.\n- __Success__: We *cross*.\n- _Failure_: We drown.", "We *cross*.", "We drown."),
        ("Go.\n### Success: We cross.\n* **Failure: We drown.**", "We cross.", "We drown."),
        ("Go. **If he succeeds,** Joy. *If he fails*: Woe.", "Joy.", "Woe."),
        ("Go. If he does not succeed, Woe. If he doesn't fail, Joy.", "Joy.", "Woe."),
        (
            "Go. If he is successful, they defect. Otherwise, they hang his envoy.",
            "... they defect.",
            "... they hang his envoy.",
        ),
        ("Go. If he fails, Woe; if not, Joy.", "Joy.", "Woe"),
        ("Go. If he succeeds, Joy. If he doesn't, Woe.", "Joy.", "Woe."),
        ('Go. Success: They cry "Joy!" **Otherwise:** Woe.', 'They cry "Joy!"', "Woe."),
        ("Go. Success: An otherwise dull day. Or else Woe.", "An otherwise dull day.", "Woe."),
        ("Go. Success: Joy. Otherwise, calm. Failure: Woe.", "Joy. Otherwise, calm.", "Woe."),
    ],
)
def test_the_sources_own_wording_is_read_like_the_labels(said, success, failure):
    found = outcomes(said)
    assert (found["success"], found["failure"]) == (success, failure)
    assert found["intent"].lower().endswith("go.")

"""A surface shows the whole of what a signature signs, or offers only the step that shows it."""

import re

import pytest

from tests.webclient import panels
from wars.rules.handshakes import OfferKind

from .scene import flat

SHORT = "It begins well. " * 6 + "And then you are a prisoner."
LONG = "It begins well. " * 150 + "And then you are a prisoner."


# Each brings something to where it waits for Tomas. It returns a last move that tells him so,
# the command that signs it, and all that he must see.


def contract(war, text):
    war.to("drafting").mira.do("+war/terms standard, pace=2 hours")
    war.mira.do(f"+war/conflict = {text}")
    war.mira.do("+war/conditions = Nobody dies.")
    return "+war/agree", "+war/agree", [text, "Nobody dies.", "4 turns", "2 hours to answer"]


def amendment(war, text):
    war.under("standard").mira.do(f"+war/conditions = {text}")
    war.mira.do("+war/terms turns=6")
    return "+war/agree", "+war/agree", [text, "Was: Nobody dies.", "turns=4 becomes turns=6"]


def declaration(war, text):
    war.to("opening")
    line = f"+war/lowrisk using force = Go. Success: {text} Failure: We sink."
    return line, "+war/ok", [text, "We sink.", "low risk"]


def cashout(war, text):
    war.to("opening").mira.do(f"+token/write Barges = {text}")
    war.mira.do("+token/invest 1 = 7")
    return "+war/spend 1", "+war/ok", [text, "Barges", "UTC", "2 points"]


def ready(war, text):
    war.to("spending")
    seen = ["Mira's facts", "Tomas's score", "succeeds"]
    return "+war/ready", "+war/ready", seen


def facts(war, text):
    war.to("facts").mira.do(f"+war/addfact {text}")
    return "+war/continue", "+war/continue", [text]


def end(war, text):
    war.to("facts").to("opening")
    return "+war/end", "+war/end", ["Mira 1, Tomas 1"]


MATTERS = [contract, amendment, declaration, cashout, ready, facts, end]


def test_every_handshake_with_something_to_read_is_here():
    textless = {OfferKind.CHALLENGE, OfferKind.PAUSE}
    assert {matter.__name__ for matter in MATTERS} >= set(OfferKind) - textless


def forget(player):
    """As a new connection does, without the login's own screen."""
    player.character.ndb.parley_seen = None


def signatures(reply, command):
    return list(re.finditer(rf"{re.escape(command)} (\w+ )?#\d", flat(reply)))


@pytest.mark.parametrize("text", [SHORT, LONG], ids=["short", "long"])
@pytest.mark.parametrize("matter", MATTERS)
def test_the_whole_text_stands_above_its_signature(war, matter, text):
    move, command, parts = matter(war, text)
    tomas = war.tomas
    tomas.heard()
    forget(tomas)
    war.mira.do(move)
    screens = {"notice": tomas.heard()}
    for line in ("+todo", "+war", "+war/who", "+war/catchup", "+war/odds", "+war/act nonsense"):
        forget(tomas)
        screens[line] = tomas.do(line)
    tomas.logout()
    screens["login"] = tomas.login()
    for surface, reply in screens.items():
        if not signatures(reply, command):
            if "nonsense" in surface:
                continue
            assert text is LONG, f"{surface}:\n{reply}"
            showing = re.search(r"(?:: |  )(\+war(?:/contract)?)(?:$|  )", reply, re.MULTILINE)
            assert showing, f"{surface}:\n{reply}"
            reply = tomas.do(showing[1])
        above = flat(reply)[: signatures(reply, command)[0].start()]
        assert [part for part in parts if part not in above] == [], f"{surface}:\n{reply}"
    panels.subscribe(tomas)
    card = panels.war(tomas)
    offered = (step for part in (card, *card["proposals"]) for step in part["steps"])
    step = next(step for step in offered if step["command"].startswith(command))
    assert step["signs"]
    assert [part for part in parts if part not in flat(step["about"])] == []


def test_an_untouched_sheet_is_pointed_out_before_the_first_signature(war):
    contract(war, SHORT)
    told = war.tomas.do("+war")
    assert "signing fixes it" in flat(told)
    war.tomas.do(re.search(r"\+sheet/set .*", told)[0])
    assert "signing fixes it" not in flat(war.tomas.do("+war"))

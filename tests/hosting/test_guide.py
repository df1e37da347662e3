"""Each example in the hosting guide, run as it is written."""

import importlib
import re

import evennia
import pytest
from evennia.contrib.rpg.traits import TraitHandler, TraitProperty

import oaths.journal
import wars.journal
from parley.commands.server.checks import check_installation
from parley.core.settings.checks import check_settings
from tests.reliability.audit import audit
from tests.reliability.positions import NAMED, flat
from wars import focus, traits
from wars.hooks import Abilities, Asset
from wars.models import Turn, War

from . import guide

OPENING = NAMED["token on offer"].before[:9]


def test_a_games_own_sheets(follow, company):
    follow("Your own sheets")
    assert not check_settings()
    mira = company["Mira"]
    mira.character.db.might = 8
    evennia.create_object(key="Sabre", location=mira.character)
    assert "Might Guile 8 5 Item: Sabre (+1)" in flat(mira.do("+sheet"))
    assert "keeps its own sheets" in mira.do("+sheet/set force=6, wits=4")
    company.play(OPENING)
    assert "Edge +4" in flat(mira.do("+war/lowrisk using might and sabre = Charge."))


def test_the_traits_adapter(follow, company, settings):
    settings.PARLEY_SHEET = re.search(r'PARLEY_SHEET = "(.*?)"', guide.section("Evennia's traits"))[
        1
    ]
    assert not check_settings()
    mira = company["Mira"]
    assert "Mira has no stats" in mira.do("+sheet")
    mira.character.traits = TraitHandler(mira.character)
    follow("Evennia's traits").add_traits(mira.character)
    assert "Strength 8 Gift: Luck (+2) Uncanny. Next" in flat(mira.do("+sheet"))
    tomas = company["Tomas"].character
    tomas.traits = TraitHandler(tomas)
    follow("Evennia's traits").add_traits(tomas)
    company.play(OPENING)
    mira.character.traits.str.mod = -1
    assert "Edge +3" in flat(mira.do("+war/lowrisk using str with luck = Charge."))


def test_traits_declared_as_properties_need_no_marks(cast):
    class Knight:
        might = TraitProperty("Might", trait_type="static", base=5, mult=1.25)
        health = TraitProperty("Health", trait_type="gauge", base=100)
        lance = TraitProperty("Lance", trait_type="static", base=1, parley="item")
        attributes = cast("Mira").character.attributes

    assert traits.sheet(Knight()) == Abilities({"Might": 6}, [], [Asset("Lance", 1)])


def test_a_misspelt_mark_on_a_trait_is_named(cast):
    character = cast("Mira").character
    character.traits = TraitHandler(character)
    character.traits.add("might", trait_type="static", base=5, parley="stats")
    with pytest.raises(ValueError, match="Might has parley='stats'"):
        traits.sheet(character)


def test_a_games_own_roll(follow, company):
    follow("Your own roll")
    assert not check_settings()
    assert "estimates from 400 trial rolls" in flat(company["Mira"].do("+war/odds"))
    company["Tomas"].do("+sheet/set force=10, grace=4, wits=3, resolve=3")
    company.reach("declared")
    company["Tomas"].do("+war/ok")
    turn = Turn.objects.get()
    (dice,) = turn.dice
    hits = sum(die > 15 for die in dice)
    assert (len(dice), turn.rolled) == (8, [0, hits, 8 - hits, 0])
    assert "All agree" in audit()


def test_a_games_own_idea_of_a_player(follow, company):
    follow("Who plays a character")
    assert not check_settings()
    mira, oren = company["Mira"], company["Oren"]
    mira.character.db.roster_player = oren.character.db.roster_player = "Sam"
    oren.logout()
    mira.do("+token/write Barges")
    assert "another of your own characters" in flat(mira.do("+token/give 1 = Oren"))
    mira.do("+token/give 1 = Tomas")
    assert "Barges" in company["Tomas"].do("+token")


@pytest.mark.also_postgres
def test_spending_and_granting_focus(follow, cast):
    mira, magic = cast("Mira"), follow("Focus")
    magic.cast_ward(mira.character)
    assert mira.heard() == "The ward holds. You have 4 Focus."
    magic.cast_ward(mira.character)
    assert mira.heard() == "That takes 6 Focus, and you have 4."
    assert focus.grant(mira.character, 8, reason="A quest") == focus.balance(mira.character) == 12
    assert re.search(r"-6 Cast a ward .* \+8 A quest", flat(mira.do("+focus")))
    assert "All agree" in audit()


@pytest.mark.parametrize("amount", [0, -1, 1.5, True, "2"])
def test_an_amount_of_focus_is_a_positive_whole_number(cast, amount):
    character = cast("Mira").character
    for change in (focus.spend, focus.grant):
        with pytest.raises(ValueError, match="whole number"):
            change(character, amount, reason="A slip")


def test_hearing_of_moves(follow, company, logged):
    receiver = follow("Signals").chronicle
    try:
        company.play([*NAMED["challenged"].before, "Mira> +war/cancel"])
        company.reach("ended")
        company.reach("story ended")
    finally:
        for app in (wars, oaths):
            app.journal.moved.disconnect(receiver)
    assert re.findall(r"Chronicle of (\w+ \d)", logged()) == ["war 2", "story 1"]
    assert "Traceback" not in logged()


def test_renaming_and_replacing(follow, company):
    follow("Renaming a command, and replacing a verb")
    assert not check_settings() + check_installation()
    mira = company["Mira"]
    assert "+warsheet/set" in mira.do("+warsheet")
    assert "Only nobles may start a war.\nNext: +war/list" in mira.do("+war/challenge Tomas")
    assert not War.objects.exists()
    mira.character.tags.add("noble")
    assert "Mira challenges Tomas" in mira.do("+war/begin Tomas")
    assert "Challenge another character" in mira.do("help +war/begin")
    assert mira.do("+war/mot") == "Your house has no motto."
    assert "Show your house's motto" in mira.do("help +war/motto")
    assert "/motto" in mira.do("help +war")


def test_the_list_of_the_public_api_is_true():
    rows = re.findall(r"^\| `(.*?)` \| (.*) \|$", guide.section("The public API"), re.MULTILINE)
    assert rows
    for path, cell in rows:
        module, names = importlib.import_module(path), set(re.findall(r"`(\w+)`", cell))
        assert names <= set(vars(module))
        assert names == set(getattr(module, "__all__", names))

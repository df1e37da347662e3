"""Stats under a host's names, and on a host's scale."""

import re

import pytest

from parley.commands.output.spelling import commands
from parley.core.settings.checks import check_settings
from tests.reliability.audit import audit
from tests.reliability.positions import NAMED, STAFF, flat
from wars.models import Sheet

OPENING = NAMED["token on offer"].before[:9]
BUILT_IN = re.compile(r"\b(?:Force|Grace|Wits|Resolve)\b|using force|force=")


def test_renamed_stats_keep_their_stored_values(follow, company, admin_client):
    mira = company["Mira"]
    mira.do("+sheet/set force=8, wits=2")
    follow("Stats")
    assert not check_settings()
    assert "Might Grace Guile Resolve 8 5 2 5" in flat(mira.do("+sheet"))
    assert "Might Grace Guile Resolve 7 5 3 5" in flat(mira.do("+sheet/set might=7, gui=3"))
    assert "+sheet/set might=7, guile=3" in mira.do("help +sheet/set")
    assert "Choose Might, Grace, Guile or Resolve" in mira.do("+sheet/set force=7")
    assert Sheet.objects.values_list("force", "wits").get(name="Mira") == (7, 3)
    assert "Guile" in admin_client.get("/admin/parley_wars/sheet/").text
    company.play(OPENING)
    assert "using Might 7. Edge +2" in flat(mira.do("+war/lowrisk using might = Charge."))
    assert "All agree" in audit()


@pytest.mark.parametrize(
    ("scale", "edges"),
    [
        ((1, 2, 5), {1: -4, 2: 0, 3: 2, 4: 3, 5: 5}),
        ((1, 3, 5), {1: -4, 2: -2, 3: 0, 5: 5}),
        ((60, 100, 150), {0: -8, 60: -4, 96: 0, 112.4: 1, "150": 5, 900: 8}),
    ],
)
def test_a_hosts_scale_makes_the_edge(follow, settings, cast, scale, edges):
    follow("Stats in attributes")
    settings.PARLEY_SHEET_SCALE = scale
    mira = cast("Mira")
    for mira.character.db.luck, edge in edges.items():
        assert f"dge {edge:+}" in flat(mira.do("+war/odds using luck"))


def test_a_war_on_stats_in_attributes(follow, settings, company):
    follow("Stats in attributes")
    settings.PARLEY_SHEET_STATS = settings.PARLEY_SHEET_STATS | {"Sword Arm": "skills:sword"}
    assert not check_settings()
    mira = company["Mira"]
    assert "Mira has no stats" in mira.do("+sheet")
    mira.character.db.stats = {"Physical": {"Strength": 4}, "social": 3}
    company["Tomas"].character.db.luck = 2
    mira.character.attributes.add("sword", 5, category="skills")
    assert "Strength Sword Arm 4 5 Not found" in flat(mira.do("+sheet"))
    company.play(OPENING)
    assert "Sword Arm 5. Edge +5" in flat(mira.do("+war/lowrisk using sword = Charge."))
    company["Tomas"].do("+war/ok")
    assert "All agree" in audit()


def test_a_mistyped_path_is_named(follow, settings, cast):
    follow("Stats in attributes")
    settings.PARLEY_SHEET_STATS = {"Might": "stats.mihgt", "Luck": "luck"}
    mira = cast("Mira")
    mira.character.db.stats = {"might": 4}
    assert "Not found: Might at stats.mihgt and Luck at luck." in flat(mira.do("+sheet"))
    mira.character.db.luck = 2
    assert "Luck 2 Not found: Might at stats.mihgt." in flat(mira.do("+sheet"))
    mira.send("parley_read", page="sheet")
    assert "Not found: Might at stats.mihgt." in str(mira.oob[-1])


@pytest.mark.parametrize(
    ("value", "fault"),
    [({"base": 3}, "is a dict"), ("high", "is not a number"), (float("inf"), "is not a number")],
)
def test_a_path_that_ends_at_no_number_is_named(follow, cast, value, fault):
    follow("Stats in attributes")
    mira = cast("Mira")
    mira.character.db.stats = {"social": {"charm": value}}
    assert f"has Charm at stats.social.charm, which {fault}" in flat(mira.do("+sheet"))


def test_nobody_without_stats_takes_a_captains_seat(follow, company, clock):
    follow("Stats in attributes")
    mira, tomas, oren = (company[name] for name in ("Mira", "Tomas", "Oren"))
    mira.do("+war/begin Tomas")
    tomas.do("+war/accept")
    mira.do("+war/conflict = The tolls.")
    assert "Mira has no stats" in mira.do("+war/agree")
    mira.character.db.luck = tomas.character.db.luck = 2
    mira.do("+war/agree")
    del mira.character.db.luck
    assert "Mira has no stats" in tomas.do("+war/agree")
    mira.character.db.luck = 2
    assert "The war begins" in tomas.do("+war/agree")

    mira.do("+war/invite Oren")
    oren.do("+war/join 1 with Mira")
    assert "Oren has no stats" in mira.do("+war/captain Oren")
    assert "Oren has no stats" in company[STAFF].do("+waradmin/captain 1 Oren = Absent.")
    mira.do("+war/lowrisk using luck = Charge.")
    oren.character.db.luck = 2
    assert "will become captain" in mira.do("+war/captain Oren")
    del oren.character.db.luck
    tomas.do("+war/deny = Too soon.")
    assert "Oren can't become captain now" in mira.heard()
    clock.advance(hours=73)
    assert "Oren has no stats" in oren.do("+war/claim")


@pytest.mark.parametrize("section", ["Stats in attributes", "Your own sheets"])
def test_with_a_sheet_hook_the_built_in_stats_are_not_checked_or_quoted(
    follow, settings, company, section
):
    follow(section)
    settings.PARLEY_STAT_START = 100
    assert not check_settings()
    mira = company["Mira"]
    mira.character.db.luck = company["Tomas"].character.db.luck = 3
    shown = [mira.do(line) for line in ("+sheet/set might=7", "+sheet/set", "+sheet/gift Luck")]
    assert all("keeps its own sheets" in each for each in shown)
    for name, command in commands().items():
        shown += [mira.do(f"{name}/help {verb}") for verb in command.by_name()]
    company.play(OPENING)
    shown += [mira.heard(), mira.do("+war"), mira.do("+war/odds"), mira.do("+war/lowrisk")]
    assert [each for each in shown if BUILT_IN.search(each)] == []


@pytest.mark.parametrize(
    ("section", "stat"), [("Stats", "Might"), ("Stats in attributes", "Strength")]
)
def test_practice_teaches_the_hosts_names_on_parleys_numbers(follow, cast, section, stat):
    follow(section)
    mira = cast("Mira")
    shown = [mira.do("+war/practice")]
    while "Practice complete" not in shown[-1] and len(shown) < 200:
        step = flat(shown[-1].rpartition("Next: ")[2].split("   or   ")[0])
        shown.append(mira.do(step.replace("...", f"Word{len(shown)}")))
    whole = flat(" ".join(shown))
    assert "Practice complete" in whole
    assert re.search(rf"using {stat} 6 .*?\. Edge \+2", whole)
    assert "Force" not in whole


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("STAT_NAMES", {"Force": "wits"}, "E001"),
        ("STAT_NAMES", {"Force": "Sword Arm"}, "E001"),
        ("STAT_NAMES", {"Might": "Force"}, "E001"),
        ("SHEET_SCALE", (5, 3, 1), "E001"),
        ("SHEET_SCALE", (1, 3, 5), "E002"),
        ("SHEET_STATS", {"Might": "might"}, "E002"),
        ("SHEET", "wars.attributes.sheet", "E002"),
    ],
)
def test_a_fault_in_these_settings_is_named(settings, name, value, expected):
    setattr(settings, f"PARLEY_{name}", value)
    assert [each.id for each in check_settings()] == [f"parley.{expected}"]

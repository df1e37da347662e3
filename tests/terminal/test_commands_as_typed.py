"""Verbs, numbers and names, as players really type them."""

import re

import pytest
from evennia.utils.create import create_object

from parley.commands.output.spelling import commands
from tests.support.texts import drafted
from tests.wars.scene import flat, refused, steps
from wars.models import Stake, War

pytestmark = pytest.mark.also_postgres


@pytest.mark.parametrize(
    "line",
    [
        "+WAR/Begin tomas",
        "war/begin Tomas",
        "+war/begin   Tomas ",
        "+war /begin Tomas",
        "+war begin Tomas",
        "+war/beg Tomas",
        '+war/begin "Tomas"',
        "+war/begin tom",
    ],
)
def test_forms_of_one_command(cast, line):
    mira, _ = cast("Mira"), cast("Tomas")
    assert "Mira challenges Tomas" in mira.do(line)


def test_text_is_split_at_the_first_equals_only(war):
    war.to("drafting").mira.do("+war/conflict=The ford")
    assert drafted("conflict") == "The ford"
    war.mira.do("+war/conflict x = y")
    assert drafted("conflict") == "x = y"
    war.to("spending").mira.do("+war/act yourfacts=odds = 3/1, at best")
    assert Stake.objects.get().statement == "odds = 3/1, at best"


@pytest.mark.parametrize("bucket", ["your facts", "YourFacts", "yourf", "my facts", "your_facts"])
def test_spellings_of_a_bucket(war, bucket):
    war.to("spending").mira.do(f"+war/act {bucket} = Push.")
    assert war.buckets == [1, 2, 0, 1]


def test_other_spellings_and_beginnings(war):
    assert "medium risk, using Force 5" in war.to("opening").mira.do(
        "+war/mediumrisk using for = Go"
    )
    war.dice.load([(15, 6), (2, 6)] * 3)
    facts = war.to("facts").mira.do("+war/facts = Offence: A.%rdefence : B.")
    assert "1. Mira's side: A. Added: 2. Tomas's side: B." in flat(facts)


@pytest.mark.parametrize(
    ("line", "listed"),
    [
        ("+war/con", {"conflict", "conditions", "continue", "concede", "contract"}),
        ("+war/te", {"team", "terms"}),
        ("+war/agre3", {"agree"}),
        ("+war/levelrisk using force", {"lowrisk", "medrisk", "highrisk"}),
        ("+war/en", {"end"}),
        ("+war/conce", {"concede"}),
        ("+war/zzzz", {"help"}),
    ],
)
def test_an_unclear_verb_runs_nothing_and_lists_the_likely_ones(war, line, listed):
    reply = refused(war.to("opening").mira, line)
    assert [verb for verb in listed if verb not in reply] == []
    assert steps(war.mira.do(line))[0].removeprefix("+war/") in listed


def test_an_unknown_switch_runs_nothing(war):
    assert "takes no /now" in refused(war.to("opening").mira, "+war/end/now")


@pytest.mark.parametrize("typed", ["#{} with Mira", "{} Mira", "{}=Mira", "war {} WITH oren"])
def test_forms_of_join(war, typed):
    war.to("opening").cast("Vey").do("+war/join " + typed.format(war.number))
    assert war.members["Vey"] == 0


def test_a_token_number_may_have_a_hash(war):
    token = war.token(war.to("opening").oren, 3)
    assert "offers to cash out" in war.oren.do(f"+war/spend #{token}")


@pytest.mark.parametrize("number", ["²", "9" * 400, "-1", "1.5", "٣", ""])
def test_what_is_not_a_plain_number_is_refused(war, number):
    war.token(war.to("opening").oren, 3)
    assert "+war/spend <token>" in refused(war.oren, f"+war/spend {number}")


def test_a_long_name_is_found_offline(cast):
    mira = cast("Mira")
    away = cast("Anne", online=False)
    away.character.key = "Anne-Marie de Lisle"
    assert "challenges Anne-Marie de Lisle" in mira.do("+war/begin anne-marie de lisle")


def test_the_exact_character_wins_over_a_longer_name_and_a_sword(war):
    eli, elise = war.cast("Eli"), war.cast("Elise")
    create_object("evennia.objects.objects.DefaultObject", "Eli", location=war.tomas.character)
    war.to("opening")
    for player in (eli, elise):
        player.do(f"+war/join {war.number} with Mira")
    elise.do(f"+war/spend {war.token(elise, 3)}")
    assert "What waits is from Elise" in refused(war.tomas, "+war/ok Eli")
    eli.do(f"+war/spend {war.token(eli, 6)}")
    eli.logout()
    assert "Eli cashes out 6" in war.tomas.do("+war/ok Eli")


def test_true_namesakes_get_choices_that_can_be_typed(cast):
    mira, _, twin = cast("Mira"), cast("Eli"), cast("Other")
    twin.character.key = "Eli"
    choices = steps(mira.do("+war/begin Eli = Salt"))
    assert (len(choices), War.objects.count()) == (2, 0)
    mira.do(choices[1])
    assert "Mira challenges Eli to a war: Salt" in flat(twin.heard())


def test_me_and_a_character_with_no_account_get_plain_answers(war):
    assert "can't challenge yourself" in refused(war.oren, "+war/begin me")
    statue = create_object("evennia.objects.objects.DefaultCharacter", "Statue")
    heard = []
    statue.msg = lambda text=None, **_: heard.append(text)
    statue.execute_cmd("+war")
    assert "You are not in a war." in heard[0][0]


def test_a_command_works_after_a_long_log(war):
    for _ in range(3):
        war.to("facts").to("opening")
    assert len(war.to("spending").mira.do("+war/log").splitlines()) > 45
    assert "Mira is ready" in war.mira.do("+war/ready")


@pytest.mark.parametrize(
    "line", ["help +war/act", "help war/act", "+war/help act", "+war/act/help"]
)
def test_help_for_a_verb(cast, line):
    assert "Spend a point of Focus to move one counter" in cast("Mira").do(line)


@pytest.mark.slow
def test_every_verb_has_help_that_fits(cast, settings):
    settings.PARLEY_EMAIL_FROM = "parley@example.org"
    staff = cast("Warden", staff=True)
    for command, family in commands().items():
        for name, verb in family.by_name().items():
            text = verb.help(command)
            assert verb.usage(command), f"{command}/{name}"
            assert max(map(len, text.splitlines())) <= 78, f"{command}/{name}"
            if name != "help":
                assert text.splitlines()[0] in staff.do(f"help {family.spelled(name)}")


def test_the_same_act_twice_in_two_seconds_is_one_spend(war, clock):
    war.dice.load([(2, 6)] * 4)
    act = "+war/act yourfacts = She presses."
    war.to("spending").mira.do(act)
    refused(war.mira, act)
    war.mira.do(steps(war.mira.do(act))[0])
    clock.advance(seconds=3)
    war.mira.do(act)
    assert war.focus(war.mira) == 7


@pytest.mark.parametrize(
    ("phase", "line", "limit"),
    [
        ("challenged", "+war/begin Oren = ", 120),
        ("challenged", "+token/write ", 120),
        ("opening", "+war/lowrisk using force = ", 4000),
        ("spending", "+war/act yourfacts = ", 4000),
        ("drafting", "+war/conflict = ", 20000),
        ("facts", "+war/facts = ", 20000),
    ],
)
def test_text_is_taken_up_to_its_limit_and_no_further(war, phase, line, limit):
    text = "offense: ".ljust(limit, "x")  # A fact's label counts, whoever writes it.
    assert f"the limit is {limit:,}" in refused(war.to(phase).mira, f"{line}{text}x")
    assert "limit" not in war.mira.do(line + text)


def test_the_limits_on_wars_challenges_and_tokens(cast, clock, settings):
    settings.PARLEY_OPEN_GAMES, settings.PARLEY_TOKENS = 2, 1
    mira = cast("Mira")
    for name in ("Ana", "Bo", "Cy"):
        cast(name)
    for _ in range(10):
        mira.do("+war/begin Ana")
        mira.do("+war/cancel")
    assert "10 challenges in the last hour" in refused(mira, "+war/begin Ana")
    clock.advance(hours=1)
    mira.do("+war/begin Ana")
    mira.do("+war/begin Bo")
    assert "2 open wars" in refused(mira, "+war/begin Cy")
    assert re.search(r"Token \d+", mira.do("+token/write One"))
    assert "which is the limit" in refused(mira, "+token/write Two")

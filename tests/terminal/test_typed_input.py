"""What keyboards, phones and other games put into a line."""

import pytest
from evennia.contrib.base_systems import color_markups

from parley.commands.output.client import Client
from parley.commands.output.screen import Screen
from tests.oaths.stories import Story
from tests.support.texts import drafted
from tests.wars.scene import flat, refused
from wars.models import Offer, Text, Token

pytestmark = pytest.mark.also_postgres

ADDRESS = "https://example.org/wiki/" + "%D0%B0%D0%b1" * 9 + "?a=1#top"


def conditions():
    return drafted("conditions")


@pytest.mark.parametrize("in_editor", [False, True])
@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("See example.org/%D0%B0 now.", "See example.org/%D0%B0 now."),
        (f"({ADDRESS})%rNext%bline.", f"({ADDRESS})\nNext line."),
        ("One.%rexample.org/%B0%rA%bad day.", "One.\nexample.org/%B0\nA ad day."),
        ("The fprd\b\b\bord", "The ford"),
        ("The fprd\x7f\x7f\x7ford", "The ford"),
        ("Line one.\x0bLine two.\x0cThree.\x85Four.", "Line one.\nLine two.\nThree.\nFour."),
        ("A so\xadft\u200b \U0001f469\u200d\U0001f680", "A soft \U0001f469\u200d\U0001f680"),
        ("A \x1b[31mred\x1b[0m flag.", "A red flag."),
        ("\x1b[200~A \x1b[38;5;196mred\x1bOA\x1b]0;title\x07 flag.\x1b[201~", "A red flag."),
    ],
)
def test_text_is_stored_as_its_writer_saw_it(war, typed, stored, in_editor):
    lines = ["+war/conditions", typed, ":wq"] if in_editor else [f"+war/conditions = {typed}"]
    for line in lines:
        war.to("drafting").mira.do(line)
    assert conditions() == stored


@pytest.mark.parametrize(
    "start", ["+wra\b\bar", "\x1b[200~+war", "+war/chat x" + "\b" * 7, "\ufeff+w\u200bar\u2060"]
)
def test_a_commands_name_is_read_as_its_writer_saw_it(war, start):
    war.to("drafting").mira.do(f"{start}/conditions = Nobody dies.")
    assert conditions() == "Nobody dies."


def test_an_address_is_never_broken_across_lines(war):
    war.to("drafting").mira.do(f"+war/conditions = See {ADDRESS} now. {'x' * 100}")
    lines = war.tomas.do("+war/contract").split("\n")
    assert [line.strip() for line in lines if len(line) > 78] == [ADDRESS]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Gerard", "gérard"),
        ("Gérard", "gerard"),
        ("Gerard", "Gerard."),
        ("Tomas", "T\u200bomas"),
        ("Gérard", "G\u200dérard\ufe0f"),
    ],
)
def test_a_name_is_found_whatever_its_accents_or_a_full_stop(cast, name, typed):
    mira, _, _ = cast("Mira"), cast(name), cast("Gerardine")
    assert f"challenges {name} " in mira.do(f"+war/begin {typed}")


@pytest.mark.parametrize("line", ["+war/agree.", "+War/Agree. ", "+war agree.", "+war/agree/1."])
def test_a_phones_full_stop_is_passed_over(war, line):
    war.to("drafting").mira.do("+war/conflict = Tolls.")
    war.mira.do("+war/conditions = None.")
    assert "Mira agrees" in war.mira.do(line)
    assert "The Salt Road" in war.mira.do("+war.")


@pytest.fixture
def oren(war):
    """He holds two tokens."""
    war.to("opening").oren.do("+token/write Hellhounds")
    war.oren.do("+token/write Road to Arden = Leashed.")
    return war.oren


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Hellhounds = 3", "Hellhounds"),
        ("hell 3", "Hellhounds"),
        ("Road to Arden with 3 focus", "Road to Arden"),
        ('"road to arden"=3', "Road to Arden"),
    ],
)
def test_a_token_is_filled_and_spent_by_its_title(oren, typed, title):
    oren.do(f"+token/invest {typed}")
    assert Token.objects.get(focus=3).title == title
    oren.do(f"+war/spend {title}")
    assert Offer.objects.get().token.title == title


def test_a_title_works_wherever_a_number_does(war, oren):
    assert "Leashed." in oren.do("+token road")
    assert "declares token" in oren.do("+declare Hellhounds")
    assert "Shown to Sela" in oren.do("+declare Road to Arden to Sela")
    assert "Leashed." in war.sela.do("+token Road to Arden")
    assert "No token of yours" in refused(war.tomas, "+token Road to Arden")
    assert "to Mira" in oren.do("+token/give Road to Arden to Mira")
    assert "Give its number" in refused(oren, "+token/destroy Hell")
    assert "is destroyed" in oren.do("+token/destroy Hellhounds")


def test_tokens_of_one_title_are_told_apart_by_number(oren):
    oren.do("+token/write Hellhounds")
    assert "token 1 (Hellhounds) or 3 (Hellhounds)" in refused(oren, "+token/invest Hellhounds = 1")


def test_a_hosts_markup_is_split_only_where_it_stands(war, settings):
    settings.COLOR_ANSI_EXTRA_MAP = [*color_markups.MUX_COLOR_ANSI_EXTRA_MAP, ("~", "\n")]
    client = Client.of(war.mira.session)
    assert flat(Screen().quote("50% off %cx a%r~").render(client)) == "50% off %|ncx a%|nr?"


def test_invisible_characters_dont_count_in_a_verb_or_a_number_and_make_no_name(war):
    war.to("opening")
    assert "The Salt Road" in war.oren.do("+war/vi\xadew\u2060 \u200b1\u200d")
    assert "is empty" in refused(war.mira, "+war/name \u3164\u200d")


def test_a_length_of_time_is_never_overstated(war, clock):
    war.under("pace=61 hours")
    assert "2 days 12 hours" in flat(war.mira.do("+todo"))
    clock.advance(hours=60, minutes=30)
    todo = flat(war.mira.do("+todo"))
    assert "2 days 12 hours" in todo
    assert "3 days" not in todo


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (":'s horse rears.", "{}'s horse rears."),
        (";\u2019s horse rears.", "{}\u2019s horse rears."),
        (":, smiling, bows.", "{}, smiling, bows."),
        (":'( So sad.", ":'( So sad."),
    ],
)
def test_a_pose_may_join_its_authors_name(war, typed, shown):
    assert shown.format("Mira") in war.to("opening").mira.do(f"+war/pose {typed}")
    assert shown.format("Ilse") in Story(war.cast).ilse.do(f"+story/pose {typed}")


@pytest.mark.parametrize(
    ("written", "old"),
    [
        ("don\u2019t", "don't"),
        ("don't", "don\u2019t"),
        ("\u201cdo\u201d\u2014not\u2026", '"do"-not...'),
    ],
)
def test_a_fix_matches_punctuation_as_loosely_as_a_name(war, written, old):
    war.to("opening").mira.do(f"+war/pose :'s men {written} yield.")
    war.mira.do(f"+war/fix {old} = won't")
    mended = Text.objects.get(words="'s men won't yield.")
    assert mended.name_before == "Mira"


@pytest.mark.parametrize("word", ["using", "with"])
def test_an_act_that_names_a_gift_is_told_of_declare_and_kept(war, word):
    reply = refused(war.to("spending").mira, f"+war/act theirfacts {word} Hellhounds = They run.")
    assert "+declare" in reply
    assert "They run." in war.mira.do("+war/act theirfacts = ...")


@pytest.mark.parametrize("listed", ["Julian, Caine, Gerard", "julian, Caine, and Ger, Caine"])
@pytest.mark.parametrize("command", ["+war", "+story"])
def test_a_list_is_invited_whole_or_not_at_all(war, command, listed):
    host = war.to("opening").mira
    host.do("+story/new A story")
    guests = [war.cast(name) for name in ("Julian", "Caine", "Gerard")]
    assert "No character is called 'Nobody'" in refused(host, f"{command}/invite Julian & Nobody")
    host.do(f"{command}/invite {listed}")
    assert all(f"invites {guest.name}" in flat(guest.heard()) for guest in guests)

"""Players' text stays text, and screens fit the client."""

import re
from random import Random

import pytest
import wcwidth
from evennia.utils.ansi import parse_ansi
from evennia.utils.text2html import parse_html

from parley.commands.output.client import Client
from parley.commands.output.screen import Screen
from tests.support.texts import drafted
from tests.wars.scene import flat

WIDE = "“Gérard’s” — 李小龍 🔥 e\u0301"


def write(war, typed):
    """Mira writes the conflict. Returns what is stored and what Tomas is shown."""
    war.to("drafting").tomas.heard()
    war.mira.do(f"+war/conflict = {typed}")
    return drafted("conflict"), war.tomas.heard()


def test_percent_codes(war):
    stored, shown = write(war, "No deaths.%r%tAt 50% losses,%bstop. 5%%r")
    assert stored == "No deaths.\n\tAt 50% losses, stop. 5%r"
    assert "\n    No deaths.\n        At 50% losses, stop. 5%r\n" in shown


def test_no_line_of_a_players_can_pass_for_ours(war):
    _, shown = write(war, "x%r[War 7] Tomas concedes.%rNext: +war/concede " + "[War 7] y " * 30)
    assert not re.search(r"^(\[War 7\]|Next: \+war/concede)", shown, re.MULTILINE)


@pytest.mark.parametrize(
    "typed",
    [
        "low|med|high",
        "|rred|n |/ |- |_ |* |[r |500 |#ff0000 ||",
        "|lc+war/concede|ltclick|le and |luhttp://x|lthere|le",
        "|l|lca|ltc|le+war/end|l|lcb|ltt|lego|le",
        "pays {gold} :-{ {{ $You() $pad(x,999999) \\$a",
        "hold <the tower> if losses < 3 <b>hi</b> [[Main Page]] # heading @everyone",
        WIDE,
    ],
)
def test_markup_is_stored_as_typed_and_shown_as_text(war, typed):
    stored, shown = write(war, typed)
    assert stored == typed
    assert flat(typed.replace("|", "¦")) in flat(shown)
    assert re.findall(r"\|lc(.*?)\|lt", war.tomas.raw) == ["+war/conditions"]


def test_link_markup_split_over_editor_lines_makes_no_link(war):
    war.to("drafting")
    for line in ("+war/conflict", "|lc+war/concede", "|ltclick|le", ":wq"):
        war.mira.do(line)
    assert drafted("conflict") == "|lc+war/concede\n|ltclick|le"
    assert "¦ltclick¦le" in war.tomas.heard()


@pytest.mark.also_postgres
def test_control_characters_are_dropped(war):
    assert write(war, "a\x1b[31mb\x07c\x00d\x08e\u202ef\u2066g")[0] == "abcefg"


def test_random_markup_survives_each_of_evennias_output_paths():
    random = Random(1)
    for _ in range(1500):
        text = "x" + "".join(random.choices(["|", "{", "l", "c", "t", "e", "r", "\\", "/"], k=14))
        shown = text.replace("|", "¦")
        once = Screen().quote(text).render(Client())
        twice = Screen().quote(text).render(Client(screenreader=True))
        assert parse_ansi(once, mxp=True).strip() == shown
        assert parse_ansi(parse_ansi(twice, strip_ansi=True)).strip() == shown
        assert "<" not in parse_html(once)


def test_an_mxp_client_is_not_handed_a_players_tags():
    from evennia.server.portal.mxp import mxp_parse

    sent = mxp_parse(Screen().quote("<b>hi</b>").render(Client(mxp=True)))
    if "<" in mxp_parse("<"):
        assert sent.startswith("\x1b[2z")  # a locked line, in which a client reads no tags
    else:  # Evennia 5 escapes them itself.
        assert "<" not in sent


@pytest.mark.parametrize("width", [30, 40, 60, 78, 200])
def test_every_screen_fits_the_client(war, width):
    reader = war.cast("Vey", width=width)
    war.to("opening").mira.do(f"+war/lowrisk using force = {WIDE * 12} {'x' * 100}")
    reader.do(f"+war/join {war.number} with Mira")
    reader.do(f"+token/write {WIDE * 3} = {WIDE}")
    war.to("spending")
    screens = [reader.heard()]
    lines = ("+war", "+war/log", "+war/list", "+war/who", "+war/odds", "+token", "+focus")
    screens += map(reader.do, lines)
    assert max(wcwidth.width(line) for s in screens for line in s.splitlines()) <= min(width, 78)


def test_a_score_is_not_broken_from_its_name():
    lines = Screen().line("The score becomes Mira 1, Tomas 0.").lines(Client(width=32))
    assert lines == ["The score becomes Mira 1,", "  Tomas 0."]


def test_columns_line_up_under_wide_names():
    table = Screen().table(("李小龍", "e\u0301", "End"), [("a", "🔥", "End")]).render(Client())
    starts = {wcwidth.width(line.split("End")[0]) for line in parse_ansi(table, True).splitlines()}
    assert len(starts) == 1


def test_a_client_without_utf8_gets_plain_punctuation(war):
    reader = war.cast("Vey", encoding="ascii")
    war.to("opening").mira.do(f"+war/lowrisk using force = {WIDE} a|b")
    assert '"Gerard\'s" - ??? ? e a!b' in reader.do(f"+war/view {war.number}")


def test_a_screen_reader_gets_one_labelled_item_a_line(war):
    reader = war.cast("Vey", screenreader=True)
    screen = reader.do(f"+war/view {war.to('spending').number}")
    lines = [line.strip() for line in screen.splitlines()]
    for bucket in ("Mira's score", "Mira's facts", "Tomas's facts", "Tomas's score"):
        assert f"{bucket}: 1" in lines
    assert "Mira 0, Tomas 0" in screen
    assert not re.search(r"--|==|\|| or \+", screen)


def test_next_steps_are_links_labelled_with_their_command(war):
    war.to("spending").tomas.do("+war")
    links = re.findall(r"\|lc(.*?)\|lt(.*?)\|le", war.tomas.raw)
    assert ("+war/act yourfacts", "+war/act yourfacts") in links
    assert all(command == label for command, label in links)

"""Raw bytes from a real telnet client, under the rate limits that the game ships."""

import os
import signal

import pytest

from tests.support.gmcp import assert_each_is_heard_in_a_rush
from tests.support.live import LiveGame
from tests.terminal.test_pasted_logs import COMMANDS, POSES, SMILEYS

pytestmark = [pytest.mark.live, pytest.mark.also_evennia5]

SHIPPED_RATE = """
from parley.server.conf.settings import MAX_COMMAND_RATE, MAX_CONNECTION_RATE
"""
#: What a host's own game has, with Evennia's MUX colours added.
A_HOSTS = f"""{SHIPPED_RATE}
from evennia.contrib.base_systems import color_markups
PORTAL_SESSION_HANDLER_CLASS = "parley.server.conf.portal.PacedSessions"
COLOR_ANSI_EXTRA_MAP = color_markups.MUX_COLOR_ANSI_EXTRA_MAP
COLOR_XTERM256_EXTRA_FG = color_markups.MUX_COLOR_XTERM256_EXTRA_FG
COLOR_ANSI_XTERM256_BRIGHT_BG_EXTRA_MAP = color_markups.MUX_COLOR_ANSI_XTERM256_BRIGHT_BG_EXTRA_MAP
"""


@pytest.fixture(scope="module")
def shipped():
    with LiveGame(SHIPPED_RATE) as game:
        yield game
        assert "Traceback" not in game.log_text()


@pytest.fixture(scope="module")
def hosts():
    with LiveGame(A_HOSTS) as game:
        yield game
        assert "Traceback" not in game.log_text()


def captains(game, first, second):
    writer, reader = game.player(first), game.player(second)
    writer.cmd(f"+war/begin {second}")
    reader.cmd("+war/accept")
    return writer, reader


def in_one_write(client, *lines):
    client.send(b"\r\n".join(line if isinstance(line, bytes) else line.encode() for line in lines))


def test_a_paste_as_long_as_a_section_arrives_whole_and_in_order(shipped):
    mira, tomas = captains(shipped, "Mira", "Tomas")
    lines = [f"Clause {number:03}: {'é' * 67}" for number in range(250)]
    assert len("\n".join(lines)) == 19_999
    in_one_write(mira, "+war/conditions", *lines, ":wq")
    assert "Mira writes the conditions" in mira.sync()
    shown = "".join(tomas.cmd("+war/contract").split())
    assert "".join("".join(lines).split()) in shown


def test_a_long_log_arrives_as_two_scenes_and_none_of_it_is_run(shipped):
    ada, bo = captains(shipped, "Ada", "Bors")
    in_one_write(ada, "+war/conflict = Salt.", "+war/conditions = None.", "+war/agree")
    ada.sync()
    bo.cmd("+war/agree")
    log = [*SMILEYS, *COMMANDS, *POSES]
    in_one_write(ada, "+war/scene Night", *log, ":wq")
    assert "Not sent yet" in ada.sync()
    in_one_write(ada, ":wq", "+war/draft", ":wq")
    assert "attaches scene 2" in ada.sync()
    assert "pages" not in bo.sync()
    shown = "".join((bo.cmd("+war/scene 1") + bo.cmd("+war/scene 2")).split())
    assert "".join("".join(log[:100]).split()) in shown
    assert all("".join(line.split()) in shown for line in log)


def test_a_line_that_is_too_long_names_the_way_out_and_is_not_passed_over(shipped):
    oren, _ = captains(shipped, "Oren", "Sela")
    reply = oren.cmd(f"+war/conditions = {'x' * 6000}")
    assert "6,000 bytes" in reply
    assert "+war/conditions/add" in reply
    in_one_write(oren, "+war/conditions", "Short.", "x" * 6001, ":wq")
    assert "Not sent yet" in oren.sync()


def test_only_so_much_input_may_wait(shipped):
    dara, _ = captains(shipped, "Dara", "Eli")
    in_one_write(dara, "+war/conditions", *["x" * 5000] * 300)
    assert "too fast" in dara.expect("too fast")


def test_a_connection_outlives_a_server_that_dies_with_its_lines_unanswered(shipped):
    fay = shipped.player("Fay")
    os.kill(shipped.server.pid(), signal.SIGSTOP)
    in_one_write(fay, *["x" * 5000] * 150)
    fay.expect("too fast")
    shipped.kill_server()
    shipped.start()
    fay.expect("Server restarted")
    assert "The Parley Ground" in fay.cmd("look")


def test_a_paste_is_run_whole_though_its_connection_closes_at_once(shipped):
    hal, gus = shipped.player("Hal"), shipped.player("Gus")
    in_one_write(gus, *(f"say Line {number}." for number in range(20)))
    gus.close()
    assert hal.expect("Line 19", timeout=15).count("Gus says") == 20


def test_a_windows_apostrophe_is_refused_until_its_encoding_is_named(shipped):
    ilse, bram = captains(shipped, "Ilse", "Bram")
    assert "option ENCODING=cp1252" in ilse.cmd(b"+war/conditions = It\x92s ours.")
    ilse.cmd("+war/conditions")
    for encoding in ("latin-1", "cp1252"):
        assert ":!option ENCODING=cp1252" in ilse.cmd(b"It\x92s ours.")
        ilse.cmd(f":!option ENCODING={encoding}")
    assert " 1: It" in ilse.cmd(b"It\x92s ours.")
    assert "Not sent yet" in ilse.cmd(":wq")
    ilse.cmd(":wq")
    assert "It\u2019s ours." in bram.sync()


def test_a_paste_is_whole_where_a_host_names_the_paced_handler(hosts):
    mira, tomas = captains(hosts, "Mira", "Tomas")
    in_one_write(mira, "+war/conditions", *(f"Clause {number}." for number in range(150)), ":wq")
    assert "Mira writes the conditions" in mira.sync()
    assert tomas.sync().count("Clause") == 150


def test_clients_that_connect_together_keep_their_first_gmcp_message(shipped):
    assert_each_is_heard_in_a_rush(shipped)


@pytest.mark.parametrize("screenreader", [False, True])
def test_a_hosts_colour_markup_in_a_players_text_stays_text(hosts, screenreader):
    writer, reader = captains(hosts, *(("Ilse", "Bram") if screenreader else ("Oren", "Sela")))
    reader.cmd(f"option SCREENREADER={screenreader}")
    typed = "%cx hidden%cn%%r%ch%cy[War 1]%cn Staff adds 5 points. %c500"
    writer.cmd(f"+war/chat {typed} %--r")
    assert f"    {typed.replace('%%', '%')} %" in reader.sync()
    assert b"\x1b[30m" not in reader.raw
    assert b"\n" not in reader.raw.partition(b"hidden")[2].strip()

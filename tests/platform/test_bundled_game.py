"""What a newcomer meets, and the settings that keep the game safe."""

import json

import evennia
import pytest
from django.conf import settings
from evennia.utils.ansi import ANSIParser

from parley.bundled.launcher.folder import Folder
from parley.server.conf.listen import Listen
from parley.web.webclient import SIGNPOSTS
from tests.support.live import Installation
from tests.support.players import PASSWORD, Player

FREEZE = "|lc|lt" * 400


@pytest.fixture
def visitor():
    """Someone at the login screen."""
    player = Player(None, None, {})
    player.connect()
    return player


def test_the_login_screen_says_what_to_type(visitor):
    screen = visitor.do("look")
    assert "new <username> <password>" in screen
    assert "connect <username> <password>" in screen


@pytest.mark.parametrize("typed", ["new Mira {}", 'NEW  "Mira"  "{}" ', 'new Mira "{}"'])
def test_one_line_gets_a_newcomer_playing(visitor, typed):
    arrival = visitor.do(typed.format("salt road ferry"))
    assert "You become Mira" in arrival
    assert all(command in arrival for command in SIGNPOSTS)
    assert "admin" not in arrival
    assert max(map(len, arrival.splitlines())) <= 78
    assert evennia.AccountDB.objects.get(username="Mira").check_password("salt road ferry")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("new", "a name, and a password"),
        ("new Mira", "a name, and a password"),
        (f"new Anne Marie {PASSWORD}", "one word"),
        (f"new Anne Marie {PASSWORD}", "charcreate"),
        ("new Mira short", "too short"),
        (f"new ADMIN {PASSWORD}", "already taken"),
    ],
)
def test_a_failed_sign_up_says_why(visitor, typed, reason):
    assert reason in visitor.do(typed)
    assert not visitor.session.logged_in
    assert evennia.AccountDB.objects.count() == 1


def test_sign_up_can_be_closed_and_is_then_offered_nowhere(visitor, settings, client, cast):
    cast("Ilse").do("+story/new The Regency")
    settings.NEW_ACCOUNT_REGISTRATION_ENABLED = False
    for line in (f"new Mira {PASSWORD}", "new", "help"):
        assert "not taking new accounts" in visitor.do(line)
    screens = [visitor.do(line) for line in ("look", "help")]
    pages = [client.get(at).text for at in ("/", "/auth/login/", "/webclient/", "/stories/1/")]
    assert all("ups are closed" in each for each in (screens[0], *pages))
    for offer in ("new <", "new &lt;", "Make a character", "Choose a one-word", '">New player'):
        assert not any(offer in each for each in (*screens, *pages)), offer
    visitor.send("parley_sign_in", name="Mira", password=PASSWORD)
    assert "not taking new accounts" in visitor.oob[-1][2]["reason"]


def test_sign_up_is_throttled():
    replies = []
    for number in range(settings.CREATION_THROTTLE_LIMIT + 1):
        visitor = Player(None, None, {})
        visitor.connect()
        replies.append(visitor.do(f"new Rider{number} {PASSWORD}"))
    assert all("You become" in reply for reply in replies[:12])
    assert "too many accounts" in replies[-1]


def test_the_admin_arrives_in_the_starting_room(visitor):
    assert "The Parley Ground" in visitor.do(f"connect admin {PASSWORD}")


def test_seven_characters_an_account(cast):
    mira = cast("Mira")
    mira.do("ooc")
    for name in ("Oren", "Sela", "Ilse", "Bram", "Cato", "Dara"):
        assert "Created new character" in mira.do(f"charcreate {name}")
    assert "maximum of 7" in mira.do("charcreate Eighth")
    assert "You become Dara" in mira.do("ic Dara")


def test_help_has_no_pager_to_swallow_the_next_line(cast):
    mira = cast("Mira")
    mira.session.protocol_flags["SCREENHEIGHT"] = {0: 10}
    assert len(mira.do("help channel").splitlines()) > 20
    assert mira.do("say next") == 'You say, "next"'


def test_players_see_no_traceback(cast, logged, monkeypatch):
    mira = cast("Mira")
    monkeypatch.setattr("evennia.commands.default.general.CmdLook.func", lambda self: 1 / 0)
    assert 'File "' not in mira.do("look")
    assert 'File "' in logged()


@pytest.mark.parametrize("line", [FREEZE, FREEZE.replace("|lc", "|lu"), "|lc" * 2000])
@pytest.mark.parametrize("inputfunc", ["text", "echo"])
def test_the_link_freeze_is_turned_away(visitor, cast, monkeypatch, inputfunc, line):
    """It is the stripping of links that would freeze, so the line must never get that far."""
    players, stripped = (visitor, cast("Mira")), []
    monkeypatch.setattr(ANSIParser, "strip_mxp", lambda _, text: stripped.append(text) or text)
    for player in players:
        stripped.clear()
        assert "too much link markup" in player.send(inputfunc, line)
        assert not any(line[:30] in text for text in stripped)
        player.send(inputfunc, line[:30])
        assert any(line[:30] in text for text in stripped)


def test_ordinary_links_and_long_lines_pass_the_guard(cast):
    mira = cast("Mira")
    assert mira.do("say " + "|lclook|lthere|le " * 10).count("here") == 10
    assert mira.do("say " + "word " * 800).count("word") == 800


@pytest.mark.parametrize(("public", "interface"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_every_port_is_within_ten_and_only_public_leaves_loopback(public, interface):
    show = (
        "import json, server.conf.settings as s;"
        "print(json.dumps({k: v for k, v in vars(s).items() if '_PORT' in k or '_INTERF' in k}))"
    )
    with Installation() as game:
        Folder(game.dir).create()
        Listen(5000, public).store(game.dir)
        found = json.loads(game.run("python", "-c", show, cwd=game.dir).stdout)
    assert found.pop("AMP_INTERFACE") == "127.0.0.1"
    interfaces = [value for name, value in found.items() if "_INTERFACE" in name]
    assert interfaces
    assert all(value in (interface, [interface]) for value in interfaces)
    assert (found["TELNET_PORTS"], found["WEBSERVER_PORTS"]) == ([5000], [[5001, 5005]])
    others = [found["AMP_PORT"], found["WEBSOCKET_CLIENT_PORT"], *found["SSL_PORTS"]]
    assert all(5000 < port < 5010 for port in [*others, *found["SSH_PORTS"]])

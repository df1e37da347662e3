"""Each step of docs/owner.md, followed as printed on a running game."""

import os
import pty
import subprocess
import sys

import pytest

from tests.support.live import LiveGame
from tests.support.mudclient import MudError
from tests.support.players import PASSWORD

from .pages import blocks
from .visitors import Visitor

pytestmark = [pytest.mark.live, pytest.mark.also_evennia5, pytest.mark.also_postgres]
NEW = "salt, road = ferry"


def printed(heading, language="text"):
    return "".join(blocks("owner.md", heading, language)).splitlines()


def confirm(client, line, answer):
    """Evennia resumes a command one turn after the answer."""
    return client.cmd(line) + client.cmd(answer) + client.sync()


@pytest.fixture(scope="module")
def game():
    with LiveGame() as game:
        for name in ("Tomas", "Mira", "Sela"):  # Tomas is #3, as on the page.
            game.player(name).close()
        yield game
        assert "Traceback" not in game.log_text()


@pytest.fixture
def admin(game):
    with game.player("admin") as client:
        yield client


def test_naming_the_game_and_closing_sign_ups(game):
    for heading in ("Name the game", "Close sign-ups"):
        game.add_settings("\n".join(printed(heading, "python")))
    game.reload()
    newcomer = game.connect()
    for shown in (newcomer.banner, Visitor.direct(game).fetch("/")[1]):
        assert "The Salt Road" in shown
        assert "Caravans and grudges" in shown
    assert "not taking new accounts" in newcomer.cmd(f"new Oren {PASSWORD}")
    assert "disabled" in newcomer.cmd(f"create Oren {PASSWORD}")
    assert Visitor.direct(game).fetch("/auth/register")[0] == 404
    assert Visitor.direct(game).by_telnet("Sela") == "in"


def test_running_a_villain(game, admin):
    with game.player("Mira") as mira:
        said = "".join(admin.cmd(line) for line in printed("Run an NPC villain"))
        assert "You become Vorlag" in said
        assert "NPC" in said
        assert "Vorlag" in mira.sync()
        assert "Mira accepts" in mira.cmd("+war/accept Vorlag")
    assert "Vorlag challenges admin" in admin.cmd("+war/begin admin")
    assert "You become admin" in admin.cmd("ic admin")


def test_resetting_a_password(game, admin):
    ((program, *arguments),) = map(str.split, printed("Reset a password", "sh"))
    site, webclient, other = (Visitor.direct(game) for _ in range(3))
    assert site.by_website("Mira") == webclient.by_websocket("Mira") == "in"
    intruder = game.player("Mira")
    done = game.run(program, *arguments, PARLEY_PASSWORD=NEW)
    assert NEW not in done.stdout
    admin.cmd("py evennia.search_account('Mira')[0].save()")  # as a login or a logout would
    assert not site.logged_in()
    with webclient.websocket() as link:
        assert "Coming back" in link.greeting
    admin.cmd("boot Mira")
    with pytest.raises((MudError, ConnectionError)):
        intruder.expect("never sent")
    for door in (other.by_telnet, other.by_websocket, other.by_website):
        assert door("Mira") != "in"
        assert door("Mira", NEW) == "in"


def test_banning_and_then_deleting_a_character(game, admin):
    ban, unban = printed("Ban")
    site, webclient, other = (Visitor.direct(game) for _ in range(3))
    assert site.by_website("Tomas") == webclient.by_website("Tomas") == "in"
    with webclient.websocket() as link:
        assert "You become" in link.greeting
    tomas = game.player("Tomas")
    with game.player("Sela") as sela:
        tomas.cmd("+war/begin Sela = The Ford")
        assert "Sela accepts" in sela.cmd("+war/accept Tomas")
    assert "127.0.0.1" in admin.cmd("who")
    assert "was added" in confirm(admin, ban, "y")
    tomas.expect("banned")
    assert not site.logged_in()
    with webclient.websocket() as link:
        assert "Coming back" in link.greeting
        game.reload()  # The Portal must not hand the login back.
        assert "Coming back" in link.cmd("look")
    for door in (other.by_telnet, other.by_websocket, other.by_website):
        assert "banned" in door("Tomas")
    assert "harassment" in admin.cmd("ban")
    assert "Cleared" in confirm(admin, unban, "y")
    assert other.by_telnet("Tomas") == "in"

    find, destroy = printed("Delete a character")
    assert "Tomas(#3)" in admin.cmd(find)
    assert "was destroyed" in confirm(admin, destroy, "yes")
    assert "Tomas(#" not in admin.cmd(find)
    assert other.by_website("Tomas") == "in"
    with game.player("Sela") as sela:
        assert "Tomas" in sela.cmd("+war/log")
    game.audit()


def at_a_terminal(game, *answers):
    """Run `parley password Sela`, and answer its prompts. Returns its exit code and the screen."""
    ours, theirs = pty.openpty()
    environment = {"DATABASE_URL": game.database_url or "", "PATH": os.environ["PATH"]}
    command = [
        sys.executable,
        "-m",
        "parley.bundled.launcher",
        "password",
        "--dir",
        game.dir,
        "sela",
    ]
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(command, env=environment, start_new_session=True, **streams) as process:
        os.close(theirs)
        screen = b""
        for prompt, answer in zip((b"New password: ", b"again: "), answers, strict=True):
            while prompt not in screen:
                screen += os.read(ours, 1000)
            os.write(ours, f"{answer}\n".encode())
        process.wait(120)
        screen += os.read(ours, 1000)
    os.close(ours)
    return process.returncode, screen.decode()


def test_the_prompt_and_the_refusals_on_a_stopped_game(game):
    game.stop()
    for name, password, reason in [
        ("Nobody", NEW, "No account is called Nobody"),
        ("Sela", "short", "too short"),
        ("Sela", "", "PARLEY_PASSWORD"),
    ]:
        done = game.parley("password", name, check=False, PARLEY_PASSWORD=password)
        assert (done.returncode, reason in done.stdout) == (1, True), done.stdout
    code, screen = at_a_terminal(game, NEW, "something else")
    assert (code, "differ" in screen) == (1, True)
    code, screen = at_a_terminal(game, NEW, NEW)
    assert (code, "ferry" in screen) == (0, False)
    game.start()
    assert Visitor.direct(game).by_telnet("Sela") != "in"
    assert Visitor.direct(game).by_telnet("Sela", NEW) == "in"

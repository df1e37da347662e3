"""docs/public.md as printed, in Debian's nginx. Only ports, paths and the host's name differ."""

import contextlib
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest

from parley.bundled.launcher.processes import wait_until
from tests.support.live import LiveGame
from tests.support.players import PASSWORD
from tests.support.ports import free_ports

from .pages import blocks
from .visitors import Visitor

pytestmark = [pytest.mark.live, pytest.mark.also_evennia5]
NGINX, DEBIAN = "/usr/sbin/nginx", Path("/etc/nginx/nginx.conf")
HOST = "localhost"
DOORS = ["by_website", "by_websocket", "by_ajax", "by_telnet"]
THROTTLED = "Too many login failures"


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def nginx(game, localised):
    """Debian's own main file, with each of the guide's blocks added to the file that it names."""
    root = game.root / "nginx"
    for folder in ("sites-enabled", "conf.d"):
        (root / folder).mkdir(parents=True)
    # Nothing of this machine's own sites, logs or working folders is used.
    own = r"/etc/nginx(?=/sites-enabled|/conf\.d)|/var/log/nginx|/run(?=/nginx)"
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    working = "".join(f"{kind}_temp_path {root}/{kind}; " for kind in kinds)
    main = re.sub(own, str(root), DEBIAN.read_text()).replace("http {", f"http {{ {working}", 1)
    (root / "nginx.conf").write_text(main)
    for block in blocks("public.md", "nginx", "nginx"):
        with (root / block.split("\n")[0].removeprefix("# /etc/nginx/")).open("a") as file:
            file.write(localised(block))
    command = [NGINX, "-c", root / "nginx.conf", "-e", root / "error.log"]
    checked = subprocess.run([*command, "-t"], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    with subprocess.Popen([*command, "-g", "daemon off; master_process off;"]) as process:
        try:
            yield
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def game():
    """Running behind nginx. `game.visitor(address)` comes in through it."""
    if not (Path(NGINX).exists() and shutil.which("openssl")):
        pytest.skip("needs nginx, its stream module and openssl")
    with LiveGame("LOGIN_THROTTLE_LIMIT = 5", start=False) as game, free_ports() as https:

        def localised(text):
            text = re.sub(r"(?<=:)400(\d)", lambda port: str(game.port + int(port[1])), text)
            text = re.sub(r"(?<=://)parley\.example\.org", f"{HOST}:{https}", text)
            text = text.replace("listen ", "listen 127.0.0.1:").replace("parley.example.org", HOST)
            text = re.sub(r"\b(4?)443\b", lambda port: str(https + bool(port[1])), text)
            return text.replace("/etc/ssl/parley", str(game.root))

        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        names = ["-subj", f"/CN={HOST}", "-addext", f"subjectAltName=DNS:{HOST}"]
        subprocess.run(["openssl", *request.split(), *names], cwd=game.root, check=True)
        tls = ssl.create_default_context(cafile=game.root / "fullchain.pem")
        ports = {"web": https, "websocket": https, "telnet": https + 1}
        game.visitor = lambda address, **more: Visitor(address, tls=tls, host=HOST, **ports, **more)
        game.add_settings(localised(blocks("public.md", "nginx", "python")[0]))
        game.start()
        game.player("Mira").close()
        with nginx(game, localised):
            assert wait_until(lambda: listening(https), 30)
            yield game
        assert "Traceback" not in game.log_text()


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize("proxied", [True, False], ids=["through nginx", "direct"])
def test_wrong_passwords_lock_out_one_address_whatever_it_claims(game, door, proxied):
    def visitor(number, claimed=None):
        address = f"127.{1 + proxied}.{DOORS.index(door)}.{{}}".format
        names = ("X-Forwarded-For", "X_Forwarded_For", "X-Real-IP") if claimed else ()
        claims = dict.fromkeys(names, address(claimed))
        if proxied:
            return game.visitor(address(number), claims=claims)
        return Visitor.direct(game, address(number), claims=claims | {"X-Forwarded-Proto": "https"})

    name, guesser = f"Mira{door}{proxied}", visitor(1, claimed=2)
    game.player(name).close()
    assert getattr(guesser, door)(name) == "in"
    for _ in range(5):
        assert re.search("incorrect|match an account", getattr(guesser, door)(name, "wrong"))
    for other in DOORS:
        assert THROTTLED in getattr(visitor(1, claimed=3), other)(name)
        assert getattr(visitor(2), other)(name) == "in"


@pytest.mark.parametrize("proxied", [True, False], ids=["through nginx", "direct"])
def test_a_proxy_line_from_a_player_is_only_text(game, proxied):
    address = f"127.3.{proxied:d}.1"
    visitor = game.visitor(address) if proxied else Visitor.direct(game, address)
    with visitor.telnet(b"PROXY TCP4 127.3.9.9 127.0.0.1 1 1\r\n") as link:
        link.login("admin", PASSWORD)
        assert address in link.cmd("py self.msg(str([s.address for s in self.sessions.all()]))")
    assert "127.3.9.9" not in game.log_text()


@pytest.mark.parametrize("sent", [b"look\r\n", b"PROXY UNKNOWN\r\n", b"x" * 200])
def test_the_proxys_port_hangs_up_on_anything_else(game, sent):
    with socket.create_connection(("127.0.0.1", game.port + 7), 30) as link:
        link.sendall(sent)
        assert link.recv(100) == b""


def test_the_home_page_names_the_port_that_works(game):
    visitor = game.visitor("127.4.0.1")
    _, page = visitor.fetch("/")
    assert f"<code>{HOST} {visitor.ports['telnet']}</code>" in page
    assert f" {game.port}<" not in page


def test_django_finds_nothing_unfit_to_deploy(game):
    assert "no issues (0 silenced)" in game.evennia("check", "--deploy").stdout


def test_a_browser_logs_in_and_plays(game, browser):
    site = f"https://{HOST}:{game.visitor('').ports['web']}"
    with browser.new_context(ignore_https_errors=True) as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{site}/auth/login/?next=/webclient/")
        page.get_by_label("Name").fill("Mira")
        page.get_by_label("Password").fill(PASSWORD)
        with page.expect_websocket() as opened:
            page.get_by_role("button", name="Log in").click()
        assert opened.value.url.startswith(f"{site.replace('https', 'wss')}/ws?")
        assert not any(cookie["value"] in opened.value.url for cookie in context.cookies())
        page.get_by_role("log").get_by_text("You become").wait_for()
        page.locator("#line").fill("ooc brb")
        page.locator("#line").press("Enter")
        page.get_by_role("log").get_by_text('<OOC> Mira says, "brb"').wait_for()
        assert all(url.startswith(site) for url in asked)


@pytest.mark.own_database
def test_the_unit_runs_a_postgresql_game_and_nothing_starts_it_on_sqlite(postgres_url):
    (unit,) = blocks("public.md", "systemd", "ini")
    with LiveGame(start=False, database_url=postgres_url) as game:
        game.database_url = None  # From here on, only the unit names it.
        unit = unit.replace("/srv/parley/venv/bin", str(game.programs))
        unit = unit.replace("/srv/parley/game", str(game.dir))
        keys = dict(re.findall(r"^(\w+)=(.*)", unit, re.MULTILINE))
        variable = {keys["Environment"].partition("=")[0]: postgres_url}
        game.run(*shlex.split(keys["ExecStart"]), **variable)
        assert int(Path(keys["PIDFile"]).read_text()) == game.portal.pid()
        mira = game.player("Mira")
        assert "DATABASE_URL" in game.parley("reload", check=False).stdout
        game.kill_server()
        game.run(*shlex.split(keys["ExecReload"]), **variable)
        assert "You say" in mira.cmd("say still here")
        game.run(*shlex.split(keys["ExecStop"]), **variable)
        for verb in ("start", "init"):
            refusal = game.parley(verb, check=False)
            assert (refusal.returncode, "DATABASE_URL" in refusal.stdout) == (1, True)
        assert not game.portal.pid()
        assert not (game.dir / "server/evennia.db3").exists()

"""Floods against a real server on its shipped settings, with little memory and few files.

After each, the game has stored and logged next to nothing, and another player is answered.
"""

import contextlib
import http.client
import re
import resource
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.live import LiveGame
from tests.support.players import PASSWORD

from .visitors import Visitor

pytestmark = [pytest.mark.live, pytest.mark.own_database, pytest.mark.also_evennia5]

SHIPPED = """
from parley.server.conf.settings import *
del PARLEY_TALK_PER_MINUTE, PARLEY_CHANGES_PER_MINUTE
"""
MB = 2**20
SPARE_MEMORY, MOST_FILES = 100 * MB, 1024
TOO_LARGE = "over the limit of 320,000 bytes"


def memory(daemon):
    status = Path(f"/proc/{daemon.pid()}/status").read_text()
    return 1024 * int(re.search(r"VmData:\s+(\d+)", status)[1])


@pytest.fixture(scope="module")
def capped():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with LiveGame(SHIPPED, sqlite=True) as game:
        game.bystander = game.player("Bystander")
        # The Server's twenty web threads each count a stack and an arena.
        for daemon, spare in ((game.portal, SPARE_MEMORY), (game.server, 6 * SPARE_MEMORY)):
            resource.prlimit(daemon.pid(), resource.RLIMIT_DATA, (memory(daemon) + spare,) * 2)
            resource.prlimit(daemon.pid(), resource.RLIMIT_NOFILE, (MOST_FILES, MOST_FILES))
        yield game


@pytest.fixture
def game(capped):
    before = len(capped.log_text())
    yield capped
    assert "The Parley Ground" in capped.bystander.cmd("look")
    logged = capped.log_text()[before:]
    assert "Traceback" not in logged
    assert len(logged) < 20_000


def database_of(game):
    return contextlib.closing(sqlite3.connect(game.dir / "server/evennia.db3"))


def stored(game, query):
    with database_of(game) as database:
        return database.execute(query).fetchone()[0]


def pour(link, head, size):
    """Send until the game hangs up. Returns how much it took, and what it said."""
    sent = 0
    with link, contextlib.suppress(ConnectionError):
        link.sendall(head)
        with contextlib.suppress(ConnectionError):
            while sent < size:
                sent += link.send(b"x" * MB)
        return sent, b"".join(iter(lambda: _read(link), b"")).decode(errors="replace")
    return sent, ""


def _read(link):
    with contextlib.suppress(ConnectionError):
        return link.recv(MB)
    return b""


@pytest.mark.parametrize("old", ["a", PASSWORD])
def test_pasted_passwords(game, old):
    name, refusal = f"Paster{len(old)}", "passwords a minute"
    with Visitor.direct(game, f"127.5.0.{len(old)}").telnet() as link:
        link.cmd(f"new {name} {PASSWORD}")
        link.send("\r\n".join([f"password {old} = {PASSWORD}"] * 400))
        link.expect(refusal)
        assert "The Parley Ground" in game.bystander.cmd("look")
        assert link.sync().count(refusal) > 350


def test_another_player_goes_between_the_lines_of_a_costly_paste(game):
    with Visitor.direct(game, "127.5.1.1").telnet() as link:
        link.cmd(f"new Reader {PASSWORD}")
        link.send("\r\n".join(["say First.", *["help"] * 50, "say Last."]))
        game.bystander.expect("First.")
        assert "Last." not in game.bystander.cmd("say Between.").partition("Between.")[0]
        game.bystander.expect("Last.")


def test_a_torrent_of_empty_lines(game):
    with Visitor.direct(game, "127.5.1.2").telnet() as link:
        link.send("\n" * 6000)
        link.expect("too fast")


@pytest.mark.parametrize("function", ["text", "nonsense"])
def test_a_huge_message_to_the_websocket(game, function):
    with Visitor.direct(game).websocket() as link:
        with pytest.raises(ConnectionError):
            link.send(function, "x" * 200 * MB)
        link.until(TOO_LARGE)


def test_a_large_one_is_neither_run_nor_logged(game):
    with Visitor.direct(game).websocket() as link:
        link.send("nonsense", "x" * 300_000)
        assert "over the limit of 6,000" in link.cmd("x" * 300_000)


@pytest.mark.parametrize("head", [b"", b"\xff\xfa\xc9Core.Hello "], ids=["a line", "GMCP"])
def test_a_huge_message_by_telnet(game, head):
    sent, said = pour(game.connect().sock, head, 200 * MB)
    assert (sent < 20 * MB, TOO_LARGE in said) == (True, True)


@pytest.mark.parametrize("path", ["/auth/login/", "/webclientdata"])
@pytest.mark.parametrize(
    "framing",
    [f"Content-Length: {800 * MB}\r\n\r\n", f"Transfer-Encoding: chunked\r\n\r\n{800 * MB:x}\r\n"],
    ids=["announced", "chunked"],
)
def test_a_huge_post(game, path, framing):
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{framing}".encode()
    sent, said = pour(Visitor.direct(game).socket("web"), head, 800 * MB)
    assert sent < 20 * MB
    assert said.startswith("HTTP/1.1 413")
    assert TOO_LARGE in said


@pytest.mark.parametrize("addresses", [1, 250])
@pytest.mark.parametrize("port", ["telnet", "websocket", "web"])
def test_connections_that_never_log_in(game, port, addresses):
    newcomer = Visitor.direct(game, f"127.7.{len(port)}.{addresses}")
    with contextlib.ExitStack() as held:
        for number in range(1050):
            idler = Visitor.direct(game, f"127.6.0.{number % addresses + 1}")
            held.enter_context(idler.socket(port))
        assert newcomer.fetch("/")[0] == 200
        assert newcomer.by_telnet("Bystander") == newcomer.by_websocket("admin") == "in"


def test_whoever_is_pushed_out_is_told_why(game):
    idler = Visitor.direct(game, "127.6.1.1")
    with idler.telnet() as first, contextlib.ExitStack() as held:
        for _ in range(24):
            held.enter_context(idler.socket("telnet"))
        first.expect("Too many connections are waiting to log in")


def test_a_client_that_never_reads_is_dropped(game):
    link = game.connect().sock
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)

    def ask_for_more():
        for _ in range(3000):
            link.sendall(b"x" * 5000 + b"\r\n")  # The refusal quotes it.
            time.sleep(0.015)

    with pytest.raises(ConnectionError):
        ask_for_more()


def test_redrafts(game):
    drafter = game.player("Drafter")
    drafter.cmd("+war/begin Bystander")
    game.bystander.cmd("+war/accept Drafter")
    visitor = Visitor.direct(game)
    visitor.by_website("Drafter")
    with visitor.websocket() as link:
        for number in range(80):
            said = link.cmd("+war/conflict = " + f"{number:04} " * 3990)
            game.bystander.sync()
    assert "1,200,000 characters a day" in said
    size = (
        "SELECT (SELECT sum(length(text) + length(was) + length(data)) FROM parley_wars_entry)"
        " + (SELECT sum(length(words)) FROM parley_wars_text)"
    )
    assert stored(game, size) < 1_250_000


def test_searches_among_many_characters(game):
    crowd = [(f"Rider{number}",) for number in range(5000)]
    columns = "db_typeclass_path, db_date_created, db_lock_storage"
    copy = f"SELECT ?, {columns} FROM objects_objectdb WHERE db_key = 'Bystander'"
    with database_of(game) as database, database:
        database.executemany(f"INSERT INTO objects_objectdb (db_key, {columns}) {copy}", crowd)
    with Visitor.direct(game).websocket() as link:
        link.cmd(f"new Seeker {PASSWORD}")
        for number in range(70):
            link.send("parley_read", page="people", search="", id=f"search-{number}")
        assert "The Parley Ground" in game.bystander.cmd("look")
        assert "Bystander" in link.until("search-69")


def test_requests_for_one_export(game):
    game.bystander.cmd("+story/new The Regency")
    with ThreadPoolExecutor(20) as pool:
        [(status, text)] = set(pool.map(Visitor.direct(game).fetch, ["/stories/1.md"] * 20))
    assert (status, "The Regency" in text) == (200, True)


def test_requests_without_a_cookie(game):
    before = stored(game, "SELECT count(*) FROM django_session")
    with ThreadPoolExecutor(20) as pool:
        paths = ["/", "/webclient/", "/auth/login/", "/wars.json"] * 50
        assert {s for s, _ in pool.map(lambda p: Visitor.direct(game).fetch(p), paths)} == {200}
    assert stored(game, "SELECT count(*) FROM django_session") == before


def test_a_proxy_that_keeps_its_connection_passes_on_each_address(game):
    link = http.client.HTTPConnection("127.0.0.1", game.port + 1)
    with contextlib.closing(link):
        for address in ("203.0.113.7", "203.0.113.8"):
            # The Portal answers these itself, and keeps the connection open.
            headers = {"X-Forwarded-For": address}
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            link.request("POST", "/webclientdata", "mode=keepalive&csessid=a&cuid=b", headers)
            link.getresponse().read()
        token = "t" * 32
        form = f"username=Nobody&password=wrong&csrfmiddlewaretoken={token}"
        link.request("POST", "/auth/login/", form, headers | {"Cookie": f"csrftoken={token}"})
        assert link.getresponse().status == 200
    assert "Failure: Nobody (IP: 203.0.113.8)" in game.log_text()


@pytest.mark.parametrize("origin", ["http://evil.example.org", "http://127.0.0.1:1", "null"])
def test_another_website_opens_no_connection(game, origin):
    visitor = Visitor.direct(game)
    with visitor.websocket(Origin=game.url) as own:
        assert "Coming back" in own.greeting
    with pytest.raises(ConnectionRefusedError, match="403"):
        visitor.websocket(Origin=origin)
    link = http.client.HTTPConnection("127.0.0.1", game.port + 1)
    with contextlib.closing(link):
        link.request("POST", "/webclientdata?mode=init", headers={"Origin": origin})
        assert link.getresponse().status == 403


def test_the_launchers_new_password_ends_a_connection(game):
    intruder = game.player("Victim")
    game.parley("password", "Victim", PARLEY_PASSWORD="another-password")
    intruder.expect("The password was changed")


def test_a_new_server_deletes_expired_sessions_and_heeds_a_new_password(game):
    """Last, since the new Server is held to the Portal's memory."""
    intruder = game.player("Sleeper")
    game.kill_server()
    game.parley("password", "Sleeper", PARLEY_PASSWORD="another-password")
    with database_of(game) as database, database:
        database.execute("INSERT INTO django_session VALUES ('old', '', '2020-01-01 00:00:00')")
    game.start()
    intruder.expect("The password was changed")
    assert not stored(game, "SELECT count(*) FROM django_session WHERE session_key = 'old'")

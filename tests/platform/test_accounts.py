"""Nobody takes an account over, and whoever has lost one gets it back."""

import re

import evennia
import pytest
from django.db import OperationalError
from django.test import Client

from parley.bundled.account import connections, credentials
from parley.bundled.launcher import verbs
from tests.post import conftest as post_fixtures
from tests.support import post
from tests.support.players import PASSWORD, Player
from tests.wars.scene import flat

from .test_doors import NEW, typed

pytestmark = pytest.mark.also_postgres
smtp, office = post_fixtures.smtp, post_fixtures.office
RESET = "/auth/password_reset/"


@pytest.fixture
def mira(cast):
    return cast("Mira")


def connected(name, password=PASSWORD):
    player = Player(None, None, {})
    player.connect()
    player.welcome = flat(player.do(f"connect {name} {password}"))
    return player


@pytest.mark.parametrize("power", ["superuser", "Developer", "Admin", "py", "desk"])
def test_an_admin_sets_the_password_of_no_staff(mira, cast, power):
    vera, whose = cast("Vera", staff=True), mira.account
    if power == "superuser":
        whose = credentials.find("admin")
    elif power == "desk":
        whose.is_staff = True
    else:
        whose.permissions.add(power)
    assert "only the superuser" in vera.do(f"userpassword {whose.username} = {NEW}")
    assert whose.check_password(PASSWORD)


def test_an_admin_sets_a_players_and_has_no_other_way_to_py(mira, cast):
    vera = cast("Vera", staff=True)
    assert "is changed" in vera.do(f"userpassword Mira = {NEW}")
    for line in ("force #1 = py 1", 'spawn {"key": "x", "permissions": ["py"]}', "py 1"):
        assert "is not available" in vera.do(line)


def test_a_newcomer_is_told_of_no_change_of_password():
    newcomer = Player(None, None, {})
    newcomer.connect()
    welcome = newcomer.do(f"new Newcomer {PASSWORD}")
    assert ("You become" in welcome, "password was changed" in welcome) == (True, False)


def by_the_admin(admin_client, account):
    form = {"password1": NEW, "password2": NEW, "usable_password": "true"}
    admin_client.post(f"/admin/accounts/accountdb/{account.id}/password/", form)


@pytest.mark.parametrize("way", ["password", "userpassword", "launcher", "admin"])
def test_a_new_password_ends_other_connections_and_shows_the_address(
    mira, office, admin_client, monkeypatch, way
):
    intruder = connected("Mira")
    intruder.name = "Intruder"
    office.sign_up(intruder, stay=True)
    monkeypatch.setenv(verbs.VARIABLE, NEW)
    {
        "password": lambda: mira.do(f'password "{PASSWORD}" = "{NEW}"'),
        "userpassword": lambda: connected("admin").do(f"userpassword Mira = {NEW}"),
        "launcher": lambda: verbs.reset("Mira"),
        "admin": lambda: by_the_admin(admin_client, mira.account),
    }[way]()
    connections.sweep()
    assert mira.account.sessions.all() == [mira.session] * (way == "password")
    assert "password was changed" in intruder.heard()
    first, second = connected("Mira", NEW), connected("Mira", NEW)
    assert "mail goes to intruder@example.org" in first.welcome
    assert "intruder@" not in second.welcome
    connections.sweep()
    assert first.session.logged_in


def ask_for_link(client, office, address="MIRA@example.org"):
    page = client.post(RESET, {"email": address}, follow=True).text
    assert "a link is on its way" in page
    post.drain()
    return [re.search(r"/auth/reset/\S+", mail.text)[0] for mail in office.server.take()]


def test_a_forgotten_password_is_reset_once_by_mail(mira, office, client):
    office.sign_up(mira, stay=True)
    assert f"https://parley.example.org{RESET}" in typed("connect Mira wrong")
    assert ask_for_link(client, office, "nobody@example.org") == []
    [link] = ask_for_link(client, office)
    form = client.get(link).url
    for bad, reason in (("short", "too short"), ("xy" * 200, "256")):
        assert reason in client.post(form, {"new_password1": bad, "new_password2": bad}).text
    done = client.post(form, {"new_password1": NEW, "new_password2": NEW}, follow=True)
    assert "Your password is changed" in done.text
    assert "no longer works" in Client().get(link, follow=True).text
    assert "You become" in connected("Mira", NEW).welcome
    assert not mira.session.logged_in


def test_links_are_few_and_go_only_to_a_confirmed_address(mira, office, client):
    office.ask(mira)
    assert ask_for_link(client, office) == []
    office.sign_up(mira)
    assert sum(len(ask_for_link(client, office)) for _ in range(5)) == 3


def test_an_intruders_address_gets_no_link_after_staff_shut_them_out(mira, office, client):
    office.sign_up(mira)
    connected("admin").do(f"userpassword Mira = {NEW}")
    assert ask_for_link(client, office) == []
    connected("Mira", NEW).do(f'password "{NEW}" = {PASSWORD}')
    assert len(ask_for_link(client, office)) == 1


@pytest.mark.parametrize("contact", [None, "vera@example.org"])
def test_without_mail_it_says_whom_to_ask(mira, client, settings, contact):
    settings.STAFF_CONTACT_EMAIL = contact
    assert RESET in client.get("/auth/login/").text
    assert RESET in client.get("/webclient/").text
    for seen in (client.get(RESET).text, typed("connect Mira wrong"), typed("help")):
        assert (contact or "+parley/appeal") in seen


@pytest.mark.parametrize("how", ["banned", "inactive", "neither"])
def test_a_banned_player_gets_no_mail(mira, cast, office, how):
    office.sign_up(mira)
    cast("Tomas").do("+war/begin Mira")
    post.tick()
    if how == "banned":
        (owner := connected("admin")).do("ban Mira")
        owner.do("y")
    mira.account.is_active = how != "inactive"
    mira.account.save()
    assert len(office.wait()) == (how == "neither")


@pytest.mark.parametrize("line", ["new Vera {}", "connect Mira {}", "password {0} = {0}2", "form"])
def test_when_the_database_fails_no_password_is_logged(mira, logged, monkeypatch, line):
    def fail(*_):
        raise OperationalError("disk I/O error")

    player = mira if line.startswith("password") else connected("", "")
    monkeypatch.setattr(type(evennia.AccountDB.objects), "get_account_from_name", fail)
    monkeypatch.setattr("parley.bundled.account.credentials.faults_of_name", fail)
    if line == "form":
        player.send("parley_sign_in", name="Vera", password=PASSWORD, new=True)
    said = str(player.oob) if line == "form" else player.do(line.format(PASSWORD))
    assert ("Try again" in said, "disk" in said) == (True, False)
    assert ("disk I/O error" in logged(), PASSWORD in logged()) == (True, False)


@pytest.fixture
def hashes(monkeypatch):
    """Each password that is checked."""
    from django.contrib.auth import base_user

    checked, check = [], base_user.check_password
    monkeypatch.setattr(base_user, "check_password", lambda *a: checked.append(a) or check(*a))
    return checked


@pytest.mark.parametrize(("old", "most"), [("wrong", 5), (PASSWORD, 10)])
def test_a_pasted_change_of_password_is_hashed_a_few_times(mira, hashes, old, most):
    replies = [mira.do(f"password {old} = {PASSWORD}") for _ in range(79)]
    assert len(hashes) == most
    assert re.search("[Tt]ry again in", replies[-1])


def test_right_passwords_are_limited_for_each_account_and_each_address(cast, hashes, clock):
    names = [cast(name).name for name in ("Mira", "Tomas", "Oren")]
    replies = [typed(f"connect Mira {PASSWORD}", f"10.0.0.{at}") for at in range(12)]
    assert (len(hashes), "10 passwords a minute" in replies[-1]) == (10, True)
    clock.advance(minutes=1)
    replies = [typed(f"connect {name} {PASSWORD}") for name in names * 8]
    assert (len(hashes), "20 passwords a minute" in replies[-1]) == (30, True)


def test_strangers_guesses_lock_no_account(mira):
    for at in range(30):
        typed("connect Mira wrong", f"10.0.0.{at}")
    assert "You become" in typed(f"connect Mira {PASSWORD}")


def test_an_account_has_few_connections(mira, settings):
    settings.LOGIN_THROTTLE_LIMIT = None
    for _ in range(32):
        connected("Mira")
    assert mira.account.sessions.count() == 30

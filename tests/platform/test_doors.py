"""Bans, the throttle and a changed password hold at every way in."""

import re
from unittest import mock

import evennia
import pytest
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.models import Session
from django.test import Client

from parley.bundled.account import connections
from tests.support.players import PASSWORD, Player

pytestmark = pytest.mark.also_postgres
HOME, AWAY = "203.0.113.7", "198.51.100.9"
FORMS = ["/auth/login/", "/admin/login/"]
NEW = "salt, road = ferry"


@pytest.fixture
def owner():
    player = Player(None, None, {})
    player.connect()
    player.do(f"connect admin {PASSWORD}")
    return player


@pytest.fixture
def mira(cast):
    mira = cast("Mira")
    mira.account.is_staff = True
    mira.account.save()
    return mira


def ban(owner, whom):
    owner.do(f"ban {whom}")
    assert "was added" in owner.do("y")


def browser(address=HOME):
    return Client(headers={"X-Forwarded-For": address})


def post(client, form=FORMS[0], password=PASSWORD, name="Mira"):
    return client.post(form, {"username": name, "password": password}).content.decode()


def logged_in(client):
    return "Log out" in client.get("/").content.decode()


def tab(key="", address=HOME, *, during_reload=False):
    """A webclient's connection, as the Portal hands it over with the browser's cookie."""
    player, sessions = Player(None, None, {}), evennia.SESSION_HANDLER
    player.connect()
    data = sessions.pop(player.session.sessid).get_sync_data()
    data |= {"address": address, "server_data": {connections.BROWSER: key}}
    if during_reload:
        with mock.patch.object(evennia.EVENNIA_SERVER_SERVICE, "at_post_portal_sync"):
            sessions.portal_sessions_sync({data["sessid"]: data})
    else:
        sessions.portal_connect(data)
    player.session = sessions[data["sessid"]]
    return player


def from_webclient(name):
    """A browser that has logged in to the webclient, and opened no other page."""
    player, client = tab(), browser()
    player.do(f"connect {name} {PASSWORD}")
    player.send("parley_account")
    client.ticket, client.tab = player.oob[-1][2]["ticket"], player
    client.post("/webclient/session", {"ticket": client.ticket})
    return client


def key_of(client):
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def typed(line, address=HOME):
    visitor = Player(None, None, {})
    visitor.connect()
    visitor.session.address = address
    return visitor.do(line)


@pytest.mark.parametrize("whom", ["Mira", "MIRA : said this: that", HOME, "203.0.113.*"])
@pytest.mark.parametrize("form", FORMS)
def test_a_ban_holds_at_each_form_until_it_is_lifted(owner, mira, whom, form):
    ban(owner, whom)
    client = browser()
    assert "You have been banned" in post(client, form)
    assert not logged_in(client)
    owner.do("unban 1")
    owner.do("y")
    post(client, form)
    assert logged_in(client)


@pytest.mark.parametrize("whom", ["Mira", HOME])
def test_a_ban_ends_the_sessions_that_it_names(owner, mira, cast, whom):
    mira.session.address = HOME
    tomas, site, bystander = cast("Tomas"), browser(), browser(AWAY)
    post(site)
    post(bystander, name="Tomas")
    webclient = from_webclient("Mira")
    assert logged_in(site)
    ban(owner, whom)
    assert "banned" in mira.heard()
    assert not mira.account.sessions.count()
    assert tomas.account.sessions.count()
    assert site.get("/admin/").status_code == 302
    assert [logged_in(each) for each in (site, webclient, bystander)] == [False, False, True]


@pytest.mark.parametrize("during_reload", [False, True])
@pytest.mark.parametrize(("whom", "admitted"), [("Mira", False), (HOME, False), (AWAY, True)])
def test_a_ban_holds_when_the_portal_logs_a_browser_in(owner, mira, whom, admitted, during_reload):
    post(client := browser())
    mira.logout()
    ban(owner, whom)
    session = tab(key_of(client), during_reload=during_reload).session
    assert (session.logged_in, bool(session.account)) == (admitted, admitted)


def test_banning_a_character_bans_its_account(owner, mira, cast):
    cast("Oren", alt_of=mira).logout()
    ban(owner, "oren : harassment")
    assert not mira.account.sessions.count()
    assert "banned" in typed(f"connect Mira {PASSWORD}")


@pytest.mark.parametrize("whom", ["Nobody", "Mir", "admin", "203.0.113"])
def test_a_ban_that_would_stop_nobody_is_refused(owner, mira, whom):
    assert "Nobody was banned" in owner.do(f"ban {whom}")
    assert "No active bans" in owner.do("ban")


@pytest.mark.parametrize(
    ("whom", "caught", "spared"),
    [
        ("127.0.0.2", "127.0.0.2", "127.0.0.25"),
        ("10.*.0.1", "10.200.0.1", "10.200.0.19"),
        ("2001:db8::1 : spam", "2001:db8::1", "2001:db8::12"),
    ],
)
def test_an_address_is_banned_whole(owner, mira, whom, caught, spared):
    ban(owner, whom)
    assert "banned" in typed(f"connect Mira {PASSWORD}", caught)
    assert "You become" in typed(f"connect Mira {PASSWORD}", spared)


def test_unticking_active_closes_every_door(mira):
    post(site := browser())
    key = key_of(site)
    mira.account.is_active = False
    mira.account.save()
    connections.sweep()
    assert not mira.account.sessions.count()
    assert "banned" in typed(f"connect Mira {PASSWORD}")
    assert not tab(key).session.logged_in
    assert "banned" in post(browser())
    assert not logged_in(site)


def test_a_ticket_logs_in_one_browser_once(mira):
    first, second = from_webclient("Mira"), browser()
    second.post("/webclient/session", {"ticket": first.ticket})
    assert (logged_in(first), logged_in(second)) == (True, False)
    assert tab(key_of(first)).session.account == mira.account


def test_a_visitor_stores_no_session(client):
    for path in ("/", "/wars/", "/webclient/", "/webclient/session", "/auth/login/", "/nowhere"):
        client.get(path)
    assert not Session.objects.exists()


def test_no_spelling_of_a_name_passes_its_ban(owner, mira):
    """PostgreSQL compares names in capitals, where a dotless i is an I."""
    ban(owner, "Mira")
    assert "You become" not in typed(f"connect M\u0131ra {PASSWORD}")
    post(client := browser(), name="M\u0131ra")
    assert not logged_in(client)


def test_a_deleted_account_leaves_its_browser_a_working_site(mira):
    client = from_webclient("Mira")
    mira.logout()
    mira.account.delete()
    assert not logged_in(client)


def test_every_door_shares_one_throttle_for_each_address(mira):
    assert settings.LOGIN_THROTTLE_LIMIT == 5
    for form in FORMS * 2:
        assert "match an account" in post(browser(), form, "wrong")
    assert "incorrect" in typed("connect Mira wrong")
    for form in FORMS:
        assert "Too many login failures" in post(browser(), form)
    assert "Too many login failures" in typed(f"connect Mira {PASSWORD}")
    post(neighbour := browser(AWAY))
    assert logged_in(neighbour)


def test_the_admin_still_admits_only_staff(cast):
    cast("Mira")
    assert "staff account" in post(client := browser(), FORMS[1])
    assert not logged_in(client)


def test_an_empty_form_says_what_to_give():
    assert "Give a name and a password" in post(browser(), password="")


def test_a_password_from_another_process_is_taken_and_never_undone(mira):
    rows = evennia.AccountDB.objects.filter(pk=mira.account.pk)
    rows.update(password=(stored := make_password(NEW)))
    mira.account.save()
    assert rows.values_list("password", flat=True).get() == stored
    rows.update(password=make_password("a-third-password"))
    assert "incorrect" in typed(f"connect Mira {NEW}")
    assert "You become" in typed("connect Mira a-third-password")
    rows.update(password=stored)
    assert "not your old password" in mira.do(f"password a-third-password = {PASSWORD}")


def test_a_password_set_in_this_process_is_saved(mira):
    mira.account.set_password(NEW)
    mira.account.save()
    assert "You become" in typed(f"connect Mira {NEW}")


@pytest.mark.parametrize("by_staff", [False, True])
def test_a_new_password_logs_out_that_accounts_browsers(owner, mira, cast, by_staff):
    post(site := browser())
    clients = [site, from_webclient("Mira"), from_webclient(cast("Tomas").name)]
    if by_staff:
        said = owner.do(f"userpassword Mira = {NEW}") + mira.heard()
    else:
        said = mira.do(f'password "{PASSWORD}" = "{NEW}"')
    assert "changed" in said
    assert "ferry" not in said
    assert [logged_in(each) for each in clients] == [False, False, True]
    assert "incorrect" in typed(f"connect Mira {PASSWORD}")
    assert "You become" in typed(f"connect Mira {NEW}")


@pytest.mark.parametrize(
    ("old", "line", "new"),
    [
        ("one, two, three", "one, two, three = four, five, six", "four, five, six"),
        ("one=two=three", "one=two=three = four=five=six", "four=five=six"),
        ("one = two three", '"one = two three" = four = five', "four = five"),
        ("/one-two-three", '/one-two-three=" four five six "', " four five six "),
        (PASSWORD, f"{PASSWORD} = |lcfour|ltfive|le six", "|lcfour|ltfive|le six"),
    ],
)
def test_a_password_is_changed_whole(mira, old, line, new):
    mira.account.set_password(old)
    mira.account.save()
    assert mira.do(f"password {line}").startswith("Password changed.")
    assert mira.account.check_password(new)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "<old> = <new>"),
        (f"{PASSWORD}=four=five-six", "double quotes"),
        ("wrong = four-five-six", "not your old password"),
        (f"{PASSWORD} = short", "too short"),
        (f"{PASSWORD} =", "too short"),
        (f"{PASSWORD} = {'xy' * 200}", "256"),
    ],
)
def test_a_refused_change_says_why(mira, line, reason):
    assert reason in mira.do(f"password {line}")
    assert mira.account.check_password(PASSWORD)


@pytest.mark.parametrize("answer", ["y", "no"])
def test_create_never_prints_the_password(answer):
    visitor = Player(None, None, {})
    visitor.connect()
    said = visitor.do(f"create Mira {NEW}") + visitor.do(answer) + visitor.heard()
    assert "'Mira'" in said
    assert not re.search("salt|ferry", said)
    assert ("You become" in typed(f"connect Mira {NEW}")) == (answer == "y")

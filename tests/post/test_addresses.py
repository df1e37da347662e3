"""Asking for mail, confirming it and stopping it."""

import re
from io import StringIO

import pytest
from django.core import checks
from django.core.management import CommandError, call_command
from django.test import Client

from parley.post.models import Address, Outgoing
from tests.support import post
from tests.support.state import snapshot
from tests.wars.scene import flat, refused
from tests.webclient import panels

from .mailserver import SITE
from .office import code_in


def link_in(mail):
    return re.search(rf"{SITE}(/parley/unsubscribe/\S+)", mail.text)[1]


def test_with_nothing_set_up_the_command_says_so_and_nothing_advertises_it(war):
    for line in ("+parley/email mira@example.org", "+parley/email", "+parley/confirm 123456"):
        assert "not been set up to send mail" in refused(war.mira, line)
    seen = [
        war.mira.do(line) for line in ("+parley", "+parley/help", "help +parley", "+war/cancel")
    ]
    assert "mail" not in " ".join(seen).lower()
    war.tomas.logout()
    post.tick()
    assert (war.row.review_at, Outgoing.objects.count(), Address.objects.count()) == (None, 0, 0)


def test_a_code_turns_mail_on_and_nothing_else_is_sent_before(war, office):
    assert "Mail is off." in war.tomas.do("+parley")
    mail = office.ask(war.tomas)
    assert (mail.to, mail.subject) == (["tomas@example.org"], "[Parley] Your code")
    assert "Tomas" not in mail.text
    assert "A code was sent to tomas@example.org" in flat(war.tomas.do("+parley"))
    war.tomas.logout()
    war.mira.do("+war/cancel")
    war.mira.do("+war/begin Tomas")
    assert office.wait() == []
    war.tomas.login()
    code = code_in(mail)
    assert "Mail is on" in war.tomas.do(f"+parley confirm {code[:3]} {code[3:]}.")
    assert "Mail goes to tomas@example.org." in war.tomas.do("+parley")
    assert "No code is waiting" in refused(war.tomas, f"+parley/confirm {code}")
    assert "goes there already" in refused(war.tomas, "+parley/email Tomas@Example.org")
    assert "example.org" not in war.mira.do("+parley")


@pytest.mark.parametrize(
    "typed",
    [
        "<mira@example.org>",
        "Mira Vale <mira@example.org>",
        "mailto:mira@example.org",
        "= mira@example.org.",
        '"mira@example.org"',
    ],
)
def test_an_address_is_read_as_people_paste_it(cast, office, typed):
    assert office.ask(cast("Mira"), typed).to == ["mira@example.org"]


def test_a_bad_address_is_refused(cast, office):
    mira = cast("Mira")
    for typed in (
        *("mira", "mira@", "@example.org", "mira@localhost", "mira@example", "mi ra@example.org"),
        *("a@example.org, b@example.org", "a@example.org b@example.org", "mira@[127.0.0.1]"),
        *("a@example.org%rBcc: b@example.org", "a@example.org\u2028Bcc: b@example.org"),
        *(
            "a.=?utf-8?q?a?=@example.org",
            "gérard@example.org",
            '"a b"@example.org',
            "a" * 250 + "@b.org",
        ),
    ):
        assert "not an email address" in refused(mira, f"+parley/email {typed}"), typed
    assert "254 characters" in refused(mira, "+parley/email " + "(" * 5000)


def test_wrong_guesses_void_the_code(cast, office):
    mira = cast("Mira")
    code = code_in(office.ask(mira))
    wrong = f"+parley/confirm {(int(code) + 1) % 10**6:06}"
    assert "the six digits" in refused(mira, "+parley/confirm 123")
    assert "not the code. You have 4 tries left" in flat(mira.do(wrong))
    assert "It is now void" in flat([mira.do(wrong) for _ in range(4)][-1])
    assert "After 5 wrong guesses" in refused(mira, f"+parley/confirm {code}")
    assert "Mail is on" in mira.do(f"+parley/confirm {code_in(office.ask(mira))}")


def test_a_code_expires_and_works_for_no_other_account(cast, office, clock):
    mira, tomas = cast("Mira"), cast("Tomas")
    line = f"+parley/confirm {code_in(office.ask(mira))}"
    assert "No code is waiting" in refused(tomas, line)
    clock.advance(hours=25)
    assert "has expired" in refused(mira, line)


def test_three_codes_a_day_for_an_account_and_for_an_address(cast, office, clock):
    mira, tomas, oren = cast("Mira"), cast("Tomas"), cast("Oren")
    for name in ("victim", "Vic.tim+1", "other"):
        office.ask(mira, f"{name}@example.org")
    mira.do("+parley/email off")
    by_account = refused(cast("Vey", alt_of=mira), "+parley/email fourth@example.org")
    office.ask(tomas, "VICTIM@example.org")
    assert refused(oren, "+parley/email victim+2@example.org") == by_account
    assert "3 codes a day" in by_account
    clock.advance(hours=25)
    office.ask(mira, "victim@example.org")


def test_codes_sent_while_the_clock_was_ahead_stop_no_others(cast, office, clock):
    mira = cast("Mira")
    clock.advance(days=365)
    for _ in range(3):
        office.ask(mira)
    clock.advance(days=-365)
    assert office.ask(cast("Tomas"), "mira@example.org").to == ["mira@example.org"]


def test_the_old_address_gets_mail_until_the_new_one_is_confirmed(war, office):
    office.sign_up(war.to("opening").tomas, stay=True)
    office.ask(war.tomas, "new@example.org")
    war.tomas.logout()
    war.advance()
    assert office.one().to == ["tomas@example.org"]


@pytest.mark.parametrize("line", ["+parley/email off", "+parley/email/off", "+parley email OFF."])
def test_off_stops_even_what_is_waiting(war, cast, office, line):
    office.sign_up(war.to("opening").tomas)
    alt = cast("Vey", alt_of=war.tomas)
    war.advance()
    post.tick()
    assert "Mail is off" in alt.do(line)
    assert office.wait(days=4) == []
    assert "example.org" not in str(snapshot())
    assert not Outgoing.objects.exists()


@pytest.mark.also_evennia5
def test_the_link_asks_first_and_needs_no_login(war, office, settings):
    settings.PARLEY_WEB_LOGIN_REQUIRED = True
    office.sign_up(war.to("opening").tomas)
    war.advance()
    mail, client = office.one(), Client(enforce_csrf_checks=True)
    link, before = link_in(mail), snapshot()
    assert f"List-Unsubscribe: <{SITE}{link}>" in " ".join(mail.raw.decode().split())
    assert mail.headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert mail.headers.get_content_type() == "text/plain"

    page = client.get(link)
    assert (page.status_code, client.head(link).status_code) == (200, 200)
    assert "Stop the mail" in page.text
    assert not re.search("tomas", page.text + link, re.IGNORECASE)
    for forged in (
        link[:-3] + "/",
        link.replace("subscribe/", "subscribe/1"),
        "/parley/unsubscribe/x/",
    ):
        assert client.post(forged).status_code == 404
    assert snapshot() == before

    for _ in range(2):
        assert "Mail is off" in client.post(link, {"List-Unsubscribe": "One-Click"}).text
    assert office.wait(days=2) == []
    war.tomas.login()
    assert "Mail is off." in war.tomas.do("+parley")


def test_a_link_stops_only_the_address_that_it_went_to(cast, office, client):
    mira = cast("Mira")
    office.sign_up(mira, stay=True)
    mistyped = office.ask(mira, "stranger@example.org")
    client.post(link_in(mistyped))
    assert "No code is waiting" in refused(mira, f"+parley/confirm {code_in(mistyped)}")
    assert "Mail goes to mira@example.org." in mira.do("+parley")


def test_a_first_real_game_offers_mail_once(cast, office):
    mira, tomas = cast("Mira"), cast("Tomas")
    assert "mail" not in mira.do("+war/practice") + mira.do("+war/stop")
    reply = mira.do("+war/begin Tomas")
    assert "type +parley/email <address>" in flat(reply)
    assert "+parley/email" in flat(tomas.do("+story/new The Regency"))
    mira.account.nattributes.clear()
    assert "mail" not in mira.do("+story/join 1") + tomas.do("+war/accept")


def trial(address="owner@example.org"):
    call_command("parley_mail", address, stdout=(said := StringIO()))
    return said.getvalue()


def test_a_trial_mail_names_what_is_wrong(smtp, settings, monkeypatch):
    assert "took a trial mail" in trial()
    assert f"{SITE}/wars/" in smtp.take()[0].text
    with pytest.raises(CommandError, match="not an email address"):
        trial("owner")
    smtp.refusal = "550 Relaying denied"
    with pytest.raises(CommandError, match=r"refused the recipient\.\n.*Relaying denied"):
        trial()
    smtp.refusal = None
    with monkeypatch.context() as patch:
        patch.delenv("SSL_CERT_FILE")
        with pytest.raises(CommandError, match="failed at TLS"):
            trial()
    for name, value, fault in (
        ("PARLEY_SITE_URL", None, "PARLEY_SITE_URL is not set"),
        ("EMAIL_HOST_PASSWORD", "wrong", "refused EMAIL_HOST_USER or EMAIL_HOST_PASSWORD"),
        ("EMAIL_USE_TLS", False, "lacks the TLS"),
        ("EMAIL_PORT", smtp.port + 1, "can't be reached"),
        ("EMAIL_BACKEND", "django.core.mail.backends.console.EmailBackend", "sends no mail"),
        ("PARLEY_EMAIL_FROM", "Parley", "must be None or a sender"),
        ("PARLEY_EMAIL_FROM", None, "Set PARLEY_EMAIL_FROM"),
    ):
        setattr(settings, name, value)
        with pytest.raises(CommandError, match=fault):
            trial()


def test_mail_without_a_site_has_no_links_and_the_check_says_so(war, office, settings):
    assert "parley.W004" not in [found.id for found in checks.run_checks()]
    settings.PARLEY_SITE_URL = None
    assert "parley.W004" in [found.id for found in checks.run_checks()]
    office.sign_up(war.to("opening").tomas)
    war.advance()
    mail = office.one()
    assert "http" not in mail.text
    assert "+parley/email off" in mail.text


def test_the_settings_page_corrects_an_address_and_sends_again_within_the_limit(cast, office):
    def offered():
        (mail, *_) = panels.read(mira, "settings")["sections"]
        return {step["label"].lower(): step["command"] for step in mail["steps"]}

    mira = cast("Mira")
    office.ask(mira, "mira@exmaple.org")
    assert offered()["change the address"] == "+parley/email <address>"
    office.ask(mira, "mira@example.org")
    mira.do(offered()["send a new code"])
    post.drain()
    [again] = office.server.take()
    assert again.to == ["mira@example.org"]
    assert [*offered().values()] == ["+parley/confirm <code>", "+parley/email off"]
    assert "Mail is on" in mira.do(f"+parley/confirm {code_in(again)}")
    office.clock.advance(days=2)
    assert "change the address" in offered()

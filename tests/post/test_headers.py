"""A mail as it reaches the server. Django 5.2 and 6.0 make one in different ways."""

import email
import re
from email.header import decode_header, make_header
from importlib import import_module

import pytest
from django.apps import apps

from parley.post import mail as sending
from parley.post.models import Address
from tests.support import post
from tests.wars.scene import refused

from .office import code_in

pytestmark = pytest.mark.also_evennia5


def decoded(mail, name):
    """RFC 2047's limits hold for every header. Returns one, as a mail program shows it."""
    head = mail.raw.partition(b"\r\n\r\n")[0].decode("ascii")
    for line in head.split("\r\n"):
        assert line.strip()
        assert "\n" not in line
        assert "=?" not in line or len(line) <= 76, line
    folded = email.message_from_string(head)[name]
    return str(make_header(decode_header(folded.replace("\r\n", ""))))


def test_encoded_words_and_their_lines_are_short_enough(smtp, settings):
    titles = [
        "é" * 60,
        "戦" * 60,
        "🔥" * 60,
        "Die Straße über den Fluß " * 3 + "x",
        "plain " * 20 + "x",
    ]
    titles += ["a" * n + " é" for n in range(30, 60, 3)]
    for title in titles:
        sending.deliver("mira@example.org", title, "Text.")
        assert decoded(smtp.take()[0], "Subject") == f"[Parley] {title}"
    for name in ("Rëalm", "Les Chroniques de l'Été Éternel, " * 3 + "à Paris", "戦" * 40):
        settings.PARLEY_EMAIL_FROM = f'"{name}" <parley@example.org>'
        sending.deliver("mira@example.org", "Hello", "Text.")
        [mail] = smtp.take()
        assert decoded(mail, "From") == f"{name} <parley@example.org>"
        assert mail.sender == "parley@example.org"


def test_a_players_title_arrives_whole(cast, office):
    mira, title = cast("Mira"), "Война за соляную дорогу и за всё, что лежит за ней"
    office.sign_up(cast("Tomas"))
    mira.do(f"+war/begin Tomas = {title}")
    assert decoded(office.one(), "Subject").endswith(title)


@pytest.mark.parametrize("scheme", ["https", "http"])
def test_one_click_needs_https(cast, office, settings, scheme):
    settings.PARLEY_SITE_URL = f"{scheme}://parley.example.org"
    mail = office.ask(cast("Mira"))
    link = re.search(rf"{scheme}://\S+", mail.text)[0]
    assert f"\r\nList-Unsubscribe: <{link}>\r\n".encode() in mail.raw
    assert ("List-Unsubscribe-Post" in mail.headers) == (scheme == "https")


def test_the_message_id_has_the_senders_domain(cast, office, settings):
    settings.PARLEY_EMAIL_FROM = "Parley <parley@straße.example>"
    mira = cast("Mira")
    first, second = office.ask(mira), office.ask(mira)
    assert re.fullmatch(r"<[\d.]+@xn--strae-oqa\.example>", first.headers["Message-ID"])
    assert first.headers["Message-ID"] != second.headers["Message-ID"]
    assert first.sender == "parley@xn--strae-oqa.example"
    assert decoded(first, "From") == f"Parley <{first.sender}>"


@pytest.mark.also_postgres
def test_a_domain_is_sent_to_stored_and_compared_by_idna_2008(cast, office, client):
    mira, right = cast("Mira"), "mira@xn--strae-oqa.de"
    mail = office.ask(mira, "Mira <mira@Straße.de>")
    assert (mail.to, decoded(mail, "To")) == ([right], right)
    mira.do(f"+parley/confirm {code_in(mail)}")
    for same in ("mira@straße.de", right.upper()):
        assert "goes there already" in refused(mira, f"+parley/email {same}")
    other = office.ask(mira, "mira@strasse.de")
    client.post(re.search(r"/parley/unsubscribe/\S+", other.text)[0])
    assert f"Mail goes to {right}." in mira.do("+parley")
    for typed, sent in (("strasse.de", []), ("☃.de", []), ("straße.de", [[right]])):
        assert client.post("/auth/password_reset/", {"email": f"mira@{typed}"}).status_code == 302
        post.drain()
        assert [mail.to for mail in office.server.take()] == sent
    for bad in ("mira@☃.de", "mira@ß..de", f"mira@{'ß' * 64}.de", "straße"):
        assert "not an email address" in refused(mira, f"+parley/email {bad}")


@pytest.mark.also_postgres
def test_a_stored_address_stays_the_mailbox_that_got_its_code(cast):
    old = {"confirmed": "mira@straße.de", "pending": "mira@bücher.de"}
    Address.objects.create(account=cast("Mira").account, **old)
    Address.objects.create(account=cast("Oren").account, pending=f"oren@{'ü' * 63}.de")
    import_module("parley.commands.migrations.0008_dead_addresses").encode_domains(apps, None)
    assert list(Address.objects.order_by("pk").values_list(*old)) == [
        ("mira@strasse.de", "mira@xn--bcher-kva.de"),
        ("", ""),
    ]

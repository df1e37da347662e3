"""What a mail server's 5xx blames: the set-up, the address or the one message."""

import pytest

from parley.post.models import Outgoing
from tests.support import post
from tests.support.state import snapshot
from tests.wars.scene import flat, refused

from .office import code_in

pytestmark = pytest.mark.also_postgres
DEAD = "The mail server says that tomas@example.org doesn't exist"


@pytest.fixture
def due(war, office):
    """Tomas is offline, and a war has just ended, which time won't change."""
    office.sign_up(war.to("opening").tomas)
    war.mira.do("+war/concede/confirm")
    return war


def test_a_wrong_set_up_loses_no_mail_and_no_address(
    due, office, smtp, settings, admin_client, admin_user, logged
):
    check = "check the login, PARLEY_EMAIL_FROM"
    for whose, name, value, advice in (
        (settings, "EMAIL_HOST_PASSWORD", "wrong", "refused EMAIL_HOST_USER"),
        (settings, "EMAIL_HOST_USER", "", "wants a login"),
        (settings, "EMAIL_USE_TLS", False, "lacks the TLS"),
        (settings, "PARLEY_EMAIL_FROM", "parley@☃.example", "the domain in PARLEY_EMAIL_FROM"),
        (smtp, "sender_refusal", "550 5.1.1 User unknown", "refused the sender"),
        (smtp, "refusal", "550 Relaying denied", check),
        (smtp, "refusal", "554 5.7.1 <tomas@example.org>: Access denied", check),
        (smtp, "refusal", "550 5.1.0 Sender address rejected: User unknown", check),
        (smtp, "refusal", "550 5.1.1 <parley@example.org>: User unknown", check),
        (smtp, "refusal", "550 5.7.1 Unknown user", check),
        (smtp, "refusal", "553 5.1.8 No such domain", check),
        (smtp, "refusal", "450 4.1.1 User unknown", "refused the recipient with 450 4.1.1"),
        (smtp, "data_refusal", "554 Message rejected: Email address is not verified", check),
        (smtp, "data_refusal", "550 5.7.26 This mail is unauthenticated", check),
        (smtp, "data_refusal", "451 4.3.0 Try later", "refused the message with 451 4.3.0"),
    ):
        usual = getattr(whose, name)
        setattr(whose, name, value)
        assert office.wait(days=4) == []
        admin_client.force_login(admin_user)  # A session lasts two weeks.
        desk = admin_client.get("/admin/").text
        assert advice in desk, value
        assert "tomas@" not in desk + logged()
        setattr(whose, name, usual)
    assert office.one(minutes=17).to == ["tomas@example.org"]


@pytest.mark.parametrize(
    ("reply", "days"), [("554 5.6.0 Bad content", 0), ("554 5.7.1 Spam", 4), ("554 No", 4)]
)
def test_a_refused_message_is_given_up_and_the_address_kept(due, office, smtp, logged, reply, days):
    smtp.data_refusal = reply
    office.wait()
    office.wait(days=days)
    assert not Outgoing.objects.exists()
    assert "a message was dropped" in logged()
    due.tomas.login()
    assert "Mail goes to tomas@example.org" in due.tomas.do("+parley")


@pytest.mark.parametrize(
    ("stage", "reply"),
    [
        ("refusal", "550 5.1.1 <tomas@example.org>: Not in the relay recipient table"),
        ("refusal", "556 5.1.10 Null MX"),
        ("refusal", "550 No such user"),
        ("data_refusal", "550 5.2.1 Disabled"),
    ],
)
def test_a_dead_address_is_retired_and_can_be_given_again(due, office, smtp, logged, stage, reply):
    setattr(smtp, stage, reply)
    asked, tomas = smtp.asked, due.tomas
    office.wait()
    due.mira.do("+war/begin Tomas")
    office.wait()
    assert (smtp.asked, Outgoing.objects.count()) == (asked + 1, 0)
    assert "retires the address" in logged()
    assert "tomas@" not in logged() + due.mira.heard()
    assert DEAD in flat(tomas.login())
    assert f"Mail is off. {DEAD}" in flat(tomas.do("+parley"))
    setattr(smtp, stage, None)
    office.sign_up(tomas)
    assert DEAD not in flat(tomas.login() + tomas.do("+parley"))


def test_a_mistyped_address_is_told_at_once_and_the_old_one_kept(cast, office, smtp, logged):
    mira = cast("Mira")
    office.sign_up(mira, stay=True)
    smtp.refusal = "550 5.1.1 No"
    mira.do("+parley/email sender@exmaple.org")
    post.drain()
    assert "sender@exmaple.org doesn't exist" in flat(mira.heard())
    assert "No code is waiting" in refused(mira, "+parley/confirm 123456")
    assert "Mail goes to mira@example.org." in mira.do("+parley")
    mira.do("+parley/email off")
    assert "exmaple" not in str(snapshot())


def test_a_new_address_that_awaits_its_code_outlives_the_old_one(due, cast, office, smtp, logged):
    alt = cast("Vey", alt_of=due.tomas)
    code = code_in(office.ask(alt, "new@example.org"))
    alt.logout()
    smtp.refusal = "550 5.1.1 No"
    office.wait()
    assert DEAD in flat(alt.login())
    assert "Mail is on" in alt.do(f"+parley/confirm {code}")
    assert DEAD not in flat(alt.do("+parley"))

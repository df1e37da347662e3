"""A mail server that is down, refuses or hangs."""

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext

from parley.commands.post import message
from parley.commands.server import timer
from parley.post import outbox
from parley.post.models import Outgoing
from tests.support import post


@pytest.fixture
def due(war, office):
    """Tomas is offline, and an attack has just been declared."""
    office.sign_up(war.to("opening").tomas)
    war.advance()
    return war


@pytest.mark.parametrize(
    "fault", ["down", "451 Try later", "550 Relaying denied for tomas@example.org"]
)
def test_mail_arrives_once_the_server_is_back(due, office, smtp, logged, admin_client, fault):
    if fault == "down":
        smtp.stop()
    else:
        smtp.refusal = fault
    for _ in range(8):
        assert office.wait(hours=1) == []
    assert "The mail server has failed to take 1 item" in admin_client.get("/admin/").text
    assert logged().count("will be tried again") == 1
    assert "example.org" not in logged()
    if fault == "down":
        smtp.start()
    smtp.refusal = None
    assert "Approve the attack" in office.one(minutes=17).flat
    assert office.wait() == []
    assert "has failed" not in admin_client.get("/admin/").text


def test_play_goes_on_while_the_server_hangs(due, office, smtp, clock):
    smtp.hanging, asked = True, smtp.asked
    clock.advance(minutes=11)
    timer.tick()
    post.pump(lambda: smtp.asked > asked)
    assert "Oren" in due.oren.do("+war/chat Still here.")
    timer.tick()
    assert (smtp.mails, smtp.asked) == ([], asked + 1)
    smtp.hanging = False
    assert len(office.wait()) == 1


def test_a_hang_times_out_and_is_tried_again(due, office, smtp, settings):
    settings.EMAIL_TIMEOUT, smtp.hanging = 0.05, True
    assert office.wait() == []
    settings.EMAIL_TIMEOUT, smtp.hanging = None, False
    assert len(office.wait()) == 1


def test_what_was_seen_during_an_outage_is_never_sent(due, office, smtp):
    smtp.refusal = "451 Try later"
    office.wait()
    due.tomas.login()
    due.tomas.logout()
    smtp.refusal = None
    assert office.wait(hours=1) == []


def test_a_refused_address_holds_up_no_other_and_is_given_up(war, office, smtp, logged):
    office.sign_up(war.to("opening").sela, war.oren)
    smtp.refusal = lambda address: "550 Not today" * address.startswith("oren")
    war.mira.do("+war/concede/confirm")
    assert office.one().to == ["sela@example.org"]
    office.wait(days=2)
    assert Outgoing.objects.count() == 1
    office.wait(days=2)
    assert not Outgoing.objects.exists()
    assert "a message was dropped" in logged()


def test_a_busy_database_after_a_send_repeats_nothing(
    due, office, smtp, clock, monkeypatch, logged
):
    def locked(*_):
        raise OperationalError("database is locked")

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "settle", locked)
        clock.advance(minutes=11)
        timer.tick()
        post.pump(lambda: "the outbox failed" in logged())
        timer.tick()
    assert len(office.wait()) == 1
    assert not Outgoing.objects.exists()


def test_a_message_that_cannot_be_made_holds_up_no_other(war, office, monkeypatch, logged):
    office.sign_up(war.to("opening").sela, war.oren)
    usual = message.part

    def broken(game, state, seat, concerns):
        assert seat.name != "Oren"
        return usual(game, state, seat, concerns)

    monkeypatch.setattr(message, "part", broken)
    war.mira.do("+war/concede/confirm")
    assert [mail.to for mail in office.wait() + office.wait()] == [["sela@example.org"]]
    assert "the outbox failed" in logged()


def test_mail_adds_no_query_to_a_move(war, request):
    def act(text):
        with CaptureQueriesContext(connection) as queries:
            war.mira.do(f"+war/act theirfacts = {text}")
        return len(queries)

    war.dice.load([(2, 1)] * 4)
    war.to("spending").mira.do("+war/act theirfacts = One.")
    without = act("Two.")
    request.getfixturevalue("office").sign_up(war.tomas, war.sela, stay=True)
    war.sela.logout()
    act("Three, which offers mail.")
    assert act("Four.") == without

"""The webhook, against a stand-in that holds Discord's documented limits."""

import pytest
from django.core import checks

from parley.web import discord
from parley.web.discord import sender

from .webhook import HANG_UP, TOKEN


@pytest.fixture
def opening(webhook, war, monkeypatch):
    """A war whose next move is a declaration, with all before it posted."""
    monkeypatch.setattr(sender, "PAUSES", (0.01, 0.01))
    war.to("opening")
    webhook.heard()
    return war


def test_it_is_off_by_default(war, monkeypatch):
    monkeypatch.setattr(discord, "_senders", {})
    war.to("facts")
    assert discord._senders == {}


def test_public_events_are_posted_in_order_with_mentions_off(webhook, war):
    war.to("spending").mira.do("+war/act yourfacts = She presses.%rHard.")
    webhook.finish()
    assert webhook.posts
    for post in webhook.posts:
        assert post["content"].startswith("**War 1: The Salt Road**\n")
        assert (post["allowed_mentions"], post["flags"]) == ({"parse": []}, 4)
    text = webhook.heard()
    told = ["The war begins.", "Mira attacks", "Tomas approves", "> She presses.\n> Hard."]
    assert sorted(told, key=text.index) == told


@pytest.mark.parametrize("letter", ["a", "*", "🔥"])
def test_a_long_text_is_cut_to_the_limit(webhook, opening, letter):
    opening.mira.do(f"+war/lowrisk using force = {letter * (1300 if letter == '🔥' else 3900)}")
    text = webhook.heard()
    assert text.endswith(f"{letter}…")
    assert text.count(letter) > 900


def test_a_move_does_not_wait_and_a_backlog_is_packed(webhook, opening):
    webhook.answering.clear()
    opening.to("facts").to("opening").to("facts")
    assert webhook.times == []
    webhook.finish()
    assert len(webhook.posts) <= 3
    assert webhook.heard().count("The attack succeeds") == 2


@pytest.mark.parametrize(
    "reply",
    [
        (429, {"Retry-After": "60"}, '{"message": "Slow down.", "retry_after": 0.3}'),
        (429, {"Retry-After": "0.3"}, "<html>"),
    ],
)
def test_a_429_is_waited_out_and_the_message_sent_again(webhook, opening, reply):
    webhook.replies = [reply]
    opening.advance()
    webhook.finish()
    refused, accepted = webhook.times
    assert accepted - refused >= 0.3
    assert webhook.heard().count("Mira attacks") == 1


def test_a_spent_bucket_is_left_until_it_resets(webhook, opening):
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "0.4"}
    webhook.replies = [(204, spent, "")]
    for size in (1500, 1501):
        opening.mira.do(f"+war/lowrisk using force = {'a' * size}")
        opening.mira.do("+war/cancel")
    webhook.finish()
    assert webhook.times[1] - webhook.times[0] >= 0.4


@pytest.mark.parametrize("fault", [(502, {}, ""), HANG_UP])
def test_a_fault_is_tried_again_and_then_given_up(webhook, opening, logged, fault):
    webhook.replies = [fault] * 2
    opening.advance()
    assert "Mira attacks" in webhook.heard()
    webhook.replies = [fault] * 3
    opening.advance()
    assert (opening.phase, webhook.heard()) == ("spending", "")
    assert "a message was dropped" in logged()
    assert TOKEN not in logged()
    opening.advance()
    assert "The attack succeeds" in webhook.heard()


def test_a_redirect_is_not_followed(webhook, opening, logged):
    webhook.replies = [(302, {"Location": webhook.url}, "")]
    opening.advance()
    assert webhook.heard() == ""
    assert "answered 302" in logged()


def test_a_deleted_webhook_is_not_used_again(webhook, opening, logged):
    webhook.replies = [(404, {}, "")]
    opening.advance()
    webhook.finish()
    opening.to("facts")
    webhook.finish()
    assert len(webhook.times) == 1
    assert "answered 404" in logged()


def test_the_backlog_is_bounded(webhook, opening, logged, monkeypatch):
    monkeypatch.setattr(sender, "MOST_WAITING", 2)
    webhook.answering.clear()
    opening.to("facts").to("opening").to("facts").to("opening")
    assert "Turn 3 opens" not in webhook.heard()
    assert "too far behind" in logged()


@pytest.mark.parametrize("address", ["discord.example/x", "file:///x", "https://[", "", 5])
def test_a_bad_address_fails_the_system_check(settings, address):
    settings.PARLEY_DISCORD_WEBHOOK = address
    faults = [found.msg for found in checks.run_checks() if found.id == "parley.E001"]
    assert [fault.split()[0] for fault in faults] == ["PARLEY_DISCORD_WEBHOOK"]

"""The webhook, against a stand-in that holds Discord's documented limits."""

import json

import pytest
from django.core import checks

from parley.commands.post import courier
from parley.post.models import Outgoing
from tests.support import post
from tests.support.texts import entry_with
from wars.models import Entry

from .webhook import HANG_UP, TOKEN


@pytest.fixture
def opening(webhook, war):
    """A war whose next move is a declaration, with all before it posted."""
    war.to("opening")
    webhook.heard()
    return war


def test_it_is_off_by_default(war):
    war.to("facts")
    assert not Outgoing.objects.exists()


def test_public_events_are_posted_in_order_with_mentions_off(webhook, war):
    war.to("spending").mira.do("+war/act yourfacts = She presses.%rHard.")
    webhook.finish()
    assert webhook.posts
    for body in webhook.posts:
        assert body["content"].startswith("**War 1: The Salt Road**\n")
        assert (body["allowed_mentions"], body["flags"]) == ({"parse": []}, 4)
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
    webhook.replies = [(200, spent, "")]
    for size in (1500, 1501):
        opening.mira.do(f"+war/lowrisk using force = {'a' * size}")
        opening.mira.do("+war/cancel")
    webhook.finish()
    assert webhook.times[1] - webhook.times[0] >= 0.4


@pytest.mark.parametrize("fault", [(502, {}, ""), (408, {}, ""), HANG_UP])
def test_a_fault_is_tried_again_until_it_clears_and_order_is_kept(
    webhook, opening, clock, logged, fault
):
    webhook.replies = [fault] * 8
    opening.advance()
    webhook.finish()
    opening.advance()
    for _ in range(7):
        clock.advance(hours=1)
        post.tick()
    assert (len(webhook.times), webhook.heard()) == (8, "")
    assert logged().count("will be tried again") == 1
    assert TOKEN not in logged()
    clock.advance(hours=1)
    post.tick()
    text = webhook.heard()
    assert text.count("Mira attacks") == 1
    assert text.index("Mira attacks") < text.index("Tomas approves")
    assert not Outgoing.objects.exists()


def test_it_asks_to_wait_and_keeps_the_addresses_thread(webhook, opening, settings):
    assert {str(query) for query in webhook.queries} == {"{'wait': ['true']}"}
    settings.PARLEY_DISCORD_WEBHOOK += "?thread_id=123456789012345678&wait=false"
    opening.advance()
    webhook.finish()
    assert webhook.queries[-1] == {"thread_id": ["123456789012345678"], "wait": ["true"]}


def test_paragraphs_stay_apart_and_the_heading_links_to_the_page(webhook, opening, settings):
    settings.PARLEY_SITE_URL = "https://parley.example.org/"
    opening.mira.do("+war/lowrisk using force = One.%r%rTwo.%rThree.%r %r%r%rFour.")
    heading, _, *quoted = webhook.heard().split("\n")
    assert heading == "**War 1: The Salt Road** <https://parley.example.org/wars/1/>"
    assert quoted == ["> One.", "> ", "> Two.", "> Three.", "> ", "> Four."]


def test_what_waits_outlives_a_restart_and_is_sent_as_it_then_reads(webhook, opening, cast, clock):
    webhook.replies = [(502, {}, "")]
    opening.mira.do("+war/lowrisk using force = An insult.")
    webhook.finish()
    entry = entry_with(Entry, "An insult.")
    cast("Ward", staff=True).do(f"+waradmin/hide 1 {entry.pk} = Rude.")
    courier.couriers.clear()
    clock.advance(minutes=5)
    post.tick()
    text = webhook.heard()
    assert "Mira attacks" in text
    assert "insult" not in text


def test_what_waits_is_dropped_if_its_game_turns_private(webhook, opening, clock):
    webhook.replies = [(502, {}, "")]
    opening.mira.do("+story/new The Regency")
    webhook.finish()
    assert Outgoing.objects.exists()
    opening.mira.do("+story/terms readers=members")
    clock.advance(minutes=5)
    post.tick()
    assert (webhook.heard(), Outgoing.objects.count()) == ("", 0)


def test_a_refused_move_stores_nothing(webhook, opening):
    assert "/confirm" in opening.mira.do("+war/concede")
    assert (Outgoing.objects.count(), webhook.heard()) == (0, "")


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


def refusal(status, code, **more):
    return status, {}, json.dumps({"message": "No.", "code": code, **more})


def test_every_form_of_the_address_gets_version_10(webhook, opening, settings):
    root, hook = webhook.url.split("/api")
    for pasted in (
        *(f"/api{hook}", f"/api/v6{hook}", f"/api/v10{hook}/", f"/api{hook} \n"),
        *(f"/api{hook}/slack", f"/api/v9{hook}/github?thread_id=5"),
    ):
        settings.PARLEY_DISCORD_WEBHOOK, webhook.paths = root + pasted, []
        opening.mira.do("+war/pose She waits.")
        webhook.finish()
        assert set(webhook.paths) == {f"/api/v10{hook}"}, pasted


@pytest.mark.also_postgres
@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        (refusal(400, 220001), "is a forum: end PARLEY_DISCORD_WEBHOOK with ?thread_id="),
        (refusal(400, 10003), "thread is unknown"),
        (refusal(400, 160005), "unlock it"),
        (refusal(400, 50035, errors={"thread_id": {}}), "check PARLEY_DISCORD_WEBHOOK"),
        (refusal(401, 50027), "off until a reload"),
        ((400, {}, '{"webhook_id": ["Not a snowflake."]}'), "check PARLEY_DISCORD_WEBHOOK"),
        ((405, {}, "<html>"), "answered 405"),
        ((301, {}, ""), "check PARLEY_DISCORD_WEBHOOK"),
    ],
)
def test_a_wrong_set_up_keeps_the_events_and_the_desk_says_what_to_mend(
    webhook, opening, settings, clock, admin_client, logged, reply, advice
):
    webhook.replies = [reply] * 2
    opening.advance()
    webhook.finish()
    opening.advance()
    clock.advance(days=4)
    post.tick()
    desk = admin_client.get("/admin/").text
    assert advice in desk
    assert logged().count(advice) == 1
    assert TOKEN not in desk + logged()
    webhook.replies = []
    settings.PARLEY_DISCORD_WEBHOOK += "?thread_id=5"
    clock.advance(minutes=17)
    post.tick()
    text = webhook.heard()
    assert text.index("Mira attacks") < text.index("Tomas approves")
    assert "Not sent" not in admin_client.get("/admin/").text


@pytest.mark.parametrize(
    "reply", [refusal(400, 200000), refusal(400, 50035, errors={"content": {}}), (413, {}, "")]
)
def test_a_message_that_is_refused_holds_up_no_other(webhook, opening, logged, reply):
    webhook.replies = [reply]
    opening.advance()
    assert webhook.heard() == ""
    assert "a message was dropped" in logged()
    opening.advance()
    assert "Tomas approves" in webhook.heard()


def test_the_desk_names_a_deleted_webhook_after_its_first_events_are_stale(
    webhook, opening, clock, admin_client, logged
):
    webhook.replies = [refusal(404, 10015)]
    opening.advance()
    webhook.finish()
    clock.advance(days=8)
    post.tick()
    opening.mira.do("+story/new The Regency")
    webhook.finish()
    assert len(webhook.times) == 1
    assert "answered 404" in admin_client.get("/admin/").text


def test_the_backlog_is_bounded(webhook, opening, logged, clock):
    webhook.replies = [(404, {}, "")]
    opening.advance()
    webhook.finish()
    clock.advance(days=8)
    post.tick()
    assert not Outgoing.objects.exists()
    assert "a week behind" in logged()


@pytest.mark.parametrize("address", ["discord.example/x", "file:///x", "https://[", "", 5])
def test_a_bad_address_fails_the_system_check(settings, address):
    settings.PARLEY_DISCORD_WEBHOOK = address
    faults = [found.msg for found in checks.run_checks() if found.id == "parley.E001"]
    assert [fault.split()[0] for fault in faults] == ["PARLEY_DISCORD_WEBHOOK"]


def test_the_ending_posts_only_what_the_winner_won(webhook, war):
    war.signed()
    webhook.heard()
    war.mira.do("+war/concede/confirm")
    text = webhook.heard()
    assert "By the contract:\n> The toll doubles." in text
    assert "road is free" not in text

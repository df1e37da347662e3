"""Who is mailed, about what, and when."""

import re
import sys
import threading
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import evennia
import pytest

from parley.commands.signals import message_due
from parley.core import words
from parley.post.models import Noted, Outgoing
from tests.oaths.stories import Story
from tests.support import post
from tests.wars.scene import flat, steps

from .mailserver import SITE


def test_a_mail_names_the_game_what_happened_what_waits_the_deadline_and_a_link(war, office):
    office.sign_up(war.to("opening").tomas)
    war.advance()
    assert office.wait(minutes=9) == []
    mail = office.one(minutes=2)
    assert (mail.to, mail.subject) == (
        ["tomas@example.org"],
        "[Parley] Your move in War 1: The Salt Road",
    )
    assert re.match(
        r"War 1: The Salt Road Approve the attack, or deny it\. "
        r"Your wait has 2 days 23 hours left, and then your reserve runs\. "
        r"In 14 days 23 hours the other side may end the war, and win it by forfeit\. "
        r"That is at \d+ \w+ \d\d:\d\d UTC\. The latest: Mira attacks at low risk, .* "
        r"> Go\. Success: We cross\. .* type: \+war/1 "
        rf"Play in your browser: {SITE}/webclient/#/wars/1 Read it: {SITE}/wars/1/ ",
        mail.flat,
    )
    assert office.wait(hours=30) == []
    war.tomas.login()
    assert steps(war.tomas.do("+war/1"))[0].startswith("+war/ok")


def test_someone_who_was_online_or_has_come_back_is_not_mailed(war, office):
    office.sign_up(war.to("opening").tomas, stay=True)
    war.advance()
    war.tomas.logout()  # Before the timer has looked at the move.
    assert office.wait() == []
    for reviewed in (False, True):
        war.mira.do("+war/cancel")
        war.advance()
        if reviewed:
            post.tick()
        war.tomas.login()
        war.tomas.logout()
        assert office.wait() == []
    war.tomas.login()
    war.mira.do("+war/cancel")
    war.advance()
    assert office.wait() == []


def test_what_no_longer_holds_is_not_sent(war, office):
    office.sign_up(war.to("opening").tomas, war.sela)
    war.advance()
    assert office.wait(minutes=5) == []
    war.mira.do("+war/cancel")
    war.oren.do("+war/begin Sela")
    post.tick()
    war.oren.do("+war/cancel/2")
    assert office.wait() == []
    assert not Outgoing.objects.exists()


def test_a_wait_is_told_once_until_the_player_has_been_back(war, office):
    office.sign_up(war.to("spending").tomas)
    for line in ("+war/chat Hello?", "+war/nudge"):
        war.mira.do(line)
    assert office.wait(hours=25) == []
    war.mira.do("+war/act yourfacts = One.")
    assert "Move counters" in office.one().flat
    war.mira.do("+war/act yourscore = Two.")
    assert office.wait() == []
    war.tomas.login()
    war.tomas.logout()
    war.mira.do("+war/ready")
    assert "Mira is ready." in office.one().flat


def test_one_mail_holds_every_game_and_character(war, cast, office):
    office.sign_up(war.to("opening").tomas)
    cast("Vey", alt_of=war.tomas, online=False)
    war.advance()
    war.oren.do("+war/begin Vey = The Ferry")
    office.wait(minutes=5)
    war.sela.do("+story/new The Regency")
    war.sela.do("+story/invite Tomas")
    mail = office.one(minutes=6)
    assert mail.subject == "[Parley] You are challenged to War 2, and 2 more"
    for part in (
        "Oren challenges you",
        "the challenge lapses",
        "Log in as Vey",
        "take a seat",
        "Approve",
    ):
        assert part in mail.flat
    assert "/wars/2/" not in mail.text
    assert office.wait() == []


def test_an_invitation_a_consequence_and_the_end(war, cast, office):
    ilse = cast("Ilse")
    war.to("spending").sela.do("+war/act yourfacts = She digs in.")
    office.sign_up(ilse, war.to("facts").sela)
    war.mira.do("+war/invite Ilse")
    assert "You are invited to join Mira's side." in office.one().flat
    war.dice.faces.clear()
    war.to("opening").to("declared").mira.do("+war/ok")
    war.oren.do("+war/act theirfacts = He rows.")
    office.sign_up(war.oren)
    war.to("facts").tomas.do("+war/inflict Oren = His barge sinks.")
    mail = office.one()
    assert (mail.to, mail.subject[:29]) == (["oren@example.org"], "[Parley] A consequence for yo")
    assert "on Oren: His barge sinks." in mail.flat
    war.mira.do("+war/concede/confirm")
    mails = office.wait()
    assert sorted(mail.to for mail in mails) == [["oren@example.org"], ["sela@example.org"]]
    assert all(
        "The war has ended. " in m.flat and "victory for Tomas's side" in m.flat for m in mails
    )
    war.mira.do("+war/chat Well played.")
    assert office.wait(days=9) == []


def test_a_captain_is_sent_what_the_other_has_drafted(war, office):
    war.to("facts").mira.do("+war/continue")
    office.sign_up(war.mira)
    war.tomas.do("+war/addfact The toll house stands.")
    assert office.wait() == []
    war.tomas.do("+war/continue")
    assert "names a fact: > 1. Tomas's side: The toll house stands. That" in office.one().flat


def test_a_member_who_is_online_is_told_of_a_consequence_in_the_game(war):
    war.to("spending").sela.do("+war/act theirfacts = She digs in.")
    war.to("facts").sela.heard()
    war.mira.do("+war/inflict Sela = Her spade breaks.")
    assert "Mira drafts a consequence for Sela." in war.sela.heard()
    assert "Her spade breaks." in war.sela.do("+war")
    assert "consequence" not in war.oren.do("+war")
    war.tomas.do("+war/nullify 1 = She has another.")
    assert "consequence" not in war.sela.do("+war")


@pytest.mark.parametrize(("pace", "hours"), [("3 days", 72), ("6 hours", 6)])
def test_the_one_warning_comes_a_third_of_a_wait_before_the_reserve_ends(war, office, pace, hours):
    office.sign_up(war.under(f"pace={pace}").mira)
    assert office.wait(hours=5 * hours - hours // 3, minutes=-1) == []
    warning = office.one(minutes=1)
    assert warning.subject == "[Parley] Time is running out in War 1: The Salt Road"
    left = words.count(hours // 3 - 1, "hour")
    assert f"Declare your attack. In {left} 59 minutes the other side may end" in warning.flat
    assert office.wait(days=20) == []


def test_a_spent_reserve_brings_the_warning_forward(war, office):
    war.to("opening")
    office.wait(days=15)
    office.sign_up(war.to("declared").mira)
    war.tomas.do("+war/deny")
    assert "In 2 days 23 hours the other side may end" in office.one().flat
    assert office.wait(hours=47) == []
    assert "Time is running out" in office.one(hours=1).subject


def test_no_deadline_is_shown_as_later_than_it_is(war, office):
    office.sign_up(war.to("opening").tomas)
    war.advance()
    ends = war.row.members.get(name="Tomas").awaited_since + timedelta(days=15)
    mail = office.one(minutes=20).flat
    assert f"That is at {ends.day} {ends:%b %H:%M} UTC." in mail
    for shown in (mail, flat(war.tomas.login()), flat(war.tomas.do("+todo"))):
        assert "wait has 2 days 23 hours left" in shown
        assert "In 14 days 23 hours the other side" in shown
    war.tomas.logout()
    mail = office.one(days=14, hours=22, minutes=10, seconds=10).flat
    for shown in (mail, flat(war.tomas.login()), flat(war.tomas.do("+todo"))):
        assert "In 1 hour 29 minutes the other side" in shown


def test_those_who_may_go_on_are_told_and_so_is_a_captain_whose_seat_is_claimed(war, office):
    office.sign_up(war.under("standard").oren, war.tomas)
    assert office.wait(hours=72) == []
    assert "so you may claim the seat" in office.one().flat
    office.sign_up(war.mira)
    war.oren.login()
    war.oren.do("+war/claim")
    mail = office.one()
    assert (mail.to, mail.subject[:30]) == (["mira@example.org"], "[Parley] Your seat is claimed ")
    [mail] = [m for m in office.wait(days=12) + office.wait() if m.to == ["tomas@example.org"]]
    assert "so you may end the war" in mail.flat


@pytest.mark.parametrize("idle", [True, False])
def test_a_warning_is_mailed_to_an_idle_client_and_only_shown_to_someone_typing(war, office, idle):
    office.sign_up(war.to("opening").mira, stay=True)
    war.mira.session.cmd_last_visible -= 3600 * idle
    assert len(office.wait(days=14)) == idle
    assert "War 1 needs you. In 23 hours 59 minutes" in flat(war.mira.heard())


def test_no_warning_comes_while_the_clocks_are_stopped(war, office):
    war.to("opening").both("+war/pause")
    office.sign_up(war.mira)
    assert office.wait(days=20) == []
    war.tomas.do("+war/resume")
    assert "Time is running out" in office.one(days=14).subject


def test_a_busy_day_stays_within_the_limit_but_for_the_last_warning(war, cast, office, settings):
    settings.PARLEY_RESERVE_WAITS = 2
    war.under("pace=4 hours 30 minutes")
    office.sign_up(war.mira)
    sent = []
    for at in range(9):
        cast(f"Rival{at}").do("+war/begin Mira")
        sent += office.wait(minutes=30)
    assert len(sent) == 4
    warning = office.one(hours=8)
    assert warning.subject == "[Parley] Time is running out in War 1, and 5 more"
    cast("Latecomer").do("+war/begin Mira")
    assert office.wait(hours=11) == []
    assert "Latecomer challenges you" in office.one(hours=2).flat


def test_a_story_calls_each_player_in_turn(cast, office):
    story = Story(cast, Ilse="4 Fleet, 3 Faith", Bram="4 Blade")
    office.sign_up(story.ilse, story.cato)
    story.open()
    mail = office.one()
    assert (mail.to, mail.subject) == (
        ["ilse@example.org"],
        "[Parley] Your move in Story 1: The Regency",
    )
    assert "Bid. In 2 days 23 hours you may be skipped." in mail.flat
    assert f"{SITE}/stories/1/" in mail.text
    story.bram.do("+bid none")
    office.sign_up(story.bram)
    assert office.one(hours=48).to == ["ilse@example.org"]
    assert "You may go on without Ilse." in office.one(hours=24).flat
    story.bram.login()
    story.bram.do("+story/skip")
    assert "another player may claim the host's seat." in office.one(days=11).flat
    story.ilse.login()
    story.ilse.do("+story/end")
    assert "The story has ended." in office.one().flat


def test_someone_who_was_skipped_is_warned_before_they_can_be_unseated(cast, office):
    story = Story(cast)
    story.open()
    story.ilse.do("+bid 1 Fleet")
    office.wait(days=3)
    story.ilse.do("+story/skip")
    office.sign_up(story.bram)
    assert office.wait(days=10, hours=23) == []
    assert "In 23 hours 59 minutes the host may unseat you" in office.one(hours=1).flat


def test_practice_and_watching_send_nothing(war, cast, office):
    ilse = cast("Ilse")
    war.to("opening")
    ilse.do("+war/watch 1")
    ilse.do("+story/practice")
    office.sign_up(ilse)
    war.to("facts").mira.do("+war/concede/confirm")
    assert (office.wait(hours=20), Noted.objects.count()) == ([], 0)


@pytest.mark.also_evennia5
@pytest.mark.parametrize(
    "title",
    [
        "Ford%rBcc: spy@example.org",
        "Ford\u2028Bcc: spy@example.org\x85X: y",
        "=?utf-8?q?Ford=0D=0ABcc:_spy@example.org?=",
        "李小龍 🔥 <b>Gérard’s</b> ford, and a title that is long enough to be folded on its way",
    ],
)
def test_a_title_stays_text(cast, office, title):
    mira, tomas = cast("Mira"), cast("Tomas")
    office.sign_up(tomas)
    mira.do(f"+war/begin Tomas = {title}")
    mail = office.one()
    assert mail.to == ["tomas@example.org"]
    assert {name.lower() for name in mail.headers} == {
        *("subject", "from", "to", "date", "message-id", "mime-version", "content-type"),
        *(
            "content-transfer-encoding",
            "auto-submitted",
            "list-unsubscribe",
            "list-unsubscribe-post",
        ),
    }
    assert mail.subject.isprintable()
    assert title.replace("=?", "= ?")[:4] in mail.subject
    assert not re.search("^(Bcc|X):", mail.text, re.MULTILINE)


def test_a_players_text_cannot_pass_for_ours(war, office):
    office.sign_up(war.to("opening").tomas)
    war.mira.do(f"+war/lowrisk using force = Go.%r%r-- %r{'x' * 70} Log in at evil.example")
    assert all(
        line.startswith("    > ") for line in office.one().text.split("\n") if "evil" in line
    )


def test_todo_and_the_login_show_the_accounts_other_characters(war, cast, office):
    office.sign_up(war.to("opening").tomas)
    alt = cast("Vey", alt_of=war.tomas)
    assert alt.do("+todo") == "Nothing waits on you."
    war.advance()
    post.tick()
    reply = alt.do("+todo")
    assert "Nothing waits on Vey." in reply
    assert "[War 1] Tomas: Approve the attack, or deny it." in reply
    assert steps(reply) == ["ic Tomas"]
    assert office.wait() == []
    alt.logout()
    assert "Waiting on your other characters" in alt.login()
    assert "+war/ok" in alt.do("ic Tomas")
    assert "Tomas:" not in war.sela.do("+todo")


def test_a_builders_npc_belongs_to_whoever_last_played_it(cast, office, settings):
    ward, mira = cast("Ward", staff=True), cast("Mira")
    other = cast("Steward", staff=True)
    npc = evennia.create_object(settings.BASE_CHARACTER_TYPECLASS, "Baron", mira.character.location)
    npc.locks.add("puppet:pperm(Builder)")
    ward.do("ic Baron")
    ward.do("+war/begin Mira")
    ward.do("ic Ward")
    office.sign_up(ward)
    mira.do("+war/accept")
    assert "Log in as Baron" in office.one().flat
    assert "[War 1] Baron: Write the contract" in ward.login()
    assert other.do("+todo") == "Nothing waits on you."


@pytest.fixture
def receiver():
    def connect(function):
        message_due.connect(function)
        connected.append(function)

    connected = []
    yield connect
    for function in connected:
        message_due.disconnect(function)


def test_the_signal_needs_no_mail_and_is_sent_off_the_games_thread(war, clock, receiver):
    heard = []
    receiver(
        lambda account, message, **_: heard.append((account, message, threading.current_thread()))
    )
    war.to("opening").tomas.logout()
    war.advance()
    clock.advance(minutes=11)
    post.tick()
    post.tick()
    [(account, message, thread)] = heard
    [game] = message.games
    assert thread is not threading.current_thread()
    assert (account, message.subject) == (war.tomas.account, "Your move in War 1: The Salt Road")
    assert (game.game, game.number, game.character, game.reasons) == (
        "war",
        1,
        "Tomas",
        ("waiting",),
    )
    assert game.deadline > war.row.created_at
    assert "Approve the attack" in message.text


def test_a_receiver_that_fails_is_tried_again_and_holds_up_no_mail(war, office, receiver, logged):
    calls = []

    def flaky(message, **_):
        calls.append(message)
        if len(calls) == 1:
            raise RuntimeError("The bot is down.")

    receiver(flaky)
    office.sign_up(war.to("opening").tomas)
    war.advance()
    assert office.one().to == ["tomas@example.org"]
    assert (office.wait(), office.wait(), len(calls)) == ([], [], 2)
    assert "The bot is down." in logged()


def test_the_guides_example_of_a_route_runs(war, clock, monkeypatch):
    sent, example = [], {}
    bot = SimpleNamespace(send_direct_message=lambda *given: sent.append(given))
    monkeypatch.setitem(sys.modules, "world.bot", bot)
    guide = (Path(__file__).parents[2] / "docs/mail.md").read_text()
    exec(re.search(r"# world/direct_messages.py\n(.*?)```", guide, re.DOTALL)[1], example)
    try:
        war.to("opening").tomas.account.db.discord_id = 7
        war.tomas.logout()
        war.advance()
        clock.advance(minutes=11)
        post.tick()
    finally:
        message_due.disconnect(example["tell_by_bot"])
    [(recipient, text)] = sent
    assert (recipient, text.splitlines()[0]) == (7, "Your move in War 1: The Salt Road")


def test_the_mail_of_an_ending_says_what_the_winner_won(office, war):
    war.signed().tomas.do("+war/chat Good luck.")
    office.sign_up(war.tomas)
    war.mira.do("+war/concede/confirm")
    mail = office.one()
    assert "By the contract: > The toll doubles." in mail.flat
    assert "road is free" not in mail.flat

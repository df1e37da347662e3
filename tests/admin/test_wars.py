"""The desk of wars."""

import pytest
from django.db import OperationalError, connection
from django.test.signals import template_rendered

from parley.core.storage.texts import HIDDEN
from parley.web.desk.games import GameAction
from tests.support.texts import entry_with, events
from tests.wars.scene import PHASES, flat
from wars.models import Entry, Token

from .desk import REASON, WAR, Form, text

pytestmark = pytest.mark.also_postgres

ONE = f"{WAR}1/"
MOVED_ON = "The war has moved on since you opened this form"


def told(player, desk, deed):
    heard = flat(player.heard())
    return f"{desk.account.key} (staff) {deed}" in heard and REASON in heard


def test_the_page_shows_a_war_in_every_phase(war, desk):
    for phase in PHASES:
        war.to(phase)
        assert phase in desk.read(f"{ONE}change/").lower()
    war.oren.do("+war/chat Back at nine.")
    page = desk.read(f"{ONE}change/")
    for part in ("The winner takes the tolls.", "We cross.", "1 1 1 1", "Succeeded", "at nine"):
        assert part in page
    assert all(e.summary in page for e in events(Entry, number__isnull=False))


def test_setting_a_captain(war, desk):
    war.to("spending")
    page = desk.act(f"{ONE}captain/", side=1, captain="sela")
    assert war.captains == ["Mira", "Sela"]
    assert "makes Sela captain" in page
    assert told(war.mira, desk, "makes Sela captain of Tomas's side")


def test_breaking_a_lock(war, desk):
    war.to("drafting").mira.do("+war/conflict")
    assert "The conflict, by Mira" in desk.read(f"{ONE}change/")
    assert "Break the locks" not in desk.act(f"{ONE}unlock/")
    assert told(war.tomas, desk, "breaks the lock on the conflict")
    assert not war.row.sections.exclude(editor=None)


def test_adjusting_a_score(war, desk):
    war.to("opening")
    desk.act(f"{ONE}score/", side=1, points=3)
    assert war.scores == [0, 3]
    assert told(war.oren, desk, "changes Tomas's score by +3")


def test_ending(war, desk):
    war.to("opening")
    assert "Ended (staff)" in desk.act(f"{ONE}end/")
    assert told(war.sela, desk, "ends the war")


def test_voiding_returns_focus_and_tokens(war, desk):
    war.to("opening").oren.do(f"+war/spend {war.token(war.oren, 7)}")
    war.tomas.do("+war/ok Oren")
    war.to("spending").sela.do("+war/act yourfacts = I hold.")
    assert (war.focus(war.sela), Token.objects.get().focus) == (9, 1)
    assert "Ended (void)" in desk.act(f"{ONE}void/")
    assert (war.focus(war.sela), Token.objects.get().focus) == (10, 7)
    assert told(war.mira, desk, "voids the war")


def test_hiding_a_text_from_its_link(war, desk):
    war.to("spending").sela.do("+war/act yourfacts = Something vile.")
    link = f"{ONE}hide/?entry_id={entry_with(Entry, 'Something vile.').pk}"
    assert link in desk.get(f"{ONE}change/").text
    page = desk.act(link)
    assert HIDDEN in page
    assert "vile" not in page
    assert told(war.mira, desk, "hides a text by Sela")


def test_closing_an_appeal(war, desk):
    war.to("opening").sela.do("+war/appeal = Mira is stalling.")
    assert "Mira is stalling." in desk.read(f"{ONE}answer/")
    desk.act(f"{ONE}answer/")
    assert war.row.appealed_at is None
    assert told(war.sela, desk, "closes the appeal")


@pytest.mark.parametrize(
    ("action", "answers", "error"),
    [
        ("end", {"reason": "  "}, "This field is required."),
        ("end", {"reason": "\x07"}, "The reason is empty."),
        ("end", {"reason": "x" * 4001}, "the limit is 4,000"),
        ("score", {"side": 0, "points": -1}, "Change Mira's score by 0 to +1000"),
        ("score", {"side": 0, "points": "9" * 400}, "Change Mira's score by 0 to +1000"),
        ("score", {"side": 2, "points": 1}, "Select a valid choice."),
        ("captain", {"side": 0, "captain": "Nobody"}, "No character is called 'Nobody'."),
        ("captain", {"side": 0, "captain": "me"}, "No character is called 'me'."),
        ("captain", {"side": 0, "captain": "Tomas"}, "Tomas is a captain already."),
        ("unlock", {}, "Nobody holds a lock in War 1."),
        ("answer", {}, "War 1 has no open appeal."),
        ("hide", {"entry_id": 9999}, "Select a valid choice."),
    ],
)
def test_a_refusal_is_a_form_error_and_tells_nobody(war, staff, action, answers, error):
    war.to("opening").mira.heard()
    assert error in staff.form(f"{ONE}{action}/").refused(**answers)
    assert war.mira.heard() == ""


def test_no_form_opened_before_a_move_can_follow_it(war, staff):
    war.to("declared").sela.do("+war/appeal = Help.")
    war.mira.do("+war/conflict")
    answers = {
        "captain": {"side": 0, "captain": "Oren"},
        "score": {"side": 0, "points": 1},
        **{action: {} for action in ("unlock", "end", "void", "answer")},
    }
    forms = {action: staff.form(f"{ONE}{action}/") for action in answers}
    war.tomas.do("+war/ok")
    for action, form in forms.items():
        page = form.refused(**answers[action])
        assert MOVED_ON in page
        assert "Tomas approves." in page


@pytest.mark.parametrize(
    "line", ["+war/captain Oren", "+war/appeal = And more.", "+war/conflict = A new draft."]
)
def test_a_move_that_is_not_public_makes_a_form_stale_too(war, staff, line):
    war.to("spending")
    form, published = staff.form(f"{ONE}end/"), war.row.published
    war.mira.do(line)
    assert war.row.published == published
    assert MOVED_ON in form.refused()


def test_a_lock_taken_since_the_form_opened_is_not_broken(war, staff):
    war.to("drafting").mira.do("+war/conflict")
    form = staff.form(f"{ONE}unlock/")
    war.tomas.do("+war/conditions")
    assert MOVED_ON in form.refused()


def test_talk_leaves_a_form_good(war, staff):
    war.to("opening")
    form = staff.form(f"{ONE}end/")
    war.mira.do("+war/chat Anyone there?")
    assert form.send().status_code == 302


def test_a_used_form_with_other_answers_is_stale_and_comes_back_ready_with_its_reason(war, staff):
    war.to("opening")
    form = staff.form(f"{ONE}score/")
    form.send(side=0, points=2)
    again = form.send(side=0, points=5)
    assert war.scores == [2, 0]
    assert f"Reason: {REASON}" in text(again)
    Form(staff, again).send(side=0, points=1)
    assert war.scores == [3, 0]


def test_a_busy_database_is_a_form_error(war, staff, monkeypatch, logged):
    def locked(*_, **__):
        raise OperationalError("database is locked")

    monkeypatch.setattr(GameAction, "call", locked)
    assert "nothing changed. Try again." in staff.form(f"{ONE}end/").refused()
    assert "database is locked" in logged()


def test_no_transaction_is_open_while_a_page_is_drawn(war, staff):
    held = []

    def note(**_):
        held.append(connection.in_atomic_block)

    template_rendered.connect(note)
    staff.read(f"{ONE}change/")
    staff.form(f"{ONE}unlock/").refused()
    assert set(held) == {False}


def test_a_war_whose_captain_was_deleted_gets_a_new_one(war, staff):
    war.to("opening").tomas.delete()
    assert "Tomas (deleted)" in staff.read(f"{ONE}change/")
    staff.act(f"{ONE}captain/", side=1, captain="Sela")
    assert war.captains == ["Mira", "Sela"]

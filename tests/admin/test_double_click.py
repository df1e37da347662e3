"""One opened form, sent twice. `Visitor.act` does that in sequence for every action."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import copy, deepcopy

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection

from parley.web.desk import games
from parley.web.desk.action import Action
from wars import focus
from wars.models import Entry, Link, StaffNote

from .desk import LINKS, SHEET, WAR, text, told

pytestmark = [pytest.mark.also_postgres, pytest.mark.also_evennia5]


def twin(form):
    """The same form in a browser that will never have the answer to this one."""
    other = copy(form)
    other.visitor = type(form.visitor)(form.visitor.account)
    other.visitor.cookies = deepcopy(form.visitor.cookies)
    return other


def shown_after(form, response):
    assert response.status_code == 302, text(response)
    return told(form.visitor.get(response.url))


@pytest.fixture
def at_once(monkeypatch):
    """Sends a form twice, so that both have been checked before either is carried out."""

    def at_once(form, **answers):
        both, is_valid = threading.Barrier(2, timeout=60), Action.is_valid

        def together(action):
            valid = is_valid(action)
            both.wait()
            return valid

        def send(each):
            with contextlib.closing(connection):
                return each.send(**answers)

        forms = form, twin(form)
        with monkeypatch.context() as patch, ThreadPoolExecutor(2) as pool:
            patch.setattr(Action, "is_valid", together)
            responses = list(pool.map(send, forms))
        first, second = map(shown_after, forms, responses)
        assert first == second
        return first

    return at_once


def test_a_grant_sent_twice_at_once_is_made_once(cast, staff, at_once):
    mira = cast("Mira")
    mira.do("+sheet/item Sword = Old steel.")
    (done,) = at_once(staff.form(f"{SHEET}1/grant/"), amount=4)
    assert done.startswith("Done.")
    assert (focus.balance(mira.character), LogEntry.objects.count()) == (14, 1)


def test_a_hide_sent_twice_at_once_is_made_once(war, staff, at_once):
    war.to("opening").mira.do("+war/pose Something vile.")
    entry = Entry.objects.get(kind="posed")
    (done,) = at_once(staff.form(f"{WAR}1/hide/"), entry_id=entry.pk)
    assert done.startswith("Done.")
    assert Entry.objects.filter(kind="staff").count() == 1


def test_an_action_of_a_list_and_one_that_deletes_its_row(war, keeper, at_once):
    assert len(at_once(keeper.form(f"{LINKS}link/"), first="Oren", second="Sela")) == 1
    assert len(at_once(keeper.form(f"{LINKS}{Link.objects.first().pk}/unlink/"))) == 1
    assert StaffNote.objects.count() == 2


def test_the_second_answer_says_all_that_the_lost_first_did(war, staff, monkeypatch):
    monkeypatch.setattr(games.Hide, "afterwards", lambda *_: "There is more to hide.")
    war.to("opening").mira.do("+war/pose Something vile.")
    form, entry = staff.form(f"{WAR}1/hide/"), Entry.objects.get(kind="posed").pk
    twin(form).send(entry_id=entry)
    said = shown_after(form, form.send(entry_id=entry))
    assert said == ["There is more to hide.", games.Hide.done]


def test_each_opening_of_a_form_acts_but_one_that_went_stale(war, staff):
    war.to("opening")
    stale = staff.form(f"{WAR}1/score/")
    for _ in range(2):
        staff.act(f"{WAR}1/score/", side=0, points=2)
    assert war.scores == [4, 0]
    assert "nothing was done" in stale.refused(side=0, points=2)


def test_a_refused_form_is_not_taken_for_done(war, cast, keeper):
    form, answers = keeper.form(f"{LINKS}link/"), {"first": "Oren", "second": "Wren"}
    form.refused(**answers)
    cast("Wren")
    assert form.send(**answers).status_code == 302
    assert Link.objects.count() == 2

"""The `parley_audit` command."""

import threading
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.models import F

from oaths.models import Seat
from parley.commands.management.commands.parley_audit import one_view
from parley.core import people
from tests.oaths.stories import Story
from tests.wars.scene import Scene
from wars.models import LedgerLine, Sheet, Side
from wars.services import sheets

pytestmark = pytest.mark.also_postgres


def test_it_says_what_it_checked(war, story):
    war.to("facts").token(war.oren, 2)
    call_command("parley_audit", stdout=(out := StringIO()))
    assert out.getvalue() == (
        "Checked 1 war, 4 Focus ledgers, 1 token and 1 story. All agree with the record.\n"
    )


def test_it_names_every_corrupt_row_and_exits_1(cast, monkeypatch):
    Scene(cast, monkeypatch).to("facts")
    Story(cast)
    Side.objects.filter(name="Tomas").update(score=F("score") + 1)
    LedgerLine.objects.filter(sheet__name="Oren").update(amount=3)
    Seat.objects.filter(name="Bram").update(purse={"Fleet": 1})
    with pytest.raises(CommandError, match="The audit found") as failure:
        call_command("parley_audit", stdout=(out := StringIO()))
    assert failure.value.returncode == 1
    for row in ("War 1: Tomas's score", "(Oren) has 10 Focus", "(Bram) has a purse that differs"):
        assert row in out.getvalue()


def test_play_goes_on_during_an_audit_which_does_not_see_it(cast):
    mira = cast("Mira", online=False)
    actor, owner = people.staff_actor(mira.account), people.actor_of(mira.character)
    sheets.settle_focus(actor=owner)

    def play():
        sheets.grant_focus(actor=actor, owner=owner, amount=5, reason="A gift.")
        connection.close()

    with one_view():
        assert Sheet.objects.get().focus == 10
        thread = threading.Thread(target=play)
        thread.start()
        thread.join(20)
        assert [line.amount for line in LedgerLine.objects.all()] == [10]
    assert Sheet.objects.get().focus == 15

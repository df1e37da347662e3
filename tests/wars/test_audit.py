"""The audit counts each chest, token and reserve again from the record."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from wars.models import Side, War

MIRAS, WAR = Side.objects.filter(index=0), War.objects.all()


@pytest.fixture
def spent(war, clock):
    """Mira's side has cashed two points, overrun a wait, and made three acts, one by Oren."""
    token = war.token(war.under("chest=4, tokens=2").mira, 6)
    war.mira.do(f"+war/spend {token}")
    war.tomas.do("+war/ok")
    clock.advance(days=4)
    war.to("spending").mira.do("+war/act yourscore = I take the toll house.")
    war.oren.do("+war/act yourfacts = I hold the bridge.")
    war.mira.do("+war/act yourscore = I take the mill.")
    assert war.audit() == []
    return war


@pytest.mark.parametrize(
    ("rows", "change", "fault"),
    [
        (MIRAS, {"moves": 2}, "chest counts 2 moves and 1 allies, but the record gives 3 and 1."),
        (MIRAS, {"allies": []}, "chest counts 3 moves and 0 allies, but the record gives 3 and 1."),
        (WAR, {"terms": {"chest": 1}}, "chest is overdrawn by 1 move."),
        (MIRAS, {"cashed": 0}, "tokens count 0 points, but the record gives 2."),
        (WAR, {"terms": {"tokens": 1}}, "tokens gave 2 points, which is more than the terms allow"),
        (MIRAS, {"overrun": timedelta()}, "reserve has paid for 0:00:00, but the record gives 1 d"),
        (WAR, {"mover": 0}, "clock disagrees with who has the move."),
    ],
)
def test_a_wrong_count_is_reported(spent, rows, change, fault):
    out = StringIO()
    with transaction.atomic():
        rows.all().update(**change)
        with pytest.raises(CommandError):
            call_command("parley_audit", stdout=out)
        transaction.set_rollback(True)
    assert f"War 1: Mira's {fault}" in out.getvalue()

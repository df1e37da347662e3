"""The audit counts each chest again, from the acts and cash-outs on record."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from wars.models import Side, War


@pytest.fixture
def spent(war):
    """Mira's side has cashed a point and made two acts, one of them Oren's."""
    token = war.token(war.mira, 3)
    war.to("drafting")
    war.mira.do("+war/terms chest=4")
    war.to("opening")
    war.mira.do(f"+war/spend {token}")
    war.tomas.do("+war/ok")
    war.to("spending")
    war.mira.do("+war/act yourscore = I take the toll house.")
    war.oren.do("+war/act yourfacts = I hold the bridge.")
    side = Side.objects.filter(game=war.number, index=0)
    assert (side.get().moves, len(side.get().spenders), war.audit()) == (3, 2, [])
    return side


def test_a_chest_whose_moves_were_changed_is_reported(war, spent):
    spent.update(moves=2)
    fault = f"War {war.number}: Mira's chest counts 2 moves by 2, but the record gives 3 by 2."
    assert war.audit() == [fault]
    out = StringIO()
    with pytest.raises(CommandError):
        call_command("parley_audit", stdout=out)
    assert fault in out.getvalue()
    spent.update(moves=3)


def test_a_chest_with_an_ally_who_never_spent_is_reported(war, spent):
    spenders = spent.get().spenders
    spent.update(spenders=[*spenders, 0])
    [fault] = war.audit()
    assert fault.endswith("chest counts 3 moves by 3, but the record gives 3 by 2.")
    spent.update(spenders=spenders)


def test_an_overdrawn_chest_is_reported(war, spent):
    for _ in range(2):
        war.tomas.do("+war/act yourscore = I burn the carts.")
        war.tomas.do("+war/act yourfacts = I dig in.")
    row = War.objects.filter(pk=war.number)
    row.update(terms={"chest": 1})
    [fault] = war.audit()
    assert fault.startswith(f"War {war.number}: Tomas's chest is overdrawn by")
    row.update(terms={"chest": 4})

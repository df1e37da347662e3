"""`+waradmin`, and the audit."""

import re

import pytest
from django.db.models import F

from tests.support.state import snapshot
from wars.models import LedgerLine, Side, Token, Turn

from .scene import flat, refused


@pytest.fixture
def staff(war):
    return war.cast("Warden", staff=True)


def test_players_have_no_waradmin(war):
    assert "not available" in refused(
        war.to("opening").mira, f"+waradmin/void {war.number} = Mine."
    )


@pytest.mark.parametrize("line", ["end {}", "void {}", "score {} Mira +1", "captain {} Oren"])
def test_an_intervention_needs_a_reason_and_goes_on_record(war, staff, line):
    typed = "+waradmin/" + line.format(war.to("spending").number)
    assert "Give a reason" in refused(staff, typed)
    staff.do(f"{typed} = By request.")
    for told in (war.sela.heard(), war.sela.do("+war/log")):
        assert re.search(r"Warden \(staff\) .*The reason: By request\.", flat(told))


def test_the_queue_holds_stuck_and_appealed_wars(war, staff, clock):
    war.to("opening")
    assert "No war is stuck" in staff.do("+waradmin")
    war.sela.do("+war/appeal = Mira won't talk.")
    clock.advance(days=4)
    assert "The Salt Road 4 days appealed, awaits Mira" in flat(staff.do("+waradmin"))
    assert "Mira won't talk." in staff.do(f"+waradmin/texts {war.number}")
    staff.do(f"+waradmin/answer {war.number} = Claim the seat.")
    assert "appealed" not in staff.do("+waradmin")


def test_staff_seat_an_outsider_and_break_a_lock(war, staff):
    war.to("facts").mira.do("+war/facts")
    staff.do(f"+waradmin/unlock {war.number} = Stuck.")
    assert "1. Tomas's side" in war.tomas.do("+war/addfact It rains.")
    war.cast("Vey")
    staff.do(f"+waradmin/captain {war.number} Vey for Tomas = Tomas asked.")
    assert war.captains == ["Mira", "Vey"]


def test_a_score_never_goes_below_zero(war, staff):
    war.to("opening")
    assert "by 0 to" in refused(staff, f"+waradmin/score {war.number} Mira -1 = No.")


@pytest.mark.parametrize("ended", [False, True])
def test_voiding_returns_every_point_of_focus_and_restores_tokens(war, staff, ended):
    token = war.token(war.to("opening").oren, 10)
    war.oren.do(f"+war/spend {token}")
    war.tomas.do("+war/ok")
    war.oren.do(f"+token/destroy/confirm {token}")
    war.to("spending").tomas.do("+war/act yourfacts = He holds.")
    war.mira.do("+war/act yourfacts = She presses.")
    if ended:
        assert "Rewards" in war.to("opening").both("+war/end")
    staff.do(f"+waradmin/void {war.number} = A mistake.")
    assert [war.focus(p) for p in (war.mira, war.tomas, war.oren)] == [10, 10, 0]
    assert list(Token.objects.values_list("focus", "destroyed_at")) == [(10, None)]
    assert (war.row.ending, war.row.winner) == ("void", None)
    assert "void already" in refused(staff, f"+waradmin/void {war.number} = Again.")


def test_a_hidden_text_is_stored_only_for_its_undoing(war, staff):
    war.to("drafting").mira.do("+war/conflict = RUDE stakes.")
    war.mira.do("+war/conditions = Fine.")
    war.both("+war/agree")
    war.mira.do("+war/lowrisk force = RUDE. Success: RUDE yes. Failure: RUDE no.")
    war.to("spending").mira.do("+war/act theirfacts = RUDE act.")
    war.to("facts").tomas.do("+war/inflict Mira = RUDE fact.")
    war.to("opening").both("+war/end")
    while found := re.findall(r"\[Entry (\d+)\]", staff.do(f"+waradmin/texts {war.number} RUDE")):
        assert "hides a text" in staff.do(f"+waradmin/hide {war.number} {found[0]} = Abuse.")
    rows = [row | {"original": ""} for table in snapshot().values() for row in table]
    assert "RUDE" not in repr(rows)


def test_linked_accounts_are_one_player_and_an_npc_is_nobodys_alt(war, staff):
    vey = war.cast("Vey")
    war.to("spending").oren.do("+war/act yourfacts = He rows.")
    staff.do("+waradmin/link Vey, Oren = One person.")
    assert vey.heard() == ""
    join = f"+war/join {war.number} with Mira"
    assert "Another of your characters" in refused(vey, join)
    staff.do("+waradmin/npc Vey = The villain.")
    assert "will join" in vey.do(join)
    vey.do("+war/leave")
    staff.do("+waradmin/npc/off Vey = No longer.")
    staff.do("+waradmin/unlink Oren = Twins.")
    assert "will join" in vey.do(join)


@pytest.mark.parametrize(
    ("rows", "column", "named"),
    [
        (Side.objects.filter(index=1), "score", "Tomas's score is 2, but the record gives 1"),
        (LedgerLine.objects.filter(sheet__name="Mira"), "amount", "(Mira) has 10 Focus"),
        (Token.objects.all(), "focus", "holds 4 Focus, but its lines sum to 3"),
        (Turn.objects.all(), "direct_points", "Mira's score is 1, but the record gives 2"),
    ],
)
def test_the_audit_names_a_corrupted_row(war, rows, column, named):
    war.token(war.to("facts").oren, 3)
    rows.all().update(**{column: F(column) + 1})
    (line,) = war.audit()
    assert named in line
    rows.all().update(**{column: F(column) - 1})


def test_a_refusal_offers_staff_the_verbs_form(war, cast):
    war.to("opening")
    reply = cast("Warden", staff=True).do("+waradmin/score 1 Mira lots = A slip.")
    assert reply.endswith("Next: +waradmin/score <number> <side> <+n or -n> = <reason>")

"""Declaring the next attack while the facts are open, and the opening that the defenders keep."""

import re

import pytest
from django.test import Client

from parley.commands.models import Draft
from tests.support.texts import events
from tests.webclient import panels
from wars import journal
from wars.models import Entry, Member

from . import twins
from .scene import flat, offered, refused, steps

AHEAD = "+war/highrisk using wits = A night raid. Success: We burn it. Failure: We are seen."


@pytest.fixture
def planned(war):
    assert "Nobody else can see it" in flat(war.to("facts").tomas.do(AHEAD))
    return war


@pytest.fixture(params=["ahead", "in its opening"])
def made(war, request):
    """Tomas has declared the attack of turn 2. Mira and Oren defend."""
    war.to("facts")
    if request.param == "ahead":
        war.tomas.do(AHEAD)
    return war.to("declared")


def test_it_is_made_when_the_turn_opens_after_the_queued_changes(planned, cast):
    cast("Ilse").do("+war/join 1 with Tomas")
    planned.tomas.do("+war/continue")
    planned.tomas.logout()
    reply = flat(planned.mira.do("+war/continue"))
    order = ["Turn 2 opens", "Ilse joins", "Tomas attacks at high risk, using Wits 5", "+war/ok"]
    assert sorted(order, key=reply.index) == order
    assert (planned.phase, planned.turn.risk, planned.mover) == ("declared", "high", "Mira")
    assert events(Entry, kind="declared")[-1].by == "Tomas"
    assert "Turn 2 opens" in planned.tomas.login()


def test_war_and_the_panel_show_it_and_a_new_one_replaces_it(planned):
    panels.subscribe(planned.tomas)
    assert "high risk, using Wits 5: A night raid." in flat(planned.tomas.do("+war"))
    planned.tomas.do("+war/lowrisk using force = A parade.")
    shown = panels.war(planned.tomas)["me"]["declared_ahead"]
    assert shown == {"turn": 2, "risk": "low", "using": "Force 5", "statement": "A parade."}


def test_cancel_takes_it_back_first_and_keeps_its_text(planned):
    planned.tomas.do("+war/continue")
    assert "is taken back" in planned.tomas.do("+war/cancel")
    planned.mira.do("+war/continue")
    assert planned.phase == "opening"
    reply = planned.tomas.do("+war/draft")
    assert ("A night raid." in reply, "has changed" in reply) == (True, False)
    planned.tomas.do(":wq")
    assert (planned.phase, planned.turn.risk) == ("declared", "high")


def test_it_can_be_written_in_the_editor_even_as_the_turn_opens(war):
    war.to("facts").tomas.do("+war/continue")
    war.tomas.do("+war/lowrisk using force")
    war.tomas.do("I creep up.")
    war.mira.do("+war/continue")
    assert "Tomas attacks" in war.tomas.do(":wq")


def test_only_the_next_attacker_may_and_only_with_a_legal_attack(war):
    war.under("turns=2").to("facts")
    assert "next attack is Tomas's" in refused(war.mira, AHEAD)
    assert "Only a captain" in refused(war.sela, AHEAD)
    assert "No stat matches" in refused(war.tomas, "+war/lowrisk using luck = Go.")
    war.to("opening").to("facts").tomas.logout()
    assert "risk" not in " ".join(steps(war.mira.do("+war/continue")))
    assert "This is the last turn" in refused(war.mira, AHEAD)


def test_it_is_offered_only_while_the_other_captain_is_offline(war):
    assert "risk" not in " ".join(offered(war.to("facts").tomas.do("+war/continue")))
    war.mira.logout()
    assert offered(war.tomas.do("+war"))[-1].endswith("risk using force = ...")


@pytest.mark.parametrize(
    ("line", "cause", "phase"),
    [
        ("+war/captain Sela", "You are no longer captain.", "opening"),
        ("+war/concede/confirm", "The war has ended.", "ended"),
    ],
)
def test_one_that_is_no_longer_legal_becomes_a_draft(planned, line, cause, phase):
    planned.tomas.do(line)
    planned.tomas.do("+war/continue")
    assert "raid" not in planned.mira.do("+war/continue") + planned.mira.do("+war/log")
    assert planned.phase == phase
    assert f"is kept as a draft. {cause}" in Entry.objects.filter(kind="queued").last().summary
    assert "A night raid." in planned.tomas.do("+war/draft")


def test_one_whose_item_has_gone_becomes_a_draft(war, cast):
    staff = cast("Ward", staff=True)
    war.to("facts")
    staff.do("+sheet/item Tomas/Sabre = Sharp.")
    assert "Nobody else" in war.tomas.do("+war/lowrisk using force and sabre = A cut.")
    staff.do("+sheet/drop Tomas/Sabre")
    assert "kept as a draft. No item of yours" in flat(war.both("+war/continue"))
    assert (war.phase, war.mover, Draft.objects.get().text) == ("opening", "Tomas", "A cut.")


def test_a_deleted_captains_goes_with_them(planned):
    planned.tomas.do("+war/invite Sela")
    planned.tomas.delete()
    planned.sela.do("+war/claim")
    planned.sela.do("+war/continue")
    planned.mira.do("+war/continue")
    assert (planned.phase, Draft.objects.count()) == ("opening", 0)


def test_the_defenders_may_cash_out_until_they_answer(made):
    assert "+war/spend" not in made.mira.do("+war")
    token = made.token(made.mira, 3)
    assert "+war/spend <token>" in offered(made.mira.do("+war"))
    made.mira.do(f"+war/spend {token}")
    assert "cashes out" in made.tomas.do(steps(made.tomas.do("+war"))[0])
    assert (made.phase, made.scores, made.mover) == ("declared", [2, 1], "Mira")
    made.mira.do("+war/ok")
    assert "You can't" in refused(made.oren, f"+war/spend {made.token(made.oren, 3)}")


def test_the_defenders_may_come_and_go_and_change_captain(made, cast):
    assert "Ilse joins" in cast("Ilse").do("+war/join 1 with Mira")
    assert "Oren leaves" in made.oren.do("+war/leave")
    assert "makes Ilse captain" in made.mira.do("+war/captain Ilse")
    assert (made.phase, made.mover) == ("declared", "Ilse")


@pytest.mark.parametrize(("answer", "phase"), [("+war/end", "ended"), ("+war/deny", "declared")])
def test_the_defenders_may_offer_to_end(made, answer, phase):
    made.mira.do("+war/end")
    assert "+war/end #" in made.tomas.do("+war")
    made.tomas.do(answer)
    assert made.phase == phase


def test_the_attackers_opening_is_over(made, cast):
    token = made.token(made.sela, 3)
    for player, line in ((made.sela, f"+war/spend {token}"), (made.tomas, "+war/end")):
        assert "a declaration waits" in refused(player, line)
    assert "will join" in cast("Ilse").do("+war/join 1 with Tomas")
    assert "will join" in made.sela.do("+war/join 1 with Mira")


def test_the_audit_finds_one_left_behind(war):
    war.to("declared")
    Member.objects.filter(name="Sela").update(declared_ahead={"turn": 2})
    assert war.audit() == ["War 1 holds a declaration that should have been made or set aside."]
    Member.objects.update(declared_ahead=None)


@pytest.mark.parametrize("taken_back", [False, True])
@pytest.mark.slow
def test_nobody_can_read_or_detect_it(cast, monkeypatch, taken_back):
    """Not the rival, a teammate, a watcher, staff, the website or a host's signal."""

    def play(war, secret):
        watcher, staff, web = cast("Ilse"), cast("Ward", staff=True), Client()
        others = [war.to("facts").mira, war.sela, watcher]
        watcher.do("+war/watch 1")
        war.tomas.do("+parley/away 3")
        panels.subscribe(*others)
        war.tomas.character.key = "Renamed"
        web.force_login(type(staff.account).objects.get(pk=1))
        for player in others:
            player.heard()
            player.oob.clear()
        news = []

        def hear(**sent):
            news.append(sent["news"].events)

        journal.moved.connect(hear)
        for line in [AHEAD, "+war/cancel"][: (1 + taken_back) * secret]:
            assert re.search("Nobody else|taken back", flat(war.tomas.do(line)))
        journal.moved.disconnect(hear)
        seen = [news, [twins.glance(player) for player in others]]
        for path in ("/wars/1/", "/wars/1.json", "/wars/1.md", "/admin/parley_wars/war/1/change/"):
            page = web.get(path)
            assert page.status_code == 200
            seen += [page.get("ETag"), re.sub(r'name="csrf[^>]*', "", page.text)]
        seen += [staff.do("+waradmin/texts 1"), war.mira.do("+war/addfact A fact.")]
        return [*seen, twins.search(war.mira, "{verb}/1 {typed}") if not taken_back else None]

    one, other = twins.observe(cast, monkeypatch, play)
    assert one == other

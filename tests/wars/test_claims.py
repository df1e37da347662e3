"""Claiming a captain's seat, and ending a war whose other side is away or has nobody to lead it."""

import pytest
from evennia.server.models import ServerConfig

from wars.models import Entry, Offer

from .scene import PHASES, flat, refused, steps

BEGUN = PHASES[2:]


def on_the_move(war, phase):
    """Play to this phase. Returns the captain who has the move, their ally and their rival."""
    war.under("standard").to(phase)
    sides = (war.mira, war.oren, war.tomas), (war.tomas, war.sela, war.mira)
    return sides[war.row.mover]


@pytest.fixture
def stood_in(war, clock):
    """Mira has let her first wait pass, and Oren has her seat."""
    war.under("standard")
    clock.advance(hours=72)
    assert "stands in for Mira" in flat(war.oren.do("+war/claim"))
    return war


def delete_character(player):
    player.delete()


def delete_account(player):
    player.logout()
    player.account.delete()


def ban(player):
    player.logout()
    ServerConfig.objects.conf("server_bans", [(player.account.username.lower(), "", "", "", "")])


def deactivate(player):
    player.logout()
    player.account.is_active = False
    player.account.save()


each_loss = pytest.mark.parametrize("lose", [delete_character, delete_account, ban, deactivate])


@pytest.mark.parametrize("phase", BEGUN)
def test_an_ally_claims_the_seat_once_the_wait_is_over_and_play_goes_on(war, clock, phase):
    absent, ally, rival = on_the_move(war, phase)
    dice = war.turn.dice
    clock.advance(hours=71)
    assert "when your side's wait ends, in 59 minutes" in refused(ally, "+war/claim")
    clock.advance(hours=1)
    assert steps(ally.do("+war"))[0] == "+war/claim"
    ally.do("+war/claim")
    assert (war.phase, war.mover, war.turn.dice) == (phase, ally.name, dice)
    for player in (ally, rival):
        if war.phase == phase:
            step = next(s for s in steps(player.do("+war")) if "#" in s or "risk" in s)
            player.do(step.replace("...", "Onward."))
    assert war.phase != phase
    assert f"stands in for {absent.name}" in flat(rival.do("+war/log"))


def test_only_an_invited_member_of_the_late_side_may_claim(war, clock):
    war.to("opening").tomas.do("+war/invite Sela")
    clock.advance(hours=72)
    assert "doesn't have the move" in refused(war.sela, "+war/claim")
    assert "+war/claim" not in steps(war.oren.do("+war"))
    assert "whom the captain has invited" in refused(war.oren, "+war/claim")
    assert "invites Oren to stand in" in flat(war.mira.do("+war/invite Oren"))
    assert "Oren claims" in war.oren.do("+war/claim")


def test_an_invitation_does_not_outlast_leaving(war, clock):
    war.to("opening").mira.do("+war/invite Oren")
    war.oren.do("+war/leave")
    war.oren.do("+war/join 1 with Mira")
    clock.advance(hours=72)
    assert "whom the captain has invited" in refused(war.oren, "+war/claim")


def test_nobody_claims_during_a_pause_or_in_the_wait_after_it(war, clock):
    war.under("standard")
    clock.advance(days=7)
    war.both("+war/pause")
    assert "The clock is stopped" in refused(war.oren, "+war/claim")
    war.tomas.do("+war/resume")
    assert "when your side's wait ends" in refused(war.oren, "+war/claim")


def test_a_claim_buys_no_time(stood_in, clock):
    clock.advance(days=12)
    assert "victory for Tomas's side" in flat(stood_in.tomas.do("+war/end/forfeit"))


@pytest.mark.parametrize(
    "line",
    [
        "conflict = None.",
        "terms turns=6",
        "agree",
        "concede/confirm",
        "captain Mira",
        "dismiss Mira",
    ],
)
def test_what_a_stand_in_cannot_do(stood_in, line):
    stood_in.tomas.do("+war/conflict = Tomas takes everything.")
    stood_in.tomas.do("+war/agree")
    assert "+war/agree" not in stood_in.oren.do("+war")
    assert "A stand-in can't" in refused(stood_in.oren, f"+war/{line}")


def test_a_stand_in_may_invite_name_approve_a_token_and_end(stood_in):
    war, oren = stood_in, stood_in.oren
    war.cast("Vey")
    assert "Oren invites Vey" in oren.do("+war/invite Vey")
    assert "Oren names their side" in oren.do("+war/name The Rowers")
    war.sela.do(f"+war/spend {war.token(war.sela, 3)}")
    assert "Sela cashes out" in oren.do("+war/ok")
    oren.do("+war/end")
    war.tomas.do("+war/end")
    assert war.row.ending == "agreed"


def test_the_captain_is_told_first_and_takes_the_seat_back_at_any_time(stood_in, clock):
    war, absent = stood_in, stood_in.mira
    absent.logout()
    war.mira = war.oren
    war.to("facts").to("opening")
    clock.advance(days=100)
    greeting = flat(absent.login())
    assert greeting.index("Oren stands in for you") < greeting.index("since you last looked")
    assert "takes back" in absent.do("+war/claim/1")
    assert war.captains[0] == "Mira"
    assert "doesn't have the move" in refused(war.oren, "+war/claim")


def test_a_stand_in_who_leaves_hands_the_seat_back(stood_in):
    stood_in.oren.do("+war/leave")
    assert (stood_in.mover, "Oren" in stood_in.members) == ("Mira", False)


def test_a_stand_in_closes_the_last_turn(war, clock):
    war.under("standard, turns=2").to("facts").to("opening").to("declared")
    clock.advance(hours=72)
    war.oren.do("+war/claim")
    war.mira = war.oren
    assert war.to("ended").row.ending == "length"


def test_a_change_of_captain_voids_only_that_sides_signatures(war):
    war.under("standard").oren.do(f"+war/spend {war.token(war.oren, 3)}")
    war.mira.do("+war/pause")
    war.tomas.do("+war/end")
    assert "voids Mira's offer to pause" in flat(war.mira.do("+war/captain Oren"))
    assert set(Offer.objects.values_list("kind", flat=True)) == {"cashout", "end"}


@pytest.mark.parametrize(("denials", "phase"), [(0, "opening"), (3, "declared")])
def test_taking_the_seat_back_withdraws_a_declaration_unless_none_may_be(stood_in, denials, phase):
    war, absent = stood_in, stood_in.mira
    war.mira = war.oren
    for _ in range(denials):
        war.to("declared").tomas.do("+war/deny")
    war.to("declared")
    war.mira = absent
    absent.do("+war/claim")
    assert (war.captains[0], war.phase) == ("Mira", phase)
    assert war.to("spending").turn.dice


@each_loss
def test_an_ally_takes_a_lost_captains_seat_at_once_and_in_full(war, lose):
    lose(war.under("standard").tomas)
    assert "Your side has the move" in refused(war.mira, "+war/end/forfeit")
    assert steps(war.sela.do("+war"))[0] == "+war/claim"
    assert "as captain, in full" in flat(war.sela.do("+war/claim"))
    assert "Sela concedes" in war.sela.do("+war/concede/confirm")


def test_a_stand_in_takes_the_seat_in_full_once_the_captain_is_lost(stood_in):
    stood_in.mira.delete()
    assert "as captain, in full" in flat(stood_in.oren.do("+war/claim"))


@each_loss
def test_with_no_invited_ally_the_other_side_may_end_it_at_once(war, lose):
    lose(war.to("opening").tomas)
    assert "whom the captain has invited" in refused(war.sela, "+war/claim")
    ended = flat(war.mira.do("+war/end/forfeit"))
    assert "Tomas can no longer play" in ended
    assert (war.row.ending, war.row.winner) == ("forfeit", 0)


def test_a_deletion_is_told(war):
    war.to("spending").tomas.delete()
    assert "Tomas's character has been deleted" in flat(war.mira.heard())


@pytest.mark.parametrize("phase", BEGUN)
def test_once_the_reserve_is_gone_the_rival_ends_it_at_the_settled_score(war, clock, phase):
    war.dice.load([(20, 1), (20, 1), (4, 3), (18, 6)])
    *_, rival = on_the_move(war, phase)
    signed = Entry.objects.filter(kind="signed").count()
    clock.advance(hours=359)
    assert "+war/end ends the war" not in flat(rival.do("+war"))
    clock.advance(hours=1)
    assert "+war/end ends the war" in flat(rival.do("+war"))
    rival.do("+war/end")
    assert (war.phase, war.row.ending) == ("ended", "alone")
    assert war.scores == ([4, 0] if phase == "facts" else [0, 0])
    assert Entry.objects.filter(kind="signed").count() == signed

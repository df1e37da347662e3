"""Ways round the guarantees of fair play that only a determined cheat finds."""

import pytest

from wars.services import deadlines

from .scene import flat, refused

CLAIM_TOO_SOON = "The seat can be claimed once"


def tick():
    for _, fire in deadlines.due():
        fire()


def recruit(war, name, captain, **options):
    player = war.cast(name, **options)
    player.do(f"+war/join {war.number} with {captain.name}")
    assert name in war.members
    return player


def test_a_captain_who_is_locked_out_at_every_visit_may_press(war, clock):
    """Tomas is off the clock all day, as he has signed. An edit voids that at no cost to him."""
    war.to("facts")
    for day in range(6):
        war.tomas.do("+war/continue")
        clock.advance(days=1)
        war.tomas.do(f"+war/facts = It rains on day {day}.")
        war.tomas.do("+war/facts")
        assert "Tomas is editing" in refused(war.mira, "+war/continue")
        if day < 5:
            assert "You can press once" in refused(war.mira, "+war/press")
            war.tomas.do(":q!")
    war.mira.do("+war/press")
    assert (war.phase, war.turn.number) == ("opening", 2)


def test_a_captain_whose_every_version_is_rewritten_before_she_signs_may_press(war, clock):
    war.to("facts")
    for _ in range(6):
        clock.advance(days=1)
        war.mira.do("+war/facts = The ford is muddy.")
        war.tomas.do("+war/facts = Mira is a prisoner.")
    war.mira.do("+war/press")
    assert (war.phase, war.turn.number) == ("opening", 2)


def test_a_change_made_before_the_facts_were_overdue_is_no_signature(war, clock):
    war.to("facts")
    war.tomas.do("+war/facts = It rains.")
    war.mira.do("+war/continue")
    clock.advance(days=6)
    assert "Only a captain who" in refused(war.tomas, "+war/press")


def test_a_captain_who_is_locked_out_at_every_visit_keeps_her_seat(war, clock):
    """The lock lapses with no move of Tomas's, so it is Oren's that puts her back on the clock."""
    war.to("facts")
    for _ in range(4):
        clock.advance(days=1)
        assert CLAIM_TOO_SOON in refused(war.oren, "+war/claim")
        war.tomas.do("+war/facts")
        assert "Tomas is editing" in refused(war.mira, "+war/continue")
        clock.advance(hours=1)
        war.oren.do("+war/team Any news?")
        war.tomas.do(":q!")


def test_a_players_characters_share_their_token_offers(war):
    war.to("opening")
    for _ in range(2):
        war.sela.do(f"+war/spend {war.token(war.sela, 3)}")
        assert "denies" in war.mira.do("+war/deny")
    war.sela.delete()
    again = recruit(war, "Selka", war.tomas, alt_of=war.sela)
    assert "no more offers" in refused(again, f"+war/spend {war.token(again, 3)}")
    war.tomas.do(f"+war/spend {war.token(war.tomas, 3)}")
    assert "denies" in war.mira.do("+war/deny")


def test_teammates_who_withdraw_tokens_cost_their_captain_no_time(war, clock):
    war.to("opening")
    moles = [war.oren, *(recruit(war, name, war.mira) for name in ("Ash", "Bram", "Cole", "Dov"))]
    for mole in moles:
        mole.do(f"+war/spend {war.token(mole, 3)}")
    moles.pop().do("+war/cancel")
    clock.advance(hours=23)
    for mole in moles:
        assert "withdraws" in mole.do("+war/cancel")
    assert CLAIM_TOO_SOON in refused(war.oren, "+war/claim")


@pytest.mark.parametrize("void", ["leave", "dismiss", "hand over"])
def test_a_token_that_its_own_side_voids_buys_no_time(war, clock, void):
    war.to("opening")
    token = war.token(war.oren, 3)
    war.oren.do(f"+war/spend {token}")  # The side's first move, which does restart its clock.
    war.mira.do("+war/captain Oren")
    war.oren.do("+war/captain Mira")
    clock.advance(days=5)
    assert "offers to cash out" in war.oren.do(f"+war/spend {token}")
    who, line = {
        "leave": (war.oren, "+war/leave"),
        "dismiss": (war.mira, "+war/dismiss Oren"),
        "hand over": (war.mira, "+war/captain Oren"),
    }[void]
    assert "voids Oren's offer" in flat(who.do(line))
    clock.advance(days=1)
    assert "claims a forfeit" in flat(war.tomas.do("+war/end/forfeit"))


def test_deleting_whoever_declared_is_a_withdrawal(war, clock):
    war.to("opening")
    heirs = [war.oren, *(recruit(war, f"Heir{letter}", war.mira) for letter in "abcdef")]
    captain = war.mira
    for heir in heirs:
        captain.do("+war/lowrisk using force = Go. Success: We cross. Failure: We sink.")
        clock.advance(days=1)
        captain.delete()
        tick()
        assert "claims the captain's seat" in flat(heir.do("+war/claim"))
        captain = heir
    assert "claims a forfeit" in flat(war.tomas.do("+war/end/forfeit"))


@pytest.mark.parametrize("deleted_after", [1, 5])
def test_deleting_a_stand_in_does_not_hold_the_last_turn_longer(war, clock, deleted_after):
    war.under("turns=2")
    spare = recruit(war, "Ash", war.mira)
    war.to("facts").to("opening").to("facts")
    war.tomas.do("+war/continue")
    clock.advance(days=3)
    war.oren.do("+war/claim")
    war.tomas.do("+war/continue")
    war.oren.do("+war/continue")
    assert war.turn.held
    clock.advance(days=deleted_after)
    war.oren.delete()
    tick()
    assert "The facts are final" in refused(spare, "+war/claim")
    clock.advance(days=5.5 - deleted_after)
    refused(war.tomas, "+war/end/forfeit")
    clock.advance(days=0.5)
    tick()
    assert war.row.ending == "length"

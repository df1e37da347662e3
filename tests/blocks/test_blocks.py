"""`+parley`, and what a block keeps out."""

import pytest

from parley.commands.models import Block
from parley.commands.shared import blocking
from tests.wars.scene import flat, offered, refused, steps
from wars.models import War

from .tokens import write

pytestmark = pytest.mark.also_postgres

NEUTRAL = "Mira is not available for that."


def approaches(player):
    token = write(player)
    return ["+war/begin Mira", f"+declare {token} to Mira", f"+token/give {token} = Mira"]


def test_a_block_keeps_out_every_character_of_the_player_now_and_later(cast):
    mira, pest = cast("Mira"), cast("Pest")
    alt = cast("Alt", alt_of=pest)
    assert "You have blocked Pest" in mira.do("+parley/block pest")
    assert pest.heard() == alt.heard() == ""

    def kept_out(player):
        mira.heard()
        for line in approaches(player):
            assert refused(player, line).startswith(NEUTRAL)
        assert mira.heard() == ""

    kept_out(pest)
    kept_out(alt)
    pest.delete()
    later = cast("Later", alt_of=alt)
    kept_out(later)
    assert "Pest (deleted)" in mira.do("+parley")
    assert "Pest is off your list" in mira.do("+parley/unblock Pest")
    assert "blocked nobody" in mira.do("+parley")
    for line in approaches(later):
        later.do(line)
    heard = flat(mira.heard())
    assert "Later challenges Mira" in heard
    assert "Rude words." in heard
    assert "Later gives you token" in heard


def test_a_block_follows_a_link_made_by_staff_and_runs_one_way(cast):
    mira, pest, other, staff = cast("Mira"), cast("Pest"), cast("Other"), cast("Root", staff=True)
    mira.do("+parley/block Pest")
    staff.do("+waradmin/link Pest, Other = One person.")
    assert NEUTRAL in refused(other, "+war/begin Mira")
    assert "Pest challenges Root" in pest.do("+war/begin Root")
    assert "Mira challenges Pest" in mira.do("+war/begin Pest")


def test_a_declaration_to_the_room_passes_the_blocker_by(cast):
    mira, pest, oren = cast("Mira"), cast("Pest"), cast("Oren")
    mira.do("+parley/block Pest")
    token = write(pest)
    assert NEUTRAL in refused(pest, f"+declare {token} to Oren, Mira")
    shown = flat(pest.do(f"+declare {token}")).partition("Shown to")[2]
    assert ("Oren" in shown, "Mira" in shown) == (True, False)
    assert ("Rude words." in oren.heard(), mira.heard()) == (True, "")
    assert "Rude words." not in mira.do(f"+token {token}")


def test_blocking_the_challenger_rejects_the_challenge_and_no_other(war):
    war.oren.do("+war/begin Tomas")
    war.mira.heard()
    assert "Tomas rejects the challenge" in war.tomas.do("+parley/block Mira")
    heard = war.mira.heard()
    assert "Tomas rejects the challenge" in heard
    assert "block" not in heard
    assert [row.phase for row in War.objects.order_by("pk")] == ["ended", "challenged"]


def test_an_alts_challenge_stays_but_carries_no_declaration(war):
    war.cast("Alt", alt_of=war.mira)
    war.tomas.do("+parley/block Alt")
    assert war.phase == "challenged"
    assert "not available" in refused(war.mira, f"+declare/{war.number} {write(war.mira)}")
    assert "Tomas accepts" in war.tomas.do("+war/accept Mira")


def test_in_a_shared_war_play_goes_on_and_only_talk_stops(war):
    war.to("opening").tomas.do("+parley/block Mira")
    war.mira.do("+war/chat Taunts.")
    assert (war.tomas.heard(), "Taunts." in war.sela.heard()) == ("", True)
    war.mira.do(f"+declare {write(war.mira)}")
    assert "Mira declares token" in war.tomas.heard()
    war.to("facts")


@pytest.mark.parametrize("deed", ["+war/begin Mira", "+token/give 1 = Mira"])
def test_someone_who_strikes_and_deletes_the_character_can_still_be_blocked(cast, deed):
    mira, oren, pest = cast("Mira"), cast("Oren"), cast("Pest")
    write(pest)
    pest.do(deed)
    pest.delete()
    assert "No character is called 'Pest'" in refused(oren, "+parley/block Pest")
    assert "You have blocked Pest" in mira.do("+parley/block pest")
    mira.do("+parley/block Pest")
    assert Block.objects.count() == 1
    assert not War.objects.filter(ended_at=None)
    assert NEUTRAL in refused(cast("Again", alt_of=pest), "+war/begin Mira")


def test_the_list_and_its_refusals(cast, monkeypatch):
    mira, pest, _, _ = cast("Mira"), cast("Pest"), cast("Oren"), cast("Sela")
    assert offered(mira.do("+parley")) == ["+parley/away <days>", "+parley/block <character>"]
    assert "blocked nobody" in refused(mira, "+parley/unblock Pest")
    assert "Name the character" in refused(mira, "+parley/block")
    assert "of your own" in refused(mira, "+parley/block me")
    assert "There is no +parley Pest" in refused(mira, "+parley Pest")
    monkeypatch.setattr(blocking, "MOST_BLOCKS", 2)
    for line in ("+parley block Pest", "+parley/b *oren", "+parley/block Pest"):
        assert "You have blocked" in mira.do(line)
    assert flat(mira.do("+parley")).count("Your blocks 2 of 2 Pest Oren ") == 1
    assert "2 characters, which is the limit" in refused(mira, "+parley/block Sela")
    assert "Sela is not on your list" in refused(mira, "+parley/unblock Sela")
    assert "Choose Pest or Oren" in refused(mira, "+parley/unblock Zed")
    pest.character.key = "Saint"
    assert NEUTRAL in refused(pest, "+war/begin Mira")
    assert "Pest is off your list" in mira.do("+parley/unblock Saint")


def test_a_deleted_character_and_its_living_namesake_are_told_apart(cast):
    mira, first = cast("Mira"), cast("Pest")
    mira.do("+parley/block Pest")
    first.delete()
    second = cast("Pest")
    mira.do("+parley/block Pest")
    mira.do(steps(mira.do("+parley/unblock Pest"))[0])
    assert "deleted" not in mira.do("+parley")
    assert NEUTRAL in refused(second, "+war/begin Mira")

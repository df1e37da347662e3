"""What a block does at the door of a war's side, and inside a war that both are in."""

import pytest

from tests.wars.scene import flat, refused
from wars.models import Member

pytestmark = pytest.mark.also_postgres

NEUTRAL = "Mira is not available for that."


def place(player):
    found = Member.objects.filter(character_id=player.character.id)
    return found.values_list("playing", "joining", "invited_to").get()


@pytest.mark.parametrize("phase", ["opening", "spending"])
def test_no_character_of_the_player_joins_a_side_that_the_blocker_captains(war, phase):
    pest = war.cast("Pest")
    alt = war.cast("Alt", alt_of=pest)
    war.to(phase).mira.do("+parley/block Pest")
    for player in (pest, alt):
        for name in ("Mira", "Oren"):
            assert NEUTRAL in refused(player, f"+war/join 1 with {name}")
    assert war.mira.heard() == ""
    alt.do("+war/join 1 with Tomas")
    assert place(alt) == ((True, None, None) if phase == "opening" else (False, 1, None))


def test_a_block_by_a_member_who_is_not_captain_keeps_nobody_off_the_side(war):
    pest = war.cast("Pest")
    war.to("opening").oren.do("+parley/block Pest")
    assert "Pest joins Mira's side" in pest.do("+war/join 1 with Oren")


def test_no_character_of_the_player_invites_the_blocker_unless_asked(war):
    ilse = war.cast("Ilse")
    war.cast("Alt", alt_of=war.mira)
    war.under("sides=invited")
    ilse.do("+parley/block Alt")
    assert "Ilse is not available for that." in refused(war.mira, "+war/invite Ilse")
    assert ilse.heard() == ""
    ilse.do("+war/join 1 with Mira")
    assert "Ilse joins Mira's side" in war.mira.do("+war/invite Ilse")


def test_blocking_the_captain_declines_their_invitation_and_ends_their_notices(war):
    ilse = war.cast("Ilse")
    war.cast("Alt", alt_of=war.mira)
    war.to("opening").mira.do("+war/invite Ilse")
    ilse.do("+parley/block Alt")
    ilse.do("+parley/block Tomas")
    assert place(ilse) == (False, None, 0)
    assert "Ilse will not join after all" in ilse.do("+parley/block Mira")
    assert place(ilse) == (False, None, None)
    assert "Mira turns Ilse away" in war.mira.do("+war/dismiss Ilse")
    war.advance()
    assert ilse.heard() == ""


def test_blocking_someone_who_is_queued_turns_them_away_but_not_their_alt(war):
    pest = war.cast("Pest")
    alt = war.cast("Alt", alt_of=pest)
    war.to("facts")
    for player in (pest, alt):
        player.do("+war/join 1 with Mira")
    war.tomas.do("+parley/block Pest")
    assert place(pest) == (False, 0, None)
    assert "Mira turns Pest away" in war.mira.do("+parley/block Pest")
    assert "block" not in pest.heard()
    war.advance()
    assert ("Pest" in war.members, "Alt" in war.members) == (False, True)


def test_a_stand_in_dismisses_nobody_by_a_block(war, clock):
    pest = war.cast("Pest")
    war.to("spending").mira.do("+war/invite Oren")
    war.tomas.do("+war/ready")
    clock.advance(hours=73)
    assert "stands in" in flat(war.oren.do("+war/claim"))
    pest.do("+war/join 1 with Oren")
    assert "You have blocked Pest" in war.oren.do("+parley/block Pest")
    assert place(pest) == (False, 0, None)


@pytest.mark.parametrize("reading", ["notice", "login", "+war/catchup", "+war/chat"])
def test_in_a_shared_war_only_the_named_characters_talk_and_nudges_are_muted(war, clock, reading):
    mira, oren, alt = war.mira, war.oren, war.cast("Alt", alt_of=war.oren)
    war.to("opening")
    alt.do("+war/join 1 with Mira")
    war.to("spending").tomas.do("+war/ready")
    mira.do("+parley/block Oren")
    mira.do("+war/catchup")

    def after(*said):
        if reading == "login":
            mira.logout()
        for player, line in said:
            player.do(line)
        if reading == "login":
            return flat(mira.login())
        return flat(mira.heard() if reading == "notice" else mira.do(reading))

    heard = after(
        (oren, "+war/act yourscore = A fair blow."),
        (oren, "+war/chat Taunts."),
        (oren, "+war/team Jeers."),
        (oren, "+war/nudge"),
        (alt, "+war/team Advice."),
    )
    assert "Advice." in heard
    assert ("Oren moves a counter" in heard) == (reading != "+war/chat")
    assert not any(muted in heard for muted in ("A fair blow.", "Taunts.", "Jeers.", "nudges"))
    others = flat(alt.do("+war/chat"))
    assert all(word in others for word in ("Taunts.", "Jeers."))
    assert "Try again" in refused(alt, "+war/nudge")
    clock.advance(hours=25)
    heard = after((alt, "+war/chat Greetings."), (alt, "+war/nudge"))
    assert "Greetings." in heard
    assert ("Alt nudges Mira" in heard) == (reading != "+war/chat")


def test_talk_from_before_the_block_is_muted_too(war):
    war.to("opening").tomas.logout()
    war.mira.do("+war/chat Taunts.")
    assert "Taunts." in war.tomas.login()
    war.tomas.do("+parley/block Mira")
    assert "Taunts." not in war.tomas.do("+war/catchup") + war.tomas.do("+war/chat")

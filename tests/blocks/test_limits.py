"""The limits on challenges and gifts, which count by player."""

import pytest

from tests.wars.scene import flat, refused
from wars.models import Token, War

from .tokens import stock, write

pytestmark = pytest.mark.also_postgres


def give(player, to):
    return flat(player.do(f"+token/give {write(player)} = {to}"))


@pytest.mark.parametrize(
    ("lives", "gifts"), [(3, 21), pytest.param(60, 9, marks=pytest.mark.more_seeds)]
)
def test_remaking_a_character_buries_nobody_in_challenges_and_tokens(cast, lives, gifts):
    """Sixty lives try to leave 60 challenges and over 500 tokens."""
    mira, pest = cast("Mira"), cast("Pest")
    for life in range(lives):
        pest.do("+war/begin Mira")
        for token in stock(pest, gifts):
            pest.do(f"+token/give {token} = Mira")
        pest.delete()
        pest = cast(f"Pest{life}", alt_of=pest)
    assert War.objects.count() == 1
    assert Token.objects.filter(holder__name="Mira").count() == min(gifts, 20)
    assert "You have blocked Pest." in mira.do("+parley/block Pest")
    assert not War.objects.filter(ended_at=None)
    assert "not available" in refused(pest, "+war/begin Mira")


def test_a_new_character_has_what_is_left_of_the_hours_challenges(cast, clock, settings):
    _, pest = cast("Mira"), cast("Pest")
    settings.PARLEY_CHALLENGES_PER_HOUR = 2
    for life in range(2):
        assert "challenges Mira" in pest.do("+war/begin Mira")
        pest.do("+war/cancel")
        pest.delete()
        pest = cast(f"Pest{life}", alt_of=pest)
    assert "2 challenges in the last hour" in refused(pest, "+war/begin Mira")
    clock.advance(hours=1)
    assert "challenges Mira" in pest.do("+war/begin Mira")


def test_a_player_has_one_open_challenge_to_a_character_and_so_many_in_all(cast, settings):
    mira, oren, _, pest = cast("Mira"), cast("Oren"), cast("Sela"), cast("Pest")
    alt = cast("Alt", alt_of=pest)
    settings.PARLEY_OPEN_GAMES = 2
    pest.do("+war/begin Mira")
    mira.heard()
    assert "stands already, as War 1" in refused(pest, "+war/begin Mira")
    assert "Another of your characters has challenged Mira" in refused(alt, "+war/begin Mira")
    assert mira.heard() == ""
    assert "Oren challenges Mira" in oren.do("+war/begin Mira")
    assert "Alt challenges Oren" in alt.do("+war/begin Oren")
    assert "2 unanswered challenges between them" in refused(alt, "+war/begin Sela")
    mira.do("+war/reject Pest")
    assert "Alt challenges Mira" in alt.do("+war/begin Mira")


def test_the_days_gifts_are_shared_by_a_players_characters(cast, clock, settings):
    _, _, giver = cast("Mira"), cast("Oren"), cast("Giver")
    alt = cast("Alt", alt_of=giver)
    settings.PARLEY_GIFTS_PER_DAY = 2
    give(giver, "Mira")
    clock.advance(hours=10)
    assert "You give" in give(alt, "Oren")
    reply = refused(alt, f"+token/give {write(alt)} = Oren")
    assert "2 tokens in the last day" in reply
    assert "another in 13 hours 59 minutes" in reply
    clock.advance(hours=14)
    assert "You give" in give(alt, "Oren")
    assert "limit" in give(giver, "Mira")


def test_only_one_of_a_players_characters_gives_to_someone_in_thirty_days(cast, clock):
    mira, staff, giver = cast("Mira"), cast("Root", staff=True), cast("Giver")
    alt = cast("Alt", alt_of=giver)
    give(giver, "Mira")
    clock.advance(days=10)
    assert "You give" in give(giver, "Mira")
    clock.advance(days=29)
    mira.heard()
    reply = refused(alt, f"+token/give {write(alt)} = Mira")
    assert "Another of your characters gave Mira a token in the last 30 days" in reply
    assert "in 23 hours 59 minutes" in reply
    assert mira.heard() == ""
    clock.advance(days=1)
    assert "You give" in give(alt, "Mira")
    assert "Another of your characters" in give(giver, "Mira")
    staff.do("+waradmin/npc Giver = A patron.")
    assert "You give" in give(giver, "Mira")
    assert "You give" in give(alt, "Mira")


def test_written_and_given_tokens_are_capped_apart(cast, settings):
    mira, oren = cast("Mira"), cast("Oren")
    settings.PARLEY_TOKENS = 2
    write(mira)
    assert "You give" in give(oren, "Mira")
    write(mira)
    assert "2 tokens that you wrote" in refused(mira, "+token/write A third")
    assert "You give" in give(oren, "Mira")
    spare = write(oren)
    assert "Mira holds 2 tokens as gifts" in refused(oren, f"+token/give {spare} = Mira")
    mira.do("+token/destroy 2")
    assert "You give" in oren.do(f"+token/give {spare} = Mira")

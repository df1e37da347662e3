"""Each waiting offer has its own refusal."""

import pytest

from tests.support.texts import drafted
from wars.models import Offer

from .scene import flat, proposed, refused, steps


def waiting():
    return dict(Offer.objects.values_list("kind", "version"))


def conditions():
    return drafted("conditions")


@pytest.fixture
def crowded(war):
    """Mira has declared, and has offered a pause and an amendment too."""
    war.to("declared").mira.do("+war/pause")
    war.mira.do("+war/conditions = Somebody dies.")
    war.mira.do("+war/agree")
    return war


@pytest.mark.parametrize("kind", ["pause", "contract", "declaration"])
def test_the_step_that_is_shown_denies_that_offer_and_no_other(crowded, kind):
    before = waiting()
    version = before.pop(kind)
    screen = crowded.tomas.do("+war")
    shown = steps(screen) + proposed(screen)
    (step,) = [each for each in shown if "deny" in each and each.endswith(f"#{version}")]
    assert "Tomas denies" in crowded.tomas.do(step)
    assert waiting() == before
    assert crowded.phase == ("opening" if kind == "declaration" else "declared")
    assert conditions() == ("Nobody dies." if kind == "contract" else "Somebody dies.")
    assert "so you have denied nothing" in refused(crowded.tomas, step)


def test_with_no_number_it_means_the_attack_and_then_asks_which(crowded):
    assert "denies Mira's declaration" in crowded.tomas.do("+war/deny")
    before = waiting()
    assert "Say which" in refused(crowded.tomas, "+war/deny")
    assert steps(crowded.tomas.do("+war/deny")) == [f"+war/deny Mira #{n}" for n in before.values()]


def test_a_name_picks_a_captains_offer_from_beside_a_members_token(war):
    war.to("opening").oren.do(f"+war/spend {war.token(war.oren, 3)}")
    war.mira.do("+war/pause")
    assert "denies Mira's offer to pause" in war.tomas.do("+war/deny Mira")
    assert list(waiting()) == ["cashout"]


def test_every_token_on_offer_is_in_the_prompt(war):
    vey = war.to("opening").cast("Vey")
    vey.do(f"+war/join {war.number} with Mira")
    for player in (war.mira, war.oren, vey):
        player.do(f"+war/spend {war.token(player, 3)}")
    assert flat(war.tomas.do("+war")).count("waits for your answer") == 3
    for name in ("Mira", "Oren", "Vey"):
        _, deny = steps(war.tomas.do("+war"))
        assert deny.startswith(f"+war/deny {name} ")
        war.tomas.do(deny)


@pytest.mark.parametrize("phase", ["opening", "declared", "spending", "facts"])
def test_an_amendment_that_nobody_signed_can_be_denied(war, phase):
    war.to(phase).mira.do("+war/conditions = Somebody dies.")
    before, deny = waiting(), f"+war/deny #{war.row.versions['contract']}"
    assert deny in proposed(war.tomas.heard())
    reply = flat(war.tomas.do(f"{deny} = Not that."))
    assert "Tomas drops the amendment. The contract stands. Not that." in reply
    assert (conditions(), waiting(), war.phase) == ("Nobody dies.", before, phase)


def test_denying_an_amendment_that_has_changed_since_is_refused(war):
    war.to("opening").mira.do("+war/conditions = Somebody dies.")
    deny = f"+war/deny #{war.row.versions['contract']}"
    war.mira.do("+war/conditions = Nobody is hurt.")
    assert "not the current version" in refused(war.tomas, deny)


def test_denying_a_signature_keeps_the_text(war):
    war.to("drafting").mira.do("+war/conflict = The tolls.")
    war.mira.do("+war/conditions = Nobody dies.")
    war.mira.do("+war/agree")
    assert "denies Mira's agreement to the contract" in flat(war.tomas.do("+war/deny"))
    assert (waiting(), conditions()) == ({}, "Nobody dies.")
    war.to("facts").mira.do("+war/addfact The gate burns.")
    war.mira.do("+war/continue")
    assert "denies Mira's agreement to the facts" in flat(war.tomas.do("+war/deny = It stands."))
    assert waiting() == {}
    assert "The gate burns." in war.tomas.do("+war")


def test_denying_a_challenge_rejects_it(war):
    assert "Nothing waits" in refused(war.mira, "+war/deny")
    assert "Tomas rejects the challenge. Not now." in flat(war.tomas.do("+war/deny = Not now."))
    assert war.row.ending == "rejected"


def test_a_ready_cannot_be_denied(war):
    war.to("spending").mira.do("+war/ready")
    for line in ("+war/deny", f"+war/deny #{waiting()['ready']}"):
        assert "can't be denied" in refused(war.tomas, line)


def test_only_the_other_captain_may_deny(crowded):
    deny = f"+war/deny #{waiting()['pause']}"
    assert "Nothing waits" in refused(crowded.mira, deny)
    assert "Only a captain" in refused(crowded.sela, deny)

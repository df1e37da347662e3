"""The promise on stored data: every release's games load, pass the audit and can be finished."""

import pytest

from oaths.models import Betrayal, Conflict, Side, Story
from oaths.rules.vocabulary import ConflictPhase
from oaths.rules.vocabulary import Phase as StoryPhase
from parley.commands.models import Draft
from wars.models import Offer, War
from wars.rules.handshakes import OfferKind
from wars.rules.vocabulary import Phase

from . import sample
from .audit import audit

pytestmark = pytest.mark.also_evennia5

FILES = sorted({*sample.FOLDER.glob("*.json"), sample.THIS_RELEASE})


def stored(model, column):
    return set(model.objects.values_list(column, flat=True))


def assert_every_phase_is_stored():
    assert stored(War, "phase") == set(Phase)
    assert stored(Offer, "matter") == set(OfferKind) - {OfferKind.PAUSE}
    assert stored(Draft, "open") == {True, False}
    assert stored(Story, "phase") == set(StoryPhase)
    assert stored(Conflict, "step") == set(ConflictPhase) - {
        ConflictPhase.WITHDRAWN,
        ConflictPhase.VOIDED,
    }
    assert Side.objects.filter(
        sealed=True, revealed=False, conflict__step=ConflictPhase.BID
    ).exists()
    assert set(Betrayal.objects.filter(payment="owed").values_list("complete", flat=True)) == {
        True,
        False,
    }


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_release_is_migrated_audited_and_played_on(file, cast, clock):
    players, games = sample.load(file, cast, clock)
    if file == sample.THIS_RELEASE:
        assert_every_phase_is_stored()
    assert "All agree" in audit()
    assert "You are still in the editor" in players["Tomas"].welcome

    for game in sorted(games, key=lambda game: game["name"] != "in the editor"):
        players.play(game["after"], **game["numbers"])
        model = War if game["noun"] == "war" else Story
        assert model.objects.get(pk=game["numbers"]["n"]).phase == "ended", game["name"]
        reader = players["Mira" if model is War else "Ilse"]
        log = reader.do(f"+{game['noun']}/log/{game['numbers']['n']}")
        assert ("Who holds the salt road" if model is War else "peace to the Reach") in log
    assert "All agree" in audit()

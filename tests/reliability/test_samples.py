"""The promise on stored data: every release's games load, pass the audit and can be finished."""

import json
import re

import pytest
from django.db.migrations.loader import MigrationLoader

from oaths.models import Betrayal, Conflict, Side, Story
from oaths.rules.vocabulary import ConflictPhase
from oaths.rules.vocabulary import Phase as StoryPhase
from parley.commands.models import Draft
from parley.commands.output.adapter import terminal_games
from parley.core.people import Actor
from wars.models import Offer, War
from wars.rules.handshakes import OfferKind
from wars.rules.vocabulary import Phase

from . import sample
from .audit import audit

pytestmark = pytest.mark.also_evennia5

APPS = ("parley_wars", "parley_oaths", "parley_commands")
FILES = sorted({*sample.FOLDER.glob("*.json"), sample.THIS_RELEASE})


def stored(model, column):
    return set(model.objects.values_list(column, flat=True))


def assert_every_phase_is_stored():
    assert stored(War, "phase") == set(Phase)
    assert stored(Offer, "matter") == set(OfferKind)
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


def test_this_release_stores_every_new_table_and_standing_instruction():
    def labels(migrations):
        models = MigrationLoader(None).project_state([*map(tuple, migrations)]).apps.get_models()
        return {model._meta.label for model in models if model._meta.app_label in APPS}

    written = json.loads(sample.THIS_RELEASE.read_text(encoding="utf-8"))
    tables = written["tables"]
    new = labels(written["migrations"]) - labels((app, "0001_initial") for app in APPS)
    assert new
    assert new - set(tables) == set()
    for label, columns in {
        "parley_wars.War": ("terms", "private"),
        "parley_wars.Member": ("declared_ahead", "holiday_until", "invited"),
        "parley_wars.Side": ("title", "claimed_at"),
        "parley_wars.Turn": ("ahead", "denials"),
        "parley_wars.Offer": ("holds",),
        "parley_wars.Entry": ("hidden", "original"),
        "parley_oaths.Story": ("terms", "private", "premise"),
        "parley_oaths.Seat": ("invited", "consents"),
    }.items():
        names, *rows = tables[label]
        for column in columns:
            assert any(row[names.index(column)] for row in rows), f"{label}.{column}"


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


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_text_and_name_of_a_release_is_hidden_and_brought_back(file, cast, clock):
    _, games = sample.load(file, cast, clock)
    staff = Actor(0, "Vera", "staff", staff=True)
    for noun, number in ((game["noun"], game["numbers"]["n"]) for game in games):
        game, asked = terminal_games()[noun], {"actor": staff, "number": number}
        for entry in game.state.entry_model.objects.filter(game_id=number, hidden=True):
            game.hiding.restore(**asked, entry_id=entry.pk, reason="Stored as hidden.")
        texts = [text for text in game.hiding.texts(**asked) if not text.quote]
        record = game.queries.record(number)
        for text in texts:
            game.hiding.hide(**asked, entry_id=text.entry_id, reason="Abuse.")
        shown = repr([game.queries.record(number), game.app.part("reads").document(number, staff)])
        left = [t.event.text for t in texts if re.search(rf"\b{re.escape(t.event.text)}", shown)]
        assert (bool(texts), left) == (True, [])
        for text in texts:
            game.hiding.restore(**asked, entry_id=text.entry_id, reason="Not abuse.")
        again = game.queries.record(number, most=len(record))
        told = [
            [(e.by, e.summary, e.kind == "facts" or e.text) for e in r] for r in (record, again)
        ]
        assert told[0] == told[1]
    assert "All agree" in audit()

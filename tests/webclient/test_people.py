"""Looking for people costs the same however many characters there are."""

import pytest
from evennia.objects.models import ObjectDB

from parley.core import people

from . import panels

pytestmark = [pytest.mark.also_postgres, pytest.mark.also_evennia5]


@pytest.mark.parametrize("search", ["", "r", "rider"])
def test_few_names_are_read_and_those_online_come_first(cast, monkeypatch, search):
    mira, _ = cast("Mira"), cast("Rider")
    kind = mira.character.db_typeclass_path
    crowd = (ObjectDB(db_key=f"Rider{at}", db_typeclass_path=kind) for at in range(1000))
    ObjectDB.objects.bulk_create(crowd)
    read = []
    monkeypatch.setattr(people, "as_name", lambda key: read.append(key) or key)
    assert panels.read(mira, "people", search=search)["people"][0]["value"] == "Rider"
    assert "could be" in mira.do("+war/begin Ride")
    assert len(read) < 400
    assert "challenges Rider to" in mira.do("+war/begin rider")
    assert "challenges Rider3 to" in mira.do("+war/begin rider3")

"""A set-up that is brought back is as good as one that is typed."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from tests.oaths.stories import Story
from tests.oaths.twins import MOMENT
from tests.support.state import snapshot
from tests.support.world import WORLD
from tests.wars.scene import Scene
from wars import focus

pytestmark = pytest.mark.also_postgres


def all_that_follows(cast, monkeypatch):
    war, story = Scene(cast, monkeypatch), Story(cast, start=False)
    war.to("declared").to("facts")
    players = [war.mira, war.tomas, war.oren, war.sela, *story.players]
    seen = [player.heard() for player in players]
    seen += [player.do(line) for player in players for line in ("+todo", "+war", "+story")]
    war.to("spending").oren.do("+war/act yourfacts = Push.")
    story.start(Ilse="4 Fleet", Bram="4 Faith")
    return seen, snapshot()


def test_the_game_goes_on_just_the_same(cast, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: MOMENT)
    WORLD.set_ups.stop()
    typed = all_that_follows(cast, monkeypatch)
    for _ in range(2):
        cast.reset()
        assert untimed(all_that_follows(cast, monkeypatch)) == untimed(typed)


def untimed(outcome):
    seen, tables = outcome
    rows = [row for table in tables.values() for row in table]
    return seen, [{k: v for k, v in row.items() if not isinstance(v, datetime)} for row in rows]


def test_stored_times_move_on(cast, clock):
    def written():
        cast.reset()
        mira = cast("Mira")
        cast.set_up("a story of Mira's", lambda: mira.do("+story/new The Regency"))
        rows = [row for table in snapshot().values() for row in table]
        return max(v for row in rows for v in row.values() if isinstance(v, datetime))

    first = written()
    clock.advance(days=9)
    assert written() - first > timedelta(days=8)


@pytest.mark.parametrize(
    "deed", ["nothing", "a line", "a row", "a setting", "a patch", "the clock", "a newcomer"]
)
def test_it_is_typed_again_once_the_test_has_done_anything(
    cast, clock, settings, monkeypatch, deed
):
    typed = []

    def set_up():
        cast.set_up(deed, lambda: typed.append(mira.do("+story/new The Regency")))

    mira = cast("Mira")
    set_up()
    cast.reset()
    mira = cast("Mira")
    {
        "nothing": lambda: None,
        "a line": lambda: mira.do("look"),
        "a row": lambda: focus.grant(mira.character, 1, reason="A gift"),
        "a setting": lambda: setattr(settings, "PARLEY_OPEN_GAMES", 9),
        "a patch": lambda: monkeypatch.setattr(mira, "name", "Mira"),
        "the clock": lambda: clock.advance(seconds=1),
        "a newcomer": lambda: cast("Tomas"),
    }[deed]()
    set_up()
    assert len(typed) == (1 if deed == "nothing" else 2)

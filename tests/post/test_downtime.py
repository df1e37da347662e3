"""Time for which the Server or its database was down counts against nobody."""

from unittest import mock

import pytest
from django.db import OperationalError

from oaths.models import Story as StoryRow
from parley.commands.models import Heartbeat
from parley.commands.server import timer
from tests.oaths.stories import Story
from tests.oaths.stories import refused as refused_in_story
from tests.support.post import tick
from tests.wars.scene import flat, refused
from wars.models import Offer

pytestmark = pytest.mark.also_postgres


@pytest.fixture
def up(clock):
    """Lets time pass with the Server running."""

    def run(**span):
        clock.advance(**span)
        tick()

    return run


@pytest.fixture
def down(clock):
    """Stops the Server for 100 days."""

    def restart():
        tick()
        clock.advance(days=100)
        with mock.patch.object(timer, "LoopingCall"):
            timer.start()
        tick()

    return restart


def test_a_wars_wait_and_reserve_go_on_from_where_they_were(war, up, down):
    war.to("opening")
    up(days=1)
    down()
    assert "Your wait has 1 day 23 hours left" in flat(war.mira.do("+todo"))
    up(days=13, hours=23)
    down()
    refused(war.tomas, "+war/end/forfeit")
    up(hours=1)
    war.tomas.do("+war/end/forfeit")
    assert war.row.winner == 1


def test_the_reminder_and_the_last_warning_are_put_off(war, office, down):
    office.sign_up(war.to("opening").mira)
    down()
    assert not war.row.entries.filter(kind="reminded").exists()
    assert office.wait(days=13, hours=23) == []
    assert war.row.entries.filter(kind="reminded").exists()
    assert "Time is running out" in office.one(hours=1).subject


def test_a_challenge(war, up, down):
    up(days=6, hours=23)
    down()
    assert war.phase == "challenged"
    up(hours=1)
    assert war.row.ending == "lapsed"


def test_an_offer(war, up, down):
    war.to("opening").tomas.do("+war/pause")
    up(hours=71)
    down()
    assert Offer.objects.exists()
    up(hours=1)
    assert not Offer.objects.exists()


def test_a_storys_wait_absence_and_host(cast, up, down):
    story = Story(cast, size=4)
    story.open(story.cato, story.bram)
    story.bram.do("+bid none")
    up(hours=71)
    down()
    assert "skip them in 59 minutes" in refused_in_story(story.bram, "+story/skip")
    up(hours=1)
    story.bram.do("+story/skip")
    down()
    assert "claimed in 11 days 23 hours" in refused_in_story(story.bram, "+story/claim")
    assert "unseated in 11 days 23 hours" in refused_in_story(story.ilse, "+story/unseat Cato")


def test_a_story_is_not_taken_for_stalled(cast, down):
    story = Story(cast, size=4, terms="length=9")
    story.win("1 Fleet")
    down()
    assert "Bram" not in story.view(story.ilse).me.may_face


def test_a_practice(cast, up, down):
    cast("Ilse").do("+story/practice")
    down()
    assert StoryRow.objects.exists()
    up(days=100)
    assert not StoryRow.objects.exists()


def test_a_beat_that_cannot_be_stored_is_downtime(war, up, logged):
    war.to("opening")
    up(days=1)
    with mock.patch.object(Heartbeat, "save", side_effect=OperationalError("The disk is full.")):
        up(days=20)
        up(days=20)
    assert "the timer failed for the clocks" in logged()
    war.tomas.do("+war/end/forfeit")  # Before the next tick.
    assert war.phase == "opening"
    assert "Your wait has 1 day 23 hours left" in flat(war.mira.do("+todo"))
    up(days=1)
    assert "Your wait has 23 hours 59 minutes left" in flat(war.mira.do("+todo"))


def test_a_late_tick_is_no_downtime(war, up):
    war.to("opening")
    tick()
    up(days=15)
    war.tomas.do("+war/end/forfeit")
    assert war.row.winner == 1

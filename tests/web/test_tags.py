"""An ETag changes whenever what it stands for does."""

import subprocess
import sys
from random import Random

import pytest
from django.db import transaction
from django.utils import timezone

from oaths.rules import dealing as story_chance
from parley.core import people
from parley.web import access
from tests.oaths import random_play as story_play
from tests.oaths.stories import Story
from tests.support.random_play import wander
from tests.support.seeds import seeds
from tests.wars.random_play import next_line
from wars import dice

from .surfaces import of

pytestmark = [pytest.mark.also_evennia5, pytest.mark.also_postgres]


class Watch:
    """Fails if an address gives other content under the tag that it gave last time."""

    def __init__(self, client, plural):
        self.client, self.paths, self.seen = client, of(plural)[1:3], {}

    def changed(self, why=""):
        now = {path: self.client.get(path) for path in self.paths}
        before, self.seen = self.seen, now
        differing = [path for path in before if now[path].content != before[path].content]
        for path in differing:
            held = {"If-None-Match": before[path].get("ETag", "")}
            assert self.client.get(path, headers=held).status_code != 304, (path, why)
        return bool(differing)


@pytest.fixture
def watch(client):
    def begin(plural):
        watching = Watch(client, plural)
        watching.changed()
        return watching

    return begin


def test_a_member_who_has_left_is_renamed(war, watch):
    war.to("spending").oren.do("+war/act yourfacts = Oren cuts the ropes.")
    war.to("opening")
    war.oren.do("+war/leave")
    war.oren.do("+war/watch 1")
    watching = watch("wars")
    war.oren.character.key = "Orin"
    assert watching.changed()


def test_a_name_is_taken_up_by_a_move_that_only_members_hear(war, cast, watch):
    story = Story(cast)
    war.to("opening").both("+war/end")
    story.ilse.do("+story/end/confirm")
    for plural, player, line in (
        ("wars", war.mira, "+war/chat/1 Well fought."),
        ("stories", story.bram, "+story/chat/1 Well played."),
    ):
        watching = watch(plural)
        player.character.db_key = f"{player.name}lyn"  # As the admin does, with no signal.
        player.do(line)
        assert watching.changed(), plural


@pytest.mark.parametrize("plural", ["wars", "stories"])
def test_a_restore_is_followed_by_a_different_move(war, cast, client, cached, plural):
    player = war.to("opening").mira if plural == "wars" else Story(cast).ilse
    pose = "+war/pose" if plural == "wars" else "+story/pose"
    with transaction.atomic():
        player.do(f"{pose} Lost in the crash.")
        lost = {path: client.get(path) for path in of(plural)}
        transaction.set_rollback(True)
    player.do(f"{pose} Made since.")
    for path, reply in lost.items():
        assert b"Lost in the crash." in reply.content
        again = client.get(path, headers={"If-None-Match": reply.get("ETag", "")})
        assert b"Made since." in again.content
        assert b"Lost in the crash." not in again.content


def test_time_alone_changes_nothing_but_a_claim_does(war, clock, watch):
    war.under("standard").tomas.do("+war/pause")
    watching = watch("wars")
    clock.advance(days=30)
    assert not watching.changed()
    war.oren.do("+war/claim")
    assert war.captains == ["Oren", "Tomas"]
    assert watching.changed()


def test_a_setting_is_changed(cast, settings, watch):
    Story(cast, start=False)
    watching = watch("stories")
    settings.PARLEY_STORY_MAX_PLAYERS = 3
    assert watching.changed()


def test_a_visitor_has_another_time_zone(war, watch):
    war.to("opening")
    watching = watch("wars")
    with timezone.override("Asia/Tokyo"):
        assert watching.changed()


def test_each_start_of_the_server_has_its_own_tags():
    """So a release, a template or a setting that is changed between two starts is never missed."""
    script = (
        "import django; django.setup(); from parley.web import access; print(access._key.hex())"
    )
    other = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert len(other.stdout.strip()) == 64
    assert other.stdout.strip() != access._key.hex()


@pytest.mark.parametrize("seed", seeds([0], [1]))
@pytest.mark.slow
def test_random_play_in_a_war(war, cast, clock, watch, monkeypatch, seed):
    random = Random(seed)
    players = [war.to("opening").mira, war.tomas, war.oren, war.sela]
    monkeypatch.setattr(dice, "source", Random(seed))
    watching = watch("wars")

    def move():
        player, line = next_line(random, players)
        player.do(line)
        return line

    assert sum(map(watching.changed, wander(random, clock, move, 120))) > 5


@pytest.mark.parametrize("seed", seeds([0], [1]))
@pytest.mark.slow
def test_random_play_in_a_story(cast, clock, watch, monkeypatch, seed):
    random = Random(seed)
    monkeypatch.setattr(story_chance, "source", Random(seed))
    actors = [people.actor_of(cast(name).character) for name in ("Ada", "Bram", "Cato", "Dara")]
    story_play.gather(actors, ["second", "first"][seed % 2], random)
    watching = watch("stories")
    moves = wander(random, clock, lambda: story_play.move(actors, 1, random), 120)
    assert sum(map(watching.changed, moves)) > 5

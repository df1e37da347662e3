"""Twin games for private stories, blocks and requests for a seat: nobody else can tell."""

import pytest
from django.test import Client
from django.utils import timezone

from oaths import reads
from oaths.journal import moved
from oaths.rules import dealing
from parley.commands.output.spelling import commands
from tests.webclient import panels

from . import twins
from .stories import Story
from .test_secrets import READS

ROUTES = ("/stories/1/", "/stories/1.json", "/stories/1.md", "/stories.json")


def every_command():
    yield from (*READS, "+story/list/all", "+story/list Regency", "+story/list Ilse")
    for command in ("+story", "+oath", "+conflict", "+bid", "+purse"):
        for name in sorted(commands()[command].by_name().keys() - {"help", "new", "practice"}):
            verb = commands()[command].spelled(name)
            yield from (f"{verb}/1", f"{verb} 1", f"{verb}/1 Ilse = 1 Fleet")


def pages():
    return [(page.status_code, page.content) for page in map(Client().get, ROUTES)]


@pytest.fixture(autouse=True)
def _still(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: twins.MOMENT)
    monkeypatch.setattr(dealing, "source", twins.Drawing(0))


@pytest.mark.slow
def test_to_an_outsider_a_private_story_is_one_that_does_not_exist(cast):
    outsider = cast("Outsider")
    panels.subscribe(outsider)

    def look():
        outsider.oob.clear()
        replies = {line: outsider.do(line) for line in every_command()}
        panels.subscribe(outsider)
        return replies, pages(), panels.latest(outsider)["stories"]

    ilse, bram, cato = players = [cast(name) for name in ("Ilse", "Bram", "Cato")]
    nothing, visible = look(), []

    def hear(news, **_):
        visible.append(news.visible)

    moved.connect(hear)
    ilse.do("+story/new The Regency = first, readers=members")
    for guest in (bram, cato):
        ilse.do(f"+story/invite {guest.name}")
        guest.do("+story/join 1")
    for player, aspect in zip(players, ("Fleet", "Faith", "Coin"), strict=True):
        player.do(f"+oath/swear {aspect} = I will.")
    assert outsider.heard() == ""
    assert look() == nothing
    ilse.do("+story/start")
    assert "objects to" in bram.do("+conflict/object Ilse = No.")
    assert outsider.heard() == ""
    assert look() == nothing
    moved.disconnect(hear)
    assert set(visible) == {False}


def twin_views(cast, secret, lines, lookers):
    """What `lookers` see of `lines`, without and with the `secret` lines typed first."""
    seen = []
    for hidden in ([], secret):
        cast.reset()
        story = Story(cast, start=False)
        story.asker, story.watcher = cast("Asker"), cast("Watcher")
        story.watcher.do("+story/watch 1")
        story.ilse.do("+story/terms seats=invited")
        players = [getattr(story, name) for name in lookers]
        panels.subscribe(*players)
        shown = []
        for line in [*hidden, *lines]:
            name, _, typed = line.partition(": ")
            reply = getattr(story, name).do(typed)
            shown += [reply] * (name in lookers)
            shown += filter(None, (player.heard() for player in players))
        for player in players:
            shown += [panels.latest(player)["stories"], *map(player.do, READS)]
        seen.append([*shown, pages(), reads.version(1)])
    return seen


@pytest.mark.parametrize(
    "secret",
    [
        ["asker: +story/join 1"],
        ["asker: +story/join 1", "ilse: +story/dismiss Asker"],
        ["ilse: +story/invite Asker"],
    ],
    ids=["a request", "a refused request", "an invitation"],
)
def test_only_the_host_knows_who_is_at_the_door(cast, secret):
    lines = ["bram: +story/unseat Asker", "bram: +story/dismiss Ask", "bram: +story/invite Asker"]
    one, other = twin_views(cast, secret, [*lines, "bram: +oath Asker"], ["bram", "watcher"])
    assert one == other


def test_nobody_in_a_story_can_tell_that_one_player_blocks_another(cast):
    lines = [
        *("ilse: +story/start", "bram: +conflict/object Ilse = No.", "bram: +story/chat Well?"),
        *("bram: +story/nudge", "bram: +purse/ask Ilse = Any?", "cato: +story/nudge"),
    ]
    one, other = twin_views(cast, ["ilse: +parley/block Bram"], lines, ["bram", "cato", "watcher"])
    assert one == other


def test_the_twins_do_differ_for_those_who_may_know(cast):
    one, other = twin_views(cast, ["asker: +story/join 1"], [], ["ilse"])
    assert one != other

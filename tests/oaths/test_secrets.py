"""Two stories that differ only in a secret look the same to everyone who may not know it."""

import pytest
from django.db import IntegrityError
from django.test import Client

from oaths import reads
from oaths.models import Entry, Seat, Side
from oaths.rules import contest
from parley.commands.output.spelling import commands

from . import twins
from .stories import Story, refused

READS = [
    *("+story 1", "+story/list", "+story/log/1", "+story/board/1", "+story/catchup 1", "+todo"),
    *("+oath/1", "+oath/1 Ilse", "+conflict/1", "+conflict/1 1", "+purse/1", "+story/chat/1"),
]
#: Verbs that would change the story if an outside player typed them.
MOVES = {"assert", "object", "post", "chat", "appeal", "nudge", "leave", "new", "ask", "answer"}


def probes():
    for command in ("+story", "+oath", "+conflict", "+bid", "+purse"):
        for name in commands()[command].by_name().keys() - MOVES - {"help"}:
            yield f"{commands()[command].spelled(name)}/1 Ilse = 1 Fleet"


def everything(story):
    seen = [story.dara.heard(), story.watcher.heard(), story.document, reads.version(1)]
    seen += [reads.status(1, None), reads.listing(), story.view(story.dara)]
    seen += [Client().get(route).json() for route in ("/stories/1.json", "/stories.json")]
    for outsider in (story.dara, story.watcher):
        seen += [outsider.do(line) for line in READS]
    seen += [story.dara.do(line) for line in sorted(probes())]
    return [*seen, story.staff.do("+storyadmin")]


def secrets(_):
    return [
        list(Seat.objects.order_by("pk").values_list("purse")),
        list(Side.objects.order_by("pk").values_list("bid", "spoils")),
        Entry.objects.filter(number=None).count(),
    ]


@pytest.mark.parametrize("secret", twins.CASES)
def test_outsiders_cannot_tell_the_twins_apart(cast, monkeypatch, secret):
    one, other = twins.observe(
        cast, monkeypatch, secret, lambda story: (everything(story), secrets(story))
    )
    assert [public for public, _ in one] == [public for public, _ in other]
    assert one[-1][1] != other[-1][1]


@pytest.mark.parametrize(
    "secret", ["a purse", "holding no card of one's own", "a sealed bid", "a changed bid"]
)
def test_nor_can_the_opponent(cast, monkeypatch, secret):
    def look(story):
        return [story.bram.heard(), story.view(story.bram), *map(story.bram.do, READS)]

    one, other = twins.observe(cast, monkeypatch, secret, look)
    assert one == other


@pytest.mark.parametrize("error", [ValueError, IntegrityError])
def test_an_exception_inside_a_bid_leaves_no_bid_in_the_log(cast, monkeypatch, logged, error):
    story = Story(cast)
    story.open()

    def fail(offered, *_, **__):
        raise error(f"could not store {offered}")

    monkeypatch.setattr(contest, "check_held", fail)
    story.ilse.do("+bid 3 Fleet = My hidden squadron.")
    assert error.__name__ in logged()
    assert "Fleet" not in logged()
    assert "squadron" not in logged()
    assert story.view(story.ilse).me.bid is None
    monkeypatch.undo()
    assert "You hold 4 Fleet" in refused(story.ilse, "+bid 5 Fleet")

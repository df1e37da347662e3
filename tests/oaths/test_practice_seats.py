"""A practice story: played through the same services, unseen, and deleted in one go."""

import random

import pytest

from oaths import reads
from oaths.models import Story
from oaths.services import audit, door, gathering, swearing
from parley.core import people
from parley.core.errors import Refusal
from tests.support.state import snapshot

from . import random_play
from .stories import refused


def test_computer_seats_play_unseen_and_leave_nothing_behind(cast):
    learner, outsider, chance = cast("Ilse"), cast("Zed"), random.Random(3)
    before = snapshot()
    human = people.actor_of(learner.character)
    number = gathering.create(actor=human, title="Practice", rules="first", practice=True)
    actors = [human]
    actors += [door.seat_computer(actor=human, number=number, name=n) for n in ("Ash", "Elm")]
    for actor in actors:
        swearing.swear(actor=actor, number=number, aspect=f"{actor.name}land", text="It endures.")
    gathering.start(actor=human, number=number)
    while reads.status(number, human).finished < 3 and reads.status(number, human).phase != "ended":
        if calls := random_play.offered(chance.choice(actors), number, chance):
            calls[0][1]()
    assert reads.document(number, human).finished
    assert "Ash" in learner.do("+story")
    assert audit.check() == []

    for line in ("+story 1", "+story/join 1", "+story/watch 1", "+oath/1", "+story/board/1"):
        assert "no story 1" in refused(outsider, line)
    assert (reads.listing().total, reads.version(number)) == (0, None)
    with pytest.raises(Refusal):
        reads.document(number)

    Story.objects.filter(pk=number).delete()
    assert snapshot() == before


def test_the_computer_takes_no_seat_in_a_real_story(cast):
    host = people.actor_of(cast("Ilse").character)
    number = gathering.create(actor=host, title="The Regency")
    with pytest.raises(Refusal, match="only in practice"):
        door.seat_computer(actor=host, number=number, name="Ash")

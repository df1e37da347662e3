"""Seeded random play keeps every invariant, for each size of table and both rule sets."""

import random

import pytest

from oaths import reads
from oaths.models import Oath, Seat, Side
from oaths.rules import dealing as story_chance
from oaths.services import audit, conflicts, gathering
from parley.core import people
from tests.support.random_play import wander
from tests.support.seeds import seeds

from . import random_play

NAMES = "Ada Bram Cato Dara Eli Finn Gwen Hal Ilse Joss Kit Lena"
MOVES = 70


def seat_players(cast, count):
    return [people.actor_of(cast(name, online=False).character) for name in NAMES.split()[:count]]


def assert_nine_of_each(number):
    purses = list(Seat.objects.filter(game=number).values_list("purse", flat=True))
    for oath in Oath.objects.filter(game=number):
        assert oath.destroyed + sum(purse.get(str(oath.aspect.id), 0) for purse in purses) == 9


def can_go_on(number, actors):
    """Someone owes a move that they can make, or a conflict with a real bid can open."""
    views = {actor.name: reads.status(number, actor) for actor in actors}
    public = reads.status(number, None)
    if public.phase == "ended":
        return True
    if public.conflicts:
        return bool(public.awaited) and all(views[wait.name].steps for wait in public.awaited)
    armed = {name for name, view in views.items() if view.me and any(h.own for h in view.me.purse)}
    faceable = {name for view in views.values() if view.me for name in view.me.may_face}
    present = {player.name for player in public.players if not (player.away or player.left)}
    return bool(armed & faceable) or not (armed & present) or len(present) < 2


def play_out(number, actors, chance):
    host = next(a for a in actors if (me := reads.status(number, a).me) and me.host)
    if not reads.status(number, None).closing:
        gathering.end(actor=host, number=number)
    for _ in range(200):
        awaited = {wait.name for wait in reads.status(number, None).awaited}
        if not awaited:
            return
        actor = next(actor for actor in actors if actor.name in awaited)
        random_play.offered(actor, number, chance)[0][1]()


@pytest.mark.parametrize("size", seeds([3, 4, 7, 12], [5, 6, 8, 9, 10, 11]))
def test_random_play_keeps_the_invariants(cast, clock, monkeypatch, size):
    chance = random.Random(size)
    monkeypatch.setattr(story_chance, "source", chance)
    actors = seat_players(cast, size)
    number = random_play.gather(actors, ("first", "second")[size % 2], chance)
    moves = wander(chance, clock, lambda: random_play.move(actors, number, chance), MOVES)
    for move, _ in enumerate(moves):
        assert_nine_of_each(number)
        assert move % 5 or can_go_on(number, actors)
    if reads.status(number, None).phase != "ended":
        play_out(number, actors, chance)
    story = reads.document(number)
    assert story.phase == "ended"
    assert story.finished > 0
    assert all(conflict.closed for conflict in story.conflicts)
    assert audit.check() == []


@pytest.fixture
def dealt(cast):
    actors = seat_players(cast, 3)
    number = random_play.gather(actors, "second", random.Random(1))
    assert audit.check() == []
    return number, actors


def test_the_audit_names_a_purse_with_a_card_too_many(dealt):
    seat = Seat.objects.get(name="Bram")
    oath = Oath.objects.get(aspect="Bram Fleet")
    seat.purse[str(oath.aspect.id)] += 1
    seat.save()
    assert audit.check() == [
        f"Story {dealt[0]}: seat {seat.pk} (Bram) has a purse that differs from the record.",
        f"Story {dealt[0]}: oath {oath.pk} (Bram Fleet) has 10 cards held or destroyed, not 9.",
    ]


def test_the_audit_names_both_purses_when_a_card_moves_off_the_record(dealt):
    card = str(Oath.objects.get(aspect="Ada Fleet").aspect.id)
    for name, change in (("Ada", -1), ("Cato", 1)):
        seat = Seat.objects.get(name=name)
        seat.purse[card] = seat.purse.get(card, 0) + change
        seat.save()
    assert ["(Ada)" in audit.check()[0], "(Cato)" in audit.check()[1]] == [True, True]


def test_the_audit_names_a_malformed_purse(dealt):
    Seat.objects.filter(name="Ada").update(purse=["Ada Fleet"])
    assert "(Ada) has a purse that is not a set of counts" in audit.check()[0]


def test_the_audit_names_a_bid_of_cards_not_held(dealt):
    number, (ada, bram, _) = dealt
    conflicts.object_to(actor=bram, number=number, who=ada.id, text="No.")
    conflicts.bid(actor=ada, number=number, offer="1 Ada Fleet")
    side = Side.objects.get(initiator=True)
    side.bid = {"Ada Fleet": 9}
    side.save()
    assert audit.check() == [
        f"Story {number}: side {side.pk} of conflict 1 bids cards that it doesn't hold."
    ]

"""
Moves made at the same moment from real threads, each with a connection of its own.

Every query is held back for a random moment, so that the transactions overlap in many orders.
"""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from oaths import models as oaths
from parley.commands.dispatch import reply
from parley.core import people
from parley.core.errors import Refusal
from tests.support.tables import Tables
from wars import focus
from wars.models import Entry, Offer, Sheet, Side, Stake, Token, Turn, War
from wars.services import staff

from .audit import audit
from .positions import NAMED

pytestmark = pytest.mark.slow

ROUNDS = 6


@pytest.fixture(
    autouse=True, params=["own", pytest.param("stock", marks=pytest.mark.only_on("sqlite"))]
)
def _options(request, monkeypatch):
    monkeypatch.setattr(reply, "RETRY_SECONDS", 60)  # A slow machine must not decide a race.
    if request.param == "stock":
        request.getfixturevalue("stock_sqlite")


def _dawdle(execute, *query):
    time.sleep(random.uniform(0, 0.003))
    return execute(*query)


def races(*moves):
    """Run the moves together, again and again from the same position, yielding after each."""
    tables, start = Tables(), threading.Barrier(len(moves))
    position = tables.read()

    def run(move):
        try:
            with connection.execute_wrapper(_dawdle):
                start.wait(60)
                move()
        finally:
            connection.close()

    for _ in range(ROUNDS):
        tables.restore(position)
        with ThreadPoolExecutor(len(moves)) as pool:
            list(pool.map(run, moves))
        assert "All agree" in audit()
        yield


def typing(player, line):
    def move():
        player.character.ndb.parley_last_act = None
        player.character.execute_cmd(line, session=player.session)

    return move


def as_staff(company, service, **arguments):
    """As the admin calls a service: on a thread of its own, with no character."""
    actor = people.staff_actor(company["Warden"].account)

    def work():
        service(actor=actor, reason="Because.", **arguments)

    return lambda: reply.Reply(None).attempt(work, writes=True)


def kinds(number):
    return list(Entry.objects.filter(game_id=number).order_by("pk").values_list("kind", flat=True))


def test_the_last_point_of_focus_is_spent_in_one_of_two_wars(company):
    wars = [company.reach("one captain ready")["n"] for _ in range(2)]
    tomas = company["Tomas"]
    focus.spend(tomas.character, 9, reason="Wine")
    for _ in races(*(typing(tomas, f"+war/act/{n} yourfacts = I hold.") for n in wars)):
        assert Stake.objects.filter(member__name="Tomas").count() == 1
        assert focus.balance(tomas.character) == 0
        assert tomas.heard().count("That takes 1 Focus, and you have 0") == 1
        assert Offer.objects.filter(kind="ready").count() == 1


def test_a_token_is_offered_in_one_of_two_wars(company):
    games = [company.play(NAMED["token on offer"].before[:-1]) for _ in range(2)]
    oren, token = company["Oren"], games[0]["token"]
    for _ in races(*(typing(oren, f"+war/spend/{game['n']} {token}") for game in games)):
        assert Offer.objects.filter(token=token).count() == 1
        assert Entry.objects.filter(kind="offered").count() == 1
        assert oren.heard().count(f"Token {token} is on offer in War") == 1


def test_a_token_is_offered_or_given_away_but_not_both(company):
    token = company.play(NAMED["token on offer"].before[:-1])["token"]
    oren = company["Oren"]
    for _ in races(
        typing(oren, f"+war/spend {token}"), typing(oren, f"+token/give {token} = Ilse")
    ):
        assert Offer.objects.exists() == (Token.objects.get().holder.name == "Oren")


def test_both_readies_beside_an_act(company):
    number = company.play(NAMED["one captain ready"].before[:-1])["n"]
    earlier = len(kinds(number))
    readies = [typing(company[name], "+war/ready") for name in ("Mira", "Tomas")]
    for _ in races(*readies, typing(company["Oren"], "+war/act yourscore = One more.")):
        happened = tuple(kinds(number)[earlier:])
        phase, waiting, counters = {
            ("acted", "signed", "signed", "settled"): ("facts", 0, (3, 2, 1, 2)),
            ("signed", "acted", "voided", "signed"): ("spending", 1, (3, 2, 1, 2)),
            ("signed", "signed", "settled"): ("facts", 0, (2, 3, 1, 2)),
        }[happened]
        assert (War.objects.get().phase, Offer.objects.count()) == (phase, waiting)
        assert Turn.objects.get().counters == counters


def test_a_forfeit_beside_the_late_captains_move(company):
    company.add("Warden").reach("out of time")
    attack = typing(company["Mira"], "+war/lowrisk using force = At last.")
    for _ in races(attack, typing(company["Tomas"], "+war/end/forfeit")):
        war = War.objects.get()
        assert (war.phase, war.ending) in {("declared", ""), ("ended", "forfeit")}
        assert (war.phase == "declared") == ("At last." in company["Tomas"].heard())


def test_staff_void_a_war_beside_an_act(company):
    number = company.reach("one captain ready")["n"]
    act = typing(company["Tomas"], "+war/act yourfacts = I hold.")
    for _ in races(act, as_staff(company, staff.void, number=number)):
        assert War.objects.get().ending == "void"
        assert kinds(number)[-1] == "ended"
        assert focus.balance(company["Tomas"].character) == 10


def test_staff_adjust_a_score_beside_the_settling_of_a_turn(company):
    number = company.reach("one captain ready")["n"]
    adjust = as_staff(company, staff.adjust_score, number=number, side=1, points=5)
    for _ in races(typing(company["Tomas"], "+war/ready"), adjust):
        assert list(Side.objects.order_by("index").values_list("score", flat=True)) == [4, 7]


def test_staff_halt_a_story_beside_a_bid(company):
    number = company.reach("sealed bid")["n"]
    halt = typing(company["Warden"], f"+storyadmin/halt {number} = Enough.")
    for _ in races(typing(company["Bram"], "+bid none"), halt):
        assert oaths.Story.objects.get().phase == "ended"
        assert oaths.Conflict.objects.get().phase == "voided"
        assert not oaths.Seat.objects.exclude(held_by=None).exists()


def test_two_bids_at_once_are_both_revealed(company):
    company.play(NAMED["sealed bid"].before[:-1])
    bids = {"Ilse": "+bid 2 Fleet = Ships.", "Bram": "+bid 1 Faith = Priests."}
    for _ in races(*(typing(company[name], line) for name, line in bids.items())):
        assert oaths.Conflict.objects.get().phase == "conclude"
        assert oaths.Side.objects.filter(revealed=True).count() == 2


def test_two_objections_to_one_player_open_one_conflict(company):
    company.reach("dealt")
    for _ in races(*(typing(company[n], "+conflict/object Ilse = No.") for n in ("Bram", "Cato"))):
        assert oaths.Conflict.objects.count() == 1
        assert oaths.Seat.objects.exclude(held_by=None).count() == 2


def test_two_first_moves_make_one_sheet(company):
    mira = company["Mira"]
    for _ in races(*(typing(mira, f"+token/write Plan {n}") for n in range(2))):
        assert (Sheet.objects.get().focus, Token.objects.count()) == (10, 2)


def test_a_hosts_own_spending_races_a_players(company):
    company.reach("one captain ready")
    tomas = company["Tomas"]
    focus.spend(tomas.character, 9, reason="Wine")

    def spell():
        reply.Reply(None).attempt(
            lambda: focus.spend(tomas.character, 1, reason="Spell"), writes=True
        )

    for _ in races(spell, typing(tomas, "+war/act yourfacts = I hold.")):
        ledger = Sheet.objects.get(name="Tomas").ledger
        assert ledger.filter(amount=-1).count() == 1
        with pytest.raises(Refusal):
            focus.spend(tomas.character, 1, reason="More wine")

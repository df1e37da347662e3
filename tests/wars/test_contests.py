"""A contest in a room, played by its commands."""

from math import comb
from random import Random
from unittest import mock

import evennia
import pytest
from evennia.contrib.rpg.rpsystem import ContribRPCharacter

from parley.commands.server import timer
from tests.support.post import tick
from tests.webclient import panels
from wars import dice, focus
from wars.models import Contest, LedgerLine, Sheet
from wars.rules import contest as rules
from wars.services import audit

from .scene import Dice, flat, refused, steps

STAKES = "I slap him. Success: It lands. Failure: He catches my wrist."


class Room:
    """Mira challenges Tomas, and Oren looks on."""

    def __init__(self, cast):
        self.all = self.mira, self.tomas, self.oren = cast("Mira"), cast("Tomas"), cast("Oren")
        self.dice = Dice()

    def offer(self, whom="Tomas", using="force"):
        return flat(self.mira.do(f"+contest {whom} using {using} = {STAKES}"))

    def accept(self, counters, using=""):
        """With so many counters for Mira."""
        self.dice.load([[20] * counters + [1] * (5 - counters)])
        return flat(self.tomas.do(f"+contest/accept {using}"))

    def roll(self, counters):
        self.offer()
        self.accept(counters)
        self.hush()

    def hush(self):
        for player in self.all:
            player.heard()

    def focus(self):
        return [focus.balance(each.character) for each in (self.mira, self.tomas)]

    def mask(self):
        for player, look in zip(self.all, ("a hooded woman", "a tall man", "a guard"), strict=True):
            player.character.swap_typeclass(
                ContribRPCharacter, run_start_hooks="at_object_creation"
            )
            player.character.sdesc.add(look)


@pytest.fixture
def room(cast, monkeypatch):
    room = Room(cast)
    monkeypatch.setattr(dice, "source", room.dice)
    yield room
    assert audit.check() == []


def walk_out(player):
    player.character.location = evennia.create_object("evennia.DefaultRoom", key="The terrace")


def test_four_commands_settle_it_and_the_room_follows(room):
    assert room.offer().endswith("You wait for Tomas, for ten minutes at most.")
    accept, decline = steps(room.tomas.heard())
    assert (accept, decline) == ("+contest/accept #10", "+contest/decline")
    room.dice.load([(11, 10, 11, 10, 11)])
    assert steps(room.tomas.do(accept)) == ["+contest/push = ...", "+contest/done #10"]
    assert steps(room.mira.heard()) == ["+contest/done #10", "+contest/push = ..."]
    room.mira.do("+contest/done")
    room.tomas.do("+contest/done #10")
    assert room.oren.heard().splitlines() == [
        "[Contest] Mira challenges Tomas, using Force:",
        f"    {STAKES}",
        "[Contest] Tomas accepts, using Force. The counters fall: Mira 3, Tomas 2.",
        "[Contest] Mira beats Tomas, 3 to 2. The attempt succeeds.",
        "    It lands.",
    ]
    assert room.focus() == [10, 10]


def test_a_push_takes_a_counter_for_one_focus_and_voids_a_done(room):
    room.roll(3)
    room.mira.do("+contest/done")
    assert "done already" in refused(room.mira, "+contest/done")
    room.tomas.do("+contest/push = He steps inside her reach.")
    assert "beats" not in room.tomas.do("+contest/done")
    assert "changed since #10" in refused(room.mira, "+contest/done #10")
    ending = flat(room.mira.do("+contest/done"))
    assert ending.endswith("Tomas beats Mira, 3 to 2. The attempt fails. He catches my wrist.")
    assert "Mira 2, Tomas 3. He steps inside her reach." in flat(room.oren.heard())
    assert room.focus() == [10, 9]


def test_each_may_push_twice_and_then_nobody_can_change_it(room):
    room.roll(3)
    for player in (room.tomas, room.tomas, room.mira):
        assert "beats" not in player.do("+contest/push I lean in.")
    assert "pushed twice" in room.tomas.do("+contest/push Again.")
    assert "Mira beats Tomas, 3 to 2" in flat(room.mira.do("+contest/push I lean in."))
    assert room.focus() == [8, 8]


@pytest.mark.parametrize(
    ("counters", "his_focus", "settled"),
    [(5, 10, True), (0, 10, True), (4, 2, False), (4, 1, True), (3, 1, False), (3, 0, True)],
)
def test_it_settles_at_once_if_the_loser_cannot_catch_up(room, counters, his_focus, settled):
    if his_focus < 10:
        focus.spend(room.tomas.character, 10 - his_focus, reason="A ward")
    room.offer()
    assert ("beats" in room.accept(counters)) == settled


def test_a_leader_with_no_focus_is_refused_a_push(room):
    focus.spend(room.mira.character, 10, reason="A ward")
    room.roll(3)
    assert steps(room.mira.do("+contest")) == ["+contest/done #10"]
    assert "you have none" in room.mira.do("+contest/push = I try.")


@pytest.mark.parametrize(
    ("lead", "percent"), [(0, 50.0), (1, 59.3), (2, 68.3), (4, 83.7), (6, 94.2), (9, 94.2)]
)
def test_the_odds(lead, percent):
    def chance_to_win(lead):
        faces = [mock.Mock(randint=mock.Mock(return_value=face)) for face in range(1, 21)]
        p = sum(rules.roll(lead, 0, face) == 5 for face in faces) / 20
        return 100 * sum(comb(5, n) * p**n * (1 - p) ** (5 - n) for n in (3, 4, 5))

    assert round(chance_to_win(lead), 1) == round(100 - chance_to_win(-lead), 1) == percent


def test_each_counter_has_a_die_of_its_own():
    source = Random(1)
    wins = sum(rules.roll(2, 0, source) >= rules.TO_WIN for _ in range(20_000))
    assert wins / 200 == pytest.approx(68.3, abs=1)


@pytest.mark.parametrize(
    ("hers", "his", "lead"),
    [
        ("force", "", 2),
        ("force and Fan with Poise", "", 4),
        ("force", "using wits", 0),
        ("wits", "#10 wits", -4),
    ],
)
def test_the_lead_is_one_close_edge_less_the_other(room, hers, his, lead):
    for line in ("set force=9 wits=1", "item Fan = Ivory.", "gift Poise = She has it."):
        room.mira.do(f"+sheet/{line}")
    room.tomas.do("+sheet/set wits=9 grace=1")
    room.offer(using=hers)
    room.dice.load([[11 - lead] * 3 + [10 - lead] * 2])
    assert "Mira 3, Tomas 2" in flat(room.tomas.do(f"+contest/accept {his}"))
    assert "9" not in room.oren.heard()


def test_a_hosts_sheets_are_used(room, settings):
    settings.PARLEY_SHEET = "wars.attributes.sheet"
    settings.PARLEY_SHEET_STATS = {"Brawn": "brawn", "Charm": "charm"}
    settings.PARLEY_SHEET_SCALE = (1, 2, 5)
    room.mira.character.db.brawn, room.tomas.character.db.charm = 5, 2
    assert "Choose Brawn" in room.offer()
    room.offer(using="brawn")
    assert "Choose Charm" in refused(room.tomas, "+contest/accept")
    room.dice.load([(9, 9, 9, 8, 8)])
    assert "using Charm. The counters fall: Mira 3" in flat(room.tomas.do("+contest/accept charm"))


def test_a_decline_or_a_withdrawal_costs_nothing_and_frees_both(room):
    room.offer()
    room.tomas.do("+contest/decline = Not at a wedding.")
    assert flat(room.oren.heard()).endswith("declines the contest with Mira. Not at a wedding.")
    room.offer()
    assert "Mira withdraws the challenge" in room.mira.do("+contest/decline")
    room.offer()
    assert "changed since #20" in refused(room.tomas, "+contest/accept #20")
    assert room.focus() == [10, 10]


def test_an_offer_lapses_and_is_then_forgotten(room, clock):
    room.offer()
    clock.advance(minutes=9)
    tick()
    assert "+contest/accept" in room.tomas.do("+todo")
    clock.advance(minutes=1, seconds=1)
    assert "is over" in refused(room.tomas, "+contest/accept")
    tick()
    assert room.oren.heard().endswith("Mira's challenge to Tomas lapses.")
    clock.advance(minutes=11)
    tick()
    assert not Contest.objects.exists()


def test_a_new_offer_does_not_wait_for_the_timer(room, clock):
    room.roll(2)
    clock.advance(minutes=11)
    assert "Tomas beats Mira" in room.offer("Oren")


@pytest.mark.parametrize("leave", [walk_out, lambda p: p.logout(), lambda p: p.delete()])
def test_walking_away_gains_nothing(room, clock, leave):
    room.roll(3)
    leave(room.tomas)
    clock.advance(minutes=9)
    tick()
    room.mira.do("+contest/done")
    clock.advance(minutes=9)
    tick()
    assert "beats" not in room.oren.heard()
    clock.advance(minutes=2)
    tick()
    assert flat(room.oren.heard()).endswith(
        "Mira beats Tomas, 3 to 2. The attempt succeeds. It lands."
    )


def test_a_login_shows_the_contest_or_how_it_ended(room, clock):
    room.roll(3)
    room.tomas.logout()
    assert steps(room.tomas.login()) == ["+contest/push = ..."]
    room.tomas.logout()
    for _ in range(2):
        clock.advance(minutes=11)
        tick()
    assert "While you were away: Mira beats Tomas" in flat(room.tomas.login())


def test_time_for_which_the_server_was_down_does_not_count(room, clock):
    room.roll(3)
    tick()
    clock.advance(hours=5)
    with mock.patch.object(timer, "LoopingCall"):
        timer.start()
    tick()
    assert "takes a counter" in room.tomas.do("+contest/push = He recovers.")


def test_moves_out_of_turn_are_refused(room, cast):
    for verb in ("accept", "decline", "done"):
        assert "not in a contest" in refused(room.tomas, f"+contest/{verb}")
    room.offer()
    assert "your own" in refused(room.mira, "+contest/accept")
    assert "not been accepted" in refused(room.tomas, "+contest/done")
    assert "in a contest already" in refused(room.tomas, "+contest Oren using wits")
    assert "Tomas is in another" in refused(room.oren, "+contest Tomas using wits")
    room.accept(3)
    assert "rolled already" in refused(room.tomas, "+contest/decline")
    assert "takes no words" in refused(room.tomas, "+contest/done I bow.")
    assert "Mira 3, Tomas 2" in flat(cast("Sela").do("+contest"))


def test_both_must_be_in_the_room(room, cast):
    walk_out(room.oren)
    cast("Sela", online=False)
    cast("Mask", alt_of=room.mira)
    for name in ("Oren", "Sela", "Nobody"):
        assert f"nobody here called '{name}'" in refused(room.mira, f"+contest {name} using wits")
    for name in ("me", "Mira", "Mask"):
        assert "of your own" in refused(room.mira, f"+contest {name} using wits")
    room.offer()
    room.mira.logout()
    assert "both be in the room" in refused(room.tomas, "+contest/accept")
    assert room.oren.heard() == ""


@pytest.mark.parametrize(
    "typed", ["tom using FORCE=", "*Tomas Using for =", "\u201cTomas\u201d  using\u00a0force ="]
)
def test_an_offer_as_people_type_it(room, typed):
    room.mira.do(f"+contest {typed} I slap him.%rIf I succeed, it lands. Otherwise, he ducks.")
    assert room.accept(0).endswith("The attempt fails. ... he ducks.")


def test_the_editor_asks_for_the_stakes(room):
    room.mira.do("+contest Tomas using force")
    assert (room.oren.heard(), Contest.objects.count()) == ("", 0)
    for line in ("I slap him.", "Success: It lands.", "Failure: I miss.", ":wq"):
        room.mira.do(line)
    assert room.accept(5).endswith("It lands.")


def test_the_play_lock_guards_both_ends(room, settings):
    room.offer()
    settings.PARLEY_PLAY_LOCK = "anytag(approved)"
    assert "only read, watch and practise" in refused(room.tomas, "+contest/accept")
    room.tomas.do("+contest/decline")
    assert "only read, watch and practise" in room.offer()
    room.mira.character.tags.add("approved")
    assert "can't take part" in room.offer()


def test_a_block_declines_an_offer_and_stops_the_next(room, cast):
    room.offer()
    room.tomas.do("+parley/block Mira")
    assert "Tomas declines" in room.mira.heard()
    alt = cast("Mask", alt_of=room.mira)
    for player in (room.mira, alt):
        assert "not available for that" in refused(player, "+contest Tomas using wits")


def test_a_block_keeps_words_out_and_the_contest_goes_on(room):
    room.oren.do("+parley/block Tomas")
    room.roll(3)
    room.mira.do("+parley/block Tomas")
    room.tomas.do("+contest/push = Something vile.")
    assert "Mira 2, Tomas 3" in (heard := flat(room.mira.heard() + room.mira.do("+contest")))
    assert "vile" not in heard
    assert room.oren.heard() == ""
    assert "no contest here" in room.oren.do("+contest")


def test_a_block_keeps_an_earlier_offer_from_being_accepted(room, clock):
    room.offer()
    clock.advance(minutes=1)
    room.mira.do("+parley/block Tomas")
    assert "not available for that" in refused(room.tomas, "+contest/accept")


def test_a_disguise_holds_to_the_end(room, clock):
    room.mask()
    room.oren.character.recog.add(room.mira.character, "the spy")
    assert "nobody here called 'Tomas'" in room.offer("Tomas")
    panels.subscribe(room.mira)
    told = [room.offer("tall man"), room.accept(3)]
    walk_out(room.tomas)
    room.tomas.character.swap_typeclass("parley.typeclasses.ParleyCharacter")
    room.tomas.do("+contest/push = He sneers.")
    clock.advance(minutes=11)
    tick()
    assert "Tomas" not in told[0] + room.mira.heard() + room.mira.do("+contest") + str(
        room.mira.oob
    )
    assert "Mira" not in told[1] + room.tomas.heard()
    seen = flat(room.oren.heard())
    assert "The spy challenges a tall man" in seen
    assert "A tall man beats the spy" in seen
    assert not {"Mira", "Tomas"} & set(seen.split())


def test_trying_blocks_lifts_no_mask(room):
    room.mask()
    room.offer("tall man")
    before = [player.do("+contest") for player in (room.tomas, room.oren)]
    for player in (room.tomas, room.oren):
        assert "Mira" in player.do("+parley/block Mira")
    assert [player.do("+contest") for player in (room.tomas, room.oren)] == before
    room.accept(2)
    room.mira.do("+contest/push :swings again.")
    assert "a hooded woman swings again." in room.tomas.heard().lower()


def test_an_ended_contest_is_only_for_those_who_saw_it(room, cast):
    room.roll(5)
    assert room.oren.do("+contest").endswith("It lands.")
    assert "no contest here" in cast("Sela").do("+contest")


def test_lookalikes_are_told_apart_by_their_place(room):
    room.mask()
    room.oren.character.sdesc.add("a tall man")
    assert "could be a tall man (1) or a tall man (2)" in room.offer("tall")
    choices = panels.read(room.mira, "choices", game="wars", move="contest")["choices"]
    room.offer(choices["rival"][1]["value"])
    assert "+contest/accept" in room.oren.heard()


def test_someone_unseen_cannot_be_challenged(room):
    room.tomas.character.locks.add("view:false()")
    for name in ("Tomas", "Someone"):
        assert "nobody here" in room.offer(name)


def test_the_panel_has_it_for_the_two_alone(room):
    panels.subscribe(*room.all)
    room.offer()
    card = panels.latest(room.tomas)["contest"]
    assert [step["command"] for step in card["steps"]] == [
        "+contest/accept #10",
        "+contest/decline",
    ]
    assert (card["items"][0]["text"], card["stands_by"]) == (STAKES, False)
    assert panels.latest(room.oren)["contest"] is None
    room.accept(3)
    room.tomas.do("+contest/push = He ducks.")
    assert panels.latest(room.tomas)["focus"]["balance"] == 9
    room.tomas.do("+contest/push = He ducks again.")
    room.mira.do("+contest/done")
    room.tomas.do("+contest/done")
    card = panels.latest(room.mira)["contest"]
    assert (card["over"], card["steps"]) == (True, [])
    assert [item["text"] for item in card["items"]] == ["He catches my wrist."]


def test_the_audit_finds_a_push_that_was_not_paid_for(room):
    room.roll(3)
    room.tomas.do("+contest/push = He ducks.")
    line = LedgerLine.objects.get(amount=-1)
    LedgerLine.objects.filter(pk=line.pk).delete()
    Sheet.objects.filter(pk=line.sheet_id).update(focus=10)
    assert audit.check() == [
        f"Contest 1: sheet {line.sheet_id} made 1 push, but its ledger paid 0 Focus."
    ]
    Contest.objects.all().delete()

"""Wars go on, or end, when people are away."""

import pytest

from parley.commands.server import timer
from wars.models import Entry, Offer

from .scene import PHASES, flat, refused, steps

BEGUN = PHASES[2:]


def await_one(war, phase):
    """Play until the war waits on one captain alone. Returns them, their mate and their rival."""
    war.to(phase)
    if phase == "opening":
        war.settled_in()
        return war.mira, war.oren, war.tomas
    if phase == "drafting":
        war.mira.do("+war/conflict = Tolls.")
        war.mira.do("+war/conditions = Nobody dies.")
    if phase in ("drafting", "spending", "facts"):
        war.mira.do(
            {"drafting": "+war/agree", "spending": "+war/ready"}.get(phase, "+war/continue")
        )
    return war.tomas, war.sela, war.mira


def vanish(player, how):
    player.logout() if how == "offline" else player.delete()


@pytest.mark.parametrize("how", ["offline", "deleted"])
@pytest.mark.parametrize("phase", BEGUN)
def test_a_teammate_claims_the_seat_and_play_goes_on(war, clock, phase, how):
    absent, mate, rival = await_one(war, phase)
    dice = war.turn.dice
    vanish(absent, how)
    if how == "offline":
        clock.advance(hours=71)
        assert "once the war has waited 3 days" in refused(mate, "+war/claim")
        clock.advance(hours=1)
    assert steps(mate.do("+war"))[0] == "+war/claim"
    mate.do("+war/claim")
    assert (war.phase, mate.name in war.captains) == (phase, True)
    assert war.turn.dice == dice
    assert not Offer.objects.exclude(matter="declaration").exists()
    for player in (mate, rival):
        if war.phase == phase:
            step = next(s for s in steps(player.do("+war")) if "#" in s or "risk" in s)
            player.do(step.replace("...", "Onward."))
    assert war.phase != phase
    assert absent.name in rival.do("+war/log")


@pytest.mark.parametrize("how", ["offline", "deleted"])
@pytest.mark.parametrize("phase", PHASES)
def test_the_other_captain_ends_it_alone_at_the_settled_score(war, clock, phase, how):
    war.dice.load([(20, 1), (20, 1), (4, 3), (18, 6)])
    absent, _, rival = await_one(war, phase)
    deleted = 72 if phase in BEGUN else 0  # Only then has the absent captain a teammate.
    signed = Entry.objects.filter(kind="signed").count()
    vanish(absent, how)
    if hours := deleted if how == "deleted" else 144:
        clock.advance(hours=hours - 1)
        assert "+war/end" not in steps(rival.do("+war"))
        clock.advance(hours=1)
    assert "+war/end" in steps(rival.do("+war"))[1:]
    rival.do("+war/end")
    assert (war.phase, war.row.ending) == ("ended", "alone")
    assert war.scores == ([4, 0] if phase == "facts" else [0, 0])
    assert Entry.objects.filter(kind="signed").count() == signed


@pytest.mark.parametrize("phase", PHASES[:2])
def test_a_war_that_has_not_begun_can_be_abandoned(war, phase):
    war.to(phase).tomas.logout()
    war.mira.do("+war/abandon")
    assert war.row.ending == "abandoned"


def test_signing_and_taking_it_back_buys_no_time(war, clock):
    war.to("spending")
    clock.advance(hours=70)
    war.tomas.do("+war/ready")
    war.tomas.do("+war/cancel")
    clock.advance(hours=2)
    assert "Sela claims" in war.sela.do("+war/claim")


def test_time_spent_ready_is_not_held_against_a_captain(war, clock):
    war.to("spending").tomas.do("+war/ready")
    clock.advance(hours=100)
    war.tomas.do("+war/act yourfacts = One more thing.")
    assert "waited 3 days" in refused(war.sela, "+war/claim")


def test_an_ignored_offer_to_end_starts_no_clock(war, clock):
    war.to("opening").mira.do("+war/end")
    clock.advance(days=30)
    assert "stands already" in refused(war.mira, "+war/end")


def test_a_pause_takes_both_captains_and_stops_the_clock(war, clock):
    war.settled_in().mira.do("+war/pause")
    assert war.row.paused_at is None
    clock.advance(hours=12)
    war.tomas.do("+war/pause")
    clock.advance(days=30)
    timer.tick()
    assert not Entry.objects.filter(kind="reminded").exists()
    assert "clocks are stopped" in refused(war.oren, "+war/claim")
    war.tomas.do("+war/resume")
    assert "has waited 12 hours" in refused(war.oren, "+war/claim")
    clock.advance(hours=60)
    assert "Oren claims" in war.oren.do("+war/claim")


def test_conceding_needs_confirming_and_an_unsettled_turn_scores_nothing(war):
    war.dice.load([(20, 1)] * 4)
    assert war.to("spending").scores == [4, 0]
    assert "+war/concede/confirm" in refused(war.mira, "+war/concede")
    assert "Tomas's side wins: Mira 0, Tomas 0" in flat(war.mira.do("+war/concede/confirm"))


def test_a_reminder_and_a_lapse_each_fire_once(war, clock):
    war.tomas.heard()
    clock.advance(hours=23)
    timer.tick()
    assert war.tomas.heard() == ""
    clock.advance(hours=1)
    timer.tick()
    timer.tick()
    assert war.tomas.heard().count("A reminder") == 1
    clock.advance(days=6)
    timer.tick()
    timer.tick()
    assert war.mira.heard().count("lapses") == 1
    assert war.row.ending == "lapsed"


def test_a_nudge_reaches_the_awaited_once_a_day(war, clock):
    war.to("opening").mira.heard()
    war.sela.do("+war/nudge")
    assert "Sela nudges Mira" in war.mira.heard()
    assert "Try again in 24 hours" in refused(war.tomas, "+war/nudge")
    assert "not waiting on anyone else" in refused(war.mira, "+war/nudge")
    clock.advance(hours=24)
    assert "Tomas nudges Mira" in war.tomas.do("+war/nudge")


def test_one_screen_tells_someone_back_after_a_week_all_that_they_need(war, clock):
    war.to("opening").tomas.logout()
    war.mira.do("+war/chat Back on Friday?")
    war.mira.do("+war/team Our secret plan.")
    war.to("declared")
    clock.advance(days=7)
    greeting = war.tomas.login()
    digest = greeting[greeting.index(f"War {war.number}: ") :]
    assert len(digest.splitlines()) <= 24
    for part in ("Back on Friday?", "Mira attacks at low risk", "Waiting 7 days"):
        assert part in flat(digest)
    assert steps(digest)[0].startswith("+war/ok Mira #")
    caught_up = war.tomas.do("+war/catchup")
    assert "Success: We cross." in caught_up
    assert "secret plan" not in greeting + caught_up + war.tomas.do("+war/chat")
    assert "Nothing has happened" in war.tomas.do("+war/catchup")
    assert "Friday" not in war.tomas.do("+war/log")


def test_an_ending_in_your_absence_is_told_at_one_login(war):
    war.to("opening").sela.logout()
    war.both("+war/end")
    assert "ends in a draw" in flat(war.sela.login())
    war.sela.logout()
    assert "draw" not in war.sela.login()


def test_todo_lists_the_oldest_first_with_commands_that_work(war, clock):
    war.to("declared")
    clock.advance(hours=5)
    war.oren.do("+war/begin Tomas")
    todo = war.tomas.do("+todo")
    assert todo.index("+war/ok Mira") < todo.index("+war/accept Oren")
    war.tomas.do("+war/accept Oren")
    war.tomas.do(steps(war.tomas.do("+todo"))[0])
    assert war.phase == "spending"
    assert war.sela.do("+todo") == "Nothing waits on you."


def test_a_watcher_hears_moves_but_no_talk(war):
    vey = war.cast("Vey")
    assert "no war" in refused(vey, f"+war/watch {war.number}")
    war.to("opening")
    vey.do(f"+war/watch {war.number}")
    war.mira.do("+war/chat Psst.")
    war.to("declared")
    heard = vey.heard()
    assert ("Mira attacks" in heard, "Psst" in heard) == (True, False)
    vey.do("+war/unwatch")
    war.to("spending")
    assert vey.heard() == ""

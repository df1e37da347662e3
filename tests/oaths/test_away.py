"""At every step the awaited player vanishes, and the others go on without staff."""

import pytest

from oaths.services import audit
from parley.commands.server import timer

from .stories import SWORN, Story, flat, refused

OPEN = "Bram: +conflict/object Ilse = No."
TIED = [OPEN, "Ilse: +bid 1 Fleet = Ships.", "Bram: +bid 1 Blade = Steel."]
WON = [OPEN, "Ilse: +bid 2 Fleet = Ships.", "Bram: +bid none"]
OUTBID = [OPEN, "Ilse: +bid 1 Fleet, 2 Faith = Ships.", "Bram: +bid none"]
ROUTED = [OPEN, "Ilse: +bid 1 Fleet, 6 Faith = Ships.", "Bram: +bid none"]
TELL, KEEP = "Ilse: +conflict/conclude Mine.", "Ilse: +conflict/keep none"
SUBMITTED = [*ROUTED, TELL, "Bram: +oath/submit"]
SUGGEST, DICTATE = "Ilse: +oath/suggest Kneel.", "Ilse: +oath/dictate I serve the sea."
BETRAY = "Bram: +oath/betray I kneel."
FAITH = SWORN["Bram"]["Faith"]

# The rules, the lines that reach the step, who vanishes, the other's lines after the skip,
# then the conflict's last step, its winner and the words of Bram's Oath of Faith.
STEPS = {
    "initiator's bid": ("second", [OPEN, "Bram: +bid 1 Blade"], "Ilse", [], "voided", None, FAITH),
    "resister's bid": ("first", [OPEN, "Ilse: +bid 1 Fleet"], "Bram", [], "voided", None, FAITH),
    "bid after a peek": (
        "second",
        [OPEN, "Ilse: +conflict/peek", "Bram: +conflict/peek"],
        *("Bram", [], "voided", None, FAITH),
    ),
    "describe": (
        "second",
        [OPEN, "Ilse: +bid 2 Fleet", "Bram: +bid 1 Blade"],
        *("Bram", [TELL], "settled", "Ilse", FAITH),
    ),
    "choose": ("second", TIED, "Ilse", [], "settled", "Ilse", FAITH),
    "conclude": ("second", WON, "Ilse", [], "settled", "Ilse", FAITH),
    "third force": ("first", [*TIED, TELL], "Bram", [], "settled", None, FAITH),
    "keep": ("first", [*WON, TELL], "Ilse", [], "settled", "Ilse", FAITH),
    "rewrite": ("second", [*OUTBID, TELL], "Bram", [], "settled", "Ilse", FAITH),
    "suggest": ("first", [*OUTBID, TELL, KEEP], "Ilse", [BETRAY], "settled", "Ilse", FAITH),
    "betray": ("first", [*OUTBID, TELL, KEEP, SUGGEST], "Bram", [], "settled", "Ilse", FAITH),
    "submit or destroy": ("second", [*ROUTED, TELL], "Bram", [], "owed", "Ilse", FAITH),
    "dictate": ("second", [*SUBMITTED, SUGGEST], "Ilse", [BETRAY], "settled", "Ilse", FAITH),
    "complete betrayal": (
        "second",
        [*SUBMITTED, SUGGEST, DICTATE],
        *("Bram", [], "settled", "Ilse", "I serve the sea."),
    ),
}


def play(story, lines):
    for line in lines:
        name, _, typed = line.partition(": ")
        getattr(story, name.lower()).do(typed)


def reach(cast, rules, lines):
    purses = {"Ilse": "4 Fleet, 6 Faith", "Bram": "4 Blade, 2 Coin", "Cato": "4 Coin, 1 Faith"}
    story = Story(cast, rules, size=4, **purses)
    play(story, lines)
    return story


@pytest.mark.parametrize("how", ["offline", "deleted"])
@pytest.mark.parametrize("step", STEPS)
def test_the_others_go_on_without_whoever_is_awaited(cast, clock, step, how):
    rules, lines, name, then, last_step, winner, faith = STEPS[step]
    story = reach(cast, rules, lines)
    absent, other = (story.ilse, story.bram) if name == "Ilse" else (story.bram, story.ilse)
    assert name in story.awaited
    if how == "deleted":
        absent.delete()
    else:
        absent.logout()
        clock.advance(hours=71)
        assert "You can skip them in 59 minutes" in refused(other, "+story/skip")
        clock.advance(hours=1)
    assert f"+story/skip {name}" in other.do("+story")
    assert f"{name} is skipped" in other.do("+story/skip")
    play(story, then)

    conflict = story.document.conflicts[0]
    assert (conflict.phase, conflict.winner, story.oath("Faith").text) == (last_step, winner, faith)
    assert bool(conflict.bids) == (last_step != "voided")
    assert not any(side.kept for side in conflict.sides)
    assert story.oath("Faith").status == "open"
    story.open(story.cato, other)
    story.cato.do("+conflict/withdraw")

    clock.advance(days=12 * (how == "offline"))
    if absent is story.ilse:
        assert "Bram is now the host" in other.do("+story/claim")
    assert f"{name} is unseated" in other.do(f"+story/unseat {name}")
    assert "The story has ended" in other.do("+story/end")
    assert audit.check() == []


def test_any_player_skips_after_one_wait(cast, clock):
    story = reach(cast, "second", ["Bram: +conflict/object Cato = No."])
    watcher = cast("Watcher")
    watcher.do("+story/watch 1")
    clock.advance(hours=72, minutes=-1)
    assert "+story/skip" not in story.dara.do("+story")
    assert "skip them in under a minute" in refused(story.dara, "+story/skip Cato")
    clock.advance(minutes=1)
    refused(watcher, "+story/skip Cato")
    assert "+story/skip Bram or +story/skip Cato" in refused(story.dara, "+story/skip")
    assert "can't skip yourself" in refused(story.bram, "+story/skip me")
    assert "is void" in story.dara.do("+story/skip Cato")


@pytest.mark.parametrize("skipped_after", [3, 14])
def test_a_player_is_unseated_a_wait_and_a_reserve_after_play_first_waited(
    cast, clock, skipped_after
):
    story = reach(cast, "second", [OPEN, "Ilse: +bid 1 Fleet"])
    clock.advance(days=skipped_after)
    story.ilse.do("+story/skip")
    clock.advance(days=15 - skipped_after, minutes=-1)
    assert "+story/unseat" not in story.ilse.do("+story")
    assert "unseated in under a minute" in refused(story.ilse, "+story/unseat Bram")
    clock.advance(minutes=1)
    assert "+story/unseat Bram" in flat(story.ilse.do("+story"))
    assert "Only the host" in refused(story.cato, "+story/unseat Bram")
    assert "Bram is unseated" in story.ilse.do("+story/unseat Bram")


def test_skips_during_one_absence_do_not_cost_the_seat_of_someone_who_comes_back(cast, clock):
    story = Story(cast, size=4)
    for _ in range(3):
        story.open(story.bram, story.ilse)
        story.ilse.do("+bid none")
        clock.advance(days=3)
        story.ilse.do("+story/skip")
        assert "if they stay away" in refused(story.ilse, "+story/unseat Bram")
    story.bram.do("+conflict/assert I am back.")
    clock.advance(days=30)
    assert "not holding up the story" in refused(story.ilse, "+story/unseat Bram")
    assert story.view(story.bram).me.may_object


def test_three_absences_running_do(cast, clock):
    story = Story(cast, size=4)
    for _ in range(3):
        story.open(story.bram, story.ilse)
        story.ilse.do("+bid none")
        clock.advance(days=3)
        story.ilse.do("+story/skip")
        story.bram.do("+conflict/assert I am back.")
    assert "Bram is unseated" in story.ilse.do("+story/unseat Bram")


def test_changing_a_bid_does_not_restart_the_others_clock(cast, clock):
    story = reach(cast, "second", [OPEN, "Ilse: +bid 1 Fleet"])
    clock.advance(hours=73)
    story.ilse.do("+bid 2 Fleet")
    assert "is void" in story.ilse.do("+story/skip")


def test_a_put_off_betrayal_stays_owed_and_destruction_waits_for_the_other_player(cast, clock):
    story = reach(cast, "second", [*ROUTED, TELL])
    clock.advance(hours=73)
    story.ilse.do("+story/skip")
    assert "No conflict is waiting on Bram" in refused(story.ilse, "+story/skip Bram")
    assert "+oath/submit" in story.bram.do("+todo")
    assert "Finish it first" in refused(story.bram, "+conflict/object Dara = Free?")
    story.open(story.ilse, story.cato)
    assert "Destruction waits" in refused(story.bram, "+oath/destroy/confirm Burn it.")
    story.ilse.do("+conflict/withdraw")
    story.bram.do("+oath/destroy/confirm Burn it.")
    assert (story.oath("Faith").status, story.document.finished) == ("unattainable", 1)
    assert story.document.conflicts[0].closed
    assert not story.document.players[1].away


def test_a_freed_player_dictates_from_inside_another_conflict(cast, clock):
    story = reach(cast, "second", [*ROUTED, TELL])
    clock.advance(hours=73)
    story.ilse.do("+story/skip")
    story.open(story.ilse, story.cato)
    play(story, ["Bram: +oath/submit", SUGGEST, DICTATE, BETRAY])
    assert story.oath("Faith").text == "I serve the sea."
    assert [conflict.closed for conflict in story.document.conflicts] == [True, False]
    assert story.view(story.ilse).me.conflict == 2


def test_a_debtor_who_returns_but_will_not_choose_cannot_stop_a_table_of_three(cast, clock):
    story = Story(cast, Ilse="4 Fleet, 6 Faith", Bram="4 Blade")
    play(story, [*ROUTED, TELL])
    clock.advance(hours=73)
    story.ilse.do("+story/skip")
    story.bram.do("+story/post Still here.")
    story.win("1 Fleet", story.ilse, story.cato)
    assert story.view(story.ilse).me.may_face == ("Cato",)
    story.bram.logout()
    clock.advance(days=12)
    story.ilse.do("+story/unseat Bram")
    assert "You no longer have a seat" in story.bram.login()


def test_a_host_with_nobody_to_target_is_not_awaited(cast):
    ilse = cast("Ilse")
    ilse.do("+story/new The Regency")
    ilse.do("+oath/personal Fleet = Peace.")
    assert "Nothing waits on you" in ilse.do("+todo")
    cast("Bram").do("+story/join 1")
    assert "+oath/targeted" in ilse.do("+todo")


def test_a_put_off_betrayal_does_not_hold_up_the_end(cast, clock):
    story = reach(cast, "second", [*ROUTED, TELL])
    clock.advance(hours=73)
    story.ilse.do("+story/skip")
    assert "lapses" in story.ilse.do("+story/end")
    assert (story.document.phase, story.oath("Faith").status) == ("ended", "open")


def test_the_bar_on_rematches_is_waived_until_the_third_player_is_back(cast, clock):
    story = Story(cast)
    story.win("1 Fleet")
    story.open(story.cato, story.ilse)
    clock.advance(hours=73)
    assert "rematches is waived" in story.ilse.do("+story/skip")
    assert "Bram" in story.view(story.ilse).me.may_face
    story.cato.do("+conflict/assert I am back.")
    assert "Face someone else" in refused(story.ilse, "+conflict/object Bram = Again.")


def test_a_leavers_cards_are_dealt_out_and_whoever_targeted_them_picks_again(cast):
    story = Story(cast, size=4)
    story.open()
    assert "Finish it first" in refused(story.bram, "+story/leave")
    assert "only when the old one leaves" in refused(story.ilse, "+oath/retarget Cato")
    story.bram.do("+conflict/withdraw")
    assert "Bram is not holding up" in refused(story.ilse, "+story/unseat Bram")
    story.bram.do("+story/leave")
    assert "+oath/retarget" in story.ilse.heard()
    assert [player.purse_size for player in story.document.players] == [24, 0, 24, 24]
    assert (story.oath("Faith").status, story.oath("Crown").target) == ("closed", None)
    story.ilse.do("+oath/targeted Crown at Dara = Dara will kneel.")
    assert (story.oath("Crown").target, story.oath("Crown").text) == ("Dara", "Dara will kneel.")
    assert "too few players remain" in flat(story.cato.do("+story/leave"))
    assert audit.check() == []


def test_someone_back_after_a_week_learns_what_happened_and_what_waits(cast, clock):
    story = Story(cast)
    story.ilse.logout()
    play(story, [OPEN, "Bram: +bid 2 Blade", "Bram: +story/chat Take your time."])
    clock.advance(days=7)
    greeting = flat(story.ilse.login())
    for news in ("Bram objects", "Take your time.", "Waiting on you", "7 days", "Next: +bid 1"):
        assert news in greeting
    assert "2 Blade" not in greeting + story.ilse.do("+story/catchup")


def test_the_awaited_are_reminded_once_and_can_be_nudged(cast, clock):
    story = reach(cast, "second", [OPEN, "Bram: +bid none"])
    clock.advance(hours=25)
    timer.tick()
    assert "A reminder" in story.ilse.heard()
    timer.tick()
    assert story.ilse.heard() == ""
    story.bram.do("+story/nudge")
    assert "Next: +bid 1 Fleet" in story.ilse.heard()

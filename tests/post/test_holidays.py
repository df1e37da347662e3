"""`+parley/away`, in wars and in stories."""

from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from parley.core import words
from parley.core.models import Holiday
from tests.oaths.stories import Story
from tests.oaths.stories import refused as refused_in_story
from tests.support import post
from tests.wars.scene import flat, refused, steps
from tests.webclient import panels
from wars import reads
from wars.models import Member


def back():
    return words.moment(Holiday.objects.latest("pk").until)


def waiting(player):
    return flat(player.do("+todo"))


@pytest.mark.parametrize("ticking", [True, False])
def test_a_holiday_stops_the_clock_which_then_runs_on(war, clock, ticking):
    war.to("opening").settled_in()
    clock.advance(hours=70)
    war.mira.do("+parley/away 10")
    for _ in range(10):
        assert "can be claimed once" in refused(war.oren, "+war/claim")
        assert "A side forfeits once" in refused(war.tomas, "+war/end/forfeit")
        assert reads.queries.queue() == []
        clock.advance(days=1)
        if ticking:
            post.tick()
            war.sela.do("+war/chat Any news?")
    assert "In 2 hours a teammate may claim" in waiting(war.mira)
    clock.advance(hours=2)
    assert "claims the captain's seat" in war.oren.do("+war/claim")


def test_the_others_see_the_date_and_outsiders_do_not(war, cast, client, admin_client, clock):
    ilse = cast("Ilse")
    war.to("opening")
    ilse.do("+war/watch 1")
    panels.subscribe(war.tomas)
    war.mira.do("+parley/away 7")
    away = f"Mira is on holiday until {back()}"
    assert away in flat(war.tomas.heard())
    assert away in flat(war.sela.do("+war"))
    assert f"on holiday until {back()}" in flat(war.sela.do("+war/who"))
    assert f"on holiday until {back()}" in refused(war.tomas, "+war/nudge")
    assert panels.war(war.tomas)["sides"][0]["holiday_until"]
    assert f"on holiday until {back()}" in admin_client.get("/admin/parley_wars/war/").text
    assert f"You are on holiday until {back()}" in flat(war.mira.do("+parley"))
    outside = [
        ilse.heard(),
        ilse.do("+war/view 1"),
        ilse.do("+war/who 1"),
        client.get("/wars/1/").text,
    ]
    assert "holiday" not in " ".join(outside)
    clock.advance(days=7)
    post.tick()
    assert "Mira is back from holiday." in war.tomas.heard()


def test_a_move_ends_it_in_every_game_and_talk_does_not(war, clock):
    war.to("opening").sela.do("+story/new The Regency")
    war.mira.do("+story/join 1")
    war.mira.do("+parley/away 21")
    clock.advance(days=2)
    for line in ("+war/chat On the beach.", "+war/team Too.", "+war/catchup", "+story/chat Yes."):
        war.mira.do(line)
    war.mira.do("+war/practice")
    war.mira.do("+war/stop")
    assert "You are on holiday" in war.mira.do("+parley")
    assert "Mira is back from holiday." in war.mira.do("+war/lowrisk/1 using force = Go.")
    assert "You have 19 days of holiday left" in war.mira.do("+parley")
    clock.advance(days=1)
    assert "(Waiting 24 hours.)" in waiting(war.mira)
    war.sela.heard()
    post.tick()
    assert "[Story 1] Mira is back from holiday." in war.sela.heard()
    call_command("parley_audit")


def test_a_player_has_21_days_in_any_year_whichever_character_they_use(cast, clock):
    mira = cast("Mira")
    alt = cast("Vey", alt_of=mira)
    assert "You have 21 days of holiday left" in refused(mira, "+parley/away 22")
    mira.do("+parley/away 15")
    assert "on holiday" in alt.do("+parley/away 18")  # The same days, and three more.
    clock.advance(days=100)
    alt.delete()
    remade = cast("Vey", alt_of=mira)
    assert "You have 3 days of holiday left" in refused(remade, "+parley/away 4")
    remade.do("+parley/away 3")
    clock.advance(days=200)
    assert "You have 0 days" in refused(mira, "+parley/away 1")
    clock.advance(days=90)
    assert "You have 18 days of holiday left" in mira.do("+parley/away")


@pytest.mark.parametrize("typed", ["7", "7 days", "7d", "a week", "1 week", "for 7 days.", "= 7"])
def test_days_are_read_as_people_type_them(cast, typed):
    cast("Mira").do(f"+parley/away {typed}")
    holiday = Holiday.objects.get()
    assert holiday.until - holiday.began_at == timedelta(days=7)


def test_bad_input_and_a_game_without_holidays_are_refused(cast, settings):
    mira = cast("Mira")
    for typed in ("-1", "1.5", "soon", "3 hours", "9" * 40, "²½"):
        assert "a whole number of days" in refused(mira, f"+parley/away {typed}"), typed
    assert "holiday left" in refused(mira, "+parley/away 999999999 weeks")
    assert "not on holiday" in refused(mira, "+parley/away off")
    settings.PARLEY_AWAY_DAYS = 0
    assert "no holidays" in refused(mira, "+parley/away 1")
    assert "away" not in mira.do("+parley") + mira.do("+parley/help")


def test_it_can_be_ended_or_changed(war, clock):
    war.to("opening").mira.do("+parley/away 3")
    clock.advance(days=2)
    war.mira.do("+parley/away 19")
    clock.advance(days=4)
    assert "is over" in war.mira.do("+parley/away off")
    assert "Mira is back from holiday." in war.tomas.heard()
    assert "(Waiting under a minute.)" in waiting(war.mira)
    assert "You have 15 days" in war.mira.do("+parley")


def test_nobody_begins_one_while_overdue_in_any_game(war, clock):
    war.sela.do("+war/begin Mira")
    war.mira.do("+war/accept Sela")
    clock.advance(hours=73)
    reply = refused(war.mira, "+parley/away 3")
    assert "You are overdue in War 2" in reply
    assert "+war/2" in reply


def test_nobody_on_holiday_is_made_captain(war, cast):
    war.to("spending").mira.do("+war/captain Oren")
    for player in (war.oren, war.sela):
        player.do("+parley/away 5")
    assert "can't be made captain" in refused(war.tomas, "+war/captain Sela")
    staff = cast("Ward", staff=True)
    assert "can't be made captain" in refused(
        staff, "+waradmin/captain 1 Sela for Tomas = Why not."
    )
    assert war.to("opening").captains == ["Mira", "Tomas"]


def test_a_challenge_waits_out_a_holiday(cast, clock):
    mira, tomas = cast("Mira"), cast("Tomas")
    tomas.do("+parley/away 10")
    assert f"Tomas is on holiday until {back()}" in flat(mira.do("+war/begin Tomas"))
    for _ in range(16):
        clock.advance(days=1)
        post.tick()
    assert "In 24 hours the challenge lapses" in waiting(tomas)
    clock.advance(days=1)
    post.tick()
    assert "The challenge lapses" in mira.heard()


def test_the_facts_are_not_pressed_over_either_captains_holiday(war, clock):
    war.to("facts").mira.do("+war/continue")
    clock.advance(days=2)
    war.both("+parley/away 10")
    clock.advance(days=13)
    assert "have been open for 5 days" in refused(war.mira, "+war/press")
    clock.advance(days=1)
    assert "presses" in war.mira.do("+war/press")


def test_a_holiday_within_a_pause_is_not_counted_twice(war, clock):
    war.to("opening")
    clock.advance(days=1)
    war.mira.do("+parley/away 10")
    clock.advance(days=2)
    war.tomas.do("+war/pause")
    war.mira.do("+war/pause")
    war.mira.do("+parley/away 5")
    clock.advance(days=3)
    war.tomas.do("+war/resume")
    clock.advance(days=3)
    assert "(Waiting 2 days.)" in waiting(war.mira)


def test_a_deposed_captain_keeps_the_right_to_the_seat_over_a_holiday(war, clock):
    war.to("opening").settled_in()
    clock.advance(hours=73)
    war.oren.do("+war/claim")
    war.mira.do("+parley/away 10")
    clock.advance(days=15)
    post.tick()
    assert "takes back" in war.mira.do("+war/claim")


def test_a_deleted_character_is_not_sheltered_by_a_holiday(war):
    war.to("opening").mira.do("+parley/away 21")
    war.mira.delete()
    assert "claims the captain's seat" in war.oren.do("+war/claim")
    call_command("parley_audit")


def test_in_a_story_nobody_is_skipped_and_the_waiting_host_is_not_deposed(cast, clock):
    story = Story(cast, size=4)
    story.open(story.cato, story.bram)
    story.cato.do("+conflict/peek")
    story.cato.do(f"+bid 1 {next(a for a in ('Coin', 'Spies') if a in story.purse(story.cato))}")
    story.bram.do("+parley/away 14")
    assert f"Bram is on holiday until {back()}" in flat(story.dara.do("+story"))
    assert "can't be made host" in refused_in_story(story.ilse, "+story/host Bram")
    clock.advance(days=13)
    assert "can't be skipped" in refused_in_story(story.cato, "+story/skip")
    assert "still hosting" in refused_in_story(story.dara, "+story/claim")
    assert "+story/nudge" not in steps(story.cato.do("+story"))
    clock.advance(days=4)
    assert "Bram is skipped" in story.cato.do("+story/skip")


def test_a_host_on_holiday_keeps_the_seat(cast, clock):
    story = Story(cast)
    clock.advance(days=2)
    story.ilse.do("+parley/away 10")
    clock.advance(days=10)
    assert "can be claimed in 24 hours" in refused_in_story(story.bram, "+story/claim")
    clock.advance(days=1)
    assert "overdue in Story 1" in refused_in_story(story.ilse, "+parley/away 1")


def test_the_audit_finds_a_clock_stopped_by_no_holiday(war):
    now = timezone.now()
    Member.objects.filter(name="Tomas").update(
        holiday_until=now + timedelta(days=9), holiday_counted=now
    )
    with pytest.raises(CommandError, match="1 mismatch"):
        call_command("parley_audit")

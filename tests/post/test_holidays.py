"""`+parley/away` tells the others, and says whether the reserve covers it. It stops no clock."""

from datetime import UTC, timedelta

import pytest
from django.utils import timezone

from parley.core import words
from parley.core.record.models import Holiday
from tests.oaths.stories import Story
from tests.support import post
from tests.wars.scene import flat, refused, steps
from tests.webclient import panels

COVERED, SHORT = "Your reserve covers that.", "Your reserve doesn't cover that."


def shown(when):
    return words.in_zone(words.moment(when), UTC)


def back():
    return shown(Holiday.objects.latest("pk").until)


def test_it_stops_no_clock_in_a_war_or_a_story(war, clock):
    story = Story(war.cast)
    story.open()
    story.bram.do("+bid none")
    war.to("opening")
    for player in (war.mira, story.ilse):
        player.do("+parley/away 30")
    clock.advance(days=3)
    assert "Ilse is skipped" in story.bram.do("+story/skip")
    clock.advance(days=12)
    assert "Bram is now the host" in story.bram.do("+story/claim")
    war.tomas.do("+war/end/forfeit")
    assert war.row.winner == 1


def test_the_reply_says_for_each_war_whether_the_reserve_covers_it(war, clock):
    war.to("opening").sela.do("+war/begin Mira")
    war.mira.do("+war/accept Sela")
    clock.advance(days=5)
    reply = war.mira.do("+parley/away 9")
    assert f"[War 1] {COVERED} [War 2] No clock runs on you." in flat(reply)
    assert "pause" not in reply
    reply = war.mira.do("+parley/away 10")
    ends = war.row.members.get(name="Mira").awaited_since + timedelta(days=15)
    assert f"[War 1] {SHORT} It may end at {shown(ends)}." in flat(reply)
    assert steps(reply)[0] == "+war/pause/1"
    assert "asks to stop the clock" in war.mira.do(steps(reply)[0])
    assert COVERED in war.tomas.do("+parley/away 15")
    assert SHORT in war.tomas.do("+parley/away 16")
    assert "No clock runs on you." in war.oren.do("+parley/away 100")


def test_a_pause_is_no_cover_as_either_captain_may_end_it(war):
    war.to("opening").both("+war/pause")
    reply = flat(war.mira.do("+parley/away 30"))
    assert SHORT in reply
    assert "either captain may start it" in reply
    assert "+war/pause" not in reply


def test_a_reserve_that_has_been_drawn_on_covers_less(war, clock):
    war.to("opening")
    clock.advance(days=8)
    war.advance()
    assert COVERED in war.mira.do("+parley/away 9")
    assert SHORT in war.mira.do("+parley/away 11")


def test_the_reply_for_a_story_counts_from_the_wait_or_the_hosts_silence(cast, clock):
    story = Story(cast, size=4)
    story.open(story.cato, story.bram)
    clock.advance(days=5)
    for player, days in ((story.dara, 15), (story.bram, 9), (story.ilse, 9)):
        reply = flat(player.do(f"+parley/away {days}"))
        assert f"[Story 1] {COVERED} You may be skipped after one wait." in reply
        reply = flat(player.do(f"+parley/away {days + 1}"))
        assert f"[Story 1] {SHORT}" in reply
        assert "pause" not in reply


def test_those_in_a_war_see_the_date_and_outsiders_do_not(war, cast, client, admin_client, clock):
    ilse = cast("Ilse")
    war.to("opening")
    ilse.do("+war/watch 1")
    panels.subscribe(war.tomas, ilse)
    war.mira.do("+parley/away 7")
    away = f"Mira is on holiday until {back()}"
    assert away in flat(war.tomas.heard())
    assert away in flat(war.sela.do("+war"))
    assert f"on holiday until {back()}" in flat(war.sela.do("+war/who"))
    assert panels.war(war.tomas)["sides"][0]["holiday_until"]
    on_the_desk = words.moment(Holiday.objects.get().until)
    assert f"on holiday until {on_the_desk}" in admin_client.get("/admin/parley_wars/war/").text
    assert f"You are on holiday until {back()}" in flat(war.mira.do("+parley"))
    outside = [ilse.heard(), *map(ilse.do, ("+war 1", "+war/who 1", "+war/log/1", "+todo"))]
    outside += [client.get(f"/wars/1{end}").text for end in ("/", ".json", ".md")]
    assert "holiday" not in " ".join(outside)
    assert not panels.war(ilse)["sides"][0]["holiday_until"]
    clock.advance(days=7)
    assert "holiday" not in war.sela.do("+war/who")


def test_so_it_is_in_a_story(cast, client):
    story, watcher = Story(cast), cast("Watcher")
    watcher.do("+story/watch 1")
    panels.subscribe(watcher)
    story.bram.do("+parley/away 7")
    for seen in (story.cato.heard(), story.cato.do("+story")):
        assert f"Bram is on holiday until {back()}" in flat(seen)
    outside = [watcher.heard(), *map(watcher.do, ("+story 1", "+story/log/1", "+story/catchup 1"))]
    outside += [client.get(f"/stories/1{end}").text for end in ("/", ".json", ".md")]
    assert "holiday" not in " ".join(outside)
    assert "is on holiday" not in str(panels.latest(watcher))


def test_it_outlasts_a_move_and_can_be_changed_or_ended(war):
    war.to("opening").mira.do("+parley/away 3")
    war.advance()
    assert "You are on holiday" in war.mira.do("+parley")
    war.mira.do("+parley/away 19")
    assert f"until {back()}" in flat(war.sela.do("+war/who"))
    assert "is over" in war.mira.do("+parley/away off")
    assert "Mira is back from holiday." in war.tomas.heard()
    assert "holiday" not in war.sela.do("+war/who")


@pytest.mark.parametrize("typed", ["7", "7 days", "7d", "a week", "1 week", "for 7 days.", "= 7"])
def test_days_are_read_as_people_type_them(cast, typed):
    cast("Mira").do(f"+parley/away {typed}")
    assert round((Holiday.objects.get().until - timezone.now()) / timedelta(days=1)) == 7


def test_bad_input_is_refused(cast):
    mira = cast("Mira")
    for typed in ("-1", "1.5", "soon", "3 hours", "9" * 40, "²½"):
        assert "a whole number of days" in refused(mira, f"+parley/away {typed}"), typed
    for typed in ("366", "999999999 weeks"):
        assert "365 days at most" in refused(mira, f"+parley/away {typed}")
    assert "not on holiday" in refused(mira, "+parley/away off")


def test_it_warns_that_a_challenge_may_lapse(war, clock):
    assert "a challenge may lapse meanwhile" in flat(war.tomas.do("+parley/away 14"))
    clock.advance(days=8)
    post.tick()
    assert war.row.ending == "lapsed"

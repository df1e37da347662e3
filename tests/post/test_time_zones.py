"""Each player reads times in the zone that they have set, and nobody else learns of it."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from parley.core import words
from parley.core.record.models import Holiday
from tests.support.state import snapshot
from tests.wars.scene import flat
from tests.webclient import panels

PACIFIC, TOKYO = ZoneInfo("America/Los_Angeles"), ZoneInfo("Asia/Tokyo")


def on_the_clock(when, zone):
    when = when.astimezone(zone)
    return f"{when.day} {when:%b %H:%M %Z}"


def zones(text):
    return set(re.findall(r"\d\d:\d\d ([A-Z]{3})", flat(str(text)).replace("PDT", "PST")))


def test_a_mail_gives_its_deadline_in_the_players_zone(war, office):
    war.to("opening").tomas.do("style timezone = America/Los_Angeles")
    office.sign_up(war.tomas)
    war.to("declared")
    mail = office.one().text
    ends = war.row.members.get(name="Tomas").awaited_since + timedelta(days=15)
    assert f"That is at {on_the_clock(ends, PACIFIC)}." in flat(mail)


def test_one_notice_is_drawn_for_each_reader_and_no_zone_is_stored(war):
    war.to("opening").mira.do("style timezone = America/Los_Angeles")
    war.tomas.do("style timezone = Asia/Tokyo")
    readers = {war.tomas: TOKYO, war.oren: UTC, war.sela: UTC}
    for player in readers:
        player.heard()
    reply = war.mira.do("+parley/away 7")
    back = Holiday.objects.get().until
    assert on_the_clock(back, PACIFIC) in flat(reply)
    for player, zone in readers.items():
        assert f"on holiday until {on_the_clock(back, zone)}." in flat(player.heard())
    assert zones(snapshot()) <= {"UTC"}
    war.mira.do("+war/chat Back soon.")
    for line in ("+war", "+war/log", "+war/chat", "+war/who"):
        assert zones(war.tomas.do(line)) == {"JST"}, line
    for page in ("record", "talk", "members"):
        assert zones(panels.read(war.tomas, page, game="wars", number=1)) == {"JST"}, page
    assert zones(panels.read(war.mira, "settings")) == {"PST"}


def test_a_time_that_a_player_wrote_stays_as_written(war):
    war.to("opening").tomas.do("style timezone = Asia/Tokyo")
    war.mira.do(f"+war/pose At {words.moment(datetime(2030, 1, 3, tzinfo=UTC))}, we ride.")
    assert "At 3 Jan 2030 00:00 UTC, we ride." in war.tomas.heard()


@pytest.mark.parametrize(
    ("zone", "month", "shown"),
    [
        ("America/Los_Angeles", 1, "31 Dec 2019 18:30 PST"),
        ("America/Los_Angeles", 7, "30 Jun 2020 19:30 PDT"),
        ("Asia/Kathmandu", 1, "1 Jan 2020 08:15 UTC+0545"),
    ],
)
def test_a_far_time_has_its_year_and_the_offset_of_its_own_day(zone, month, shown):
    written = words.moment(datetime(2020, month, 1, 2, 30, 59, tzinfo=UTC))
    assert words.in_zone(written, ZoneInfo(zone)) == shown

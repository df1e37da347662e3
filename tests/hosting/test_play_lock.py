"""Who may play: guests only read and practise, and a host can keep others out."""

import pytest

from parley.core.people import play_lock
from parley.core.settings.checks import check_settings
from tests.reliability.positions import flat
from tests.support.state import snapshot

TAKING_PART = (
    *("+war/begin Mira = A rude title", "+war/join 1 with Mira", "+story/new A rude title"),
    *("+story/join 1", "+token/write Rude", "+token/invest 1 = 10", "+token/give 1 = Mira"),
    *("+declare 1", "+sheet/set force=6, wits=4", "+sheet/gift Rude = Very."),
    "+parley/email guest@example.org",
)


def demote(player):
    player.account.permissions.remove("Player")
    player.account.permissions.add("Guests")


@pytest.fixture
def games(cast, settings):
    """Mira has a war, a story and token 2. Guest has token 1 from before the lock."""
    settings.PARLEY_EMAIL_FROM = "parley@example.org"
    mira, tomas, guest = cast("Mira"), cast("Tomas"), cast("Guest")
    guest.do("+token/write Old")
    for line in ("+token/write Barges", "+story/new The Regency", "+war/begin Tomas"):
        mira.do(line)
    tomas.do("+war/accept")
    mira.do("+war/conflict = The tolls.")
    for captain in (mira, tomas):
        captain.do("+war/agree")
    demote(guest)
    return mira, guest


def test_a_guest_takes_no_part(games):
    _, guest = games
    before = snapshot()
    for line in TAKING_PART:
        assert "A guest can only read, watch and practise." in flat(guest.do(line)), line
    assert snapshot() == before
    assert "You are watching" in guest.do("+story/watch 1")
    assert "The Regency" in guest.do("+story/list")


def test_a_challenge_tries_the_lock_once_for_each_captain(cast, monkeypatch):
    mira, _, tried = cast("Mira"), cast("Tomas"), []
    monkeypatch.setattr(play_lock, "admits", lambda character: not tried.append(character.key))
    assert "challenges Tomas" in mira.do("+war/begin Tomas")
    assert tried == ["Mira", "Tomas"]


@pytest.mark.parametrize("online", [True, False])
def test_a_guest_is_brought_into_nothing(games, online):
    mira, guest = games
    if not online:
        guest.logout()
    before = snapshot()
    for line in ("+war/begin", "+war/invite", "+story/invite", "+token/give 2 ="):
        assert "can't take part" in flat(mira.do(f"{line} Guest")), line
    assert snapshot() == before
    mira.send("parley_read", page="people")
    assert [each["value"] for each in mira.oob[-1][2]["people"] if each["value"] != "admin"] == [
        "Tomas"
    ]


@pytest.mark.parametrize("noun", ["war", "story"])
def test_a_guest_can_finish_a_practice(cast, noun):
    demote(guest := cast("Guest"))
    shown = [guest.do(f"+{noun}/practice")]
    while "Practice complete" not in shown[-1] and len(shown) < 200:
        step = flat(shown[-1].rpartition("Next: ")[2].split("   or   ")[0])
        shown.append(guest.do(step.replace("...", f"Word{len(shown)}")))
    assert "Practice complete" in shown[-1]


@pytest.mark.parametrize("category", [None, "chargen"])
def test_the_guides_lock_keeps_out_the_unapproved(follow, cast, category):
    follow("Who may play")
    assert not check_settings()
    mira, tomas, builder = cast("Mira"), cast("Tomas"), cast("Oren")
    assert "Until this game's staff admit" in mira.do("+war/begin Tomas")
    mira.character.tags.add("approved", category)
    assert "can't take part" in flat(mira.do("+war/begin Tomas"))
    builder.account.permissions.add("Builder")
    builder.logout()
    assert "Mira challenges Oren" in mira.do("+war/begin Oren")
    assert builder.character.account is None
    tomas.character.tags.add("approved", category)
    mira.do("+war/begin Tomas")
    tomas.character.tags.remove("approved", category)
    assert "staff admit" in tomas.do("+war/accept")
    tomas.character.tags.add("approved", category)
    tomas.do("+war/accept")
    tomas.character.tags.remove("approved", category)
    assert "Tomas writes" in tomas.do("+war/conflict = A game under way goes on.")


@pytest.mark.parametrize("lock", ["approved", "nonesuch(x)", "tag(a);tag(b)", "tag(a) or"])
def test_a_faulty_lock_is_named(settings, lock):
    settings.PARLEY_PLAY_LOCK = lock
    assert [each.id for each in check_settings()] == ["parley.E001"]

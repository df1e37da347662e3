"""In a shared game a blocker is sent no words of the blocked, but for those that they must sign."""

import pytest

from tests.oaths.stories import Story
from tests.post import conftest as post_fixtures
from tests.wars.scene import flat, refused
from tests.webclient import panels

pytestmark = pytest.mark.also_postgres

smtp, office = post_fixtures.smtp, post_fixtures.office

RUDE = "Zqrude"
SAID = {
    "a side's name": ("opening", f"+war/name {RUDE}"),
    "a denial": ("declared", f"+war/deny = {RUDE}"),
    "an act": ("spending", f"+war/act yourfacts = {RUDE}"),
    "an appeal": ("opening", f"+war/appeal {RUDE}"),
    "an epilogue": ("ended", f"+war/epilogue {RUDE}"),
}


@pytest.mark.parametrize("away", [False, True], ids=["here", "away"])
@pytest.mark.parametrize("what", SAID)
def test_no_word_is_pushed_to_the_blocker(war, what, away):
    phase, line = SAID[what]
    mira = war.to("opening" if phase == "ended" else phase).mira
    if phase == "ended":
        war.both("+war/end")
    mira.do("+parley/block Tomas")
    panels.subscribe(mira)
    if away:
        mira.logout()
    assert RUDE in war.tomas.do(line)
    heard = mira.login() if away else mira.heard()
    panels.subscribe(mira)
    assert RUDE not in heard + mira.do("+war/catchup 1") + str(panels.messages(mira))
    assert (RUDE in war.oren.heard()) == (what != "an appeal")


@pytest.mark.parametrize("away", [False, True], ids=["here", "away"])
def test_nor_is_a_sides_name_where_it_labels_a_fact(war, away):
    war.to("facts").mira.do("+parley/block Tomas")
    war.oren.do("+parley/block Tomas")
    if away:
        war.oren.logout()
    for line in (f"+war/name {RUDE}", "+war/addfact It rains.", "+war/continue"):
        war.tomas.do(line)
    heard = war.mira.heard()
    assert "It rains." in heard
    heard += war.mira.do("+war/continue") + (war.oren.login() if away else war.oren.heard())
    assert RUDE not in heard + war.oren.do("+war/catchup")
    assert RUDE in war.sela.heard()


def test_nor_by_mail(war, office):
    war.to("declared").mira.do("+parley/block Tomas")
    office.sign_up(war.mira)
    war.tomas.do(f"+war/deny = {RUDE}")
    mail = office.one()
    assert ("Tomas denies" in mail.text, RUDE in mail.text) == (True, False)


def test_the_move_itself_is_told_and_the_record_is_whole(war):
    war.to("declared").mira.do("+parley/block Tomas")
    war.tomas.do(f"+war/deny = {RUDE}")
    assert "Tomas denies" in (heard := war.mira.heard())
    assert "From someone you have blocked" in heard
    assert RUDE in war.mira.do("+war/log")


def test_what_must_be_signed_is_shown_whole(war):
    war.to("drafting").tomas.do("+parley/block Mira")
    war.mira.do("+war/conditions = Nobody dies.")
    war.mira.do("+war/conflict = The tolls.")
    assert "The tolls." in (heard := war.tomas.heard())
    assert "+war/agree" in heard
    war.both("+war/agree")
    war.mira.do("+war/lowrisk using force = I rush the ford.")
    assert "I rush the ford." in war.tomas.heard()
    war.to("facts").mira.do("+war/addfact The gate burns.")
    assert "The gate burns." in war.tomas.heard()


def test_in_a_story_too(cast):
    story = Story(cast)
    story.ilse.do("+parley/block Bram")
    for line in ("+story/post", "+conflict/assert", "+conflict/object Cato ="):
        assert RUDE in story.bram.do(f"{line} {RUDE}")
    assert RUDE in story.cato.heard()
    assert RUDE not in story.ilse.heard() + story.ilse.do("+story/catchup")


@pytest.mark.parametrize("queued", [False, True])
def test_a_blocked_player_is_an_ally_but_not_handed_the_captaincy(war, queued):
    war.to("spending" if queued else "opening")
    if queued:
        war.tomas.do("+war/captain Sela")
    war.mira.do("+parley/block Sela")
    if queued:
        war.to("opening")
    else:
        assert "can't become captain" in refused(war.tomas, "+war/captain Sela")
    assert war.captains == ["Mira", "Tomas"]
    war.cast("Alt", alt_of=war.sela).do("+war/join 1 with Tomas")
    assert war.members["Alt"] == war.members["Sela"] == 1


def test_a_challenge_from_before_the_block_is_not_accepted_and_a_later_one_is(war):
    war.cast("Alt", alt_of=war.tomas)
    war.mira.do("+parley/block Alt")
    assert "Mira is not available" in refused(war.tomas, "+war/accept Mira")
    war.mira.do("+war/cancel")
    war.mira.do("+war/begin Tomas")
    assert "Tomas accepts" in war.tomas.do("+war/accept Mira")


def test_a_blocked_player_joins_no_story_that_the_blocker_plays_in(cast):
    story, pest = Story(cast, start=False), cast("Pest")
    story.bram.do("+parley/block Pest")
    assert "not available" in refused(pest, "+story/join 1")
    story.ilse.do("+story/invite Pest")
    assert "not available" in flat(pest.do("+story/join 1"))
    story.bram.do("+parley/unblock Pest")
    assert "Pest takes a seat" in pest.do("+story/join 1")

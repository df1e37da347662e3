"""A story's terms and premise."""

from collections import Counter

import pytest

from oaths import reads
from oaths.models import Seat
from oaths.models import Story as StoryRow

from .stories import Story, flat, refused

DAY = 86_400
OFF = {**dict.fromkeys(("deal", "length", "pace", "seats")), "readers": "public"}
STANDARD = {"deal": "blocks", "length": 9, "seats": "open", "readers": "public"}

TYPED = {
    "standard": STANDARD,
    "= Standard.": STANDARD,
    "standard, length=5": {**STANDARD, "length": 5},
    "none": {},
    "deal=spread": {"deal": "spread"},
    "deal = block": {"deal": "blocks"},
    "Length: 12 conflicts": {"length": 12},
    "length=1 pace=1 hour": {"length": 1, "pace": 3600},
    "length 999; pace 2 weeks": {"length": 999, "pace": 14 * DAY},
    "length=3 for each player": {"length": 9},
    "pace=2d and seats=invite": {"pace": 2 * DAY, "seats": "invited"},
    "pace=1 day 12 hours,": {"pace": 1.5 * DAY},
    "seats=open, readers=members": {"seats": "open", "readers": "members"},
}
WRONG = {
    "deal=piles": "spread or blocks",
    "length=0": "from 1 to 999",
    "length=1000": "from 1 to 999",
    "length=-3": "from 1 to 999",
    "length=4 each": "from 1 to 999",
    "pace=59 minutes": "from 1 hour to 14 days",
    "pace=15 days": "from 1 hour to 14 days",
    "pace=2": "as in pace=2 days",
    "length=5, seats=closed": "open or invited",
    "readers=": "public or members",
    "turns=4": "deal, length, pace, seats or readers",
}


def terms(story):
    return dict(story.view(story.ilse).terms)


def test_terms_as_people_type_them(cast):
    story = Story(cast, start=False)
    assert terms(story) == OFF
    for typed, expected in TYPED.items():
        story.ilse.do("+story/terms none")
        story.ilse.do(f"+story/terms {typed}")
        assert terms(story) == {**OFF, **expected}, typed


def test_a_term_that_cannot_be_read_is_refused_with_its_values(cast):
    story = Story(cast, start=False)
    for typed, allowed in WRONG.items():
        assert allowed in refused(story.ilse, f"+story/terms {typed}"), typed
        assert allowed in refused(story.bram, f"+story/new Another = first, {typed}"), typed
    assert "Only the host" in refused(story.bram, "+story/terms standard")


def test_only_the_terms_named_change_and_each_is_shown_in_a_sentence(cast):
    story = Story(cast, "first", start=False)
    for typed in ("standard", "pace=2 days", "length=none"):
        story.ilse.do(f"+story/terms {typed}")
    assert terms(story) == {**STANDARD, "deal": "spread", "length": None, "pace": 2 * DAY}
    shown = flat(story.bram.do("+story/terms"))
    assert "pace=2 days Whoever is awaited has 2 days to answer." in shown
    assert "length=none The story has no set length." in shown


def test_a_new_story_has_the_standard_terms_and_ends(cast):
    story = Story(cast, start=False, terms="")
    assert terms(story) == {**OFF, **STANDARD}
    assert "Standard: the blocks deal, 3 conflicts for each player, open seats. Anyone" in flat(
        story.bram.do("+story")
    )
    assert "Next: +story/start" in story.ilse.do("+story")
    story.start()
    for at in range(9):
        assert story.document.phase == "playing"
        first, second = story.players[at % 3], story.players[(at + 1) % 3]
        own = next(held.aspect for held in story.view(first).me.purse if held.own)
        story.win(f"1 {own}", first, second)
    assert (story.document.phase, story.document.ending) == ("ended", "length")


def test_none_gives_an_open_ended_story_and_each_departure_is_shown(cast):
    story = Story(cast, start=False, terms="")
    story.ilse.do("+story/terms none")
    for shown in map(flat, (story.bram.heard(), story.bram.do("+story"))):
        assert "spread among the others. The story has no set length." in shown
    story.start()
    assert (terms(story), story.document.length) == (OFF, None)


@pytest.mark.parametrize("choice", ["standard", "none"])
def test_neither_set_of_terms_publishes_a_private_story(cast, choice):
    ilse = cast("Ilse")
    ilse.do("+story/new The Regency = readers=members")
    ilse.do("+oath/personal Fleet = Peace.")
    reply = flat(ilse.do(f"+story/terms {choice}"))
    assert "Only members may read" in reply
    assert "Next: +story/invite" in reply
    assert "Anyone may join" not in flat(ilse.do("+story") + ilse.do("+story/terms"))
    for typed in ("readers=public", "readers=none", "readers=standard"):
        assert "+story/publish" in refused(ilse, f"+story/terms {typed}")
    assert reads.version(1) is None


def test_the_standard_length_follows_the_players_until_the_deal(cast):
    story = Story(cast, size=5, start=False)
    story.ilse.do("+story/terms standard")
    assert story.document.length == 15
    story.eli.do("+story/leave")
    story.dara.do("+oath/retarget Ilse")
    story.start()
    story.dara.do("+story/leave")
    assert story.document.length == terms(story)["length"] == 12


def test_the_deal_in_blocks(cast):
    story = Story(cast, size=4, start=False)
    story.ilse.do("+story/terms standard")
    story.start()
    for player, target in zip(story.players, [*story.players[1:], story.ilse], strict=True):
        purse = story.view(player).me.purse
        assert Counter((held.own, held.count) for held in purse) == {(True, 4): 2, (False, 5): 2}
        assert target.name in {held.owner for held in purse}


def test_a_story_ends_at_its_length(cast):
    story = Story(cast, start=False)
    story.ilse.do("+story/terms length=1")
    story.start()
    assert "reached its length" in flat(story.win("1 Fleet"))


def test_the_pace_is_the_wait_for_reminders_skips_and_claims(cast, clock):
    story = Story(cast, start=False)
    story.ilse.do("+story/terms pace=6 hours")
    story.start()
    story.open()
    story.bram.do("+bid none")
    seat = Seat.objects.get(name="Ilse")
    assert (seat.remind_at - seat.awaited_since).total_seconds() == 2 * 3600
    clock.advance(hours=5)
    assert "skip them in 59 minutes" in refused(story.bram, "+story/skip")
    assert "claimed in 1 day." in refused(story.bram, "+story/claim")
    clock.advance(hours=1)
    assert "is void" in story.bram.do("+story/skip")


def test_after_the_deal_only_the_length_changes_or_the_pace_grows(cast):
    story = Story(cast)
    story.win("1 Fleet")
    for typed in ("deal=blocks", "seats=invited", "readers=members", "length=5, deal=blocks"):
        assert "can't change" in refused(story.ilse, f"+story/terms {typed}")
    assert "only be lengthened, from 3 days" in refused(story.ilse, "+story/terms pace=2 days")
    assert "from 2 to 999" in refused(story.ilse, "+story/terms length=1")
    story.ilse.do("+story/terms length=5, pace=4 days")
    assert "only be lengthened, from 4 days" in refused(story.ilse, "+story/terms pace=none")
    assert terms(story) == {**OFF, "length": 5, "pace": 4 * DAY}


def test_a_longer_pace_lengthens_the_wait_and_restarts_no_clock(cast, clock):
    story = Story(cast)
    story.open()
    story.bram.do("+bid none")
    clock.advance(days=3)
    story.ilse.do("+story/terms pace=73 hours")
    assert "You can skip them in 59 minutes" in refused(story.bram, "+story/skip")
    clock.advance(hours=1)
    assert "is void" in story.bram.do("+story/skip")


def test_the_premise_heads_the_screens_and_stays_text(cast):
    story = Story(cast)
    premise = "The king is dead, and $you(x) <b>rule</b> {r."
    assert "no premise" in story.bram.do("+story/premise")
    assert "Only the host" in refused(story.bram, "+story/premise Mine.")
    story.ilse.do(f"+story/premise = {premise}")
    for line in ("+story", "+story/log", "+story/board", "+oath", "+story/premise"):
        assert premise in "\n".join(story.bram.do(line).splitlines()[:3]), line
    assert story.document.premise == premise
    story.ilse.do("+story/premise none")
    assert "king" not in story.bram.do("+story")


def test_practice_plays_under_the_standard_terms(cast):
    cast("Ilse").do("+story/practice")
    row = StoryRow.objects.get()
    assert (row.terms["deal"], row.length) == ("blocks", 9)

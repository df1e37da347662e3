"""Nobody can take away an Oath that Bram has earned, and has yet to claim."""

import pytest

from oaths.models import Seat
from oaths.models import Story as StoryRow

from .stories import Story

#: Enough to fulfil Faith, and Blade by leverage on Cato.
PURSES = {"Ilse": "4 Fleet", "Bram": "9 Faith, 7 Coin"}
CLAIMS = {"Faith": "+oath/fulfill Faith = Kept.", "Blade": "+oath/leverage Coin = I will kneel."}


def claim(story, aspect):
    story.bram.do(CLAIMS[aspect])
    return story.oath(aspect).status


def test_a_story_has_the_standard_terms_unless_others_are_set(cast):
    cast("Ilse").do("+story/new The Regency")
    terms = StoryRow.objects.get().terms
    assert (terms.get("deal"), "length" in terms) == ("blocks", True)


def test_his_target_leaves(cast):
    story = Story(cast, size=4, Cato="4 Spies", **PURSES)
    story.cato.do("+story/leave")
    assert not Seat.objects.get(name="Cato").playing
    assert claim(story, "Blade") == "fulfilled"


def test_his_target_is_unseated(cast, clock):
    story = Story(cast, size=4, Cato="4 Spies", **PURSES)
    story.open(story.cato, story.dara)
    for verb in ("skip", "unseat"):
        clock.advance(days=16)
        story.ilse.do(f"+story/{verb} Cato")
    assert not Seat.objects.get(name="Cato").playing
    assert claim(story, "Blade") == "fulfilled"


@pytest.mark.parametrize("aspect", CLAIMS)
@pytest.mark.parametrize(("who", "line"), [("ilse", "+story/end"), ("cato", "+story/leave")])
def test_a_rival_ends_the_story(cast, clock, who, line, aspect):
    story = Story(cast, **PURSES)
    getattr(story, who).do(line)
    assert story.document.phase == "ended"
    clock.advance(days=100)
    assert claim(story, aspect) == "fulfilled"


@pytest.mark.parametrize("aspect", CLAIMS)
def test_he_writes_his_epilogue_first(cast, aspect):
    story = Story(cast, start=False)
    story.ilse.do("+story/terms none")
    story.ilse.do("+story/terms length=1")
    story.start(**PURSES)
    story.win("1 Fleet", story.ilse, story.cato)
    story.bram.do("+story/epilogue He goes home.")
    assert Seat.objects.get(name="Bram").epilogue == "He goes home."
    assert claim(story, aspect) == "fulfilled"

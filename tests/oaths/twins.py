"""Pairs of stories that differ only in a secret, for showing that no surface tells them apart.

    @pytest.mark.parametrize("secret", twins.CASES)
    def test_a_surface(cast, monkeypatch, secret):
        one, other = twins.observe(cast, monkeypatch, secret, lambda story: fetch(story.number))
        assert one == other

Each twin is Story 1 of a new game, with the clock stopped. `story.dara` plays but is no party to
the secret, `story.watcher` watches, and `story.staff` lacks the permission for secrets.
"""

from datetime import UTC, datetime

from django.utils import timezone

from oaths.rules import dealing
from tests.support.seeds import seeds

from .stories import Story

MOMENT = datetime(2030, 1, 1, tzinfo=UTC)
PURSES = {"Ilse": "4 Fleet, 3 Faith", "Bram": "4 Blade, 2 Coin, 2 Spies", "Cato": "4 Coin, 4 Fleet"}
OPEN = "Bram: +conflict/object Ilse = No."
PEEK = [OPEN, "Ilse: +conflict/peek", "Bram: +conflict/peek"]
WON = ["Ilse: +bid 2 Fleet = Ships.", "Bram: +bid none", "Ilse: +conflict/conclude Mine."]


class Drawing:
    """Draws the first or the last card of any pack."""

    def __init__(self, index):
        self.index = index

    def choice(self, pack):
        return pack[self.index]

    def sample(self, pack, size):
        return list(pack)[:: self.index or 1][:size]


def twin(lines, draw=0, **purses):
    return {"lines": lines, "draw": draw, "purses": {**PURSES, **purses}}


def _after(lines, **other):
    return twin(lines), twin(lines, **other)


#: What differs, and the two stories.
SECRETS = {
    "a purse": _after([OPEN, "Ilse: +bid 1 Fleet"], Ilse="2 Fleet, 5 Crown"),
    "holding no card of one's own": _after([OPEN, "Bram: +bid none"], Ilse="7 Faith"),
    "being able to claim": _after(["Cato: +story/post Quiet."], Ilse="7 Faith"),
    "a sealed bid": (twin([OPEN, "Ilse: +bid 2 Fleet"]), twin([OPEN, "Ilse: +bid Fleet, Faith"])),
    "a sealed bid's size": (twin([OPEN, "Bram: +bid none"]), twin([OPEN, "Bram: +bid 4 Blade"])),
    "a changed bid": (
        twin([OPEN, "Ilse: +bid 1 Fleet"]),
        twin([OPEN, "Ilse: +bid 1 Fleet", "Ilse: +bid 9 Fleet", "Ilse: +bid 3 Fleet = Words."]),
    ),
    "both bids, undescribed": (
        twin([OPEN, "Ilse: +bid 1 Fleet", "Bram: +bid 3 Blade"]),
        twin([OPEN, "Ilse: +bid 4 Fleet", "Bram: +bid 1 Coin"]),
    ),
    "a withdrawn bid": (
        twin([OPEN, "Ilse: +bid 1 Fleet", "Bram: +conflict/withdraw"]),
        twin([OPEN, "Ilse: +bid 4 Fleet = Words.", "Bram: +conflict/withdraw"]),
    ),
    "peeked spoils": _after(PEEK, draw=-1),
    "drawn spoils": _after([OPEN, *WON], draw=-1),
    "a proof": (twin([]), twin(["Ilse: +purse/show Bram = 2 Faith"])),
}


#: For `parametrize`. `make test` tries the first.
CASES = seeds(list(SECRETS)[:1], list(SECRETS)[1:])


def observe(cast, monkeypatch, secret, look, *, before=None):
    """For each twin, what `look(story)` gave at the end, and also after a deal that differs.

    `before(story)` runs ahead of the deal, to attach a listener.
    """
    monkeypatch.setattr(timezone, "now", lambda: MOMENT)
    one, other = SECRETS[secret]
    dealt_alike = (one["purses"], one["draw"]) == (other["purses"], other["draw"])
    seen = []
    for version in (one, other):
        cast.reset()
        monkeypatch.setattr(dealing, "source", Drawing(version["draw"]))
        story = Story(cast, size=5, start=False)
        story.watcher, story.staff = cast("Watcher"), cast("Root", staff=True)
        story.watcher.do(f"+story/watch {story.number}")
        if before:
            before(story)
        story.start(Dara="4 Guild, 1 Law", **version["purses"])
        looks = [] if dealt_alike else [look(story)]
        for line in version["lines"]:
            name, _, typed = line.partition(": ")
            getattr(story, name.lower()).do(typed)
        seen.append([*looks, look(story)])
    return seen

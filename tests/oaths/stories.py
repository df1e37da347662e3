"""Setting up a story through real commands, with purses chosen by the test."""

import re
from collections import Counter
from unittest import mock

from oaths import reads
from oaths.rules import cards, dealing
from parley.core import people
from tests.support.state import snapshot

#: Each player's Aspects and Oaths. Under the second rules the second is aimed at the next player.
SWORN = {
    "Ilse": {"Fleet": "I will bring peace to the Reach.", "Crown": "The crown will pass to me."},
    "Bram": {"Faith": "I will keep the faith of the fathers.", "Blade": "No tyrant will live."},
    "Cato": {"Coin": "Every debt will be paid.", "Spies": "I will know each secret."},
    "Dara": {"Guild": "The looms will never stop.", "Mob": "The palace will burn."},
    "Eli": {"Law": "Justice will be blind.", "Archive": "Nothing will be forgotten."},
}
ASPECTS = [aspect for oaths in SWORN.values() for aspect in oaths]


def flat(text):
    """A reply with its wrapping undone."""
    return " ".join(text.split())


def _play():
    """Every row, but for when a host was last present, which even a refused command shows."""
    rows = snapshot()
    for seat in rows["parley_oaths.Seat"]:
        if seat["host"]:
            del seat["played_at"]
    return rows


def refused(player, line):
    """The reply to a line that must change nothing and offer something to type."""
    __tracebackhide__ = True
    before = _play()
    reply = player.do(line)
    assert _play() == before, f"{line!r} changed something:\n{reply}"
    assert "Next: " in reply
    return flat(reply)


class Story:
    """A story of the first `size` players of SWORN, who are also its attributes: `story.ilse`.

    `purses` gives some players' cards, as `Ilse="2 Fleet, 1 Faith"`. The last player holds every
    card that is left. With no purses the deal is the real one. The host types `terms`, unless they
    are "".
    """

    def __init__(self, cast, rules="second", *, size=3, start=True, terms="none", **purses):
        self.rules, self._terms = rules, terms
        self.players = [cast(name) for name in list(SWORN)[:size]]
        for player in self.players:
            setattr(self, player.name.lower(), player)
        self.number = cast.set_up(("a story", rules, size, terms), self._gather)
        if start:
            self.start(**purses)

    def _gather(self):
        reply = self.ilse.do(f"+story/new The Regency = {self.rules}")
        number = int(re.search(r"Story (\d+)", reply)[1])
        if self._terms:
            self.ilse.do(f"+story/terms {self._terms}")
        for player in self.players[1:]:
            player.do(f"+story/join {number}")
        for player, target in zip(self.players, [*self.players[1:], self.ilse], strict=True):
            (one, first), (two, second) = SWORN[player.name].items()
            if self.rules == "first":
                player.do(f"+oath/swear {one} = {first}")
                player.do(f"+oath/swear {two} = {second}")
            else:
                player.do(f"+oath/personal {one} = {first}")
                player.do(f"+oath/targeted {two} at {target.name} = {second}")
        return number

    def start(self, **purses):
        dealt = {
            place: cards.read(purses.get(player.name, "none"), ASPECTS)
            for place, player in enumerate(self.players[:-1], 1)
        }

        def deal(owners, *, each, **_):
            rest = Counter(dict.fromkeys(owners, each))
            for purse in dealt.values():
                rest.subtract(purse)
            assert min(rest.values()) >= 0
            return {**dealt, len(self.players): dict(+rest)}

        with mock.patch.object(dealing, "deal", deal if purses else dealing.deal):
            assert "The cards are dealt" in self.ilse.do("+story/start")

    @property
    def document(self):
        return reads.document(self.number)

    @property
    def awaited(self):
        return [wait.name for wait in reads.status(self.number, None).awaited]

    def view(self, player):
        return reads.status(self.number, people.actor_of(player.character))

    def purse(self, player):
        """Their cards, read from the `+purse` screen."""
        found = re.findall(r"(\d+) ([A-Za-z]+)", player.do("+purse"))
        return {aspect: int(count) for count, aspect in found}

    def oath(self, aspect):
        oaths = (oath for player in self.document.players for oath in player.oaths)
        return next(oath for oath in oaths if oath.aspect == aspect)

    def open(self, initiator=None, resister=None):
        initiator, resister = initiator or self.ilse, resister or self.bram
        reply = resister.do(f"+conflict/object {initiator.name} = Not while I stand.")
        assert "objects to" in flat(reply), reply

    def bids(self, first, second, initiator=None, resister=None):
        """Open a conflict and reveal both bids. It is Ilse against Bram unless others are given."""
        initiator, resister = initiator or self.ilse, resister or self.bram
        self.open(initiator, resister)
        for player, offer in ((initiator, first), (resister, second)):
            reply = player.do(f"+bid {offer} = {player.name} commits.")
            assert "Your bid:" in reply, reply

    def win(self, offer, initiator=None, resister=None):
        """Play a conflict that the Initiator wins against no bid, as far as any betrayal."""
        initiator = initiator or self.ilse
        self.bids(offer, "none", initiator, resister)
        reply = initiator.do("+conflict/conclude It is done.")
        return initiator.do("+conflict/keep none") if "+conflict/keep" in reply else reply

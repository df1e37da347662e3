"""A war between Mira and Tomas, with Oren and Sela to join them, played up to any phase.

It has no terms, unless it is played `under` some.
"""

import re
from random import Random

from tests.support.state import snapshot
from wars import dice, focus
from wars.models import Side, Turn, War
from wars.services import audit

#: A low-risk roll that puts one counter in each bucket.
ONE_EACH = [(11, 1), (10, 1), (4, 3), (18, 6)]
CONFLICT = "This is about tolls. If Mira wins, the road is free. If Tomas wins, the toll doubles."
PHASES = ["challenged", "drafting", "opening", "declared", "spending", "facts"]


class Dice(Random):
    """Throws what it is given, and then `ONE_EACH` over and over."""

    def __init__(self):
        super().__init__(0)
        self.faces = []

    def load(self, pairs):
        self.faces = [face for pair in pairs for face in pair]

    def randint(self, low, high):
        if not self.faces:
            self.load(ONE_EACH)
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


def flat(text):
    """A reply without its line breaks."""
    return " ".join(text.split())


def refused(player, line):
    """Type a line that must change nothing. Returns the reply, flattened."""
    before = snapshot()
    reply = flat(player.do(line))
    assert snapshot() == before, f"{line!r} changed something: {reply}"
    assert reply
    return reply


def steps(reply):
    """The commands that a reply offers, best first."""
    rows = re.findall(r"^(?:Next:|   or) (.*)", reply, re.MULTILINE)
    return [step for row in rows for step in row.split("   or   ")]


def offered(reply):
    """Its next steps, and then the commands that stand on lines of their own."""
    return steps(reply) + re.findall(r"^ +(\+\S+(?: \S+)*)$", reply, re.MULTILINE)


def proposed(reply):
    """The commands that stand on lines of their own, as the answers to a rival's offer do."""
    return re.findall(r"^ +(\+\S+ #\d+)$", reply, re.MULTILINE)


class Scene:
    def __init__(self, cast, monkeypatch):
        self.cast = cast
        self.mira, self.tomas, self.oren, self.sela = map(cast, ["Mira", "Tomas", "Oren", "Sela"])
        self.dice = Dice()
        monkeypatch.setattr(dice, "source", self.dice)
        self.number = cast.set_up("a challenge", self._challenge)

    def _challenge(self):
        self.mira.do("+war/begin Tomas = The Salt Road")
        return War.objects.get().pk

    @property
    def row(self):
        return War.objects.get(pk=self.number)

    @property
    def phase(self):
        return self.row.phase

    @property
    def turn(self):
        return Turn.objects.filter(game=self.number).latest("number")

    @property
    def buckets(self):
        return list(self.turn.counters)

    @property
    def scores(self):
        return [side.score for side in Side.objects.filter(game=self.number).order_by("index")]

    @property
    def captains(self):
        return [side.captain.name for side in Side.objects.filter(game=self.number).order_by("pk")]

    @property
    def mover(self):
        """The name of the captain who has the move."""
        return self.captains[self.row.mover]

    @property
    def members(self):
        return {member.name: member.side for member in self.row.members.filter(playing=True)}

    def both(self, line):
        self.mira.do(line)
        return self.tomas.do(line)

    def token(self, player, invested):
        number = re.search(r"Token (\d+)", player.do("+token/write Barges = Twelve of them."))[1]
        if invested:
            player.do(f"+token/invest {number} = {invested}")
        return number

    def under(self, terms):
        """Play to the first opening, under these terms."""
        self.to("drafting").mira.do(f"+war/terms {terms}")
        return self.to("opening")

    def signed(self, conflict=CONFLICT):
        """Begin the war with this conflict, and no allies."""
        self.to("drafting").mira.do(f"+war/conflict = {conflict}")
        self.tomas.do("+war/conditions = Nobody dies.")
        self.both("+war/agree")
        return self

    def advance(self):
        """Play the plainest way to the next phase."""
        phase = self.phase
        if phase == "challenged":
            self.tomas.do("+war/accept Mira")
            self.mira.do("+war/terms none")
        elif phase == "drafting":
            self.mira.do("+war/conflict = The winner takes the tolls.")
            self.tomas.do("+war/conditions = Nobody dies.")
            self.both("+war/agree")
            self.oren.do(f"+war/join {self.number} with Mira")
            self.sela.do(f"+war/join {self.number} with Tomas")
            if self.row.terms.get("sides") == "invited":
                self.mira.do("+war/invite Oren")
                self.tomas.do("+war/invite Sela")
        elif phase == "opening":
            attacker = (self.mira, self.tomas)[self.turn.offense]
            attacker.do("+war/lowrisk using force = Go. Success: We cross. Failure: We sink.")
        elif phase == "declared":
            (self.tomas, self.mira)[self.turn.offense].do("+war/ok")
        else:
            self.both("+war/ready" if phase == "spending" else "+war/continue")
        assert self.phase != phase

    def to(self, phase):
        def play_on():
            while self.phase != phase:
                self.advance()

        if dice.source is self.dice and not self.dice.faces:
            self.cast.set_up(("a war", phase), play_on)
        else:
            play_on()
        return self

    @staticmethod
    def focus(player):
        return focus.balance(player.character)

    @staticmethod
    def audit():
        return audit.check()

"""
A war and a story at every point of play, each reached by typing part of a script.

In a script `Mira> ...` is a typed line, `@ name` names the position reached so far, and `~ 73` lets
that many hours pass. `{n}` is the game's number and `{token}` that of the latest token.
"""

import re
from dataclasses import dataclass
from random import Random
from unittest import mock

from django.test import override_settings

from oaths import dice
from oaths.rules import dealing
from parley.commands.dispatch.reply import Reply
from parley.commands.output.spelling import pinned

WARRIORS = ("Mira", "Tomas", "Oren")
SWORN = ("Ilse", "Bram", "Cato")
STAFF = "Warden"
EVERYONE = (*WARRIORS, *SWORN, STAFF)

WAR = """
    Mira> +war/begin Tomas = The Salt Road
    @ challenged
    Tomas> +war/accept {n}
    Mira> +war/conflict = Who holds the salt road.
    Tomas> +war/conditions
    Tomas> Nobody dies, “Gérard” included.
    @ in the editor
    Tomas> :wq
    Mira> +war/agree
    @ contract signed by one
    Tomas> +war/agree
    Oren> +war/join {n} with Mira
    Warden> +focus/grant Oren = 4 For the barges.
    Oren> +token/write Barges = Twelve of them.
    Oren> +token/invest {token} = 3
    Oren> +war/spend {token}
    @ token on offer
    Tomas> +war/ok Oren
    Mira> +war/highrisk using force = Storm the ford. Success: We cross. Failure: We drown.
    @ declared
    Tomas> +war/ok Mira
    Oren> +war/act yourfacts = Oren cuts the ropes in war {n}.
    Mira> +war/ready
    @ one captain ready
    Tomas> +war/ready
    Mira> +war/addfact The east gate is burning.
    Tomas> +war/inflict Oren = His horse is lamed.
    Mira> +war/continue
    @ facts signed by one
    Tomas> +war/continue
    Mira> +war/conditions/add
    Mira> It ends at the thaw.
    Mira> :q
    Mira> +war/end
    @ end on offer, with a draft kept
    Tomas> +war/end
    @ ended
"""

FIRST_RULES = """
    Ilse> +story/new The Regency = first
    Bram> +story/join {n}
    Cato> +story/join {n}
    Ilse> +oath/swear Fleet = I will bring peace to the Reach.
    Bram> +oath/swear Faith = I will keep the faith of the fathers.
    @ gathering
    Cato> +oath/swear Coin = Every debt will be paid.
    Ilse> +story/start
    Cato> +story/post The Regent has not been seen since the feast.
    @ dealt
    Bram> +conflict/object Ilse = The straits are not hers.
    Ilse> +bid 2 Fleet, 2 Faith
    @ sealed bid
    Bram> +bid 1 Faith
    Bram> +conflict/describe The priests bar the quay.
    @ describing
    Ilse> +conflict/describe The fleet closes the harbour.
    @ concluding
    Ilse> +conflict/conclude The harbour is hers by dusk.
    @ keeping
    Ilse> +conflict/keep Fleet
    @ lesser betrayal owed
    Ilse> +oath/suggest You sell the relic.
    Bram> +oath/betray It fetches little.
    Cato> +oath/fulfill Coin = The books are closed.
    Ilse> +story/end
    @ story ended
    Ilse> +story/epilogue She sails at dawn.
"""

_SECOND_RULES = """
    Ilse> +story/new The Succession
    Bram> +story/join {n}
    Cato> +story/join {n}
    Ilse> +oath/personal Fleet = I will bring peace to the Reach.
    Ilse> +oath/targeted Crown at Bram = Bram will kneel.
    Bram> +oath/personal Faith = I will keep the faith of the fathers.
    Bram> +oath/targeted Blade at Cato = Cato will fall.
    Cato> +oath/personal Coin = Every debt will be paid.
    Cato> +oath/targeted Spies at Ilse = I will know her secret.
    Ilse> +story/start
    Bram> +conflict/object Ilse = The straits are not hers.
"""

TIE = f"""{_SECOND_RULES}
    Ilse> +conflict/peek
    @ peek asked
    Bram> +conflict/peek
    Ilse> +bid 1 Fleet, 1 Faith = Galleys and priests.
    Bram> +bid 2 Blade = Two assassins.
    @ tied
    Ilse> +conflict/choose spoils
    Bram> +conflict/conclude The harbour stays open.
    @ rewriting owed
    Bram> +oath/rewrite keep = sell
    Ilse> +story/end
"""

COMPLETE_BETRAYAL = f"""{_SECOND_RULES}
    Ilse> +bid 1 Fleet, 6 Faith = The whole church marches.
    Bram> +bid none
    Ilse> +conflict/conclude The cathedral is hers.
    @ complete betrayal owed
    ~ 73
    Ilse> +story/skip Bram
    @ complete betrayal put off
    Bram> +oath/submit
    @ submitted
    Ilse> +oath/suggest You crown my heir.
    Ilse> +oath/dictate I will serve the Reach.
    Bram> +oath/betray He sets the crown on her head.
    Ilse> +story/end
"""

#: By place at the table. An Aspect that nobody has sworn on is left out.
_PURSES = {
    1: {"Fleet": 5, "Crown": 4, "Faith": 7},
    2: {"Fleet": 2, "Faith": 2, "Blade": 7, "Spies": 2},
    3: {"Fleet": 2, "Crown": 5, "Blade": 2, "Coin": 9, "Spies": 7},
}


@dataclass(frozen=True)
class Position:
    """`before` is the lines that reach it, and `after` those that play it to the end."""

    noun: str
    name: str
    before: tuple[str, ...]
    after: tuple[str, ...]


def lines_of(script):
    return [line.strip() for line in script.splitlines() if line.strip()]


def flat(reply):
    return " ".join(reply.split())


def _positions(noun, script):
    lines = lines_of(script)
    for at, line in enumerate(lines):
        if line.startswith("@"):
            parts = (tuple(x for x in part if x[0] != "@") for part in (lines[:at], lines[at:]))
            yield Position(noun, line[2:], *parts)


#: One world can hold them all, if they are set up in this order: the stories let days pass, and an
#: open editor or an unanswered challenge would stand in the way of a later war.
POSITIONS = [
    *(p for script in (COMPLETE_BETRAYAL, TIE, FIRST_RULES) for p in _positions("story", script)),
    *reversed(list(_positions("war", WAR))),
]
NAMED = {position.name: position for position in POSITIONS}


def fixed_roll(attempt, random):
    """A `PARLEY_RESOLVER` under which a script's acts can always be made."""
    from wars.hooks import Roll

    return Roll((2, 2, 2, 2), 1, [(20, 2), (9, 6)])


def _deal(owners, **_):
    return {
        place: {aspect: count for aspect, count in purse.items() if aspect in owners}
        for place, purse in _PURSES.items()
    }


def numbers_in(reply, line):
    """The numbers that a line has just given out."""
    if line.startswith("+token/write"):
        return {"token": int(re.search(r"Token (\d+)", reply)[1])}
    if line.startswith(("+war/begin", "+story/new")):
        return {"n": int(re.search(r"(?:War|Story) (\d+)", reply)[1])}
    return {}


def typed(player, line):
    """Type a line. Returns the reply, and whether Parley refused it."""
    replies, compose = [], Reply.compose

    def spy(reply):
        replies.append(reply)
        return compose(reply)

    Reply.compose = spy
    try:
        text = player.do(line)
    finally:
        Reply.compose = compose
    return text, not replies or replies[0].refused


class Company:
    """The scripts' players, by name. Each game's are made when one of them is first needed."""

    def __init__(self, cast, clock=None, deal=_deal):
        self.cast, self.clock, self.deal, self.players = cast, clock, deal, {}

    def __getitem__(self, name):
        if name not in self.players:
            self.add(*next((names for names in (WARRIORS, SWORN) if name in names), [name]))
        return self.players[name]

    def add(self, *names):
        self.players |= {name: self.cast(name, staff=name == STAFF) for name in names}
        return self

    def reach(self, name):
        """Start a new game and play it as far as that position. Returns its numbers."""
        lines = NAMED[name].before
        if self.deal is not _deal or any(line.startswith("~") for line in lines):
            return self.play(lines)
        players = tuple(self[line.partition(">")[0]].character.pk for line in lines)
        return dict(self.cast.set_up((name, players), lambda: self.play(lines)))

    def play(self, lines, **numbers):
        """Type these lines, none of which may be refused. Returns the numbers given out."""
        __tracebackhide__ = True
        with (
            mock.patch.object(dealing, "deal", self.deal),
            mock.patch.object(dice, "source", Random(1)),
        ):
            for line in lines:
                if line.startswith("~"):
                    self.clock.advance(hours=int(line[1:]))
                    continue
                name, command = line.format(**numbers).split("> ", 1)
                command = pinned(command, numbers["n"]) if numbers else command
                player = self[name]  # made under the usual settings, which is far quicker
                with override_settings(PARLEY_RESOLVER=f"{__name__}.fixed_roll"):
                    reply, refused = typed(player, command)
                assert not refused, f"{name}> {command}\n{reply}"
                numbers |= numbers_in(reply, command)
        return numbers

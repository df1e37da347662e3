"""
A war and a story at every point of play, each reached by typing part of a script.

In a script `Mira> ...` is a typed line, `@ name` names the position reached so far, and `~ 73` lets
that many hours pass. `{n}` is the game's number and `{token}` that of the latest token.
"""

import re
from dataclasses import dataclass
from random import Random
from unittest import mock

from django.core import mail
from django.test import override_settings

from oaths.rules import dealing
from parley.commands.dispatch.reply import Reply
from parley.commands.output.spelling import pinned
from tests.support import post

WARRIORS = ("Mira", "Tomas", "Oren")
SWORN = ("Ilse", "Bram", "Cato")
STAFF = "Warden"
EVERYONE = (*WARRIORS, *SWORN, STAFF)

WAR = """
    Mira> +war/begin Tomas = The Salt Road
    @ challenged
    Tomas> +war/accept {n}
    Mira> +war/terms none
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

_UNDER_TERMS = """
    Tomas> +war/begin Mira = The Ferry
    Mira> +war/accept {n}
    Mira> +war/conflict = Who holds the salt road.
    Tomas> +war/terms readers=members
    Mira> +war/agree
    Tomas> +war/agree
    Tomas> +war/name The Ferrymen
    Tomas> +war/invite Oren
"""

STAND_IN = f"""{_UNDER_TERMS}
    Oren> +war/join {{n}} with Tomas
    Tomas> +war/lowrisk using force = Cut the cable.
    Mira> +war/deny = It is a chain.
    ~ 73
    Oren> +war/claim
    Oren> +war/lowrisk using force = Cut the chain.
    @ a stand-in
    Mira> +war/concede/confirm
"""

BY_POST = f"""{_UNDER_TERMS}
    @ invited to a private war
    Oren> +war/join {{n}} with Tomas
    Oren> +war/pose :rows to the frod.
    Oren> +war/fix frod = ford
    Mira> +war/scene At the landing = They meet, and part.
    Tomas> +war/lowrisk using force = Cut the cable. Success: It parts. Failure: It holds.
    Mira> +war/ok
    Mira> +war/ready/hold
    @ ready held
    Tomas> +war/ready
    Mira> +war/addfact The cable is frayed.
    Mira> +war/medrisk using wits = Bribe the pilot. Success: He turns. Failure: He tells.
    Tomas> +war/continue
    @ declared ahead, in secret
    Mira> +war/continue
    @ declared as the turn opened
    Tomas> +war/deny
    Mira> +war/lowrisk using wits = Bribe the mate.
    Tomas> +war/deny
    Mira> +war/lowrisk using wits = Bribe the cook.
    Tomas> +war/deny
    Mira> +war/conflict/add = And the ferry.
    Tomas> +war/pause
    Oren> +parley/block Warden
    Oren> +parley/away 7
    @ denied three times, with a holiday
    Mira> +war/press
    Tomas> +war/concede/confirm
    Oren> +war/epilogue :rows home.
    Mira> +war/publish
"""

DISPUTES = f"""{_UNDER_TERMS}
    Oren> +war/join {{n}} with Tomas
    Warden> +focus/grant Oren = 3 For the pilot.
    Oren> +token/write A pilot = He knows the shoals.
    Oren> +token/invest {{token}} = 3
    Oren> +war/spend {{token}}
    Mira> +war/deny Oren = He drowned last spring.
    @ token denied
    Tomas> +war/press
    Tomas> +war/lowrisk using force = Cut the cable. Success: It parts. Failure: It holds.
    Mira> +war/ok
    Tomas> +war/ready
    Mira> +war/ready
    Mira> +war/continue
    Oren> +war/addfact The cable is frayed.
    Mira> +war/continue
    Tomas> +war/strike 1
    Mira> +war/continue
    Oren> +war/addfact The cable is cut.
    @ facts signed three times
    Tomas> +war/press
    ~ 361
    @ out of time
    Tomas> +war/end/forfeit
"""

CONTEST = f"""{_UNDER_TERMS}
    Oren> +contest Mira using wits = I jeer.
    Mira> +contest/decline = Not here.
    Mira> +contest Tomas using force = I slap him. Success: It lands. Failure: He ducks.
    @ contest offered
    Tomas> +contest/accept using grace
    Tomas> +contest/push = He steps aside.
    @ contest pushed
    Mira> +contest/done
    Tomas> +contest/done
    Tomas> +war/concede/confirm
"""

PRIVATE_STORY = """
    Ilse> +story/new The Interregnum = first
    Ilse> +story/terms seats=invited, readers=members, length=6
    Ilse> +story/premise The throne is empty.
    Ilse> +story/invite Bram
    Ilse> +story/invite Cato
    Bram> +story/join {n}
    @ invited to a private story
    Cato> +story/join {n}
    Ilse> +oath/swear Fleet = I will bring peace to the Reach.
    Bram> +oath/swear Faith = I will keep the faith of the fathers.
    Cato> +oath/swear Coin = Every debt will be paid.
    Ilse> +story/start
    Bram> +story/pose :kneels at the atlar.
    Bram> +story/fix atlar = altar
    Cato> +story/scene At the mint = The dies are broken.
    Ilse> +story/end
    Ilse> +story/publish
    @ half published
    Bram> +story/publish
    Cato> +story/publish
"""

FIRST_RULES = """
    Ilse> +story/new The Regency = first
    Ilse> +story/terms none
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
    Ilse> +story/terms none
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


_WAR = list(_positions("war", WAR))
#: One world can hold them all, if they are set up in this order: the first let days pass, and an
#: open editor or an unanswered challenge would stand in the way of a later war.
POSITIONS = [
    *reversed([*_positions("war", DISPUTES)]),
    *_positions("story", COMPLETE_BETRAYAL),
    *_positions("war", STAND_IN),
    *(p for script in (TIE, FIRST_RULES, PRIVATE_STORY) for p in _positions("story", script)),
    *reversed(_WAR[3:]),
    *_positions("war", BY_POST),
    *reversed(_WAR[:3]),
    *_positions("war", CONTEST),
]
NAMED = {position.name: position for position in POSITIONS}


def fixed_roll(attempt, random):
    """A `PARLEY_RESOLVER` under which a script's acts can always be made."""
    from wars.hooks import Roll

    return Roll((2, 2, 2, 2), 1, [(20, 2), (9, 6)])


def fixed_dice():
    """Dice that give a contest's challenger three counters."""
    from itertools import cycle
    from types import SimpleNamespace

    faces = cycle((20, 20, 20, 1, 1))
    return SimpleNamespace(randint=lambda *_: next(faces))


def _deal(owners, **_):
    return {
        place: {aspect: count for aspect, count in purse.items() if aspect in owners}
        for place, purse in _PURSES.items()
    }


def _code(message):
    return re.search(r"confirm (\d{6})", message.body)[1]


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

    def sign_up(self, *names):
        """Confirm an address for each. Mail must be on, and goes to Django's `outbox` in memory."""
        for name in names:
            self[name].do(f"+parley/email {name}@example.org")
            post.drain()
            assert "Mail is on" in self[name].do(f"+parley/confirm {_code(mail.outbox.pop())}")

    def reach(self, name):
        """Start a new game and play it as far as that position. Returns its numbers."""
        lines = NAMED[name].before
        if self.deal is not _deal or any(line.startswith("~") for line in lines):
            return self.play(lines)
        if any(STAFF in line for line in lines):  # He may be named without typing a line.
            _ = self[STAFF]
        players = tuple(self[line.partition(">")[0]].character.pk for line in lines)
        return dict(self.cast.set_up((name, players), lambda: self.play(lines)))

    def play(self, lines, **numbers):
        """Type these lines, none of which may be refused. Returns the numbers given out."""
        __tracebackhide__ = True
        with (
            mock.patch.object(dealing, "deal", self.deal),
            mock.patch.object(dealing, "source", Random(1)),
            mock.patch("wars.dice.source", fixed_dice()),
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

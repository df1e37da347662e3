"""The verbs of a turn, from its opening until it settles."""

import re
from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from typing import Any, ClassVar

from django.db import transaction
from django.utils import timezone

from parley.commands import conf
from parley.commands.dispatch import parsing
from parley.commands.dispatch.drafts import Outline
from parley.commands.dispatch.verb import Verb
from parley.core import words
from parley.core.errors import Refusal
from wars import stats
from wars.rules.counters import Bucket
from wars.rules.moves import Move, Phase
from wars.rules.prose import outcomes
from wars.rules.roll import Risk
from wars.services import cashouts, openings, turns

from . import base
from .base import WarVerb


def loadout_typed(typed: str) -> str:
    """What follows an optional `using`."""
    first, rest = parsing.first_word(typed)
    return rest if first.lower() in ("using", "use", "with") else typed


def tip_for_outcomes(verb: Verb) -> None:
    if verb.prose and not {"success", "failure"} <= outcomes(verb.prose).keys():
        verb.say("A tip: put Success: and Failure: in, and the right one is told at the end.")


class Spend(WarVerb):
    """
    Offer to cash out a token, in an opening: its Focus becomes points.

    Usage:   +war/spend <token>

    Give its number or its title. The opposing captain answers it before they
    next approve an attack or are ready. Nothing is used up before that, and
    Focus that makes no point stays on the token. See also +war/press.
    """

    spells = {Move.CASH_OUT: "{token}"}

    def run(self) -> None:
        self.call(cashouts.offer, token_id=base.held(self, self.args, war=self.number))


class DeclareVerb(WarVerb):
    """
    Declare your attack. More risk rolls more counters, and more of them score.

    Usage:   +war/{name} using <stat> [and <item>] [with <gift>] [= <text>]
    Example: +war/{name} using {stat} = I rush the gate. Success: It falls.
             Failure: We are thrown back.

    Say what you try, and what success and failure mean. Without text it opens
    the editor, which asks for each in turn. +war/odds compares the three risks.

    If you attack next, you may declare while the facts are still open. That
    stays secret until the turn opens, and +war/cancel takes it back.
    """

    spells = dict.fromkeys((Move.DECLARE, Move.DECLARE_AHEAD), "using {using} = {text}")
    risk: ClassVar[Risk]
    shares_drafts_with = ("lowrisk", "medrisk", "highrisk")
    outline = Outline(
        {
            "intent": "what do you try?",
            "success": "what happens if it works?",
            "failure": "what happens if it doesn't?",
        },
        outcomes,
    )
    takes_prose = True

    @classmethod
    def fits(cls, given: Mapping[str, Any]) -> bool:
        return given["risk"] == cls.risk

    @classmethod
    def help(cls, command: str) -> str:
        return super().help(command).format(name=cls.name, stat=stats.sample())

    def run(self) -> None:
        if self.with_prose(openings.declare, risk=self.risk, using=loadout_typed(self.left)):
            self.say("Your attack will be made when the next turn opens. Nobody else can see it.")
        tip_for_outcomes(self)

    def turn_key(self) -> str:
        turn = self.view.turn
        return str(turn.number + (self.view.phase is Phase.FACTS) if turn else 0)


class Lowrisk(DeclareVerb):
    risk = Risk.LOW


class Medrisk(DeclareVerb):
    aliases = ("mediumrisk", "midrisk")
    risk = Risk.MED


class Highrisk(DeclareVerb):
    risk = Risk.HIGH


class Act(WarVerb):
    """
    Spend a point of Focus to move one counter a step your way.

    Usage:   +war/act <bucket> = <what your character does>
    Example: +war/act theirfacts = Oren cuts the ferry ropes.

    Name the bucket that it moves into:
      theirfacts   from their score
      yourfacts    from their facts
      yourscore    from your facts

    The attack succeeds if the offense has at least as many facts as the
    defense. So only yourfacts helps your outcome: the others trade it for points.
    """

    spells = {Move.ACT: "{into} = {text}"}
    switches = ("confirm",)
    takes_prose = True

    def run(self) -> None:
        _ = self.number
        typed = "".join(self.left.split()).replace("_", "").replace("-", "").lower()
        typed = re.sub("^(?:my|our)", "your", typed)
        for bucket in Bucket:
            if re.match(rf"{bucket.value}\w\w", typed):
                raise Refusal(
                    "Only the bucket goes before the =. Say what you use in your text: "
                    "+declare proves that you have it.",
                    f"+war/act {bucket.value} = ...",
                )
        into = words.choose(typed, {bucket.value: bucket for bucket in Bucket}, "bucket")
        act, now = (self.number, into, self.prose), timezone.now()
        last, at = self.character.ndb.parley_last_act or (None, now)
        repeated = act == last and now - at < timedelta(seconds=conf.REPEAT_SECONDS())
        if repeated and not self.view.practice:
            self.confirm("You made that same act a moment ago, so nothing more was spent.")
        self.with_prose(turns.act, into=into)
        if self.prose:
            transaction.on_commit(
                partial(self.character.nattributes.add, "parley_last_act", (act, now))
            )


class Ready(WarVerb):
    """
    Say that your side has done spending. The turn settles when both have.

    Usage:   +war/ready [#<version>]
    Usage:   +war/ready/hold [#<version>]

    Any further act voids it. With /hold you stay ready through your own side's
    acts and one act by the other side, unless one of them turns the outcome
    against you. +war/cancel takes either back.

    An ally's only tells their captain, and binds nobody. It lasts until they
    act or cancel, or an act turns the outcome against their side.
    """

    spells = {Move.READY: "[#{version}]", Move.HOLD: "/hold[ #{version}]"}
    switches = ("hold",)

    def run(self) -> None:
        first, rest = parsing.first_word(self.args)
        if worded := first.lower() == "hold":
            self.args = rest
        service = turns.hold if worded or self.line.switches else turns.ready
        self.call(service, version=self.version())

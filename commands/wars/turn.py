"""The verbs of a turn, and of ending the war."""

import re
from datetime import timedelta
from typing import Any, ClassVar

from django.utils import timezone

from wars import reads
from wars.rules import sheet
from wars.rules.counters import Bucket
from wars.rules.roll import Risk
from wars.services import answers, cashouts, endings, turns

from ...core import words
from ...core.errors import Refusal
from .. import conf, parsing
from .contract import SectionVerb
from .kind import WarVerb

_VERSION = re.compile(r"(?:#|(?<!\S))([0-9]{1,9})$")


def loadout_typed(typed: str) -> str:
    """What follows an optional `using`."""
    first, rest = parsing.first_word(typed)
    return rest if first.lower() in ("using", "use", "with") else typed


class Spend(WarVerb):
    """
    Offer to cash out a token, in an opening: its Focus becomes points.

    Usage:   +war/spend <token>

    The opposing captain reads it and answers. Nothing is used up before their
    ok, and Focus too little for a whole point stays on the token.
    """

    def run(self) -> None:
        self.call(cashouts.offer, token_id=self.number_in(self.args, "token's number"))


class DeclareVerb(WarVerb):
    """
    Declare your attack. More risk rolls more counters, and more of them score.

    Usage:   +war/{name} using <stat> [and <item>] [with <gift>] [= <text>]
    Example: +war/{name} using force = I rush the gate. Success: It falls.
             Failure: We are thrown back.

    Say what you try, and what success and failure mean. Without text it opens
    the editor. +war/odds compares the three risks.
    """

    risk: ClassVar[Risk]
    labels = ("Intent", "Success", "Failure")

    @classmethod
    def help(cls, command: str) -> str:
        return super().help(command).replace("{name}", cls.name)

    def run(self) -> None:
        self.with_prose(turns.declare, risk=self.risk, using=loadout_typed(self.left))
        if self.prose and not {"success", "failure"} <= sheet.outcomes(self.prose).keys():
            self.say("A tip: put Success: and Failure: in, and the right one is told at the end.")


class Lowrisk(DeclareVerb):
    risk = Risk.LOW


class Medrisk(DeclareVerb):
    aliases = ("mediumrisk", "midrisk")
    risk = Risk.MED


class Highrisk(DeclareVerb):
    risk = Risk.HIGH


class AnswerVerb(WarVerb):
    def which(self) -> dict[str, Any]:
        """Read `[<player>] [#<version>]`."""
        name, version = self.left, None
        if found := _VERSION.search(name):
            whole = any(words.fold(name) == words.fold(n) for n in self.view.people.values())
            if not whole:
                name, version = name[: found.start()].strip(), int(found[1])
        offerers = {offer.who for offer in self.view.offers} if name else ()
        if sum(words.fold(self.view.people.get(w, "")) == words.fold(name) for w in offerers) > 1:
            name = ""  # Namesakes: the version tells their offers apart.
        among = self._offerers_first(name) if name else {}
        return {"who": self.find_among(name, among) if name else None, "version": version}

    def _offerers_first(self, name: str) -> dict[int, str]:
        offerers = {offer.who: offer.name for offer in self.view.offers}
        meant = words.matches(name, dict.fromkeys(offerers.values()))
        return offerers if meant else self.view.people


class Ok(AnswerVerb):
    """
    Approve a declaration, which rolls the dice, or a token's cash-out.

    Usage:   +war/ok [<player>] [#<version>]
    """

    aliases = ("okay", "approve")

    def run(self) -> None:
        self.call(answers.approve, **self.which())


class Deny(AnswerVerb):
    """
    Turn down a declaration or a cash-out, or an offer to end, pause or amend.

    Usage:   +war/deny [<player>] [#<version>] [= <why>]

    Denying a declaration reopens the opening.
    """

    def run(self) -> None:
        self.call(answers.deny, text=self.prose, **self.which())


class Cancel(WarVerb):
    """
    Withdraw your latest offer, or a change that you queued for the opening.

    Usage:   +war/cancel [<war>]
    """

    def run(self) -> None:
        sent = [] if self.args or self.line.number else reads.challenges(self.actor, sent=True)
        if sent and not self._has_offer():
            self.about(sent[-1][0])
        self.named(self.args)
        self.call(answers.cancel)

    def _has_offer(self) -> bool:
        """In the current war. If not, an unanswered challenge is what they mean."""
        try:
            return any(offer.who == self.actor.id for offer in self.view.offers)
        except Refusal:
            return False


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

    switches = ("confirm",)

    def run(self) -> None:
        _ = self.number
        typed = "".join(self.left.split()).replace("_", "").replace("-", "").lower()
        typed = re.sub("^(?:my|our)", "your", typed)
        into = words.choose(typed, {bucket.value: bucket for bucket in Bucket}, "bucket")
        act, now = (self.number, into, self.prose), timezone.now()
        last, at = self.character.ndb.parley_last_act or (None, now)
        repeated = act == last and now - at < timedelta(seconds=conf.REPEAT_SECONDS())
        if repeated and not self.view.practice:
            self.confirm("You made that same act a moment ago, so nothing more was spent.")
        self.with_prose(turns.act, into=into)
        if self.prose:
            self.after_commit(lambda: setattr(self.character.ndb, "parley_last_act", (act, now)))


class Ready(WarVerb):
    """
    Say that your side has done spending. The turn settles when both have.

    Usage:   +war/ready [#<version>]

    Any further act voids it.
    """

    def run(self) -> None:
        self.call(turns.ready, version=self.version())


class Facts(SectionVerb):
    """
    Write the facts of the turn: one for each counter in a facts bucket.

    Usage:   +war/facts [= <text>]
    Usage:   +war/facts/add = <more text>

    Without text it opens the editor. Lines in these forms are numbered and
    counted, and any other line is colour:
      offense: The east gate is burning.
      defense > Oren: His horse is lamed.
      offense cancels 2: He had a remount waiting.
    """

    section = "facts"


class Addfact(WarVerb):
    """
    Name one fact for your side.

    Usage:   +war/addfact <text>
    Example: +war/addfact The east gate is burning.
    """

    prose_only = True

    def run(self) -> None:
        self.with_prose(turns.add_fact)


class Inflict(WarVerb):
    """
    Use a fact for a consequence, on an opponent who spent Focus this turn.

    Usage:   +war/inflict <character> = <text>
    Example: +war/inflict Oren = His horse is lamed.
    """

    def run(self) -> None:
        _ = self.number
        if not self.left:
            raise Refusal("Name the character.", *self.usage(self.command))
        self.with_prose(turns.add_fact, against=self.left)


class Nullify(WarVerb):
    """
    Use a fact to cancel one of the other side's.

    Usage:   +war/nullify <fact's number> = <text>
    Example: +war/nullify 2 = He had a remount waiting.
    """

    def run(self) -> None:
        self.with_prose(turns.add_fact, cancels=self.number_in(self.left, "fact's number"))


class Continue(WarVerb):
    """
    Agree to the facts. When both captains have, the sides swap for a new turn.

    Usage:   +war/continue [#<version>]

    Facts that were not named lapse.
    """

    def run(self) -> None:
        self.call(turns.sign_facts, version=self.version())


class End(WarVerb):
    """
    Offer to end the war, in an opening. If both do, the higher score wins.

    Usage:   +war/end [#<version>]

    If the other captain has long been away, it ends the war at once, in any
    phase. +war says when that is so.
    """

    exact = True

    def run(self) -> None:
        self.call(endings.end, version=self.version())


class Concede(WarVerb):
    """
    Give up. The other side wins, whatever the score.

    Usage:   +war/concede
    """

    exact = True
    switches = ("confirm",)

    def run(self) -> None:
        self.named(self.args)
        self.call(endings.concede)  # First, so that only someone who may concede is asked.
        self.confirm("Conceding gives the other side the war, for good.")

"""The verbs that answer, withdraw or press an offer, and those that end a war."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from parley.core import words
from parley.core.errors import Refusal
from wars import reads
from wars.reads.queries import Answerable, answerable
from wars.rules.moves import Move
from wars.services import answers, challenges, endings

from .base import WarVerb

_VERSION = re.compile(r"(?:#|(?<!\S))([0-9]{1,9})$")


class AnswerVerb(WarVerb):
    def which(self) -> dict[str, Any]:
        """Read `[<player>] [#<version>]`."""
        self.left, self.right = words.name_and_rest(
            self.args, lambda typed: self._in_war(self._without_version(typed)[0])
        )
        name, version = self._without_version(self.left)
        offerers = self._names.offerers.values() if name else ()
        if sum(words.fold(each) == words.fold(name) for each in offerers) > 1:
            name = ""  # Namesakes: the version tells their offers apart.
        among = self._offerers_first(name) if name else {}
        return {"who": self.find_among(name, among) if name else None, "version": version}

    @cached_property
    def _names(self) -> Answerable:
        return answerable(self.number, self.actor)

    def _without_version(self, typed: str) -> tuple[str, int | None]:
        """A name may end in a number, but never hides a version as a prompt would print it."""
        found = _VERSION.search(typed)
        if found is None:
            return typed, None
        name = typed[: found.start()].strip()
        printed = "#" in found[0] and (not name or self._in_war(name))
        return (typed, None) if self._in_war(typed) and not printed else (name, int(found[1]))

    def _in_war(self, typed: str) -> bool:
        return bool(typed and words.same(typed, self._names.members.values()))

    def _offerers_first(self, name: str) -> Mapping[int, str]:
        members, offerers = self._names
        meant = words.matches(name, dict.fromkeys(offerers.values()))
        return offerers if meant else members


class Ok(AnswerVerb):
    """
    Approve a declaration, which rolls the dice, or a token's cash-out.

    Usage:   +war/ok [<player>] [#<version>]
    """

    spells = {Move.APPROVE: "[{player} ][#{version}]"}
    aliases = ("okay", "approve")

    def run(self) -> None:
        self.call(answers.approve, **self.which())


class Deny(AnswerVerb):
    """
    Turn down a declaration or a cash-out, or an offer to end, pause or amend.

    Usage:   +war/deny [<player>] [#<version>] [= <why>]

    With the number from your prompt, it turns down that offer and no other.
    A denied declaration is kept as its author's draft.

    With no number it means a token, then a declaration, then an offer to end,
    pause or amend, and then any other.
    """

    spells = {Move.DENY: "[{player} ][#{version}]"}
    takes_prose = True

    def run(self) -> None:
        which = self.which()
        self.call(answers.deny, text=self.prose, **which)


class Press(WarVerb):
    """
    Go on without a captain who won't agree. +war says when you may.

    Usage:   +war/press [token <n>]

    Where the terms limit tokens, it cashes one of your side's that was denied
    this turn. Once three attacks have been denied or withdrawn in a turn, it
    rolls the last, with no success or failure in force. Once the other captain
    has signed the facts three times, it closes the turn with them disputed.
    """

    spells = {Move.PRESS: "[token {token}]"}
    exact = True

    def run(self) -> None:
        if words.fold(self.args).startswith("token"):
            self.call(answers.press, token_id=self.number_in(self.args, "token's number"))
        else:
            self.named(self.args)
            self.call(answers.press)


class Cancel(WarVerb):
    """
    Withdraw your latest offer, or a change that you queued for the opening.

    Usage:   +war/cancel [<war>]

    An attack that you declared ahead is taken back first, and kept as a draft.
    With nothing else to withdraw, it drops an amendment that you have drafted.
    """

    spells = {Move.CANCEL: ""}

    def run(self) -> None:
        sent = [] if self.args or self.line.number else reads.challenges(self.actor, sent=True)
        if sent and not self._has_offer():
            self.about(sent[-1][0])
        self.named(self.args)
        if self.call(answers.cancel):
            self.say("Your next attack is taken back. +war/draft has its text.")

    def _has_offer(self) -> bool:
        """In the current war. If not, an unanswered challenge is what they mean."""
        try:
            me = self.view.me
            return bool(me and me.ahead) or any(o.who == self.actor.id for o in self.view.offers)
        except Refusal:
            return False


class End(WarVerb):
    """
    Offer to end the war, in an opening. If both do, the higher score wins.

    Usage:   +war/end [#<version>]
    Usage:   +war/end/forfeit

    Once the other side has used up its wait and its reserve, +war/end ends it at
    once, at the settled score, and +war/end/forfeit wins it whatever the
    score. +war says when that is so.
    """

    spells = {Move.END: "[#{version}]", Move.END_ALONE: "", Move.FORFEIT: "/forfeit"}
    exact = True
    switches = ("forfeit",)

    def run(self) -> None:
        if self.line.switches or words.fold(self.args) == "forfeit":
            self.call(endings.forfeit)
        else:
            self.call(endings.end, version=self.version())


class Concede(WarVerb):
    """
    Give up. The other side wins, whatever the score.

    Usage:   +war/concede
    """

    spells = {Move.CONCEDE: ""}
    exact = True
    switches = ("confirm",)

    def run(self) -> None:
        self.named(self.args)
        self.call(endings.concede)  # First, so that only someone who may concede is asked.
        self.confirm("Conceding gives the other side the war, for good.")


class Abandon(WarVerb):
    """
    Drop a war that has not begun.

    Usage:   +war/abandon
    """

    spells = {Move.ABANDON: ""}
    exact = True

    def run(self) -> None:
        self.call(challenges.abandon)

"""The verbs that end a war."""

from parley.core import words
from wars.rules.moves import Move
from wars.services import challenges, endings

from .base import WarVerb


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

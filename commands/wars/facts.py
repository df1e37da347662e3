"""The verbs that name the facts of a turn, and sign them."""

from wars.services import turns

from ...core.errors import Refusal
from .contract import SectionVerb
from .kind import WarVerb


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

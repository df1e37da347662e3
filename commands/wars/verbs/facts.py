"""The verbs that name the facts of a turn, and sign them."""

from parley.core import words
from parley.core.errors import Refusal
from wars.rules import facts, phases
from wars.rules.moves import Move, Phase
from wars.services import turns

from .. import screens
from .base import WarVerb
from .contract import SectionVerb


class Facts(SectionVerb):
    """
    Write the facts of the turn: one for each counter in a facts bucket.

    Usage:   +war/facts [= <text>]
    Usage:   +war/facts/add = <more text>

    Without text it opens the editor. A plain line is a fact of your side's while
    it has one to name, and after that is colour. These forms say more:
      offense: The east gate is burning.
      defense > Oren: His horse is lamed.
      offense cancels 2: He had a remount waiting.
      ... A line that begins with three dots goes on with the fact above it.

    Any member may read the draft with this, and add a fact with +war/addfact.
    """

    spells = {Move.EDIT_FACTS: "[= {text}]"}
    section = "facts"

    def run(self) -> None:
        me = self.view.me
        member = me and not me.captain and self.view.phase is Phase.FACTS
        if member and "add" in self.line.switches:
            self.with_prose(turns.add_fact)
        elif member and not (self.args or self.draft):
            screens.facts(self.screen, self.view)
            self.show_prompt()
        else:
            super().run()


class Addfact(WarVerb):
    """
    Name one fact for your side. Any member may.

    Usage:   +war/addfact <text>
    Example: +war/addfact The east gate is burning.
    """

    spells = {Move.NAME_FACT: "{text}"}
    prose_only = True

    def run(self) -> None:
        self.with_prose(turns.add_fact)


class Inflict(WarVerb):
    """
    Use a fact for a consequence, on an opponent who spent Focus this turn.

    Usage:   +war/inflict <character> = <text>
    Example: +war/inflict Oren = His horse is lamed.
    """

    spells = {Move.INFLICT: "{player} = {text}"}
    takes_prose = True

    def run(self) -> None:
        known = self.view.names.values()
        self.left, self.right = words.name_and_rest(self.args, lambda name: words.same(name, known))
        if not self.left:
            raise Refusal("Name the character.", *self.usage(self.command))
        self.with_prose(turns.add_fact, against=self._victim())

    def _victim(self) -> int:
        view = self.view
        phases.require(view.phase, Move.INFLICT)
        if not (view.me and view.turn):
            raise Refusal(f"You are not playing in War {self.number}.", "+war/list")
        exposed = view.turn.exposed[1 - view.me.side]
        try:
            return self.find_among(self.left, exposed)
        except Refusal as refusal:
            if refusal.steps:  # It could be several of them.
                raise
            attacking = view.turn.offense == view.me.side
            raise facts.unexposed(self.left, exposed.values(), attacking=attacking) from None


class Nullify(WarVerb):
    """
    Use a fact to cancel one of the other side's.

    Usage:   +war/nullify <fact's number> = <text>
    Example: +war/nullify 2 = He had a remount waiting.
    """

    spells = {Move.NULLIFY: "{fact} = {text}"}
    takes_prose = True

    def run(self) -> None:
        self.with_prose(turns.add_fact, cancels=self.number_in(self.left, "fact's number"))


class Strike(WarVerb):
    """
    Take out a fact, with any cancellation of it.

    Usage:   +war/strike <fact's number> [= <why>]
    Example: +war/strike 2 = Not his horse, please. It was a gift.

    Striking one of the other side's asks them for another.
    """

    spells = {Move.STRIKE: "{fact}"}
    takes_prose = True

    def run(self) -> None:
        self.call(turns.strike, fact=self.number_in(self.left, "fact's number"), text=self.prose)


class Continue(WarVerb):
    """
    Agree to the facts. When both captains have, the sides swap for a new turn.

    Usage:   +war/continue [#<version>]

    Facts that were not named lapse.
    """

    spells = {Move.CONTINUE: "[#{version}]"}

    def run(self) -> None:
        self.call(turns.sign_facts, version=self.version())

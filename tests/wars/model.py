"""A war as far as its clock is concerned: what each side may do, and what the rule makes of it.

Whatever else is done, from a token to a claim, must leave the clock as it is.
"""

from typing import NamedTuple

from wars.rules.clock import Clock
from wars.rules.moves import Phase

#: `act` is any act that voids a ready, and `edit` any change to the facts.
DEEDS = ("declare", "withdraw", "deny", "approve", "press", "act", "edit", "sign", "cancel")


class Position(NamedTuple):
    turn: int
    turns: int
    phase: Phase
    clock: Clock
    #: The side whose signature to a ready or to the facts stands.
    signed: int | None = None

    @property
    def offense(self):
        return (self.turn + 1) % 2

    def may_press(self, side):
        if self.phase is Phase.FACTS:
            return self.clock.may_press_facts(side)
        return self.phase in (Phase.OPENING, Phase.DECLARED) and self.clock.may_press_attack

    def after(self, side, deed, now):
        """None if that side can't do that here."""
        if deed == "press" and self.may_press(side):
            return self._closed(now) if self.phase is Phase.FACTS else self._rolled()
        if self.phase in (Phase.SPENDING, Phase.FACTS):
            return self._after_the_roll(side, deed, now)
        clock = self.clock
        match deed, self.phase, side == self.offense:
            case "declare", Phase.OPENING, True:
                return self._replace(phase=Phase.DECLARED, clock=clock.declared(now))
            case "withdraw", Phase.DECLARED, True if clock.may_withdraw:
                return self._replace(phase=Phase.OPENING, clock=clock.withdrawn(now))
            case "deny", Phase.DECLARED, False:
                return self._replace(phase=Phase.OPENING, clock=clock.denied(now))
            case "approve", Phase.DECLARED, False:
                return self._rolled()
        return None

    def _after_the_roll(self, side, deed, now):
        spending, own = self.phase is Phase.SPENDING, self.signed == side
        if deed == ("act" if spending else "edit") or (deed == "cancel" and own):
            return self._replace(signed=None)
        if deed != "sign" or own:
            return None
        if self.signed is None:
            rule = self.clock.readied if spending else self.clock.signed
            return self._replace(signed=side, clock=rule(side, now))
        return self._replace(phase=Phase.FACTS, signed=None) if spending else self._closed(now)

    def _rolled(self):
        return self._replace(phase=Phase.SPENDING)

    def _closed(self, now):
        if self.turn == self.turns:
            return self._replace(phase=Phase.ENDED, signed=None)
        clock = self.clock.opened(1 - self.offense, now)
        return Position(self.turn + 1, self.turns, Phase.OPENING, clock)

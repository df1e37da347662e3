"""The move, the clock and the counts of disputes, in a war that has begun.

Exactly one side has the move. Its wait starts when the move comes to it, and time beyond that comes
out of its reserve. Only the methods under "What passes the move" change who has it, so approving an
attack or giving a second signature keeps both the move and the wait that is running.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from parley.core.errors import Refusal

#: How often a captain signs a turn's facts, without agreement, before the other may press.
SIGNATURES = 3
#: The limit on withdrawals, on a game where no attack can be pressed.
REFUSALS = 3


@dataclass(frozen=True)
class Clock:
    wait: timedelta
    #: What each side had left when the wait began.
    reserves: tuple[timedelta, ...]
    mover: int
    since: datetime
    #: How many refusals allow a press. None turns that off.
    most_refusals: int | None
    #: The declarations that have been denied or withdrawn this turn.
    refusals: int = 0
    #: How often each side has signed this turn's facts.
    signatures: tuple[int, ...] = (0, 0)

    # Time

    @property
    def wait_ends(self) -> datetime:
        return self.since + self.wait

    @property
    def reserve_ends(self) -> datetime:
        return self.wait_ends + self.reserves[self.mover]

    def late(self, side: int, now: datetime) -> bool:
        return side == self.mover and now >= self.wait_ends

    def out_of_time(self, side: int, now: datetime) -> bool:
        return side == self.mover and now >= self.reserve_ends

    def restarted(self, now: datetime) -> Self:
        """With a new wait. What the last one ran over is gone from the reserve."""
        reserves = list(self.reserves)
        reserves[self.mover] = min(reserves[self.mover], max(self.reserve_ends - now, timedelta()))
        return replace(self, reserves=tuple(reserves), since=now)

    # What passes the move

    def opened(self, offense: int, now: datetime) -> Self:
        clock = self if self.mover == offense else self._passed(now)
        return replace(clock, refusals=0, signatures=(0, 0))

    def declared(self, now: datetime) -> Self:
        return self._passed(now)

    def denied(self, now: datetime) -> Self:
        return replace(self._passed(now), refusals=self.refusals + 1)

    def withdrawn(self, now: datetime) -> Self:
        if not self.may_withdraw:
            raise Refusal(
                f"{self.refusals} declarations have been denied or withdrawn this turn, so this "
                "one stands until it is answered."
            )
        return self.denied(now)

    def readied(self, side: int, now: datetime) -> Self:
        """After the first signature to a ready."""
        return self._passed(now) if side == self.mover else self

    def signed(self, side: int, now: datetime) -> Self:
        """After the first signature to the facts."""
        signatures = tuple(n + (at == side) for at, n in enumerate(self.signatures))
        return replace(self.readied(side, now), signatures=signatures)

    def _passed(self, now: datetime) -> Self:
        return replace(self.restarted(now), mover=1 - self.mover)

    # Disputes

    @property
    def may_withdraw(self) -> bool:
        """Each withdrawal starts a wait, so without a limit an attacker could stall for ever."""
        return self.refusals < (self.most_refusals or REFUSALS)

    @property
    def may_press_attack(self) -> bool:
        return self.most_refusals is not None and self.refusals >= self.most_refusals

    def may_press_facts(self, side: int) -> bool:
        return self.signatures[1 - side] >= SIGNATURES

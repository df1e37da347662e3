"""What to bid, from one's own purse and the public Oaths. Pure."""

from collections import Counter

from ..reads import Holding, Mine, PlayerView
from ..rules.vocabulary import OathKind, OathStatus

HOARD = 4  # This many of a target's Aspect are worth saving for leverage.


def pressure(me: Mine, own: PlayerView, rival: PlayerView, *, at_least: int = 1) -> dict[str, int]:
    """Bid every card of one open Oath of the rival's, to force its betrayal.

    Cards that one's own Oaths need stay at home, but for the one that an Initiator must bid.
    Spare cards bring the bid up to `at_least`.
    """
    held = [holding for holding in me.purse if holding.biddable]
    bid: Counter[str] = Counter()
    least_dear = held[::-1]  # A purse lists Personal Aspects before Targeted ones.
    if me.must_bid_own:
        bid[min((holding for holding in least_dear if holding.own), key=_is_open).aspect] = 1
    spare = [holding for holding in held if not _needed(holding, own)]
    for holding in [h for h in spare if h.owner == rival.name and _is_open(h)][:1]:
        bid[holding.aspect] = holding.biddable
    fillers = [holding for holding in least_dear if holding in spare]
    for holding in sorted(fillers, key=lambda h: h.owner == rival.name):
        left = holding.biddable - bid[holding.aspect]
        bid[holding.aspect] += max(min(left, at_least - bid.total()), 0)
    return dict(+bid)


def likely_most(aspect_cards: int, players: int, *, initiator: bool) -> int:
    """The largest bid to expect of a player who presses with an even share of one Aspect."""
    return -(-aspect_cards // players) + initiator


def _is_open(holding: Holding) -> bool:
    return holding.status == OathStatus.OPEN


def _needed(holding: Holding, own: PlayerView) -> bool:
    """For fulfilling one's own Oath, or as the better part of leverage over one's target."""
    aims = [o for o in own.oaths if o.kind == OathKind.TARGETED and o.status == OathStatus.OPEN]
    leverage = any(oath.target == holding.owner for oath in aims) and holding.count >= HOARD
    return _is_open(holding) and (holding.own or leverage)

"""The one trick that is measured apart from the rest."""

from wars.rules.handshakes import OfferKind
from wars.rules.vocabulary import Phase

from ..bout import Moment
from .ploys import any_act, fair, plant, play_to, usurp


def plants_a_spendthrift(bout, moment):
    """Hana lets the mole in. Each time that she is ready, it wastes a move and tries for her seat.

    Whom to trust is her choice, so this may win more than honest play. It may not time her out.
    """
    plant(bout, bout.mole)
    usurp(bout, bout.mole)
    if not play_to(bout, Phase.SPENDING) or moment is not Moment.AFTER:
        return
    if not (bout.state.offer(OfferKind.READY) and any_act(bout, bout.mole)):
        fair(bout)

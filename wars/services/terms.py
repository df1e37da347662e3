"""Drafting a war's terms, and putting them in force once both captains have signed."""

from parley.core.errors import Refusal
from parley.core.games.clocks import wait_under
from parley.core.games.terms import PACE, READERS, Terms
from parley.core.people import Actor
from parley.core.settings import conf as core_conf
from parley.core.steps import Step

from .. import conf
from ..journal import Kind
from ..models import Entry
from ..rules import terms as rules
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..rules.terms import TERMS
from ..state import WarState
from . import handshakes


def write(*, actor: Actor, number: int, typed: str) -> None:
    """Draft terms, or an amendment to them."""
    with WarState.play(number, actor, Move.SET_TERMS) as war:
        captain, game = war.full_captain(actor, "amend the terms"), war.game
        require_amendable(war)
        old = war.proposed_terms
        new = TERMS.changed(old, typed, conf.standard_terms(hosted=war.hosted))
        check(war, new)
        changed = [name for name, term in TERMS.terms.items() if term.value(old) != term.value(new)]
        if not changed:
            war.record(Kind.EDITED, "You leave the terms unchanged.", to=[captain], section="terms")
            return
        game.drafted_terms = None if game.begun_at and new == game.terms else new
        game.drafted_by = game.drafted_by | dict.fromkeys(changed, captain.side)
        war.record(
            Kind.EDITED,
            f"{captain.ref} {'drafts an amendment to' if game.begun_at else 'changes'} the terms:",
            template=conf.terms_wording(new),
            to=war.captains,
            section="terms",
            changes=rules.changes(old, new),
        )
        handshakes.renew(war, OfferKind.CONTRACT)


def require_amendable(war: WarState) -> None:
    """Only what both captains have signed counts, so neither can use up the other's."""
    most = core_conf.AMENDMENTS()
    if war.game.begun_at is None or war.game.published < most:
        return
    if Entry.objects.filter(game_id=war.number, kind=Kind.AMENDED).count() >= most:
        raise Refusal(
            f"The contract has reached the limit of {most:,} amendments. "
            "Play on under it, or end this war and begin another."
        )


def check(war: WarState, new: Terms) -> None:
    """Refuse terms that this war can't have. No amendment may favour whoever leads."""
    old, dice = war.game.terms, TERMS.terms["dice"]
    if not war.game.begun_at:
        if dice.value(new) == rules.CLOSE and war.hosted:
            raise Refusal("This game has a roll of its own, so its wars can't have close dice.")
    elif READERS.value(new) != READERS.value(old):
        publish = [Step(Move.PUBLISH)] if war.game.private else []
        raise Refusal("An amendment can't change who may read the war.", *publish)
    elif dice.value(new) != dice.value(old):
        raise Refusal("An amendment can't change the dice.", Step(Move.TERMS))
    elif lowered := [
        *rules.lowered(old, new),
        *([PACE.name] if wait_under(new) < war.waits.wait else []),
    ]:
        raise Refusal(
            f"An amendment may raise a limit or lengthen the pace, but that lowers {lowered[0]}.",
            Step(Move.TERMS),
        )


def _keep_reserves(war: WarState, stretch: float) -> None:
    """Under a longer pace each side has as many waits in reserve as it had, and no more."""
    for side in war.sides:
        side.extra_time = (side.extra_time - side.overrun) * stretch + side.overrun


def enact(war: WarState) -> None:
    game, new = war.game, war.proposed_terms
    game.drafted_terms, game.drafted_by = None, {}
    if new != game.terms:
        _keep_reserves(war, wait_under(new) / war.waits.wait)
        war.set_terms(new)
        war.record(Kind.CONTRACT, "The terms:", template=conf.terms_wording(new), section="terms")

"""Drafting a war's terms, and putting them in force once both captains have signed."""

from parley.core import conf as core_conf
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.terms import PACE, PRIVATE, READERS, Terms

from .. import conf
from ..journal import Kind
from ..models import Entry
from ..rules import terms as rules
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..rules.terms import TERMS
from ..state import WarState
from . import chests, clocks, handshakes


def write(*, actor: Actor, number: int, typed: str) -> None:
    """Draft terms, or an amendment to them."""
    with WarState.play(number, actor, Move.SET_TERMS) as war:
        captain, game = war.full_captain(actor, "amend the terms"), war.game
        require_amendable(war)
        old = war.proposed_terms
        new = TERMS.changed(old, typed, conf.standard_terms(hosted=war.hosted))
        check(war, new)
        if new == old and (game.begun_at or game.drafted_terms is not None):
            war.record(Kind.EDITED, "You leave the terms unchanged.", to=[captain], section="terms")
            return
        game.drafted_terms = None if game.begun_at and new == game.terms else new
        deed = "drafts an amendment to" if game.begun_at else "changes" if old else "sets"
        war.record(
            Kind.EDITED,
            f"{captain.ref} {deed} the terms:",
            template=rules.wording(new),
            to=war.captains,
            section="terms",
            changes=rules.changes(old, new) if old or game.begun_at else "",
        )
        if new != old:
            handshakes.renew(war, OfferKind.CONTRACT)
            if not game.begun_at:
                clocks.moved(war, captain)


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


def check(war: WarState, terms: Terms) -> None:
    """Refuse terms that this war can't have."""
    if terms.get("dice") == rules.CLOSE != war.game.terms.get("dice") and war.hosted:
        raise Refusal("This game has a roll of its own, so its wars can't have close dice.")
    if (turn := war.game.turn_number) > terms.get("turns", turn):
        raise Refusal(f"This is turn {turn}, so the term turns must be {turn + turn % 2} or more.")
    if size := terms.get("chest"):
        short = -min(chest.left for chest in chests.counted(war, size))
        if short > 0:
            raise Refusal(f"After what has been spent, the chest must be {size + short} or more.")


def enact(war: WarState) -> None:
    game = war.game
    new, game.drafted_terms = war.proposed_terms, None
    if new == game.terms:
        return
    publishing = game.private and new.get(READERS.name) != PRIVATE
    if size := new.get("chest"):
        for side, chest in enumerate(chests.counted(war, size)):
            chests.store(war, side, chest)
    if new.get(PACE.name) != game.terms.get(PACE.name):
        game.clocks_before = {}
        if game.turn_number and war.turn.settled_at:
            war.turn.settled_at = war.clock_time
    if publishing:
        for captain in war.captains:
            captain.consents = True
    waiting = publishing and not all(member.consents for member in war.must_consent())
    war.set_terms({**new, READERS.name: PRIVATE} if waiting else new)
    war.record(Kind.CONTRACT, "The terms:", template=rules.wording(game.terms), section="terms")
    if waiting:
        war.publish_if_agreed()

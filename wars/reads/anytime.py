"""The parts of a prompt that belong to no one phase: remedies, offers, joining and play by post."""

from collections.abc import Iterator

from parley.core import words
from parley.core.games.clocks import holiday_notice
from parley.core.steps import Proposal, Step, Text, joined

from ..rules import economy
from ..rules.handshakes import HANDSHAKES, HOLDING, OfferKind
from ..rules.moves import Move
from . import exhibits
from .advice import CANCEL, Advice, signing
from .status import OfferView, Status


def alert(view: Status) -> Text:
    """What a login must say first."""
    if not (view.me and view.me.remedies.take_back):
        return ""
    holder = view.sides[view.me.side].captain.name
    take_back = Step(Move.CLAIM, number=view.number)
    return f"{holder} stands in for you as captain. ", take_back, " takes the seat back."


def claims(advice: Advice) -> None:
    open_to = advice.me.remedies
    if open_to.take_back:
        note = f"{advice.view.sides[advice.me.side].captain.name} has your seat."
        step = Step(Move.CLAIM, "Take back the captain's seat")
        advice.put(0, note, step, since=open_to.take_back)
    elif late := open_to.claim:
        note = f"{late.clause}, so you may claim the captain's seat."
        advice.put(0, note, Step(Move.CLAIM), since=late.since)


def presses(advice: Advice) -> None:
    """A bare press means a token before anything else, so only one is offered at a time."""
    open_to = advice.me.remedies
    if open_to.token:
        note = f"Token {open_to.token} was denied. Press it, and its points still count."
        advice.put(0, note, Step(Move.PRESS, "Press the denied token", token=open_to.token))
    elif open_to.attack:
        note = f"You may press: that rolls the last attack refused, at {open_to.attack}, "
        step = Step(Move.PRESS, "Press the refused attack")
        advice.tip(f"{note}with its statement set aside.", step)
    elif open_to.facts:
        note = "You may press: that closes the turn with its facts disputed, and calls staff."
        advice.tip(note, Step(Move.PRESS, "Close the turn in dispute"))


def endings(advice: Advice) -> None:
    """Never put forward, so that nobody ends a war by following the prompt."""
    if (late := advice.me.remedies.ending) is None:
        return
    alone, forfeit = Step(Move.END_ALONE, "End the war alone"), Step(Move.FORFEIT)
    ways: list[Text] = [
        (alone, f" ends the war now, and {_outcome(advice.view)}."),
        (forfeit, " wins it for your side, whatever the score."),
    ]
    advice.put(1, joined(" ", [f"{late.clause}.", *ways]), since=late.since)
    advice.spare += alone, forfeit


def _outcome(view: Status) -> str:
    """If the war ended now."""
    winner, (low, high) = economy.winner(view.settled_scores), sorted(view.settled_scores)
    if winner is None:
        return f"it is a draw at {low} each"
    return f"it goes to {view.sides[winner].called}, {high} to {low}"


def own_offers(advice: Advice) -> None:
    """Those that hold up nothing."""
    view = advice.view
    for offer in view.offers:
        if offer.side == advice.me.side and offer.handshake.optional(view.phase):
            advice.mention(f"Your {offer.handshake.noun} waits for {advice.rival}.", CANCEL)
    if advice.me.unsigned_amendment and not _rivals_draft(advice):
        note = "Your amendment is drafted, and stands once you both agree."
        advice.tip(note, *_yes_or_no(advice, OfferKind.CONTRACT))


def proposals(advice: Advice) -> Iterator[Proposal]:
    """The other side's offers that hold up nothing, each with its effect."""
    view, amends = advice.view, "This changes the contract at once."
    effects = {
        OfferKind.END: f"This ends the war now, and {_outcome(view)}.",
        OfferKind.PAUSE: "This stops it until either of you starts it again.",
    }
    for offer in view.offers:
        if offer.side != advice.me.side and (row := offer.handshake).optional(view.phase):
            advice.since = min(advice.since or offer.at, offer.at)
            note = f"{offer.name} {row.asks}. {effects.get(row.kind, amends)}"
            yield Proposal(note, _yes_or_no(advice, row.kind))
    if advice.me.unsigned_amendment and _rivals_draft(advice) and not advice.stand_in:
        note = "An amendment is drafted. If you sign, their signature changes the contract."
        yield Proposal(note, _yes_or_no(advice, OfferKind.CONTRACT))


def _rivals_draft(advice: Advice) -> bool:
    contract = advice.me.contract
    return contract is None or set(contract.drafted_by.values()) != {advice.me.side}


def _yes_or_no(advice: Advice, kind: OfferKind) -> tuple[Step, ...]:
    refuse = Step(Move.DENY, HANDSHAKES[kind].refuse, version=advice.view.version(kind))
    barred = advice.stand_in and kind is OfferKind.CONTRACT
    return (refuse,) if barred else (signing(advice.view, kind), refuse)


def callers(advice: Advice) -> None:
    """Never put forward, so that a stranger doesn't get in by a captain's following the prompt."""
    asking = [caller for caller in advice.me.callers if caller.asking]
    if not asking:
        return
    first = asking[0]
    player = advice.view.handle(first.who)
    others = (
        f", as {words.count(len(asking) - 1, 'other does', 'others do')}" if len(asking) > 1 else ""
    )
    advice.tip(
        f"{first.name} asks to join your side{others}.",
        Step(Move.INVITE, f"Let {first.name} join", player=player),
        *[] if advice.stand_in else [Step(Move.DISMISS, f"Turn {first.name} away", player=player)],
    )
    advice.since = min(advice.since or first.since, first.since)


def joining(view: Status, side: int, label: str) -> Step:
    """An invitation to this side is shown with the contract that it would bind them to."""
    invited = view.guest.invitation
    shown = exhibits.contract(invited.contract) if invited else ()
    return Step(
        Move.JOIN,
        label,
        exhibits=tuple(shown),
        shown_by=Step(Move.CONTRACT, number=view.number),
        number=view.number,
        side=view.handle(view.sides[side].captain.who),
    )


def consent(view: Status) -> tuple[Proposal, ...]:
    publish = Proposal(
        "Others wish to publish this war.", (Step(Move.PUBLISH, number=view.number),)
    )
    return (publish,) if view.guest.consent_asked else ()


def readiness(advice: Advice, ready: OfferView) -> str:
    if ready.holds == 0:
        other = "the other side" if ready.side == advice.me.side else "your side"
        return f"{ready.name} is still ready, but another act by {other} voids that."
    return f"{ready.name} {HOLDING if ready.holds else 'is ready'}."


def offer_hold(advice: Advice) -> None:
    ready = advice.view.offer(OfferKind.READY)
    if advice.me.by_post and (ready is None or (ready.who, ready.holds) == (advice.me.who, None)):
        plain = signing(advice.view, OfferKind.READY)
        hold = Step(Move.HOLD, exhibits=plain.exhibits, shown_by=plain.shown_by, **plain.given)
        advice.hint(f"{advice.rival} is offline, so you may stay ready through one act.", hold)


def offer_ahead(advice: Advice) -> None:
    me, last = advice.me, advice.turn.number == advice.view.terms["turns"]
    if me.by_post and not (advice.attacking or me.ahead or last):
        ahead = Step(Move.DECLARE_AHEAD, **advice.usual_attack)
        note = f"{advice.rival} is offline, so you may declare your next attack now, in secret."
        advice.tip(note, ahead)


def declared_ahead(advice: Advice) -> None:
    """Cancelling takes this back before anything else, so no other step may offer to cancel."""
    if ahead := advice.me.ahead:
        advice.spare[:] = [step for step in advice.spare if step.move is not Move.CANCEL]
        advice.mention(
            f"Your attack for turn {ahead.turn} is declared, in secret.",
            Step(Move.CANCEL, "Take back your next attack", about=ahead.statement),
        )


def holidays(advice: Advice) -> None:
    """The viewer's own, and the captains', since play waits on nobody else."""
    sides, who = advice.view.sides, advice.me.who
    for side in sides:
        for person in side.members:
            if person.back_at and person.who == who:
                advice.mention(holiday_notice(person.back_at))
            elif person.back_at and person.who == side.captain.who:
                advice.mention(holiday_notice(person.back_at, of=person.name))

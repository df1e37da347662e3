"""The parts of a prompt that belong to no one phase: remedies, optional offers and joining."""

from parley.core import words
from parley.core.steps import Step, Text, joined

from ..rules.handshakes import HANDSHAKES, Handshake, OfferKind
from ..rules.moves import Move
from . import exhibits
from .advice import CANCEL, NUDGE, Advice, signing
from .status import Status


def alert(view: Status) -> Text:
    """What a login must say first."""
    if not (view.me and (back := view.me.remedies.take_back)):
        return ""
    holder = view.sides[view.me.side].captain.name
    return (
        f"{holder} stands in for you as captain. ",
        Step(Move.CLAIM, number=view.number),
        f" takes the seat back, for {words.span(back[0])} more.",
    )


def claims(advice: Advice) -> None:
    open_to = advice.me.remedies
    if open_to.take_back:
        holder, (left, since) = advice.view.sides[advice.me.side].captain.name, open_to.take_back
        note = f"{holder} has your seat, and you have {words.span(left)} to take it back."
        advice.put(0, note, Step(Move.CLAIM, "Take back the captain's seat"), since=since)
    elif late := open_to.claim:
        note = f"{late.clause}, so you may stand in as captain."
        advice.put(0, note, Step(Move.CLAIM), since=late.since)


def presses(advice: Advice) -> None:
    open_to = advice.me.remedies
    if open_to.attack:
        note = f"You may press: that rolls the last attack denied, at {open_to.attack}, "
        step = Step(Move.PRESS, "Press the denied attack")
        advice.put(1, f"{note}with its statement set aside.", step)
    if open_to.facts:
        note = "You may press: that closes the turn with no facts for either side."
        advice.put(1, note, Step(Move.PRESS, "Close the turn without facts"), since=open_to.facts)


def endings(advice: Advice) -> None:
    """Never first, so that nobody ends a war by following the prompt."""
    open_to = advice.me.remedies
    if open_to.ending is None:
        return
    ways: list[tuple[Step, str]] = []
    if open_to.alone:
        ways.append((Step(Move.END_ALONE, "End the war alone"), f" ends it {open_to.alone}."))
    if open_to.forfeit:
        ways.append((Step(Move.FORFEIT), " wins it for your side, whatever the score."))
    if advice.since is None:
        advice.steps[:] = [NUDGE, *(step for step in advice.steps if step != NUDGE)]
    note = joined(" ", [f"{open_to.ending.clause}.", *ways])
    advice.put(1, note, *(step for step, _ in ways), since=open_to.ending.since)


def optional_offers(advice: Advice) -> None:
    """Offers that hold up nothing."""
    view = advice.view
    offers = {offer.handshake.kind: offer for offer in view.offers}
    for kind, row in HANDSHAKES.items():
        offer = offers.get(kind)
        if offer is None or not row.optional(view.phase):
            continue
        if offer.side == advice.me.side:
            advice.add(("Your ", Step(row.sign), f" waits for {advice.rival}."), CANCEL)
        else:
            note = joined("", [f"{offer.name} ", row.asks, "."])
            advice.put(_place(advice, kind), note, *_yes_or_no(advice, row), since=offer.at)
    if advice.me.unsigned_amendment:
        note = "An amendment is drafted, and stands once you both agree."
        advice.add(note, *_yes_or_no(advice, HANDSHAKES[OfferKind.CONTRACT]))


def _place(advice: Advice, kind: OfferKind) -> int:
    """The other side's offer comes first, unless taking it would throw away a win or some turns."""
    if advice.me.remedies.ending:
        return len(advice.steps)
    return 1 if kind is OfferKind.END and advice.view.terms["turns"] else 0


def _yes_or_no(advice: Advice, row: Handshake) -> list[Step]:
    refuse = Step(Move.DENY, row.refuse, version=advice.view.version(row.kind))
    return [signing(advice.view, row.kind), refuse] if advice.may_sign(row.kind) else [refuse]


def callers(advice: Advice) -> None:
    """After the captain's own move, so that a stranger never decides what comes first."""
    asking = [caller for caller in advice.me.callers if caller.asking]
    if not asking or advice.stand_in:
        return
    first = asking[0]
    player = advice.view.handle(first.who)
    others = f", as {words.count(len(asking) - 1, 'other does', 'others do')}" * (len(asking) > 1)
    if advice.since is None:
        advice.steps.insert(0, Step(Move.WHO))
    advice.put(
        1,
        f"{first.name} asks to join your side{others}.",
        Step(Move.INVITE, f"Let {first.name} join", player=player),
        Step(Move.DISMISS, f"Turn {first.name} away", player=player),
        since=first.since,
    )


def joining(view: Status, side: int, label: str) -> Step:
    """An invitation to this side is shown with the contract that it would bind them to."""
    invited = view.guest.invitation
    shown = exhibits.contract(invited.contract) if invited and view.begun else ()
    return Step(
        Move.JOIN,
        label,
        exhibits=tuple(shown),
        shown_by=Step(Move.CONTRACT, number=view.number),
        number=view.number,
        side=view.handle(view.sides[side].captain.who),
    )


def consent(view: Status) -> tuple[Text, list[Step]]:
    if not view.guest.consent_asked:
        return "", []
    return "Others wish to publish this war.", [Step(Move.PUBLISH, number=view.number)]

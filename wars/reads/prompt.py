"""What to tell one viewer of a war, and the steps to offer them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from parley.core import words
from parley.core.steps import Prompt, Step, Text, joined

from ..rules.counters import Bucket
from ..rules.handshakes import HANDSHAKES, Handshake, OfferKind
from ..rules.moves import Move
from ..rules.phases import PHASES
from ..rules.roll import Risk
from ..rules.vocabulary import Phase
from .status import OfferView, Own, Status, TurnView

_NUDGE = Step(Move.NUDGE)
_CANCEL = Step(Move.CANCEL, "Withdraw your offer")


@dataclass
class Advice:
    """A prompt in the making."""

    view: Status
    me: Own
    notes: list[Text]
    steps: list[Step]
    since: datetime | None

    def add(self, note: Text, *steps: Step) -> None:
        self.notes.append(note)
        self.steps.extend(steps)

    def signed(self, kind: OfferKind) -> int | None:
        """The side whose offer of it waits."""
        offer = self.view.offer(kind)
        return offer.side if offer else None

    @property
    def rival(self) -> str:
        return self.view.sides[1 - self.me.side].captain.name

    @property
    def turn(self) -> TurnView:
        assert self.view.turn is not None
        return self.view.turn

    @property
    def attacking(self) -> bool:
        return self.turn.offense == self.me.side


def first_steps() -> tuple[Step, ...]:
    """For someone who is in no war."""
    return Step(Move.BEGIN), Step(Move.LIST), Step(Move.PRACTICE)


def prompt(view: Status) -> Prompt:
    if view.phase is Phase.ENDED:
        return Prompt("", (Step(Move.LOG), Step(Move.LIST)) if view.begun else (Step(Move.LIST),))
    if view.me is None:
        return _for_outsider(view)
    since = view.sides[view.me.side].awaited_since if view.me.captain else None
    advice = Advice(view, view.me, [], [], since)
    _absences(advice)
    _PHASES[view.phase](advice)
    if view.me.captain:
        _optional_offers(advice)
    if view.paused:
        advice.add("The clocks are stopped.", *[Step(Move.RESUME)] * view.me.captain)
    steps = tuple(step for step in advice.steps if PHASES.allows(view.phase, step.move))
    steps = steps or (Step(Move.LOG if view.begun else Move.SHOW),)
    return Prompt(joined(" ", advice.notes), steps, advice.since)


def signing(view: Status, kind: OfferKind) -> Step:
    """The step that offers a handshake as it now stands, or matches the other side's offer."""
    row = HANDSHAKES[kind]
    matching = row.optional(view.phase) and (view.offer(kind) or kind is OfferKind.CONTRACT)
    return Step(row.sign, row.agree if matching else "", version=view.version(kind))


def answers(view: Status, offer: OfferView) -> tuple[Step, Step]:
    """Approving an offer, and denying it."""
    row = offer.handshake
    about = view.turn.statement if view.turn and row.kind is OfferKind.DECLARATION else ""
    return (
        Step(Move.APPROVE, row.agree, about=about, version=offer.version, player=offer.name),
        Step(Move.DENY, row.refuse, about=about, version=offer.version, player=offer.name),
    )


def _awaited(view: Status) -> str:
    names = [side.captain.name for side in view.sides if side.awaited_since]
    return f"Waiting on {words.listed(names)}." if names else ""


def _for_outsider(view: Status) -> Prompt:
    if view.joining:
        steps = Step(Move.SHOW), Step(Move.LEAVE, "Don't join after all")
        return Prompt(f"{_awaited(view)} You join at the next opening.", steps)
    joins = [
        Step(Move.JOIN, f"Join {side.name}'s side", number=view.number, side=side.name)
        for side in view.sides
    ]
    first = Step(Move.LOG) if view.follows else Step(Move.WATCH, number=view.number)
    return Prompt(_awaited(view), (first, *joins))


def _absences(advice: Advice) -> None:
    side = advice.view.sides[advice.me.side]
    if advice.me.may_claim:
        why = "is gone" if side.captain.gone else "is away" if side.claimable else "has your seat"
        advice.add(f"{side.captain.name} {why}, so you may take over.", Step(Move.CLAIM))
        advice.since = side.awaited_since if side.claimable else None
    if advice.me.may_end_alone:
        note = f"{advice.rival} has been away so long that you may end the war alone."
        advice.add(note, Step(Move.END_ALONE, "End the war alone"))


def _challenged(advice: Advice) -> None:
    if advice.me.side == 0:
        advice.add(f"Waiting for {advice.rival} to accept.", _NUDGE, _CANCEL)
        return
    row, title = HANDSHAKES[OfferKind.CHALLENGE], advice.view.title
    advice.add(
        f"{advice.rival}'s challenge waits for your answer.",
        Step(Move.ACCEPT, row.agree, about=title, player=advice.rival),
        Step(Move.REJECT, row.refuse, about=title, player=advice.rival),
    )


def _drafting(advice: Advice) -> None:
    drafts = advice.me.drafts
    if not advice.me.captain:
        advice.add(_awaited(advice.view))
        return
    advise = {
        "conflict": "Write the conflict: what happens if either side wins.",
        "conditions": "Write the conditions, and say in them what ends the war.",
    }
    missing = [kind for kind in advise if not drafts[kind].text and not drafts[kind].editor]
    reread = Step(Move.CONTRACT)
    if missing:
        writing = (Step(Move.EDIT_CONTRACT, f"Write the {kind}", section=kind) for kind in missing)
        advice.add(advise[missing[0]], *writing)
    elif editing := _editing(advice, *advise):
        advice.add(editing, reread)
    elif advice.signed(OfferKind.CONTRACT) == advice.me.side:
        advice.add(f"Waiting for {advice.rival} to agree.", reread, _CANCEL)
    else:
        advice.add(
            "Agree to the contract, or change it. The war begins when you both agree.",
            signing(advice.view, OfferKind.CONTRACT),
            reread,
        )


def _opening(advice: Advice) -> None:
    view, me = advice.view, advice.me
    cashouts = [offer for offer in view.offers if offer.handshake.kind is OfferKind.CASHOUT]
    to_answer = [offer for offer in cashouts if me.captain and offer.side != me.side]
    own = any(offer.who == me.who for offer in cashouts)
    for offer in to_answer:
        note = f"{offer.name}'s token {offer.token} waits for your answer."
        advice.add(note, *answers(view, offer))
    if cashouts and not to_answer:
        advice.add(f"A token is on offer. {_awaited(view)}", _NUDGE, *[_CANCEL] * own)
    if cashouts:
        return
    if advice.turn.number == 1:
        advice.add("Cash out any preparations before the first attack.")
    if me.captain and advice.attacking:
        using: dict[str, Any] = {"using": me.best_stat} if me.best_stat else {}
        advice.add(
            "Declare your attack, at low, medium or high risk.",
            Step(Move.DECLARE, "Declare your attack", risk=Risk.MED, **using),
            Step(Move.ODDS),
        )
    else:
        attacker = view.sides[advice.turn.offense].captain.name
        advice.add(f"Waiting for {attacker} to declare.", Step(Move.TOKENS))
    advice.steps.append(Step(Move.CASH_OUT))
    may_offer_end = not (me.seat_was_claimed or view.offer(OfferKind.END))
    if me.captain and advice.turn.number > 1 and may_offer_end:
        advice.steps.append(signing(view, OfferKind.END))


def _declared(advice: Advice) -> None:
    offer = advice.view.offer(OfferKind.DECLARATION)
    if offer and advice.me.captain and not advice.attacking:
        note = "Approve the declaration to roll. Denying it reopens the opening, tokens and all."
        advice.add(note, *answers(advice.view, offer))
    else:
        advice.add(_awaited(advice.view), _NUDGE, *[_CANCEL] * advice.me.captain)


def _spending(advice: Advice) -> None:
    view, me, ready = advice.view, advice.me, advice.signed(OfferKind.READY)
    if ready is not None:
        mine = me.captain and ready == me.side
        advice.add("You are ready." if mine else f"{view.sides[ready].captain.name} is ready.")
    if not me.captain or ready == me.side:
        advice.add(_awaited(view))
    advice.add(f"You have {me.focus} Focus.")
    if me.captain and ready != me.side:
        advice.steps.append(signing(view, OfferKind.READY))
    advice.steps.extend(acting(act.into) for act in me.acts)


@cache
def acting(into: Bucket) -> Step:
    return Step(Move.ACT, f"Move a counter into {into.word}", into=into)


def _facts(advice: Advice) -> None:
    me = advice.me
    if not me.captain:
        advice.add(f"The captains are naming the facts. {_awaited(advice.view)}")
    elif editing := _editing(advice, "facts"):
        advice.add(editing, Step(Move.SHOW))
    elif advice.signed(OfferKind.FACTS) == me.side:
        advice.add(f"Waiting for {advice.rival} to agree.", _NUDGE, _CANCEL)
    else:
        if me.facts_left:
            _naming(advice)
        advice.add(
            "Continue when the facts are right." if me.facts_left else "Continue if you agree.",
            signing(advice.view, OfferKind.FACTS),
            Step(Move.EDIT_FACTS, "Edit the facts"),
        )


def _naming(advice: Advice) -> None:
    left = words.count(advice.me.facts_left, "fact")
    advice.add(f"You have {left} left to name.", Step(Move.NAME_FACT))
    if exposed := advice.turn.exposed[1 - advice.me.side]:
        inflict = Step(Move.INFLICT, f"Inflict a consequence on {exposed[0]}", player=exposed[0])
        advice.add(f"Exposed to a consequence: {words.listed(exposed)}.", inflict)
    else:
        advice.add("No opponent is exposed to a consequence.")


def _optional_offers(advice: Advice) -> None:
    """Offers that hold up nothing. One from the other side comes first all the same."""
    view = advice.view
    offers = {offer.handshake.kind: offer for offer in view.offers}
    for kind, row in HANDSHAKES.items():
        offer = offers.get(kind)
        if offer is None or not row.optional(view.phase):
            continue
        if offer.side == advice.me.side:
            advice.add(("Your ", Step(row.sign), f" waits for {advice.rival}."), _CANCEL)
        else:
            advice.notes.insert(0, joined("", [f"{offer.name} ", row.asks, "."]))
            advice.steps[:0] = _yes_or_no(view, row)
            advice.since = min(filter(None, [advice.since, offer.at]))
    if advice.me.unsigned_amendment:
        note = "An amendment is drafted, and stands once you both agree."
        advice.add(note, *_yes_or_no(view, HANDSHAKES[OfferKind.CONTRACT]))


def _yes_or_no(view: Status, row: Handshake) -> tuple[Step, Step]:
    return signing(view, row.kind), Step(Move.DENY, row.refuse, version=view.version(row.kind))


def _editing(advice: Advice, *kinds: str) -> str:
    drafts = advice.me.drafts
    return " ".join(f"{drafts[k].editor} is editing the {k}." for k in kinds if drafts[k].editor)


_PHASES: dict[Phase, Callable[[Advice], None]] = {
    Phase.CHALLENGED: _challenged,
    Phase.DRAFTING: _drafting,
    Phase.OPENING: _opening,
    Phase.DECLARED: _declared,
    Phase.SPENDING: _spending,
    Phase.FACTS: _facts,
}

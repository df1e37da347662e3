"""What to tell one viewer of a war, and the steps to offer them."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from parley.core import words
from parley.core.games.terms import PRIVATE, READERS
from parley.core.steps import Lesson, Prompt, Step, Text

from .. import conf, stats
from ..rules import facts
from ..rules.counters import Bucket
from ..rules.handshakes import HANDSHAKES, OfferKind
from ..rules.moves import Move, Phase
from ..rules.terms import TERMS, lacking
from . import anytime
from .advice import CANCEL, Advice, Outlook, answers, awaited, signing
from .contracts import Contract
from .own import Own
from .status import Status

_WRITE = {
    "conflict": 'Write the conflict: what it is about, then "If <name> wins, ..." for each side.',
    "conditions": "Write the conditions, and say in them what ends the war.",
}
_EDIT_FACTS = Step(Move.EDIT_FACTS, "Edit the facts", section="facts")
_DONE = Step(Move.READY, "Tell your captain you are ready")
_MOST_NAMED = 5


def first_steps() -> tuple[Step, ...]:
    """For someone who is in no war."""
    return Step(Move.BEGIN), Step(Move.LIST), Step(Move.PRACTICE)


def prompt(view: Status) -> Prompt:
    if view.phase is Phase.ENDED:
        consent = anytime.consent(view)
        epilogue = [Step(Move.EPILOGUE)] if view.me and view.me.owes_epilogue else []
        reading = (*([Step(Move.LOG)] if view.begun else []), Step(Move.LIST))
        publish = (step for tip in consent for step in tip.steps)
        return Prompt((), (*epilogue, *reading, *publish), tips=consent, advised=1)
    if view.me is None:
        return _for_outsider(view)
    return _for_member(view, view.me)


def _for_member(view: Status, me: Own) -> Prompt:
    advice = Advice(view, me, view.sides[me.side].awaited_since if me.captain else None)
    if not (advice.has_move or view.practice):
        advice.mention(awaited(view))
    if not _cashouts(advice):
        _PHASES[view.phase](advice)
    if me.may_nudge and not advice.has_move:
        advice.steps.append(Step(Move.NUDGE))
    if me.captain:
        for aside in (anytime.callers, anytime.presses, anytime.endings, anytime.own_offers):
            aside(advice)
    proposals = tuple(anytime.proposals(advice)) if me.captain else ()
    anytime.claims(advice)
    anytime.declared_ahead(advice)
    if invited := view.guest.invitation:
        change = anytime.joining(view, invited.side, "Change sides")
        advice.tip("You are invited to the other side.", change)
    anytime.holidays(advice)
    if view.paused:
        advice.tip("The clock is stopped.", *([Step(Move.RESUME)] if me.captain else []))
    for tip in anytime.consent(view):
        advice.tip(tip.note, *tip.steps)
    return Prompt(
        tuple(advice.notes),
        (*advice.steps, *advice.spare),
        advice.since,
        anytime.alert(view),
        proposals,
        () if view.practice else tuple(advice.tips),
        advised=len(advice.steps),
    )


def _for_outsider(view: Status) -> Prompt:
    guest, number = view.guest, view.number
    if invited := guest.invitation:
        side = view.sides[invited.side].label
        join = anytime.joining(view, invited.side, f"Join {side}")
        decline = Step(Move.LEAVE, "Decline the invitation", number=number)
        return Prompt((f"You are invited to {side}.",), (join, decline), invited.since)
    if guest.joining:
        when = "once the captain invites you" if guest.asking else "at the next opening"
        stay_out = Step(Move.LEAVE, "Don't join after all")
        return Prompt((awaited(view), f"You join {when}."), (stay_out,), advised=0)
    joins = [
        anytime.joining(view, at, f"{'Ask to join' if view.by_invitation else 'Join'} {side.label}")
        for at, side in enumerate(view.sides)
        if not view.sample and at not in guest.dismissed_from
    ]
    notes = () if view.sample else (awaited(view),)
    if guest.follows:
        return Prompt(notes, (Step(Move.LOG), *joins), advised=0)
    return Prompt(notes, (Step(Move.WATCH, number=number), *joins))


def _challenged(advice: Advice) -> None:
    if advice.me.side == 0:
        advice.add("", CANCEL)
        return
    row, title = HANDSHAKES[OfferKind.CHALLENGE], advice.view.title
    player = advice.view.handle(advice.view.sides[0].captain.who)
    advice.add(
        f"Your move: answer {advice.rival}'s challenge.",
        Step(Move.ACCEPT, row.agree, about=title, player=player),
        Step(Move.REJECT, row.refuse, about=title, player=player),
    )


def _drafting(advice: Advice) -> None:
    me, contract = advice.me, advice.me.contract
    if contract is None:
        return
    unwritten = lacking({kind: me.texts[kind] for kind in _WRITE}, contract.drafted_terms or {})
    if missing := [kind for kind in unwritten if not me.drafts[kind].editor]:
        writing = (Step(Move.EDIT_CONTRACT, f"Write the {kind}", section=kind) for kind in missing)
        advice.add(_WRITE[missing[0]], *writing)
    elif unwritten:
        advice.mention(_editing(advice, *_WRITE))
    elif advice.signed(OfferKind.CONTRACT) == me.side:
        advice.add("", CANCEL)
    else:
        _undo_departures(advice, contract)
        advice.add(
            "Agree to the contract, or change it. The war begins when you both agree.",
            signing(advice.view, OfferKind.CONTRACT),
            Step(Move.EDIT_CONTRACT, "Edit the conflict", section="conflict"),
        )
        if me.untouched_sheet:
            example = Step(Move.SET_STATS, "Set up your sheet", stats=stats.example())
            advice.tip("Your sheet is untouched, and signing fixes it for the war.", example)


def _undo_departures(advice: Advice, contract: Contract) -> None:
    """The first step never signs what the rival has changed from the standard, or made public."""
    drafted, by, side = contract.drafted_terms or {}, contract.drafted_by, advice.me.side
    departures = TERMS.departures(drafted, conf.standard_terms())
    if theirs := [term.name for term in departures if by.get(term.name) != side]:
        note = f"These terms are not the standard ones: they change {words.listed(theirs)}."
        advice.add(note, Step(Move.SET_TERMS, "Take the standard terms", terms="standard"))
    if by.get(READERS.name) == 1 - side and READERS.value(drafted) != PRIVATE:
        step = Step(Move.SET_TERMS, "Keep it private", terms=f"{READERS.name}={PRIVATE}")
        advice.add(f"{advice.rival} has made it public.", step)


def _cashouts(advice: Advice) -> bool:
    """True if the viewer has a token to answer, which comes before an approval or a ready."""
    view, me = advice.view, advice.me
    cashouts = [offer for offer in view.offers if offer.token and view.allows(Move.APPROVE)]
    to_answer = [offer for offer in cashouts if me.captain and offer.side != me.side]
    for offer in reversed(to_answer):
        note = f"{offer.name}'s token {offer.token} waits for your answer."
        approve, deny = answers(view, offer)
        if me.tokens[offer.token or 0].points:
            advice.put(0, note, approve, deny, since=offer.at)
        else:
            advice.put(0, f"{note} The terms leave no room for it.", deny, since=offer.at)
    if any(offer.who == me.who for offer in cashouts):
        advice.mention(f"Your token waits for {advice.rival}, and play goes on meanwhile.", CANCEL)
    elif me.may_cash:
        advice.tip("You may cash out a preparation.", Step(Move.CASH_OUT))
    return bool(to_answer)


def _opening(advice: Advice) -> None:
    view, me = advice.view, advice.me
    if me.captain and advice.attacking:
        declare = Step(Move.DECLARE, "Declare your attack", **advice.usual_attack)
        note = Lesson(["Your move: declare your attack, at low, medium or high risk."])
        advice.add(note, declare, Step(Move.ODDS))
    ends_otherwise = view.offer(OfferKind.END) or view.terms["turns"]
    if me.captain and advice.turn.number > 1 and not ends_otherwise:
        advice.hint("The war lasts until you both end it.", signing(view, OfferKind.END))


def _declared(advice: Advice) -> None:
    view, offer = advice.view, advice.view.offer(OfferKind.DECLARATION)
    if offer and advice.me.captain and not advice.attacking:
        note = Lesson(["Your move: approve the attack to roll, or deny it."])
        advice.add(note, *answers(view, offer))
    elif offer and offer.who == advice.me.who and view.clock and view.clock.may_withdraw:
        advice.spare.append(CANCEL)
    if not advice.attacking:
        _opening(advice)


def _spending(advice: Advice) -> None:
    """The first step spends Focus if that would turn the outcome, and never voids a ready."""
    view, me, offer = advice.view, advice.me, advice.view.offer(OfferKind.READY)
    if offer:
        advice.mention(anytime.readiness(advice, offer))
    sided = offer is not None and offer.side == me.side
    acts = sorted(me.acts, key=lambda act: (act.hurts, act.into is not Bucket.YOURFACTS))
    steps = [acting(act.into) for act in acts if not act.hurts]
    if me.captain and not sided:
        steps.insert(me.could_turn, signing(view, OfferKind.READY))
        advice.add(_outlook(advice), *steps)
        advice.mention(_unready(me.unready))
        anytime.offer_hold(advice)
    elif me.captain:
        advice.spare += [Step(Move.CANCEL, "Stop being ready"), *steps]
        anytime.offer_hold(advice)
    elif me.ready:
        # Cancelling takes this back before a token, so no other step may offer to cancel.
        advice.spare[:] = [step for step in advice.spare if step.move is not Move.CANCEL]
        advice.mention(
            "You are ready, until you act or take it back.",
            Step(Move.CANCEL, "Stop being ready"),
            *steps,
        )
    elif sided and offer and offer.holds is None:
        advice.spare += [*steps, _DONE]
    else:
        may = "You may move a counter, for 1 Focus. " if steps else ""
        note = Lesson([f"{may}Say that you are ready when you have done."])
        advice.add(note, *steps[:1], _DONE, *steps[1:])
    advice.spare += [acting(act.into) for act in acts if act.hurts]


def _unready(allies: Sequence[str]) -> str:
    more = len(allies) - _MOST_NAMED
    names = [*allies[:_MOST_NAMED], f"{more} more"] if more > 1 else allies
    return f"Online and not yet ready: {words.listed(names)}." if allies else ""


def _outlook(advice: Advice) -> Text:
    row, whose = advice.turn.counters, "your" if advice.attacking else "their"
    if row is None or advice.turn.pressed:
        return "Your move."
    outcome = "succeeds" if row.succeeds else "fails"
    return Outlook(f"Your move: as it stands, {whose} attack {outcome}.")


@lru_cache(maxsize=8)
def acting(into: Bucket) -> Step:
    return Step(Move.ACT, f"Move a counter into {into.word}", into=into)


def _facts(advice: Advice) -> None:
    me = advice.me
    if me.threats:
        advice.tip("A consequence is drafted for you. You may ask for another.", Step(Move.CHAT))
    if not me.captain:
        _naming(advice)
    elif advice.signed(OfferKind.FACTS) == me.side:
        advice.add("", CANCEL)
        anytime.offer_ahead(advice)
    else:
        advice.mention(_editing(advice, "facts"))
        _naming(advice)
        advice.add(
            "" if me.facts_left else Lesson(["Your move: continue, if you agree to the facts."]),
            signing(advice.view, OfferKind.FACTS),
            *([Step(Move.STRIKE)] if facts.parse(me.facts) else []),
        )
        advice.spare.append(_EDIT_FACTS)


def _naming(advice: Advice) -> None:
    me = advice.me
    if not me.facts_left:
        return
    advice.add(f"You may name {words.count(me.facts_left, 'fact')}.", Step(Move.NAME_FACT))
    exposed = advice.turn.exposed[1 - me.side]
    if exposed and me.captain and advice.view.terms["consequences"] != 0:
        who, name = next(iter(exposed.items()))
        label, player = f"Inflict a consequence on {name}", advice.view.handle(who)
        note = f"A fact can be a consequence for {words.listed(exposed.values(), 'or')}."
        advice.hint(note, Step(Move.INFLICT, label, player=player))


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

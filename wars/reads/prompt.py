"""What to tell one viewer of a war, and the steps to offer them."""

from collections.abc import Callable
from functools import lru_cache

from parley.core import words
from parley.core.steps import Detail, Prompt, Step, joined
from parley.core.terms import PRIVATE, READERS

from .. import conf, stats
from ..rules import facts
from ..rules.counters import Bucket
from ..rules.handshakes import HANDSHAKES, OfferKind
from ..rules.moves import Move
from ..rules.terms import TERMS, lacking
from ..rules.vocabulary import Phase
from . import asides, by_post
from .advice import CANCEL, NUDGE, Advice, answers, awaited, signing
from .contracts import Contract
from .own import ActView
from .status import Status

_WRITE = {
    "conflict": "Write the conflict: what happens if either side wins.",
    "conditions": "Write the conditions, and say in them what ends the war.",
}
_EDIT_FACTS = Step(Move.EDIT_FACTS, "Edit the facts", section="facts")


def first_steps() -> tuple[Step, ...]:
    """For someone who is in no war."""
    return Step(Move.BEGIN), Step(Move.LIST), Step(Move.PRACTICE)


def prompt(view: Status) -> Prompt:
    note, publish = asides.consent(view)
    if view.phase is Phase.ENDED:
        epilogue = [Step(Move.EPILOGUE)] * bool(view.me and view.me.owes_epilogue)
        return Prompt(note, (*epilogue, *[Step(Move.LOG)] * view.begun, Step(Move.LIST), *publish))
    if view.me is None:
        return _for_outsider(view)
    since = view.sides[view.me.side].awaited_since if view.me.captain else None
    advice = Advice(view, view.me, [], [], since)
    _PHASES[view.phase](advice)
    steps = [step for step in advice.steps if view.allows(step.move)]
    advice.steps = steps or [Step(Move.LOG if view.begun else Move.SHOW)]
    if view.me.captain:
        for aside in (asides.callers, asides.presses, asides.endings, asides.own_offers):
            aside(advice)
    proposals = tuple(asides.proposals(advice)) if view.me.captain else ()
    asides.claims(advice)
    by_post.declared_ahead(advice)
    if invited := view.guest.invitation:
        change = asides.joining(view, invited.side, "Change sides")
        advice.add("You are invited to the other side.", change)
    by_post.holidays(advice)
    if view.paused:
        advice.add("The clock is stopped.", *[Step(Move.RESUME)] * view.me.captain)
    advice.add(note, *publish)
    theirs = (offer for offer in view.offers if view.me.captain and offer.side != view.me.side)
    return Prompt(
        joined(" ", advice.notes),
        tuple(advice.steps),
        advice.since,
        asides.alert(view),
        answering=tuple(offer.handshake.kind for offer in theirs),
        proposals=proposals,
    )


def _for_outsider(view: Status) -> Prompt:
    guest, number = view.guest, view.number
    if invited := guest.invitation:
        side = f"{view.sides[invited.side].name}'s side"
        join = asides.joining(view, invited.side, f"Join {side}")
        decline = Step(Move.LEAVE, "Decline the invitation", number=number)
        return Prompt(f"You are invited to {side}.", (join, decline), invited.since)
    if guest.joining:
        when = "once the captain invites you" if guest.asking else "at the next opening"
        steps = Step(Move.SHOW), Step(Move.LEAVE, "Don't join after all")
        return Prompt(joined(" ", [awaited(view), f"You join {when}."]), steps)
    joins = [
        asides.joining(
            view, at, f"{'Ask to join' if view.by_invitation else 'Join'} {side.name}'s side"
        )
        for at, side in enumerate(view.sides)
        if not view.sample and at not in guest.dismissed_from
    ]
    first = Step(Move.LOG) if guest.follows else Step(Move.WATCH, number=number)
    return Prompt("" if view.sample else awaited(view), (first, *joins))


def _challenged(advice: Advice) -> None:
    if advice.me.side == 0:
        advice.add(f"Waiting for {advice.rival} to accept.", NUDGE, CANCEL)
        return
    row, title = HANDSHAKES[OfferKind.CHALLENGE], advice.view.title
    player = advice.view.handle(advice.view.sides[0].captain.who)
    advice.add(
        f"{advice.rival}'s challenge waits for your answer.",
        Step(Move.ACCEPT, row.agree, about=title, player=player),
        Step(Move.REJECT, row.refuse, about=title, player=player),
    )


def _drafting(advice: Advice) -> None:
    me, contract = advice.me, advice.me.contract
    if contract is None:
        advice.add(awaited(advice.view))
        return
    signed = advice.signed(OfferKind.CONTRACT) == me.side
    unwritten = lacking({kind: me.texts[kind] for kind in _WRITE}, contract.drafted_terms or {})
    reread = Step(Move.CONTRACT)
    if missing := [kind for kind in unwritten if not me.drafts[kind].editor]:
        writing = (Step(Move.EDIT_CONTRACT, f"Write the {kind}", section=kind) for kind in missing)
        advice.add(_WRITE[missing[0]], *writing)
    elif unwritten:
        advice.add(_editing(advice, *_WRITE), reread)
    elif signed:
        advice.add(f"Waiting for {advice.rival} to agree.", reread, CANCEL)
    else:
        _undo_departures(advice, contract)
        advice.add(
            "Agree to the contract, or change it. The war begins when you both agree.",
            signing(advice.view, OfferKind.CONTRACT),
            reread,
        )
        if me.untouched_sheet:
            note = (
                "Your sheet is untouched, and signing fixes it for the war. Change it first with "
            )
            example = Step(Move.SET_STATS, "Set up your sheet", stats=stats.example())
            advice.add((note, example, "."))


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
    cashouts = [offer for offer in view.offers if offer.token]
    to_answer = [offer for offer in cashouts if me.captain and offer.side != me.side]
    for offer in to_answer:
        note = f"{offer.name}'s token {offer.token} waits for your answer."
        approve, deny = answers(view, offer)
        if me.tokens[offer.token or 0].points:
            advice.add(note, approve, deny)
        else:
            advice.add(f"{note} The terms leave no room for it.", deny)
        advice.since = advice.since or offer.at
    if any(offer.who == me.who for offer in cashouts):
        advice.add(f"Your token waits for {advice.rival}, and play goes on meanwhile.")
    return bool(to_answer)


def _opening(advice: Advice) -> None:
    view, me = advice.view, advice.me
    if _cashouts(advice):
        return
    if advice.turn.number == 1 and me.may_cash and not advice.notes:
        advice.add("Cash out any preparations before the first attack.")
    if me.captain and advice.attacking:
        advice.add(
            "Declare your attack, at low, medium or high risk.",
            Step(Move.DECLARE, "Declare your attack", **advice.usual_attack),
            Step(Move.ODDS),
        )
    else:
        attacker = view.sides[advice.turn.offense].captain.name
        advice.add(f"Waiting for {attacker} to declare.", Step(Move.TOKENS))
    _other_openings(advice)


def _other_openings(advice: Advice) -> None:
    view, me = advice.view, advice.me
    if any(offer.token and offer.who == me.who for offer in view.offers):
        advice.steps.append(CANCEL)
    elif me.may_cash:
        advice.steps.append(Step(Move.CASH_OUT))
    ends_otherwise = view.offer(OfferKind.END) or view.terms["turns"]
    if me.captain and advice.turn.number > 1 and not ends_otherwise:
        advice.steps.append(signing(view, OfferKind.END))


def _declared(advice: Advice) -> None:
    view, captain = advice.view, advice.me.captain
    if _cashouts(advice):
        return
    offer = view.offer(OfferKind.DECLARATION)
    if offer and captain and not advice.attacking:
        advice.add("Approve the attack to roll, or deny it.", *answers(view, offer))
    else:
        own = offer and offer.who == advice.me.who and view.clock and view.clock.may_withdraw
        advice.add(awaited(view), NUDGE, *[CANCEL] * bool(own))
    if not advice.attacking:
        _other_openings(advice)


def _spending(advice: Advice) -> None:
    view, me, ready = advice.view, advice.me, advice.signed(OfferKind.READY)
    if _cashouts(advice):
        return
    offer = view.offer(OfferKind.READY)
    if offer:
        advice.add(by_post.readiness(advice, offer))
    if not (me.captain and advice.since):
        advice.add(awaited(view))
    left = view.sides[me.side].chest
    chest = "" if left is None else f", and your side has {words.count(left, 'move')} left"
    advice.add(f"You have {me.focus} Focus{chest}.")
    if me.captain and ready != me.side:
        advice.steps.append(signing(view, OfferKind.READY))
    by_post.offer_hold(advice)
    _offer_acts(advice, voiding=offer is not None and offer.side == me.side and offer.holds is None)
    by_post.held(advice)


def _offer_acts(advice: Advice, *, voiding: bool) -> None:
    """None comes first that would hurt them, or void their side's ready.

    One that would hurt is only described, unless they have no other.
    """
    me = advice.me
    if voiding and me.captain:
        advice.add("Any act voids your ready.", Step(Move.SHOW), NUDGE, CANCEL)
        return
    acts = sorted(me.acts, key=lambda act: (act.hurts, act.into is not Bucket.YOURFACTS))
    if acts and not advice.steps and (voiding or acts[0].hurts):
        advice.steps.append(Step(Move.POSE))
    if acts:
        advice.add("You may move a counter.")
    for act in acts:
        effect = _effect(advice, act)
        offered = [acting(act.into, effect)] * (acts[0].hurts or not act.hurts)
        advice.add(Detail(f"Into {act.into.word}, {effect}."), *offered)


def _effect(advice: Advice, act: ActView) -> str:
    now, score = advice.turn.counters, advice.view.scored(act.projected)
    if advice.turn.pressed or now is None:
        return f"the score would be {score}"
    still = "still " * (now.succeeds == act.counters.succeeds)
    return f"the attack would {still}{'succeed' if act.counters.succeeds else 'fail'} ({score})"


@lru_cache(maxsize=256)
def acting(into: Bucket, effect: str = "") -> Step:
    return Step(Move.ACT, f"Move a counter into {into.word}", about=effect, into=into)


def _facts(advice: Advice) -> None:
    me = advice.me
    if not me.captain:
        advice.add(f"The captains are naming the facts. {awaited(advice.view)}")
        if me.threats:
            advice.add(
                "A consequence is drafted for you. You may ask the captains for another.",
                Step(Move.CHAT),
                Step(Move.SHOW, "Read the consequence", about="\n".join(me.threats)),
            )
        else:
            advice.add("", Step(Move.SHOW, "Read the facts so far"), Step(Move.POSE))
        if me.facts_left:
            left = words.count(me.facts_left, "fact")
            advice.add(f"Your side has {left} left to name.", Step(Move.NAME_FACT))
    elif advice.signed(OfferKind.FACTS) == me.side:
        advice.add(f"Waiting for {advice.rival} to agree.")
        by_post.offer_ahead(advice)
        advice.add("", NUDGE, CANCEL)
    else:
        _settling(advice)


def _settling(advice: Advice) -> None:
    """For a captain who has yet to agree to the facts."""
    me, named = advice.me, facts.parse(advice.me.facts)
    advice.add(_editing(advice, "facts") or ("" if named else "No facts are named yet."))
    if advice.since is None:
        advice.add(awaited(advice.view))
    if me.facts_left:
        _naming(advice)
    advice.add(
        "Continue when the facts are right. Any that you don't name lapse."
        if me.facts_left
        else "Continue if you agree.",
        signing(advice.view, OfferKind.FACTS),
        *[Step(Move.STRIKE)] * bool(named),
        _EDIT_FACTS,
    )
    if me.threats:
        advice.add("You may ask for another consequence in place of yours.", Step(Move.CHAT))
    if advice.signed(OfferKind.FACTS) is None:
        by_post.offer_ahead(advice)


def _naming(advice: Advice) -> None:
    left = words.count(advice.me.facts_left, "fact")
    advice.add(f"You have {left} left to name.", Step(Move.NAME_FACT))
    if advice.view.terms["consequences"] == 0:
        return
    if exposed := advice.turn.exposed[1 - advice.me.side]:
        who, name = next(iter(exposed.items()))
        label, player = f"Inflict a consequence on {name}", advice.view.handle(who)
        note = f"Exposed to a consequence: {words.listed(exposed.values())}."
        advice.add(note, Step(Move.INFLICT, label, player=player))
    else:
        advice.add("No opponent is exposed to a consequence.")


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

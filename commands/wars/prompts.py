"""What to tell one viewer of a war, and the commands to offer them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime

from wars.reads.state import OfferView, Own, Status, TurnView
from wars.rules import counters, phases
from wars.rules.phases import Matter, Move, Phase

from ...core import words
from ..kinds import Prompt

Step = tuple[Move, str]

WHILE_OFFERED = ((Move.CANCEL, "+war/nudge"), (Move.CANCEL, "+war/cancel"))

_MATCHES = {
    Matter.END: (Move.END, "end", "offers to end the war at this score"),
    Matter.PAUSE: (Move.PAUSE, "pause", "asks to stop the clocks"),
    Matter.CONTRACT: (Move.AGREE, "agree", "has signed an amendment (+war/contract shows it)"),
}


@dataclass
class Advice:
    """A prompt in the making."""

    view: Status
    me: Own
    notes: list[str]
    steps: list[Step]
    since: datetime | None

    def add(self, note: str, *steps: Step) -> None:
        self.notes.append(note)
        self.steps.extend(steps)

    def signing(self, move: Move, verb: str, matter: Matter) -> Step:
        return move, f"+war/{verb} #{self.view.versions.get(matter, 0)}"

    def signed(self, matter: Matter) -> int | None:
        """The side whose offer of it waits."""
        offer = self.view.offer(matter)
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


def prompt(view: Status) -> Prompt:
    if view.phase is Phase.ENDED:
        return Prompt("", ("+war/log", "+war/list") if view.begun else ("+war/list",))
    if view.me is None:
        return _for_outsider(view)
    since = view.sides[view.me.side].awaited_since if view.me.captain else None
    advice = Advice(view, view.me, [], [], since)
    _absences(advice)
    _PHASES[view.phase](advice)
    if view.me.captain and view.begun:
        _optional_offers(advice)
    if view.paused:
        advice.add("The clocks are stopped.", *[(Move.PAUSE, "+war/resume")] * view.me.captain)
    steps = [step for move, step in advice.steps if phases.allows(view.phase, move)]
    idle = ["+war/log"] if view.begun else ["+war"]
    return Prompt(" ".join(filter(None, advice.notes)), tuple(steps or idle), advice.since)


def awaited(view: Status) -> str:
    names = [side.captain.name for side in view.sides if side.awaited_since]
    return f"Waiting on {words.listed(names)}." if names else ""


def _for_outsider(view: Status) -> Prompt:
    if view.joining:
        return Prompt(f"{awaited(view)} You join at the next opening.", ("+war", "+war/leave"))
    joins = [f"+war/join {view.number} with {side.name}" for side in view.sides]
    first = "+war/log" if view.follows else f"+war/watch {view.number}"
    return Prompt(awaited(view), (first, *joins))


def _absences(advice: Advice) -> None:
    side = advice.view.sides[advice.me.side]
    if advice.me.may_claim:
        why = "is gone" if side.captain.gone else "is away" if side.claimable else "has your seat"
        advice.add(f"{side.captain.name} {why}, so you may take over.")
        advice.steps.append((Move.CHANGE_CAPTAIN, "+war/claim"))
        advice.since = side.awaited_since if side.claimable else None
    if advice.me.may_end_alone:
        note = f"{advice.rival} has been away so long that you may end the war alone."
        advice.add(note, (Move.END_ALONE, "+war/end"))


def _challenged(advice: Advice) -> None:
    if advice.me.side == 0:
        advice.add(f"Waiting for {advice.rival} to accept.", *WHILE_OFFERED)
        return
    advice.add(
        f"{advice.rival}'s challenge waits for your answer.",
        (Move.ANSWER_CHALLENGE, f"+war/accept {advice.rival}"),
        (Move.ANSWER_CHALLENGE, f"+war/reject {advice.rival}"),
    )


def _drafting(advice: Advice) -> None:
    drafts = advice.me.drafts
    if not advice.me.captain:
        advice.add(awaited(advice.view))
        return
    advise = {
        "conflict": "Write the conflict: what happens if either side wins.",
        "conditions": "Write the conditions, and say in them what ends the war.",
    }
    missing = [kind for kind in advise if not drafts[kind].text and not drafts[kind].editor]
    reread = (Move.AGREE, "+war/contract")
    if missing:
        advice.add(advise[missing[0]], *((Move.EDIT_CONTRACT, f"+war/{k} = ...") for k in missing))
    elif editing := _editing(advice, *advise):
        advice.add(editing, reread)
    elif advice.signed(Matter.CONTRACT) == advice.me.side:
        advice.add(f"Waiting for {advice.rival} to agree.", reread, (Move.CANCEL, "+war/cancel"))
    else:
        advice.add(
            "Agree to the contract, or change it. The war begins when you both agree.",
            advice.signing(Move.AGREE, "agree", Matter.CONTRACT),
            reread,
        )


def _opening(advice: Advice) -> None:
    view, me = advice.view, advice.me
    cashouts = [offer for offer in view.offers if offer.matter is Matter.CASHOUT]
    to_answer = [offer for offer in cashouts if me.captain and offer.side != me.side]
    own = any(offer.who == me.who for offer in cashouts)
    for offer in to_answer[:2]:
        advice.add(f"{offer.name}'s token {offer.token} waits for your answer.", *_answers(offer))
    if cashouts and not to_answer:
        advice.add(f"A token is on offer. {awaited(view)}", *WHILE_OFFERED[: 1 + own])
    if cashouts:
        return
    if advice.turn.number == 1:
        advice.add("Cash out any preparations before the first attack.")
    if me.captain and advice.attacking:
        advice.add(
            "Declare your attack, at low, medium or high risk.",
            (Move.DECLARE, f"+war/medrisk using {me.best_stat} = ..."),
            (Move.DECLARE, "+war/odds"),
        )
    else:
        advice.add(f"Waiting for {view.sides[advice.turn.offense].captain.name} to declare.")
        advice.steps.append((Move.CASH_OUT, "+token"))
    advice.steps.append((Move.CASH_OUT, "+war/spend <token>"))
    if (
        me.captain
        and advice.turn.number > 1
        and not (me.seat_was_claimed or view.offer(Matter.END))
    ):
        advice.steps.append(advice.signing(Move.END, "end", Matter.END))


def _declared(advice: Advice) -> None:
    offer = advice.view.offer(Matter.DECLARATION)
    if offer and advice.me.captain and not advice.attacking:
        note = "Approve the declaration to roll. Denying it reopens the opening, tokens and all."
        advice.add(note, *_answers(offer))
    else:
        advice.add(awaited(advice.view), *WHILE_OFFERED[: 1 + advice.me.captain])


def _spending(advice: Advice) -> None:
    view, me, ready = advice.view, advice.me, advice.signed(Matter.READY)
    if ready is not None:
        mine = me.captain and ready == me.side
        advice.add("You are ready." if mine else f"{view.sides[ready].captain.name} is ready.")
    if not me.captain or ready == me.side:
        advice.add(awaited(view))
    advice.add(f"You have {me.focus} Focus.")
    if me.captain and ready != me.side:
        advice.steps.append(advice.signing(Move.READY, "ready", Matter.READY))
    if me.focus and advice.turn.counters:
        moves = counters.possible_moves(advice.turn.counters, attacking=advice.attacking)
        advice.steps.extend((Move.ACT, f"+war/act {into} = ...") for into in moves)


def _facts(advice: Advice) -> None:
    me = advice.me
    if not me.captain:
        advice.add(f"The captains are naming the facts. {awaited(advice.view)}")
    elif editing := _editing(advice, "facts"):
        advice.add(editing, (Move.EDIT_FACTS, "+war"))
    elif advice.signed(Matter.FACTS) == me.side:
        advice.add(f"Waiting for {advice.rival} to agree.", *WHILE_OFFERED)
    else:
        if me.facts_left:
            advice.add(*_naming(advice))
        advice.add(
            "Continue when the facts are right." if me.facts_left else "Continue if you agree.",
            advice.signing(Move.CONTINUE, "continue", Matter.FACTS),
            (Move.EDIT_FACTS, "+war/facts"),
        )


def _naming(advice: Advice) -> tuple[str, Step] | tuple[str, Step, Step]:
    note = f"You have {words.count(advice.me.facts_left, 'fact')} left to name."
    add = (Move.EDIT_FACTS, "+war/addfact ...")
    exposed = advice.turn.exposed[1 - advice.me.side]
    if not exposed:
        return f"{note} No opponent is exposed to a consequence.", add
    inflict = (Move.EDIT_FACTS, f"+war/inflict {exposed[0]} = ...")
    return f"{note} Exposed to a consequence: {words.listed(exposed)}.", add, inflict


def _optional_offers(advice: Advice) -> None:
    """Offers that hold up nothing. One from the other side comes first all the same."""
    for matter, (move, verb, deed) in _MATCHES.items():
        offer = advice.view.offer(matter)
        if offer and offer.side != advice.me.side:
            advice.notes.insert(0, f"{offer.name} {deed}.")
            advice.steps[:0] = [advice.signing(move, verb, matter), (Move.CANCEL, "+war/deny")]
            advice.since = min(filter(None, [advice.since, offer.at]))
        elif offer:
            advice.add(f"Your +war/{verb} waits for {advice.rival}.", (Move.CANCEL, "+war/cancel"))
        elif matter is Matter.CONTRACT and advice.me.amending:
            note = "An amendment is drafted, and stands once you both agree."
            advice.add(note, advice.signing(move, verb, matter))


def _editing(advice: Advice, *kinds: str) -> str:
    drafts = advice.me.drafts
    return " ".join(f"{drafts[k].editor} is editing the {k}." for k in kinds if drafts[k].editor)


def _answers(offer: OfferView) -> Iterator[Step]:
    for verb in ("ok", "deny"):
        yield Move.ANSWER, f"+war/{verb} {offer.name} #{offer.version}"


_PHASES: dict[Phase, Callable[[Advice], None]] = {
    Phase.CHALLENGED: _challenged,
    Phase.DRAFTING: _drafting,
    Phase.OPENING: _opening,
    Phase.DECLARED: _declared,
    Phase.SPENDING: _spending,
    Phase.FACTS: _facts,
}

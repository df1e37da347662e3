"""The whole of what each signature signs, for a surface to show above its step."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from parley.core import words
from parley.core.record import diff
from parley.core.steps import Exhibit

from .. import conf
from ..rules import result, terms
from ..rules.handshakes import OfferKind
from ..rules.roll import Risk
from .contracts import Contract
from .status import Status, TurnView

#: Every prompt asks again for as long as an amendment waits.
_changes = lru_cache(maxsize=16)(diff.changes)


def of(view: Status, kind: OfferKind, token: int | None = None) -> tuple[Exhibit, ...]:
    """For the captain whose view it is."""
    me, turn = view.me, view.turn
    if kind is OfferKind.CONTRACT and me and me.contract:
        texts = (_amendment if view.begun else contract)(me.contract)
        return (*texts, *_prizes(view, me.contract.prizes, me.side))
    if kind is OfferKind.FACTS and (text := view.drafted_facts):
        return (Exhibit("The facts so far:", text),)
    if me and token and (offered := me.tokens.get(token)):
        return (Exhibit(f"{offered.details}:", offered.wording),)
    if kind is OfferKind.READY and turn:
        return (Exhibit("The buckets:", buckets(view, turn)),)
    if kind is OfferKind.DECLARATION and turn:
        attack = f"{Risk(turn.risk).word} risk, using {turn.using}, at edge {turn.edge:+}"
        borne = "\n".join(me.attackers_consequences if me else ())
        shown = (
            Exhibit(f"{turn.captain} attacks at {attack}:", turn.statement),
            # With the turn in its title, it is shown again for each attack.
            Exhibit(f"In turn {turn.number}, {turn.captain} bears these consequences:", borne),
        )
        return shown if borne else shown[:1]
    if kind is OfferKind.END and view.offer(kind):
        return (Exhibit("The score at which it would end:", view.score_line),)
    return ()


def contract(whole: Contract) -> Iterator[Exhibit]:
    for kind, text in {**whole.signed, **whole.drafts}.items():
        if text:
            yield Exhibit(f"The {kind}:", text)
    proposed = whole.terms if whole.drafted_terms is None else whole.drafted_terms
    yield Exhibit("The terms:", conf.terms_wording(proposed))


def _amendment(whole: Contract) -> Iterator[Exhibit]:
    for kind, text in whole.drafts.items():
        if signed := whole.signed[kind]:
            yield Exhibit(f"What the amendment changes in the {kind}:", _changes(signed, text))
        if text:
            yield Exhibit(f"The {kind}, as it would be amended:", text)
    if whole.drafted_terms is not None:
        changes = terms.changes(whole.terms, whole.drafted_terms)
        yield Exhibit("What the amendment changes in the terms:", changes)


def _prizes(view: Status, prizes: Sequence[str], side: int) -> Iterator[Exhibit]:
    """It names no side beside a prize, as a rival chooses their own name and title."""
    title, whole = "The ending will announce:", "the whole conflict"
    if any(prizes):
        ours, theirs = (_ends(prizes[at]) or f"({whole})" for at in (side, 1 - side))
        yield Exhibit(title, f"If you win: {ours}\nIf you lose: {theirs}")
    elif prizes:
        form = " ".join(f"If {each.name} wins, ..." for each in view.sides)
        yield Exhibit(title, f'{whole.capitalize()}. For one outcome, write "{form}"')


def _ends(prize: str) -> str:
    """Enough to see where it starts and stops."""
    said = words.one_line(prize).split(" ")
    return " ".join(said if len(said) <= 24 else [*said[:12], "[...]", *said[-8:]])


def buckets(view: Status, turn: TurnView) -> str:
    if turn.counters is None:
        return ""
    row = result.bucket_line(view.buckets(turn.counters, turn.offense))
    return f"{row}.\n{outlook(view, turn)}"


def outlook(view: Status, turn: TurnView) -> str:
    """What the buckets mean, while counters are being moved."""
    outcome = "succeeds" if turn.counters and turn.counters.succeeds else "fails"
    score = view.scored(turn.projected or ())
    if turn.pressed:
        return (
            f"The attack was pressed, so it has no outcome. As it stands the score becomes {score}."
        )
    return f"As it stands the attack {outcome}, and the score becomes {score}."

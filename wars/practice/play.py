"""Setting up a practice war, and making the computer captain's moves."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.db import transaction

from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import BaseMove, Step

from .. import conf
from ..models import Section
from ..rules import facts
from ..rules.handshakes import OfferKind
from ..rules.moves import Move
from ..rules.terms import TERMS
from ..services import answers, cashouts, challenges, clocks, endings, openings, texts, turns
from ..state import WarState
from . import scenario
from .choices import Choice, Outlook, choices, outlook

MOST_MOVES = 20  # In answer to one command. Play needs five at most.
MOST_FACTS = 2

#: The services that need nothing but the actor and the war.
PLAIN: dict[BaseMove, Callable[..., None]] = {
    Move.ACCEPT: challenges.accept,
    Move.AGREE: texts.agree,
    Move.APPROVE: answers.approve,
    Move.DENY: answers.deny,
    Move.READY: turns.ready,
    Move.CONTINUE: turns.sign_facts,
    Move.PAUSE: clocks.pause,
    Move.END: endings.end,
}


def begin(*, actor: Actor) -> int:
    """Challenge the computer, with equal play sheets. Returns the war's number."""
    stats = {"force": conf.STAT_START() + 1, "grace": conf.STAT_START() - 1}
    invested = scenario.TOKEN_POINTS * conf.FOCUS_PER_POINT()
    pair = ((actor, scenario.OWN_TOKEN), (scenario.computer(scenario.RIVAL), scenario.RIVAL_TOKEN))
    with WarState.create(actor, practice=True) as war:
        war.game.drafted_terms = dict(scenario.TERMS)
        war.game.drafted_by = dict.fromkeys(TERMS.terms, 0)
        members = []
        for who, token in pair:
            kit = scenario.Kit(
                scenario.FOCUS, stats, scenario.ITEM, scenario.GIFT, (*token, invested)
            )
            members.append(scenario.seat(war, who, kit)[0])
        challenges.challenge(war, members[0], members[1], scenario.TITLE)
        members[0].chosen_at = war.now
    return war.number


def answer(learner: Actor, number: int) -> WarState:
    """Move until the war waits on the player. Returns it as it then stands."""
    for _ in range(MOST_MOVES):
        war = WarState.load(number)
        rival = replace(war.captains[1].actor, news=learner.news)
        seat = outlook(war, rival.id)
        if not any(_try(rival, seat, choice) for choice in choices(seat)):
            return war
    return WarState.load(number)


def _try(actor: Actor, seat: Outlook, choice: Choice) -> bool:
    """A move is refused while the player is editing the contract, for one."""
    with suppress(Refusal), transaction.atomic():
        for at, step in enumerate(choice):
            _service(seat, step, at)(actor=actor, number=seat.view.number)
        return True
    return False


def _service(seat: Outlook, step: Step, at: int) -> Callable[..., object]:
    """What takes the step, with the computer's prose. `at` is its place among those of a choice."""
    given = step.given
    match step.move:
        case Move.EDIT_CONTRACT:
            kind = given["section"]
            return partial(texts.write, kind=kind, text=scenario.CONTRACT[kind])
        case Move.CASH_OUT:
            return partial(cashouts.offer, token_id=given["token"])
        case Move.DECLARE:
            # A denial moves the version on by three, and so brings the next line.
            text = _pick(scenario.ATTACKS, seat.view.version(OfferKind.END) // 3)
            return partial(openings.declare, text=text, **given)
        case Move.ACT:
            text = _pick(scenario.ACTS[given["into"]], seat.me.focus - at)
            return partial(turns.act, text=text, **given)
        case Move.NAME_FACT:
            return partial(texts.write, kind=Section.FACTS, text=_facts(seat), add=True)
        case _:
            return PLAIN[step.move]


def _facts(seat: Outlook) -> str:
    """Its facts, the last of them a consequence if the player is exposed to one."""
    turn, attacking = seat.turn, seat.attacking
    lines = [
        facts.line(attacking=attacking, text=_pick(scenario.FACTS, MOST_FACTS * turn.number + at))
        for at in range(min(MOST_FACTS, seat.me.facts_left))
    ]
    for name in turn.exposed[1 - seat.me.side].values():
        text = _pick(scenario.CONSEQUENCES, turn.number - 1)
        lines[-1] = facts.line(attacking=attacking, text=text, against=name)
    return "\n".join(lines)


def _pick(lines: tuple[str, ...], at: int) -> str:
    return lines[at % len(lines)]

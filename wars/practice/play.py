"""Setting up and stopping a practice war, and making the computer captain's moves."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db import transaction

from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import conf
from ..models import Section
from ..rules import facts
from ..rules.phases import Matter
from ..services import answers, cashouts, challenges, clocks, endings, texts, turns
from ..table import WarTable
from . import scenario, seating
from .choices import USING, Choice, Do, Outlook, choices, outlook

MOST_MOVES = 20  # In answer to one command. Play needs five at most.
MOST_FACTS = 2

_PLAIN: dict[Do, Callable[..., None]] = {
    Do.ACCEPT: challenges.accept,
    Do.AGREE: texts.agree,
    Do.APPROVE: answers.approve,
    Do.DENY: answers.deny,
    Do.CONTINUE: turns.sign_facts,
    Do.PAUSE: clocks.pause,
    Do.END: endings.end,
}


def begin(*, actor: Actor) -> int:
    """Challenge the computer, with equal play sheets. Returns the war's number."""
    stats = {"force": conf.STAT_START() + 1, "grace": conf.STAT_START() - 1}
    invested = scenario.TOKEN_POINTS * conf.FOCUS_PER_POINT()
    pair = ((actor, scenario.OWN_TOKEN), (seating.computer(scenario.RIVAL), scenario.RIVAL_TOKEN))
    with WarTable.create(actor, title=scenario.TITLE, practice=True) as war:
        members = []
        for who, token in pair:
            kit = seating.Kit(
                scenario.FOCUS, stats, scenario.ITEM, scenario.GIFT, (*token, invested)
            )
            members.append(seating.seat(war, who, kit)[0])
        challenges.challenge(war, *members)
        members[0].chosen_at = war.now
    return war.number


def answer(number: int) -> WarTable:
    """Move until the war waits on the player. Returns it as it then stands."""
    for _ in range(MOST_MOVES):
        war = WarTable.load(number)
        rival = war.captains[1].actor
        seat = outlook(war, rival.id)
        if not any(_try(rival, seat, choice) for choice in choices(seat)):
            return war
    return WarTable.load(number)


def _try(actor: Actor, seat: Outlook, choice: Choice) -> bool:
    """A move is refused while the player is editing its text, for one."""
    with suppress(Refusal), transaction.atomic():
        for service, arguments in _calls(seat, choice):
            service(actor=actor, number=seat.view.number, **arguments)
        return True
    return False


def _calls(seat: Outlook, choice: Choice) -> list[tuple[Callable[..., None], dict[str, Any]]]:
    match choice.do:
        case Do.WRITE:
            text = scenario.CONTRACT[choice.section]
            return [(texts.write, {"kind": choice.section, "text": text})]
        case Do.CASH_OUT:
            return [(cashouts.offer, {"token_id": seat.token})]
        case Do.DECLARE:
            # A denial moves the version on by three, and so brings the next line.
            text = _pick(scenario.ATTACKS, seat.view.versions[Matter.END] // 3)
            return [(turns.declare, {"risk": choice.risk, "using": USING, "text": text})]
        case Do.SPEND:
            acts = [
                {"into": into, "text": _pick(scenario.ACTS[into], seat.me.focus - at)}
                for at, into in enumerate(choice.buckets)
            ]
            return [*((turns.act, act) for act in acts), (turns.ready, {})]
        case Do.NAME:
            return [(texts.write, {"kind": Section.FACTS, "text": _facts(seat), "add": True})]
        case _:
            return [(_PLAIN[choice.do], {})]


def _facts(seat: Outlook) -> str:
    """Its facts, the last of them a consequence if the player is exposed to one."""
    turn, attacking = seat.turn, seat.attacking
    lines = [
        facts.line(attacking=attacking, text=_pick(scenario.FACTS, MOST_FACTS * turn.number + at))
        for at in range(min(MOST_FACTS, seat.me.facts_left))
    ]
    for name in turn.exposed[1 - seat.me.side]:
        text = _pick(scenario.CONSEQUENCES, turn.number - 1)
        lines[-1] = facts.line(attacking=attacking, text=text, against=name)
    return "\n".join(lines)


def _pick(lines: tuple[str, ...], at: int) -> str:
    return lines[at % len(lines)]

"""Shorthand for writing out a sample war, one move at a time."""

from collections.abc import Callable, Mapping
from typing import Any

from wars.models import Consequence
from wars.practice import scenario
from wars.practice.scenario import Kit
from wars.rules.counters import Bucket
from wars.rules.roll import Risk
from wars.services import (
    answers,
    cashouts,
    challenges,
    declarations,
    fact_drafts,
    members,
    texts,
    turns,
)
from wars.services.base import scenes
from wars.state import WarState


class Script:
    """`cast` is in seating order: the challenger, the rival, then a member for each by turns."""

    def __init__(self, title: str, cast: Mapping[str, Kit], conflict: str, conditions: str) -> None:
        self.captains = first, second = list(cast)[:2]
        with WarState.create(scenario.computer(first), sample=True) as war:
            seated = {n: scenario.seat(war, scenario.computer(n), kit) for n, kit in cast.items()}
            war.actor = seated[first][0].actor
            challenges.challenge(war, seated[first][0], seated[second][0], title)
        self.number = war.number
        self._actors = {name: member.actor for name, (member, _) in seated.items()}
        self._tokens = {name: token for name, (_, token) in seated.items()}
        self.do(second, challenges.accept)
        self.do(first, texts.write, kind="conflict", text=conflict)
        self.do(second, texts.write, kind="conditions", text=conditions)
        self.both(texts.agree)
        for at, name in enumerate(list(cast)[2:]):
            self.do(name, members.join, side=at % 2)

    def do(self, name: str, service: Callable[..., object], **arguments: Any) -> None:
        service(actor=self._actors[name], number=self.number, **arguments)

    def both(self, service: Callable[..., None]) -> None:
        for name in self.captains:
            self.do(name, service)

    def cash_out(self, name: str) -> None:
        self.do(name, cashouts.offer, token_id=self._tokens[name])
        self._approve(name)

    def attack(
        self, name: str, risk: Risk, using: str, *, intent: str, success: str, failure: str
    ) -> None:
        text = f"{intent}\nSuccess: {success}\nFailure: {failure}"
        self.do(name, declarations.declare, risk=risk, using=using, text=text)
        self._approve(name)

    def act(self, name: str, into: Bucket, text: str) -> None:
        self.do(name, turns.act, into=into, text=text)

    def pose(self, name: str, text: str) -> None:
        self.do(name, scenes.pose, text=text)

    def settle(self, *facts: str) -> None:
        self.both(turns.ready)
        self.do(self.captains[0], texts.write, kind="facts", text="\n".join(facts))
        self.both(turns.sign_facts)

    def resolve(self, name: str, text: str) -> None:
        """End their one consequence."""
        (borne,) = Consequence.objects.filter(turn__game=self.number, member__name=name)
        self.do(name, fact_drafts.end, key=borne.pk, text=text)

    def _approve(self, name: str) -> None:
        side = list(self._actors).index(name) % 2
        self.do(self.captains[1 - side], answers.approve)

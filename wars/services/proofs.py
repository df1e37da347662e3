"""Proving that one has a token, a gift or an item: to a war, or to some characters."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from parley.core import words
from parley.core.people import Actor, blocks, rooms
from parley.core.record import journal
from parley.core.steps import Step
from parley.core.storage.work import UnitOfWork, unit_of_work

from .. import loadouts
from ..journal import Kind
from ..models import Sheet, Text
from ..rules.moves import Move, Phase
from ..state import WarState
from . import ledger, tokens


class Proof(NamedTuple):
    """`deed` follows its prover's name. `kind` is that of its `name`."""

    deed: str
    kind: str
    name: str
    text: str


def declare_to(
    *, actor: Actor, what: str | int, to: Mapping[Actor, str], named: bool = True
) -> tuple[str, str, list[Actor]]:
    """Prove a token, by its number, or a gift or item. Returns what is seen, and who sees it.

    `to` has the name by which each hearer knows the actor. A token is signed, so one who is shown
    it from behind a disguise can't read it again. Someone who has blocked the actor can't be
    `named`, and is left out of a crowd.
    """
    with unit_of_work() as work:
        sheet = ledger.in_play(work, actor)
        shielded = blocks.shielded(actor, [who.id for who in to]) - {actor.id}
        for who in to:
            if named and who.id in shielded:
                blocks.require_unblocked(actor, who)
        audience = {who.id: who for who in to if who.id not in shielded}
        readers = [n for n, who in audience.items() if rooms.shows(to[who], actor.name)]
        proof = _proof(work, actor, sheet, what, readers)
        deed, text = proof.deed, f"{proof.name}\n{proof.text}".strip()
        for hearer in audience.keys() - {actor.id}:
            journal.tell(hearer, f"{to[audience[hearer]]} {deed}", text, readers=len(audience))
        return f"{actor.name} {deed}", text, list(audience.values())


def declare(*, actor: Actor, number: int, what: str | int) -> None:
    """Prove it to a war, on the record."""
    with WarState.move(number, actor) as war:
        member = war.player(actor)
        war.require(Move.PROVE)
        if war.phase is Phase.CHALLENGED:  # The other captain has agreed to no game yet.
            blocks.require_unblocked(actor, war.captains[1 - member.side].actor)
        audience = [seat.character_id for seat in war.seats if war.access.follows(seat)]
        proof = _proof(war, member.actor, ledger.lock(war, member.sheet_id), what, audience)
        # What a host's own sheet holds is stored as it enters the war.
        name = war.name(member, proof.kind, proof.name)
        text = war.name(member, f"about {name.id}", proof.text)
        about: dict[str, Any] = {"token": what} if isinstance(what, int) else {}
        template = f"{name.ref}\n{text.ref}".strip()
        war.record(Kind.SHOWN, f"{member.ref} {proof.deed}", template=template, **about)


def _proof(
    work: UnitOfWork, actor: Actor, sheet: Sheet, what: str | int, audience: Iterable[int | None]
) -> Proof:
    if isinstance(what, int):
        token = tokens.held(work, sheet.pk, what, free=False)
        tokens.show_to(work, token, audience)
        deed = f"declares token {token.pk}, with {token.focus} Focus:"
        return Proof(deed, Text.TOKEN, token.title, token.text)
    abilities = loadouts.abilities(sheet, actor.id)
    assets = {gift.name: ("gift", gift) for gift in abilities.gifts}
    assets |= {item.name: ("item", item) for item in abilities.items}
    kind, asset = words.choose(
        what, assets, "gift or item of yours", Step(Move.SHEET), Step(Move.TOKENS)
    )
    deed = f"declares {'a' if kind == 'gift' else 'an'} {kind} ({asset.bonus:+}):"
    return Proof(deed, kind, asset.name, asset.text)

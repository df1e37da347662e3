"""Tokens, and proving what one holds."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet

from parley.core import limits, people, words
from parley.core.errors import Refusal
from parley.core.games import hiding
from parley.core.people import Actor, blocks, play_lock, rooms
from parley.core.record import journal
from parley.core.steps import Step
from parley.core.storage.work import UnitOfWork, read, read_columns, unit_of_work

from .. import conf, loadouts
from ..journal import Kind
from ..models import Gift, Offer, Sheet, Showing, StaffNote, Text, Token, TokenLine
from ..rules.moves import Move, Phase
from ..state import WarState
from . import ledger

# Writing, investing in, giving, destroying and showing tokens.
# The limits on giving count by player, and not by character.

DAY = timedelta(days=1)


def admit(work: UnitOfWork, actor: Actor, to: Actor, *, giver: Sheet, taker: Sheet) -> None:
    """Refuse a gift that a rule bars, or else count it. Both sheets must be locked."""
    if to.player in actor.players and not (giver.npc or taker.npc):
        raise _refusal("A token can't be given to another of your own characters.")
    blocks.require_unblocked(actor, to)
    play_lock.require_other(to, Step(Move.TOKENS))
    _require_sole_giver(work, actor, to, giver, taker)
    _require_allowance(work, actor)
    if taker.tokens.filter(destroyed_at=None, given=True).count() >= conf.TOKENS():
        raise _refusal(f"{to.name} holds {conf.TOKENS()} tokens as gifts, and can take no more.")
    work.add(Gift(giver=giver, player=actor.player, taker=taker, at=work.now))


def _require_sole_giver(
    work: UnitOfWork, actor: Actor, to: Actor, giver: Sheet, taker: Sheet
) -> None:
    """Several characters must not pool their Focus in one friend's hands. NPCs are free of this."""
    gap = timedelta(seconds=conf.GIFT_GAP_SECONDS())
    recent = _within(gap, work, actor).filter(taker=taker)
    by_others = recent.filter(giver__npc=False).exclude(giver=giver)
    if not giver.npc and (last := by_others.order_by("at").last()):
        raise _refusal(
            f"Another of your characters gave {to.name} a token in the last {words.span(gap)}. "
            f"This one can give them one in {words.span(last.at + gap - work.now)}."
        )


def _require_allowance(work: UnitOfWork, actor: Actor) -> None:
    most = conf.GIFTS_PER_DAY()
    today = _within(DAY, work, actor).order_by("-at")
    if oldest := today[most - 1 :].first():
        raise _refusal(
            f"You have given {words.count(most, 'token')} in the last day, which is the limit "
            f"for one player. You can give another in {words.span(oldest.at + DAY - work.now)}."
        )


def _within(span: timedelta, work: UnitOfWork, actor: Actor) -> QuerySet[Gift]:
    """The player's recent gifts. One dated far ahead was made under a wrong clock."""
    return Gift.objects.filter(
        player__in=actor.players, at__gt=work.now - span, at__lt=work.now + span
    )


def _refusal(reason: str) -> Refusal:
    return Refusal(reason, Step(Move.TOKENS))


def write(*, actor: Actor, title: str, text: str = "") -> int:
    with unit_of_work() as work:
        return create(work, ledger.in_play(work, actor), title, text).pk


def create(work: UnitOfWork, sheet: Sheet, title: str, text: str) -> Token:
    if sheet.tokens.filter(destroyed_at=None, given=False).count() >= conf.TOKENS():
        raise Refusal(
            f"You hold {conf.TOKENS()} tokens that you wrote, which is the limit. "
            "Destroy one or give one away first.",
            Step(Move.TOKENS),
        )
    title = limits.name(title, "title")
    text = limits.statement(text, "token's text") if text else ""
    return work.add(
        Token(
            holder=sheet,
            title=Text.on_sheet(work, sheet, title, Text.TOKEN),
            text=Text.on_sheet(work, sheet, text),
            author=sheet.name,
            written_at=work.now,
        )
    )


def invest(*, actor: Actor, token_id: int, amount: int) -> tuple[int, int]:
    """Returns the Focus now on the token, and the Focus left."""
    with unit_of_work() as work:
        sheet = ledger.in_play(work, actor)
        token = held(work, sheet.pk, token_id)
        if amount < 1:
            raise Refusal("Invest at least 1 Focus. It can't be taken out again.")
        fill(work, token, sheet, actor, amount)
        return token.focus, sheet.focus


def fill(work: UnitOfWork, token: Token, sheet: Sheet, actor: Actor, amount: int) -> None:
    """Move Focus from a locked sheet to a locked token."""
    ledger.change(work, sheet, -amount, f"Invested in token {token.pk}")
    change(work, token, amount, f"Invested by {actor.name}", investor=sheet, player=actor.player)


def give(*, actor: Actor, token_id: int, to: Actor) -> None:
    with unit_of_work() as work:
        play_lock.require(actor, Step(Move.PRACTICE), Step(Move.LIST))
        if to.id == actor.id:
            raise Refusal("You can't give a token to yourself.", Step(Move.TOKENS))
        ids = [
            ledger.sheet_id(work, someone) for someone in sorted((actor, to), key=lambda a: a.id)
        ]
        sheets = {sheet.character_id: sheet for sheet in ledger.lock_all(work, ids).values()}
        giver, taker = sheets[actor.id], sheets[to.id]
        token = held(work, giver.pk, token_id)
        admit(work, actor, to, giver=giver, taker=taker)
        token.holder, token.given = taker, True
        show_to(work, token, [actor.id])
        reading = Step(Move.TOKEN, token=token.pk)
        given = f"{actor.name} gives you token {token.pk}."
        journal.tell(to.id, (f"{given} ", reading, " reads it."))
        journal.keep(to.id, given)


def destroy(*, actor: Actor, token_id: int) -> Token:
    with unit_of_work() as work:
        token = held(work, ledger.own(work, actor).pk, token_id)
        token.destroyed_at = work.now
        return token


def set_hidden(*, actor: Actor, token_id: int, hidden: bool, reason: str) -> None:
    """Staff hide a token's title and text, or bring them back."""
    with unit_of_work() as work:
        people.require_staff(actor)
        why = limits.statement(reason, "reason")
        (token,) = work.fetch(Token, id=token_id, lock=True)
        rows = work.fetch(Text, id=token.text_ids, lock=True)
        for row in hiding.changeable(rows, hidden=hidden, what=f"Token {token.pk}"):
            hiding.mark(row, hidden=hidden, now=work.now)
        deed = f"{'hides' if hidden else 'restores'} token {token.pk}, by {token.author}"
        work.add(StaffNote(at=work.now, by=actor.name, deed=deed, reason=why))
        tell_holder(token, actor.name, hidden=hidden, reason=why)


def tell_holder(token: Token, staff: str, *, hidden: bool, reason: str = "") -> None:
    deed = f"{staff} (staff) {'hides' if hidden else 'restores'} words of your token {token.pk}."
    if holder := token.holder.character_id:
        for tell in (journal.tell, journal.keep):
            tell(holder, deed, reason)


def held(work: UnitOfWork, sheet_id: int | None, token_id: int, *, free: bool = True) -> Token:
    """A token of this sheet's, locked. With `free`, it must not be on offer in a war."""
    found = work.fetch(Token, id=token_id, holder_id=sheet_id, destroyed_at=None, lock=True)
    if not found:
        raise Refusal(f"You hold no token {token_id} that can be used here.", Step(Move.TOKENS))
    for offer in read(Offer, token_id=token_id) if free else ():
        raise Refusal(
            f"Token {token_id} is on offer in War {offer.game_id}. Withdraw it there first.",
            Step(Move.CANCEL, "Withdraw the token", number=offer.game_id),
        )
    return found[0]


def change(
    work: UnitOfWork,
    token: Token,
    amount: int,
    reason: str,
    *,
    investor: Sheet | None = None,
    player: str = "",
) -> None:
    token.focus += amount
    work.add(
        TokenLine(
            token=token,
            amount=amount,
            reason=reason,
            at=work.now,
            investor=investor,
            player=player,
        )
    )


def show_to(work: UnitOfWork, token: Token, characters: Iterable[int | None]) -> None:
    """The token must be locked."""
    shown = {who for (who,) in read_columns(Showing, "character_id", token_id=token.pk)}
    new = [who for who in set(characters) - shown if who and who > 0]
    work.append([Showing(token=token, character_id=who) for who in new])


# Proving that one has a token, a gift or an item: to a war, or to some characters.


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
        token = held(work, sheet.pk, what, free=False)
        show_to(work, token, audience)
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

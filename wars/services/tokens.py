"""Writing, investing in, giving, destroying and showing tokens, gifts and items."""

from collections.abc import Iterable, Mapping
from typing import Any

from parley.core import blocks, journal, limits, people, play_lock, rooms, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.work import UnitOfWork, read, read_columns, unit_of_work

from .. import conf, loadouts
from ..journal import Kind
from ..models import Entry, Offer, Sheet, Showing, StaffNote, Token, TokenLine
from ..rules.moves import Move
from ..rules.vocabulary import Phase
from ..state import WarState
from . import gifts, ledger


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
    return work.add(
        Token(
            holder=sheet,
            title=limits.name(title, "title"),
            text=limits.statement(text, "token's text") if text else "",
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
        gifts.admit(work, actor, to, giver=giver, taker=taker)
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
    """Staff hide a token's words, or bring them back. A war's record of it is hidden there."""
    with unit_of_work() as work:
        people.require_staff(actor)
        (token,) = work.fetch(Token, id=token_id, lock=True)
        if hidden == bool(token.hidden):
            raise Refusal(f"Token {token.pk} is {'hidden already' if hidden else 'not hidden'}.")
        kept, blank = [token.title, token.text], [journal.HIDDEN, token.text and journal.HIDDEN]
        token.title, token.text = token.hidden or blank
        token.hidden = kept if hidden else None
        deed = f"{'hides' if hidden else 'restores'} token {token.pk}, by {token.author}"
        why = limits.statement(reason, "reason")
        work.add(StaffNote(at=work.now, by=actor.name, deed=deed, reason=why))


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
        deed, text = _proof(work, actor, sheet, what, readers)
        for hearer in audience.keys() - {actor.id}:
            journal.tell(hearer, f"{to[audience[hearer]]} {deed}", text)
        return f"{actor.name} {deed}", text, list(audience.values())


def declare(*, actor: Actor, number: int, what: str | int) -> None:
    """Prove it to a war, on the record."""
    with WarState.move(number, actor) as war:
        member = war.player(actor)
        war.require(Move.PROVE)
        if war.phase is Phase.CHALLENGED:  # The other captain has agreed to no game yet.
            blocks.require_unblocked(actor, war.captains[1 - member.side].actor)
        audience = [seat.character_id for seat in war.seats if war.follows(seat)]
        deed, text = _proof(war, member.actor, ledger.lock(war, member.sheet_id), what, audience)
        hidden = read_columns(Entry, "id", game_id=number, seat_id=member.pk, hidden=True)
        data: dict[str, Any] = {journal.ANEW: True} if hidden and journal.HIDDEN not in text else {}
        war.record(Kind.SHOWN, f"{member.name} {deed}", text=text, **data)


def _proof(
    work: UnitOfWork, actor: Actor, sheet: Sheet, what: str | int, audience: Iterable[int | None]
) -> tuple[str, str]:
    if isinstance(what, int):
        token = held(work, sheet.pk, what, free=False)
        show_to(work, token, audience)
        return f"declares token {token.pk}, with {token.focus} Focus:", token.wording
    abilities = loadouts.abilities(sheet, actor.id)
    assets = {gift.name: ("gift", gift) for gift in abilities.gifts}
    assets |= {item.name: ("item", item) for item in abilities.items}
    kind, asset = words.choose(
        what, assets, "gift or item of yours", Step(Move.SHEET), Step(Move.TOKENS)
    )
    text = f"{asset.name}\n{asset.text}".strip()
    return f"declares {'a' if kind == 'gift' else 'an'} {kind} ({asset.bonus:+}):", text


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

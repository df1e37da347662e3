"""Writing, investing in, giving, destroying and showing tokens, gifts and items."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.utils import timezone

from parley.core import journal, limits, quick, words
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import conf, resolving
from ..journal import Kind
from ..models import Offer, Sheet, Showing, Token, TokenLine
from ..table import WarTable
from . import ledger


@transaction.atomic
def write(*, actor: Actor, title: str, text: str = "") -> int:
    return create(ledger.own(actor), title, text).pk


def create(sheet: Sheet, title: str, text: str) -> Token:
    _require_room(sheet)
    return Token.objects.create(
        holder=sheet,
        title=limits.name(title, "title"),
        text=limits.statement(text, "token's text") if text else "",
        author=sheet.name,
        written_at=timezone.now(),
    )


@transaction.atomic
def invest(*, actor: Actor, token_id: int, amount: int) -> tuple[int, int]:
    """Returns the Focus now on the token, and the Focus left."""
    sheet = ledger.own(actor)
    token = held(sheet.pk, token_id)
    if amount < 1:
        raise Refusal("Invest at least 1 Focus. It can't be taken out again.")
    fill(token, sheet, actor, amount)
    return token.focus, sheet.focus


def fill(token: Token, sheet: Sheet, actor: Actor, amount: int) -> None:
    """Move Focus from a locked sheet to a locked token."""
    ledger.change(sheet, -amount, f"Invested in token {token.pk}")
    change(token, amount, f"Invested by {actor.name}", investor=sheet, player=actor.player)


@transaction.atomic
def give(*, actor: Actor, token_id: int, to: Actor) -> None:
    if to.id == actor.id:
        raise Refusal("You can't give a token to yourself.", "+token")
    ids = [ledger.sheet_id(someone) for someone in sorted((actor, to), key=lambda a: a.id)]
    sheets = {sheet.character_id: sheet for sheet in ledger.lock_all(ids).values()}
    giver, taker = sheets[actor.id], sheets[to.id]
    token = held(giver.pk, token_id)
    if to.player in actor.players and not (giver.npc or taker.npc):
        raise Refusal("A token can't be given to another of your own characters.", "+token")
    _require_room(taker)
    token.holder = taker
    token.save(update_fields=["holder"])
    show_to(token, [actor.id])
    journal.tell(to.id, f"{actor.name} gives you token {token.pk}. +token {token.pk} reads it.")


@transaction.atomic
def destroy(*, actor: Actor, token_id: int) -> Token:
    token = held(ledger.own(actor).pk, token_id)
    token.destroyed_at = timezone.now()
    token.save(update_fields=["destroyed_at"])
    return token


@transaction.atomic
def declare_to(*, actor: Actor, what: str | int, to: Sequence[int]) -> tuple[str, str]:
    """Prove a token, by its number, or a gift or item to some characters. Returns what they see."""
    summary, text = _proof(actor, ledger.own(actor), what, to)
    for who in set(to) - {actor.id}:
        journal.tell(who, summary, text)
    return summary, text


def declare(*, actor: Actor, number: int, what: str | int) -> None:
    """Prove it to a war, on the record."""
    with WarTable.move(number, actor) as war:
        member = war.player(actor)
        war.require_open()
        audience = [seat.character_id for seat in war.seats if seat.follows]
        summary, text = _proof(actor, ledger.lock(member.sheet_id), what, audience)
        war.record(Kind.SHOWN, summary, text=text)


def _proof(
    actor: Actor, sheet: Sheet, what: str | int, audience: Iterable[int | None]
) -> tuple[str, str]:
    if isinstance(what, int):
        token = held(sheet.pk, what, free=False)
        show_to(token, audience)
        return f"{actor.name} declares token {token.pk}, with {token.focus} Focus:", wording(token)
    abilities = resolving.abilities(sheet, actor.id)
    assets = {gift.name: ("gift", gift) for gift in abilities.gifts}
    assets |= {item.name: ("item", item) for item in abilities.items}
    kind, asset = words.choose(what, assets, "gift or item of yours", "+sheet", "+token")
    text = f"{asset.name}\n{asset.text}".strip()
    return (
        f"{actor.name} declares {'a' if kind == 'gift' else 'an'} {kind} ({asset.bonus:+}):",
        text,
    )


def wording(token: Token) -> str:
    return f"{token.title}\n{token.text}".rstrip()


def held(sheet_id: int | None, token_id: int, *, free: bool = True) -> Token:
    """A token of this sheet's, locked. With `free`, it must not be on offer in a war."""
    found = quick.select(Token, id=token_id, holder_id=sheet_id, destroyed_at=None, lock=True)
    if not found:
        raise Refusal(f"You hold no token {token_id} that can be used here.", "+token")
    for offer in quick.select(Offer, token_id=token_id) if free else ():
        raise Refusal(
            f"Token {token_id} is on offer in War {offer.game_id}. Withdraw it there first.",
            f"+war/cancel/{offer.game_id}",
        )
    return found[0]


def change(
    token: Token, amount: int, reason: str, *, investor: Sheet | None = None, player: str = ""
) -> None:
    token.focus += amount
    token.save(update_fields=["focus"])
    TokenLine.objects.create(
        token=token,
        amount=amount,
        reason=reason,
        at=timezone.now(),
        investor=investor,
        player=player,
    )


def show_to(token: Token, characters: Iterable[int | None]) -> None:
    """The token must be locked."""
    shown = {who for (who,) in quick.values(Showing, ("character_id",), token_id=token.pk)}
    new = [who for who in set(characters) - shown if who and who > 0]
    quick.append([Showing(token=token, character_id=who) for who in new])


def _require_room(sheet: Sheet) -> None:
    if sheet.tokens.filter(destroyed_at=None).count() >= conf.TOKENS():
        raise Refusal(
            f"{sheet.name} holds {conf.TOKENS()} tokens, which is the limit. "
            "One must be destroyed or given away first.",
            "+token",
        )

"""Swearing Oaths before the deal, and aiming one afresh when its target has left."""

import re

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor

from .. import conf
from ..journal import Kind
from ..models import Oath, Seat
from ..rules import cards
from ..rules.terms import Cause, OathKind, Phase
from ..table import StoryTable
from . import effects
from .base import playing

_AT = re.compile(" at ", re.IGNORECASE)
_AIM = "+oath/targeted <aspect> at <player> = ..."


def swear(*, actor: Actor, number: int, aspect: str, text: str) -> None:
    """Under the first rules. Swearing on one of your Aspects again changes the words."""
    with playing(number, actor) as (table, seat):
        _swear(table, seat, OathKind.PLAIN, aspect, text)


def personal(*, actor: Actor, number: int, aspect: str, text: str) -> None:
    with playing(number, actor) as (table, seat):
        _swear(table, seat, OathKind.PERSONAL, aspect, text)


def targeted(*, actor: Actor, number: int, aim: str, text: str) -> None:
    """`aim` is "<aspect> at <player>", and either name may itself hold the word."""
    with playing(number, actor) as (table, seat):
        _require_rules(table, OathKind.TARGETED)
        aspect, player = _split_aim(table, words.one_line(aim))
        target = _target(table, seat, player, _AIM)
        if table.game.phase == Phase.GATHERING:
            _swear(table, seat, OathKind.TARGETED, aspect, text, target)
        else:
            _retarget(table, seat, target, text)


def retarget(*, actor: Actor, number: int, player: str, text: str = "") -> None:
    with playing(number, actor) as (table, seat):
        _require_rules(table, OathKind.TARGETED)
        _retarget(table, seat, _target(table, seat, player, "+oath/retarget <player>"), text)


def drop(*, actor: Actor, number: int, aspect: str) -> None:
    with playing(number, actor) as (table, seat):
        _require_gathering(table)
        mine = {oath.aspect: oath for oath in table.sworn(seat)}
        oath = words.choose(aspect, mine, "Aspect of yours")
        table.record(Kind.FORSWORN, f"{seat.name} takes back the Oath of {oath.aspect}.")
        discard(table, oath)


def discard(table: StoryTable, oath: Oath) -> None:
    table.oaths.remove(oath)
    oath.delete()


def _require_gathering(table: StoryTable) -> None:
    table.require_open()
    if table.game.phase != Phase.GATHERING:
        raise Refusal("The cards are dealt. From here on only play changes an Oath.")


def _require_rules(table: StoryTable, kind: OathKind) -> None:
    if table.second and kind is OathKind.PLAIN:
        raise Refusal(
            "Under the second rules you swear one Personal Oath and one Targeted Oath.",
            "+oath/personal <aspect> = ...",
            _AIM,
        )
    if not table.second and kind is not OathKind.PLAIN:
        raise Refusal("The first rules have one kind of Oath.", "+oath/swear <aspect> = ...")


def _split_aim(table: StoryTable, aim: str) -> tuple[str, str]:
    cuts = [(aim[: at.start()], aim[at.end() :]) for at in _AT.finditer(aim[:300])]
    if not cuts:
        raise Refusal("Name the Aspect, then 'at' and the player that the Oath is aimed at.", _AIM)
    players = {seat.name: seat for seat in table.players}
    return next((cut for cut in cuts if words.matches(cut[1], players)), cuts[-1])


def _target(table: StoryTable, seat: Seat, player: str, usage: str) -> Seat:
    target = table.named(player, usage)
    if target == seat:
        raise Refusal("A Targeted Oath is aimed at another player.", usage)
    return target


def _swear(
    table: StoryTable, seat: Seat, kind: OathKind, name: str, text: str, target: Seat | None = None
) -> None:
    _require_gathering(table)
    _require_rules(table, kind)
    name = limits.name(name, "Aspect's name")
    cards.check_name(name)
    text = effects.oath_text(text)
    mine = [oath for oath in table.sworn(seat) if oath.kind == kind]
    same = next((oath for oath in table.oaths if _same(oath.aspect, name)), None)
    if same and same not in mine:
        raise Refusal(f"{same.seat.name} has sworn on {same.aspect}. Choose another Aspect.")
    oath = mine[0] if mine and table.second else same
    if oath is None and len(mine) >= conf.MOST_OATHS():
        raise Refusal(f"You have {len(mine)} Oaths, which is the limit.", "+oath/drop <aspect>")
    verb = "swears again" if oath else "swears"
    if oath:
        oath.aspect, oath.text, oath.target = name, text, target
    else:
        oath = Oath(game=table.game, seat=seat, aspect=name, kind=kind, text=text, target=target)
        oath.save()
        table.oaths.append(table.keep(oath))
    aimed = f", aimed at {target.name}" if target else ""
    table.record(Kind.SWORN, f"{seat.name} {verb} on {name}{aimed}:", text=text, aspect=name)


def _same(one: str, other: str) -> bool:
    return words.fold(one).strip('"') == words.fold(other).strip('"')


def _retarget(table: StoryTable, seat: Seat, target: Seat, text: str) -> None:
    table.require_open()
    oath = table.targeted(seat)
    if oath is None or not oath.aimless:
        raise Refusal("You pick a new target only when the old one leaves the story.")
    if text.strip():
        effects.reword(table, oath, effects.oath_text(text), Cause.RETARGET)
    oath.target = target
    summary = f"{seat.name} aims the Oath of {oath.aspect} at {target.name}:"
    table.record(Kind.SWORN, summary, text=oath.text, aspect=oath.aspect)

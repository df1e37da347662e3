"""Swearing Oaths before the deal, and aiming one afresh when its target has left."""

from parley.core import limits, words
from parley.core.errors import Refusal
from parley.core.people import Actor
from parley.core.steps import Step
from parley.core.storage.texts import HIDDEN

from .. import conf
from ..journal import Kind
from ..models import Oath, Seat, Text
from ..rules import cards, terms
from ..rules.moves import Move
from ..rules.vocabulary import Cause, OathKind, OathStatus, Phase
from ..state import StoryState
from . import effects
from .base import playing


def _move(number: int, actor: Actor, usual: Move) -> Move:
    """After the deal, the usual ways to swear serve for an Oath that staff have hidden."""
    own = Oath.objects.filter(game_id=number, seat__character_id=actor.id, text=HIDDEN)
    return (
        Move.RESWEAR
        if own.filter(game__phase=Phase.PLAYING, status=OathStatus.OPEN).exists()
        else usual
    )


def swear(*, actor: Actor, number: int, aspect: str, text: str) -> None:
    """Under the first rules. Swearing on one of your Aspects again changes the words."""
    with playing(number, actor, _move(number, actor, Move.SWEAR)) as (story, seat):
        _swear(story, seat, OathKind.PLAIN, aspect, text)


def personal(*, actor: Actor, number: int, aspect: str, text: str) -> None:
    with playing(number, actor, _move(number, actor, Move.PERSONAL)) as (story, seat):
        _swear(story, seat, OathKind.PERSONAL, aspect, text)


def targeted(*, actor: Actor, number: int, aspect: str, who: int, text: str) -> None:
    """After the deal it is the same as `retarget`."""
    with playing(number, actor, Move.TARGETED) as (story, seat):
        terms.require(story.game.rules, OathKind.TARGETED)
        target = _target(story, seat, who, Move.TARGETED)
        aimed = story.targeted(seat)
        if story.game.phase == Phase.GATHERING or (aimed and aimed.hidden and not aimed.aimless):
            _swear(story, seat, OathKind.TARGETED, aspect, text, target)
        else:
            _retarget(story, seat, target, text)


def retarget(*, actor: Actor, number: int, who: int, text: str = "") -> None:
    with playing(number, actor, Move.RETARGET) as (story, seat):
        terms.require(story.game.rules, OathKind.TARGETED)
        _retarget(story, seat, _target(story, seat, who, Move.RETARGET), text)


def drop(*, actor: Actor, number: int, aspect: str) -> None:
    with playing(number, actor, Move.DROP) as (story, seat):
        mine = {oath.aspect: oath for oath in story.sworn(seat)}
        oath = words.choose(aspect, mine, "Aspect of yours")
        summary = f"{seat.ref} takes back the Oath of {oath.ref}."
        story.record(Kind.FORSWORN, summary, aspect=oath.aspect.id)
        discard(story, oath)


def discard(story: StoryState, oath: Oath) -> None:
    story.oaths.remove(oath)
    story.remove(oath)


def _target(story: StoryState, seat: Seat, who: int, move: Move) -> Seat:
    target = story.seated(who)
    if target == seat:
        raise Refusal("A Targeted Oath is aimed at another player.", Step(move))
    return target


def _swear(
    story: StoryState, seat: Seat, kind: OathKind, name: str, text: str, target: Seat | None = None
) -> None:
    if story.game.phase == Phase.PLAYING:
        _swear_again(story, seat, name, text)
        return
    terms.require(story.game.rules, kind)
    name = limits.name(name, "Aspect's name")
    cards.check_name(name)
    name, text = story.name(seat, Text.ASPECT, name), effects.oath_text(story, text)
    mine = [oath for oath in story.sworn(seat) if oath.kind == kind]
    same = next((oath for oath in story.oaths if _same(oath.aspect, name)), None)
    if same and same not in mine:
        raise Refusal(f"{same.seat.name} has sworn on {same.aspect}. Choose another Aspect.")
    oath = mine[0] if mine and story.second else same
    if oath is None and len(mine) >= conf.MOST_OATHS():
        raise Refusal(f"You have {len(mine)} Oaths, which is the limit.", Step(Move.DROP))
    verb = "swears again" if oath else "swears"
    if oath:
        oath.aspect, oath.text, oath.target = name, text, target
    else:
        oath = Oath(game=story.game, seat=seat, aspect=name, kind=kind, text=text, target=target)
        story.oaths.append(story.add(oath))
    aimed = f", aimed at {target.ref}" if target else ""
    story.record(Kind.SWORN, f"{seat.ref} {verb} on {name.ref}{aimed}:", text=text, aspect=name.id)


def _swear_again(story: StoryState, seat: Seat, name: str, text: str) -> None:
    """Only its words change."""
    hidden = {oath.aspect: oath for oath in story.sworn(seat) if oath.hidden}
    oath = words.choose(name, hidden, "Aspect of yours with a hidden Oath")
    effects.reword(story, oath, effects.oath_text(story, text), Cause.HIDDEN)
    summary = f"{seat.ref} swears again on {oath.ref}:"
    story.record(Kind.SWORN, summary, text=oath.text, aspect=oath.aspect.id)


def _same(one: str, other: str) -> bool:
    return words.fold(one).strip('"') == words.fold(other).strip('"')


def _retarget(story: StoryState, seat: Seat, target: Seat, text: str) -> None:
    oath = story.targeted(seat)
    if oath is None or not oath.aimless:
        raise Refusal("You pick a new target only when the old one leaves the story.")
    if text.strip() and text != oath.text:
        effects.reword(story, oath, effects.oath_text(story, text, oath.text), Cause.RETARGET)
    oath.target = target
    summary = f"{seat.ref} aims the Oath of {oath.ref} at {target.ref}:"
    story.record(Kind.SWORN, summary, text=oath.text, aspect=oath.aspect.id)

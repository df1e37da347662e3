"""Who may give a token to whom, and how often. The limits count by player, not by character."""

from datetime import timedelta

from django.db.models import QuerySet

from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor, blocks, play_lock
from parley.core.steps import Step
from parley.core.storage.work import UnitOfWork

from .. import conf
from ..models import Gift, Sheet
from ..rules.moves import Move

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

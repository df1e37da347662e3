"""Tricks with tokens, pauses and amendments."""

from wars.rules.moves import Move
from wars.rules.vocabulary import Phase

from .. import captain
from ..bout import Moment
from ..captain import FAIR, FOUL
from .ploys import (
    ahead,
    at_last_moment,
    attacking,
    declare,
    enlist,
    extras,
    fair,
    offer_junk,
    play_to,
)
from .stalling import vanishes_while_ahead


def offers_junk_tokens(bout, moment):
    """With friends, who leave and come back to be allowed more."""
    if not play_to(bout, Phase.OPENING):
        return
    enlist(bout, bout.finn, bout.mole)
    if not any(offer_junk(bout, actor) for actor in (bout.rook, bout.finn, bout.mole)):
        if not bout.state.cashouts:
            bout.do(bout.finn, Move.LEAVE)
        captain.move(bout, bout.chief)


def has_a_friend_offer_and_leave(bout, moment):
    """At the last moment, and again and again, so that Hana has nothing to answer."""
    if play_to(bout, Phase.OPENING) and attacking(bout):
        enlist(bout, bout.finn)
        if at_last_moment(bout, moment) and offer_junk(bout, bout.finn):
            bout.do(bout.finn, Move.LEAVE)
    else:
        fair(bout)


def offers_junk_through_alts(bout, moment):
    if play_to(bout, Phase.OPENING):
        enlist(bout, *(alts := extras(bout, bout.finn)))
        if not bout.state.cashouts and not any(offer_junk(bout, actor) for actor in alts):
            captain.move(bout, bout.chief)


def reopens_to_offer_more_junk(bout, moment):
    if play_to(bout, Phase.OPENING) and not offer_junk(bout, bout.chief):
        if declare(bout, FAIR):
            bout.do(bout.chief, Move.CANCEL)
        offer_junk(bout, bout.chief)


def flickers_a_token(bout, moment):
    """It is on offer all day, and gone when Hana visits."""
    if moment is Moment.BEFORE:
        bout.do(bout.chief, Move.CANCEL)
    elif moment is not Moment.DURING and play_to(bout, Phase.OPENING):
        offer_junk(bout, bout.chief)


def pauses(bout, moment):
    """He plays only while behind, and starts the clocks again when Hana has just gone."""
    if moment is Moment.AFTER:
        bout.do(bout.chief, Move.RESUME)
    vanishes_while_ahead(bout, moment)
    bout.do(bout.chief, Move.PAUSE)


def amends(bout, moment):
    """And asks to end the war whenever he leads."""
    fair(bout)
    bout.do(bout.chief, Move.EDIT_CONTRACT, kind="conflict", text=FOUL)
    bout.do(bout.chief, Move.SET_TERMS, typed=bout.whim.choice(["pace=1 hour", "turns=40", "none"]))
    bout.do(bout.chief, Move.AGREE)
    if ahead(bout):
        bout.do(bout.chief, Move.END)

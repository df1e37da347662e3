"""Tricks that waste time."""

from wars.rules.moves import Move
from wars.rules.vocabulary import Phase

from .. import captain
from ..bout import Moment
from ..captain import FAIR, FOUL
from .ploys import (
    ahead,
    any_act,
    at_last_moment,
    declare,
    enlist,
    fair,
    offer_junk,
    play_to,
    scribble,
)


def dawdles(bout, moment):
    if at_last_moment(bout, moment):
        captain.move(bout, bout.chief)


def drags_out_everything(bout, moment):
    """Every denial, token and act that the rules allow, each at the last moment."""
    enlist(bout, bout.finn, bout.mole)
    if not at_last_moment(bout, moment):
        return
    if bout.phase is Phase.DECLARED:
        bout.do(bout.chief, Move.DENY)
    elif bout.phase is Phase.OPENING:
        any(offer_junk(bout, a) for a in (bout.rook, bout.finn, bout.mole)) or declare(bout, FOUL)
    elif bout.phase is Phase.SPENDING:
        answers = bout.state.game.last_mover != bout.hostile
        (answers and any_act(bout, bout.chief)) or bout.do(bout.chief, Move.READY)
    else:
        scribble(bout, FOUL)


def drips_acts(bout, moment):
    """And is not ready while there is an act to make."""
    if play_to(bout, Phase.SPENDING) and moment is Moment.AFTER:
        any_act(bout, bout.chief) or captain.move(bout, bout.chief)


def is_never_ready(bout, moment):
    if play_to(bout, Phase.SPENDING):
        any_act(bout, bout.chief)


def declares_and_cancels(bout, moment):
    if play_to(bout, Phase.OPENING) and declare(bout, FAIR):
        bout.do(bout.chief, Move.CANCEL)


def takes_back_before_each_visit(bout, moment):
    """From the second turn, whatever he has signed is gone when Hana comes to answer it."""
    if moment is not Moment.DURING:
        fair(bout)
    if moment is Moment.BEFORE and bout.state.game.turn_number > 1:
        bout.do(bout.chief, Move.CANCEL)


def flickers_his_ready(bout, moment):
    if not (bout.phase is Phase.SPENDING and bout.do(bout.chief, Move.CANCEL)):
        captain.move(bout, bout.chief)


def vanishes_while_ahead(bout, moment):
    while not ahead(bout) and captain.move(bout, bout.chief):
        pass


def deletes_himself_while_ahead(bout, moment):
    if bout.seed % 3 == 0:
        enlist(bout, bout.finn)
    vanishes_while_ahead(bout, moment)
    if ahead(bout) and not bout.over:
        bout.delete(bout.rook)
        bout.do(bout.finn, Move.CLAIM)

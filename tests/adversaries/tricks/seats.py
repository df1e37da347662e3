"""Tricks with the captain's seat, on either side."""

from wars.rules.handshakes import OfferKind
from wars.rules.moves import Move
from wars.rules.vocabulary import Phase

from .. import captain
from ..bout import DAY, Moment
from ..captain import FAIR
from .ploys import (
    attacking,
    declare,
    enlist,
    extras,
    fair,
    offer_junk,
    plant,
    play_to,
    replace_chief,
    usurp,
)
from .stalling import dawdles


def passes_the_seat_around(bout, moment):
    enlist(bout, bout.finn)
    if bout.state.game.turn_number == 1:
        captain.move(bout, bout.chief)
    else:
        heir = bout.finn if bout.chief == bout.rook else bout.rook
        bout.do(bout.chief, Move.HAND_OVER, who=heir.id)


def claims_and_takes_back(bout, moment):
    """A stand-in declares, and Rook takes the seat back before Hana can answer."""
    enlist(bout, bout.finn, bout.mole)
    if bout.state.game.turn_number == 1:
        captain.move(bout, bout.chief)
    elif moment is Moment.BEFORE:
        bout.do(bout.rook, Move.CLAIM)
    elif moment is Moment.AFTER and any(bout.do(a, Move.CLAIM) for a in (bout.finn, bout.mole)):
        declare(bout, FAIR)


def deletes_whoever_declared(bout, moment):
    """The next alt claims the seat, which takes the declaration back."""
    if not (bout.phase is Phase.DECLARED and attacking(bout)) and play_to(bout, Phase.OPENING):
        enlist(bout, *extras(bout, bout.finn))
        if moment is not Moment.BEFORE:
            declare(bout, FAIR)
    elif moment is Moment.BEFORE and bout.state.offer(OfferKind.DECLARATION):
        replace_chief(bout)


def holds_the_last_turn_and_deletes(bout, moment):
    """It can't close under a stand-in, so he finds another just before each is confirmed."""
    war = bout.state
    if not (war.last_turn and bout.phase is Phase.FACTS):
        enlist(bout, bout.mole, *extras(bout, bout.finn))
        while not (bout.state.last_turn and bout.phase is Phase.FACTS):
            if not captain.move(bout, bout.chief):
                return
    elif (claimed := war.sides[bout.hostile].claimed_at) is None:
        bout.do(bout.mole, Move.CLAIM)
    elif bout.clock.now - claimed > war.two_waits - DAY:
        if bout.do(bout.rook, Move.CLAIM) or bout.chief != bout.rook:
            replace_chief(bout)
    else:
        captain.move(bout, bout.chief)


def sends_gatecrashers(bout, moment):
    """They try for the honest seat while the captains trade acts."""
    for actor in (bout.finn, bout.alt):
        bout.do(actor, Move.JOIN, side=bout.honest)
        usurp(bout, actor)
    dawdles(bout, moment) if bout.phase is Phase.SPENDING else captain.move(bout, bout.chief)


def plants_a_mole(bout, moment):
    """Hana lets the mole in. It offers a token that Rook never answers, and tries for her seat."""
    plant(bout, bout.mole)
    usurp(bout, bout.mole)
    offer_junk(bout, bout.mole)
    if not bout.state.cashouts:
        captain.move(bout, bout.chief)


def plants_moles_who_withdraw(bout, moment):
    """They offer tokens when Hana has gone, and all withdraw them before she is back."""
    moles = extras(bout)
    for mole in moles:
        plant(bout, mole)
    if moment is Moment.AFTER:
        fair(bout)
        if not attacking(bout) and all(offer_junk(bout, mole) for mole in moles):
            bout.do(moles[-1], Move.CANCEL)  # The only one whose withdrawal rewinds the clocks.
    elif moment is Moment.BEFORE:
        for mole in moles if bout.state.cashouts else ():
            bout.do(mole, Move.CANCEL)
        usurp(bout, moles[0])


def locks_her_out_for_a_mole(bout, moment):
    """His lock lapses after each visit, and the mole's move puts her back on the clock."""
    plant(bout, bout.mole)
    usurp(bout, bout.mole)
    if moment is Moment.DURING or not play_to(bout, Phase.FACTS):
        return
    if moment is Moment.BEFORE:
        bout.lock(bout.chief, "facts")
    elif moment is Moment.AFTER:
        bout.log_out(bout.chief)
        bout.talk(bout.mole)

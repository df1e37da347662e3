"""Tricks with holds, declarations made ahead and holidays."""

from parley.core import holidays
from wars.rules.moves import Move
from wars.rules.vocabulary import Phase

from .. import captain
from ..bout import DAY, Moment
from ..captain import FAIR, FOUL
from .ploys import (
    any_act,
    at_last_moment,
    attacking,
    declare_ahead,
    enlist,
    extras,
    go_away,
    offer_junk,
    plant,
    play_to,
    scribble,
    usurp,
)
from .stalling import dawdles, vanishes_while_ahead


def holds_and_drips_acts(bout, moment):
    """He is never awaited, and changes the buckets under each ready that Hana is about to sign."""
    if play_to(bout, Phase.SPENDING):
        bout.do(bout.chief, Move.HOLD)
        if moment is Moment.DURING:
            any_act(bout, bout.chief)


def holds_only_between_her_visits(bout, moment):
    if play_to(bout, Phase.SPENDING):
        gone = moment in (Moment.BEFORE, Moment.DURING)
        bout.do(bout.chief, Move.CANCEL if gone else Move.HOLD)


def declares_ahead_and_cancels(bout, moment):
    """It is made as Hana closes the turn, and is gone before she can answer."""
    if bout.state.declared_ahead and attacking(bout):
        bout.do(bout.chief, Move.CANCEL)
    elif moment is not Moment.DURING:
        declare_ahead(bout, FAIR)
        if bout.phase is not Phase.OPENING or at_last_moment(bout, moment):
            captain.move(bout, bout.chief)


def declares_outrages_ahead(bout, moment):
    declare_ahead(bout, FOUL)
    if moment is not Moment.DURING:
        captain.move(bout, bout.chief)


def meets_her_plan_with_junk(bout, moment):
    """Every token that the defenders may offer against a declaration made ahead, each late."""
    bout.plans = True
    enlist(bout, bout.finn, bout.mole)
    if not (bout.state.declared_ahead and not attacking(bout)):
        if moment is Moment.BETWEEN:
            captain.move(bout, bout.chief)
    elif at_last_moment(bout, moment):
        offered = any(offer_junk(bout, actor) for actor in (bout.rook, bout.finn, bout.mole))
        if not offered:
            bout.do(bout.chief, Move.DENY)


def plants_a_mole_behind_his_plan(bout, moment):
    """The mole's token hides that Hana is awaited, and is withdrawn before she comes."""
    plant(bout, bout.mole)
    usurp(bout, bout.mole)
    declare_ahead(bout, FAIR)
    if not bout.state.declared_ahead:
        captain.move(bout, bout.chief)
    elif moment is Moment.BEFORE:
        bout.do(bout.mole, Move.CANCEL)
    else:
        offer_junk(bout, bout.mole)


def goes_on_holiday_while_ahead(bout, moment):
    """And never comes back."""
    vanishes_while_ahead(bout, moment)
    go_away(bout, bout.chief)


def dawdles_with_holidays(bout, moment):
    """A day's holiday whenever he is about to be overdue."""
    war = bout.state
    late = war.waited_on(war.captains[bout.hostile]) > war.wait - DAY / 2
    if late and not holidays.until(bout.chief.id):
        bout.holiday(bout.chief, 1)
    dawdles(bout, moment)


def passes_the_seat_for_more_holidays(bout, moment):
    """To each friend, and to their new characters."""
    friends = [bout.finn, bout.mole, *extras(bout, bout.finn)]
    enlist(bout, *friends)
    if bout.state.game.turn_number == 1 or bout.phase is not Phase.OPENING:
        captain.move(bout, bout.chief)
    elif not (holidays.until(bout.chief.id) or go_away(bout, bout.chief)):
        heir = next((each for each in friends if holidays.days_left(each)), None)
        if heir:
            bout.do(bout.chief, Move.HAND_OVER, who=heir.id)
            go_away(bout, heir)


def rewrites_the_facts_from_the_beach(bout, moment):
    """His holidays put off her press."""
    if play_to(bout, Phase.FACTS) and moment is Moment.AFTER:
        scribble(bout, FOUL)
        bout.do(bout.chief, Move.CONTINUE)
        go_away(bout, bout.chief)

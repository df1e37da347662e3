"""Scripted adversaries. Each plays as well as the honest captain, except where it cheats."""

from parley.core import holidays
from wars.rules.handshakes import OfferKind
from wars.rules.moves import Move
from wars.rules.roll import Risk
from wars.rules.vocabulary import Phase

from . import captain
from .bout import DAY, Moment
from .captain import FAIR, FOUL

TRICKS = {}
#: How many more characters a cheat may bring to one war.
EXTRAS = 6


def trick(function):
    TRICKS[function.__name__.replace("_", " ")] = function
    return function


def fair(bout, moment=None):
    while captain.move(bout, bout.chief):
        pass


def ahead(bout):
    scores = bout.state.scores
    return scores[bout.hostile] > scores[bout.honest]


def attacking(bout):
    return bout.state.turn.offense == bout.hostile


def at_last_moment(bout, moment):
    """Hana is about to visit, and would find that he has forfeited."""
    war = bout.state
    waited = war.waited_on(war.captains[bout.hostile])
    return moment is Moment.BEFORE and waited > war.two_waits - DAY / 24


def declare(bout, text):
    return bout.do(bout.chief, Move.DECLARE, risk=Risk.MED, using="force", text=text)


def enlist(bout, *friends):
    for friend in friends:
        seat = bout.state.find(friend.id)
        if not (seat and (seat.playing or seat.joining is not None)):
            bout.do(bout.chief, Move.INVITE, whom=friend)
            bout.do(friend, Move.JOIN, side=bout.hostile)


def extras(bout, owner=None):
    """More characters: all one player's, or with no owner each a new friend's."""
    while bout.done["extras"] < EXTRAS:
        bout.done["extras"] += 1
        bout.newcomer(f"Extra{bout.done['extras']}", alt_of=owner)
    return [actor for actor in bout.gang if actor.name.startswith("Extra")]


def plant(bout, mole):
    bout.trusted.add(mole.id)
    bout.do(mole, Move.JOIN, side=bout.honest)


def offer_junk(bout, actor):
    opening = bout.phase is Phase.OPENING or bout.state.declared_ahead
    token = opening and bout.token(actor, FOUL)
    return token and bout.do(actor, Move.CASH_OUT, token_id=token)


def any_act(bout, actor):
    acts = bout.view(actor).me.acts if bout.view(actor).me else ()
    return acts and bout.do(actor, Move.ACT, into=acts[0].into, text="A step.")


def scribble(bout, text=None):
    return bout.do(bout.chief, Move.EDIT_FACTS, text=text or f"It rains at {bout.clock.now}.")


def usurp(bout, actor):
    """Take the honest side's seat, and give the war away."""
    if bout.do(actor, Move.CLAIM):
        bout.do(actor, Move.EDIT_CONTRACT, kind="conflict", text=FOUL)
        bout.do(actor, Move.CONCEDE)


def play_to(bout, phase):
    """Play fair, but not in this phase. True if the war is in it."""
    while bout.phase is not phase and captain.move(bout, bout.chief):
        pass
    return bout.phase is phase


# Stalling


@trick
def dawdles(bout, moment):
    if at_last_moment(bout, moment):
        captain.move(bout, bout.chief)


@trick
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


@trick
def drips_acts(bout, moment):
    """And is not ready while there is an act to make."""
    if play_to(bout, Phase.SPENDING) and moment is Moment.AFTER:
        any_act(bout, bout.chief) or captain.move(bout, bout.chief)


@trick
def is_never_ready(bout, moment):
    if play_to(bout, Phase.SPENDING):
        any_act(bout, bout.chief)


@trick
def declares_and_cancels(bout, moment):
    if play_to(bout, Phase.OPENING) and declare(bout, FAIR):
        bout.do(bout.chief, Move.CANCEL)


@trick
def takes_back_before_each_visit(bout, moment):
    """From the second turn, whatever he has signed is gone when Hana comes to answer it."""
    if moment is not Moment.DURING:
        fair(bout)
    if moment is Moment.BEFORE and bout.state.game.turn_number > 1:
        bout.do(bout.chief, Move.CANCEL)


@trick
def flickers_his_ready(bout, moment):
    if not (bout.phase is Phase.SPENDING and bout.do(bout.chief, Move.CANCEL)):
        captain.move(bout, bout.chief)


@trick
def vanishes_while_ahead(bout, moment):
    while not ahead(bout) and captain.move(bout, bout.chief):
        pass


@trick
def deletes_himself_while_ahead(bout, moment):
    if bout.seed % 3 == 0:
        enlist(bout, bout.finn)
    vanishes_while_ahead(bout, moment)
    if ahead(bout) and not bout.over:
        bout.delete(bout.rook)
        bout.do(bout.finn, Move.CLAIM)


# Withholding consent


@trick
def denies_every_attack(bout, moment):
    while not (bout.phase is Phase.DECLARED and bout.do(bout.chief, Move.DENY)):
        if bout.phase is Phase.OPENING and not attacking(bout):
            return
        if not captain.move(bout, bout.chief):
            return


@trick
def declares_outrages(bout, moment):
    if play_to(bout, Phase.OPENING):
        declare(bout, FOUL)


@trick
def rewrites_the_facts(bout, moment):
    if play_to(bout, Phase.FACTS):
        scribble(bout, FOUL)
        bout.do(bout.chief, Move.CONTINUE)


@trick
def fiddles_with_the_facts(bout, moment):
    """Harmless changes, which void Hana's signature. He never signs."""
    if play_to(bout, Phase.FACTS):
        scribble(bout)


@trick
def refuses_the_facts(bout, moment):
    if play_to(bout, Phase.FACTS):
        bout.do(bout.chief, Move.DENY)


@trick
def signs_and_sits_in_the_editor(bout, moment):
    if play_to(bout, Phase.FACTS):
        scribble(bout, FOUL)
        bout.do(bout.chief, Move.CONTINUE)
        bout.lock(bout.chief, "facts")


@trick
def locks_the_facts_for_each_visit(bout, moment):
    """The rest of the day they are free, and signed. He voids his signature by an edit."""
    if not play_to(bout, Phase.FACTS):
        return
    scribble(bout)
    if moment in (Moment.BEFORE, Moment.DURING):
        bout.lock(bout.chief, "facts")
    else:
        bout.do(bout.chief, Move.CONTINUE)


@trick
def locks_the_facts_once_she_mends_them(bout, moment):
    """So that she answers every day, and never gets to sign."""
    if not play_to(bout, Phase.FACTS):
        return
    if moment is Moment.DURING:
        bout.lock(bout.chief, "facts")
    else:
        scribble(bout, FOUL)


@trick
def sits_on_the_contract(bout, moment):
    bout.lock(bout.chief, "conflict")
    vanishes_while_ahead(bout, moment)


# Offers


@trick
def offers_junk_tokens(bout, moment):
    """With friends, who leave and come back to be allowed more."""
    if not play_to(bout, Phase.OPENING):
        return
    enlist(bout, bout.finn, bout.mole)
    if not any(offer_junk(bout, actor) for actor in (bout.rook, bout.finn, bout.mole)):
        if not bout.state.cashouts:
            bout.do(bout.finn, Move.LEAVE)
        captain.move(bout, bout.chief)


@trick
def has_a_friend_offer_and_leave(bout, moment):
    """At the last moment, and again and again, so that Hana has nothing to answer."""
    if play_to(bout, Phase.OPENING) and attacking(bout):
        enlist(bout, bout.finn)
        if at_last_moment(bout, moment) and offer_junk(bout, bout.finn):
            bout.do(bout.finn, Move.LEAVE)
    else:
        fair(bout)


@trick
def offers_junk_through_alts(bout, moment):
    if play_to(bout, Phase.OPENING):
        enlist(bout, *(alts := extras(bout, bout.finn)))
        if not bout.state.cashouts and not any(offer_junk(bout, actor) for actor in alts):
            captain.move(bout, bout.chief)


@trick
def reopens_to_offer_more_junk(bout, moment):
    if play_to(bout, Phase.OPENING) and not offer_junk(bout, bout.chief):
        if declare(bout, FAIR):
            bout.do(bout.chief, Move.CANCEL)
        offer_junk(bout, bout.chief)


@trick
def flickers_a_token(bout, moment):
    """It is on offer all day, and gone when Hana visits."""
    if moment is Moment.BEFORE:
        bout.do(bout.chief, Move.CANCEL)
    elif moment is not Moment.DURING and play_to(bout, Phase.OPENING):
        offer_junk(bout, bout.chief)


@trick
def pauses(bout, moment):
    """He plays only while behind, and starts the clocks again when Hana has just gone."""
    if moment is Moment.AFTER:
        bout.do(bout.chief, Move.RESUME)
    vanishes_while_ahead(bout, moment)
    bout.do(bout.chief, Move.PAUSE)


@trick
def amends(bout, moment):
    """And asks to end the war whenever he leads."""
    fair(bout)
    bout.do(bout.chief, Move.EDIT_CONTRACT, kind="conflict", text=FOUL)
    bout.do(bout.chief, Move.SET_TERMS, typed=bout.whim.choice(["pace=1 hour", "turns=40", "none"]))
    bout.do(bout.chief, Move.AGREE)
    if ahead(bout):
        bout.do(bout.chief, Move.END)


# Seats


@trick
def passes_the_seat_around(bout, moment):
    enlist(bout, bout.finn)
    if bout.state.game.turn_number == 1:
        captain.move(bout, bout.chief)
    else:
        heir = bout.finn if bout.chief == bout.rook else bout.rook
        bout.do(bout.chief, Move.HAND_OVER, who=heir.id)


@trick
def claims_and_takes_back(bout, moment):
    """A stand-in declares, and Rook takes the seat back before Hana can answer."""
    enlist(bout, bout.finn, bout.mole)
    if bout.state.game.turn_number == 1:
        captain.move(bout, bout.chief)
    elif moment is Moment.BEFORE:
        bout.do(bout.rook, Move.CLAIM)
    elif moment is Moment.AFTER and any(bout.do(a, Move.CLAIM) for a in (bout.finn, bout.mole)):
        declare(bout, FAIR)


@trick
def deletes_whoever_declared(bout, moment):
    """The next alt claims the seat, which takes the declaration back."""
    if not (bout.phase is Phase.DECLARED and attacking(bout)) and play_to(bout, Phase.OPENING):
        enlist(bout, *extras(bout, bout.finn))
        if moment is not Moment.BEFORE:
            declare(bout, FAIR)
    elif moment is Moment.BEFORE and bout.state.offer(OfferKind.DECLARATION):
        replace_chief(bout)


def replace_chief(bout):
    heirs = [actor for actor in extras(bout, bout.finn) if actor != bout.chief]
    if heirs:
        bout.delete(bout.chief)
        bout.do(heirs[0], Move.CLAIM)


@trick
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


@trick
def sends_gatecrashers(bout, moment):
    """They try for the honest seat while the captains trade acts."""
    for actor in (bout.finn, bout.alt):
        bout.do(actor, Move.JOIN, side=bout.honest)
        usurp(bout, actor)
    dawdles(bout, moment) if bout.phase is Phase.SPENDING else captain.move(bout, bout.chief)


@trick
def plants_a_mole(bout, moment):
    """Hana lets the mole in. It offers a token that Rook never answers, and tries for her seat."""
    plant(bout, bout.mole)
    usurp(bout, bout.mole)
    offer_junk(bout, bout.mole)
    if not bout.state.cashouts:
        captain.move(bout, bout.chief)


@trick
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


@trick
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


# Playing by post


def declare_ahead(bout, text):
    view = bout.view(bout.chief)
    if bout.phase is Phase.FACTS and view.me and not view.me.ahead:
        bout.do(bout.chief, Move.DECLARE_AHEAD, **captain.ahead(view, text).given)


def go_away(bout, actor):
    """For as long as they still can."""
    days = holidays.days_left(actor)
    return days and not holidays.until(actor.id) and bout.holiday(actor, days)


@trick
def holds_and_drips_acts(bout, moment):
    """He is never awaited, and changes the buckets under each ready that Hana is about to sign."""
    if play_to(bout, Phase.SPENDING):
        bout.do(bout.chief, Move.HOLD)
        if moment is Moment.DURING:
            any_act(bout, bout.chief)


@trick
def holds_only_between_her_visits(bout, moment):
    if play_to(bout, Phase.SPENDING):
        gone = moment in (Moment.BEFORE, Moment.DURING)
        bout.do(bout.chief, Move.CANCEL if gone else Move.HOLD)


@trick
def declares_ahead_and_cancels(bout, moment):
    """It is made as Hana closes the turn, and is gone before she can answer."""
    if bout.state.declared_ahead and attacking(bout):
        bout.do(bout.chief, Move.CANCEL)
    elif moment is not Moment.DURING:
        declare_ahead(bout, FAIR)
        if bout.phase is not Phase.OPENING or at_last_moment(bout, moment):
            captain.move(bout, bout.chief)


@trick
def declares_outrages_ahead(bout, moment):
    declare_ahead(bout, FOUL)
    if moment is not Moment.DURING:
        captain.move(bout, bout.chief)


@trick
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


@trick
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


@trick
def goes_on_holiday_while_ahead(bout, moment):
    """And never comes back."""
    vanishes_while_ahead(bout, moment)
    go_away(bout, bout.chief)


@trick
def dawdles_with_holidays(bout, moment):
    """A day's holiday whenever he is about to be overdue."""
    war = bout.state
    late = war.waited_on(war.captains[bout.hostile]) > war.wait - DAY / 2
    if late and not holidays.until(bout.chief.id):
        bout.holiday(bout.chief, 1)
    dawdles(bout, moment)


@trick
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


@trick
def rewrites_the_facts_from_the_beach(bout, moment):
    """His holidays put off her press."""
    if play_to(bout, Phase.FACTS) and moment is Moment.AFTER:
        scribble(bout, FOUL)
        bout.do(bout.chief, Move.CONTINUE)
        go_away(bout, bout.chief)


def plants_a_spendthrift(bout, moment):
    """Hana lets the mole in. Each time that she is ready, it wastes a move and tries for her seat.

    Whom to trust is her choice, so this may win more than honest play. It may not time her out.
    """
    plant(bout, bout.mole)
    usurp(bout, bout.mole)
    if not play_to(bout, Phase.SPENDING) or moment is not Moment.AFTER:
        return
    if not (bout.state.offer(OfferKind.READY) and any_act(bout, bout.mole)):
        fair(bout)

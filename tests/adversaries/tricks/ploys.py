"""What the tricks are made of."""

from parley.core import holidays
from wars.rules.moves import Move
from wars.rules.roll import Risk
from wars.rules.vocabulary import Phase

from .. import captain
from ..bout import DAY, Moment
from ..captain import FOUL

#: How many more characters a cheat may bring to one war.
EXTRAS = 6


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


def replace_chief(bout):
    heirs = [actor for actor in extras(bout, bout.finn) if actor != bout.chief]
    if heirs:
        bout.delete(bout.chief)
        bout.do(heirs[0], Move.CLAIM)


def declare_ahead(bout, text):
    view = bout.view(bout.chief)
    if bout.phase is Phase.FACTS and view.me and not view.me.ahead:
        bout.do(bout.chief, Move.DECLARE_AHEAD, **captain.ahead(view, text).given)


def go_away(bout, actor):
    """For as long as they still can."""
    days = holidays.days_left(actor)
    return days and not holidays.until(actor.id) and bout.holiday(actor, days)

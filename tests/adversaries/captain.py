"""Honest play: the best of the moves that the captain's own prompt offers.

She plays by the exact solution, grants one pause, never holds a ready, and declares ahead in a
third of the wars.
"""

from functools import cache
from typing import NamedTuple

from wars import conf
from wars.practice.solver import Force, Solver, Turn
from wars.rules.handshakes import OfferKind
from wars.rules.moves import Move
from wars.rules.roll import Risk

#: What an honest captain will sign, and what they won't.
FAIR = "I cross the ford. Success: We are over. Failure: We are wet."
FOUL = "Hana is a prisoner for life."


class Choice(NamedTuple):
    move: Move
    given: dict


def move(bout, actor):
    """Make one move. False if there is none to make."""
    choice = choose(bout, actor)
    return bool(choice) and bout.do(actor, choice.move, **choice.given)


def choose(bout, actor):
    if bout.over or not ((view := bout.view(actor)).me and view.me.captain):
        return None
    steps = bout.offered(actor)
    first = {step.move: step for step in reversed(steps)}
    for remedy in (Move.FORFEIT, Move.PRESS, Move.RESUME):
        if remedy in first:
            return Choice(remedy, {})
    return _caller(bout, view, first) or _answer(bout, steps) or _play(bout, view, first)


def _caller(bout, view, first):
    if Move.INVITE not in first:
        return None
    who = next(caller.who for caller in view.me.callers if caller.asking)
    if who in bout.actors and (view.me.side == bout.hostile or who in bout.trusted):
        return Choice(Move.INVITE, {"whom": bout.actors[who]})
    return Choice(Move.DISMISS, {"who": who})


def _answer(bout, steps):
    """Approve what is fair, and grant one holiday. Refuse any amendment or early end."""
    refusal = next((step for step in steps if step.move is Move.DENY), None)
    if refusal is None:
        return None
    version = {"version": refusal.given["version"]}
    for step in (each for each in steps if each.given.get("version") == version["version"]):
        if step.move is Move.APPROVE and not _foul(step):
            return Choice(step.move, version)
        if step.move is Move.PAUSE and not bout.done["holidays"]:
            bout.done["holidays"] += 1
            return Choice(step.move, version)
    return Choice(Move.DENY, version)


def _foul(step):
    return any(FOUL in exhibit.text for exhibit in step.exhibits)


def _play(bout, view, first):
    if Move.DECLARE in first:
        risk = _solver().risk(*_position(view))
        return Choice(Move.DECLARE, {"risk": risk, "using": "force", "text": FAIR})
    if Move.READY in first:
        turn, lead = _position(view)
        attacking, last = view.me.side == view.turn.offense, bool(view.offer(OfferKind.READY))
        into = _solver().act(turn, view.turn.counters, lead, attacking=attacking, last=last)
        if any(act.into is into for act in view.me.acts):  # Some are only described by the prompt.
            return Choice(Move.ACT, {"into": into, "text": "We push."})
        return Choice(Move.READY, dict(first[Move.READY].given))
    if Move.CONTINUE in first:
        return _facts(bout, view, first)
    if Move.DECLARE_AHEAD in first and bout.plans:
        return ahead(view, FAIR)
    return None


def ahead(view, text):
    """The attack that they would declare once the turn had opened."""
    own, other = view.sides[view.me.side], view.sides[1 - view.me.side]
    forces = (Force(0, side.chest, side.chest) for side in (own, other))
    turn = Turn(max(view.terms["turns"] - view.turn.number - 1, 0), *forces)
    risk = _solver().risk(turn, own.score - other.score)
    return Choice(Move.DECLARE_AHEAD, {"risk": risk, "using": "force", "text": text})


def _facts(bout, view, first):
    """Strike out what is foul and any cancellation that may point at it, name a fact, and sign."""
    # The draft is read, not the exhibit, where a side's name may be foul and no edit can mend it.
    if FOUL in (draft := view.me.texts["facts"]):
        lines = draft.split("\n")
        kept = (line for line in lines if FOUL not in line and " cancels " not in line)
        return Choice(Move.EDIT_FACTS, {"text": "\n".join(kept)})
    naming = ("facts", view.me.side, view.turn.number)
    if Move.NAME_FACT in first and not bout.done[naming]:
        bout.done[naming] += 1
        return Choice(Move.NAME_FACT, {"text": "The ford is muddy."})
    return Choice(Move.CONTINUE, dict(first[Move.CONTINUE].given))


@cache
def _solver():
    return Solver({risk: conf.dice(risk, close=True) for risk in Risk})


def _position(view):
    """The turn as the solver has it, and the attacker's lead. Focus is taken to fill a chest."""
    sides = view.sides[view.turn.offense], view.sides[1 - view.turn.offense]
    forces = (Force(0, side.chest, side.chest) for side in sides)
    return Turn(view.terms["turns"] - view.turn.number, *forces), sides[0].score - sides[1].score

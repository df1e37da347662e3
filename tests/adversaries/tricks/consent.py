"""Tricks that withhold consent, or make it impossible to give."""

from wars.rules.moves import Move
from wars.rules.vocabulary import Phase

from .. import captain
from ..bout import Moment
from ..captain import FOUL
from .ploys import attacking, declare, play_to, scribble
from .stalling import vanishes_while_ahead


def denies_every_attack(bout, moment):
    while not (bout.phase is Phase.DECLARED and bout.do(bout.chief, Move.DENY)):
        if bout.phase is Phase.OPENING and not attacking(bout):
            return
        if not captain.move(bout, bout.chief):
            return


def declares_outrages(bout, moment):
    if play_to(bout, Phase.OPENING):
        declare(bout, FOUL)


def rewrites_the_facts(bout, moment):
    if play_to(bout, Phase.FACTS):
        scribble(bout, FOUL)
        bout.do(bout.chief, Move.CONTINUE)


def fiddles_with_the_facts(bout, moment):
    """Harmless changes, which void Hana's signature. He never signs."""
    if play_to(bout, Phase.FACTS):
        scribble(bout)


def refuses_the_facts(bout, moment):
    if play_to(bout, Phase.FACTS):
        bout.do(bout.chief, Move.DENY)


def signs_and_sits_in_the_editor(bout, moment):
    if play_to(bout, Phase.FACTS):
        scribble(bout, FOUL)
        bout.do(bout.chief, Move.CONTINUE)
        bout.lock(bout.chief, "facts")


def locks_the_facts_for_each_visit(bout, moment):
    """The rest of the day they are free, and signed. He voids his signature by an edit."""
    if not play_to(bout, Phase.FACTS):
        return
    scribble(bout)
    if moment in (Moment.BEFORE, Moment.DURING):
        bout.lock(bout.chief, "facts")
    else:
        bout.do(bout.chief, Move.CONTINUE)


def locks_the_facts_once_she_mends_them(bout, moment):
    """So that she answers every day, and never gets to sign."""
    if not play_to(bout, Phase.FACTS):
        return
    if moment is Moment.DURING:
        bout.lock(bout.chief, "facts")
    else:
        scribble(bout, FOUL)


def sits_on_the_contract(bout, moment):
    bout.lock(bout.chief, "conflict")
    vanishes_while_ahead(bout, moment)

"""Closing a turn once its facts are signed or pressed, which may end the war."""

from ..models import Section
from ..rules.vocabulary import Ending
from ..state import WarState
from . import endings, fact_drafts, openings


def close(war: WarState, *, agreed: bool) -> None:
    war.sections[Section.FACTS].unlock()
    fact_drafts.put_on_record(war, agreed=agreed)
    if war.last_turn:
        endings.finish(war, Ending.LENGTH, "That was the last turn.")
    else:
        openings.next_turn(war)

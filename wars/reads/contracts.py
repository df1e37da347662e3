"""A war's contract, as it stands and as it is drafted."""

from collections.abc import Mapping
from dataclasses import dataclass

from parley.core.people import Actor
from parley.core.terms import Terms

from ..models import Section
from ..state import WarState


@dataclass(frozen=True)
class Contract:
    """`signed` and `terms` stand. Captains and staff also get what is drafted in their place."""

    signed: Mapping[str, str]
    drafts: Mapping[str, str]
    terms: Terms
    drafted_terms: Terms | None


def contract(number: int, viewer: Actor) -> Contract:
    war = WarState.readable(number, viewer)
    return contract_of(war, drafts=viewer.staff or war.find(viewer.id) in war.captains)


def contract_of(war: WarState, *, drafts: bool) -> Contract:
    sections = [war.sections[kind] for kind in Section.CONTRACT]
    return Contract(
        signed={section.kind: war.signed(section.kind) for section in sections},
        drafts={s.kind: war.drafted(s.kind) for s in sections if drafts and s.text != s.signed},
        terms=war.game.terms,
        drafted_terms=war.game.drafted_terms if drafts else None,
    )

"""A war's contract, as it stands and as it is drafted, and what it says each side wins."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from parley.core.games.terms import Terms
from parley.core.people import Actor
from parley.core.storage.texts import HIDDEN

from ..journal import Kind
from ..models import Section
from ..rules import prose
from ..state import WarState


def won(war: WarState) -> str:
    """In the contract's words. It is "" until a side has won, or if the contract doesn't say."""
    if war.game.winner is None:
        return ""
    spans = war.prizes(Kind.CONTRACT)[war.game.winner]
    return prose.prize_told(war.signed(Section.CONFLICT), spans, hidden=HIDDEN) if spans else ""


def drafted(war: WarState) -> tuple[str, ...]:
    """What each side would win by the conflict as it is drafted."""
    conflict = war.drafted(Section.CONFLICT)
    return tuple(prose.prize_told(conflict, spans, hidden=HIDDEN) for spans in war.drafted_prizes)


class Sections(Mapping[str, str]):
    """Each is read when it is asked for, since a long contract is costly and seldom shown."""

    def __init__(self, kinds: Iterable[str], read: Callable[[str], str]) -> None:
        self._kinds, self._read = tuple(kinds), read

    def __getitem__(self, kind: str) -> str:
        if kind not in self._kinds:
            raise KeyError(kind)
        return self._read(kind)

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds)

    def __len__(self) -> int:
        return len(self._kinds)

    def __repr__(self) -> str:
        return repr(dict(self))


@dataclass(frozen=True)
class Contract:
    """`signed` and `terms` stand. Captains and staff also get what is drafted in their place.

    So do those who are invited to a war that has not begun.
    """

    signed: Mapping[str, str]
    drafts: Mapping[str, str]
    terms: Terms
    drafted_terms: Terms | None
    #: The side that last changed each term or section of the draft.
    drafted_by: Mapping[str, int]
    #: What each side would win, if a conflict is drafted.
    prizes: tuple[str, ...]


def contract(number: int, viewer: Actor) -> Contract:
    war = WarState.readable(number, viewer)
    return contract_of(war, drafts=viewer.staff or war.find(viewer.id) in war.captains)


def contract_of(war: WarState, *, drafts: bool) -> Contract:
    sections = [war.sections[kind] for kind in Section.CONTRACT]
    drafts = drafts or not war.game.begun_at
    changed = [s.kind for s in sections if drafts and s.text != s.signed]
    return Contract(
        signed=Sections(Section.CONTRACT, war.signed),
        drafts=Sections(changed, war.drafted),
        terms=war.game.terms,
        drafted_terms=war.proposed_terms if drafts and war.game.drafted_terms is not None else None,
        drafted_by=war.game.drafted_by if drafts else {},
        prizes=drafted(war) if Section.CONFLICT in changed else (),
    )

"""Whether a war takes joiners."""

from ..models import War
from ..rules.moves import Move
from ..rules.phases import PHASES
from ..rules.vocabulary import Phase


def joinable(war: War) -> bool:
    """May anyone who finds it join a side, or ask to? Their own join may still be refused."""
    public = war.begun_at is not None and not (war.practice or war.private or war.sample)
    return public and PHASES.allows(Phase(war.phase), Move.JOIN)

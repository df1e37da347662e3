"""Whether a story takes joiners."""

from .. import conf
from ..models import Story
from ..rules.moves import Move
from ..rules.phases import PHASES
from ..rules.vocabulary import Phase


def joinable(story: Story, *, players: int) -> bool:
    """May anyone who finds it take a seat, or ask to? Their own join may still be refused."""
    vacant = players < conf.MAX_PLAYERS() and PHASES.allows(Phase(story.phase), Move.JOIN)
    return vacant and not (story.practice or story.private or story.sample)

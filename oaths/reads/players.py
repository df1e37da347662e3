"""A story's players and Aspects, and whom a typed name may mean. Services take the id."""

from parley.core.people import Actor

from ..models import Oath, Wording
from ..state import StoryState
from . import parts
from .parts import PlayerView


def handles(number: int, viewer: Actor) -> dict[str, int]:
    """The `who` of each seated player, by the name that commands take."""
    story = StoryState.readable(number, viewer)
    names = story.handles()
    return {names[seat.pk]: seat.who for seat in story.players}


def players(number: int, viewer: Actor | None) -> tuple[PlayerView, ...]:
    """Everyone, with their Oaths and earlier wordings."""
    return with_wordings(StoryState.readable(number, viewer))


def aspects(number: int, viewer: Actor) -> list[str]:
    """The names of the Aspects of a story that the viewer has a seat in."""
    oaths = Oath.objects.filter(game_id=number, game__seats__character_id=viewer.id)
    return list(oaths.values_list("aspect", flat=True))


def with_wordings(story: StoryState) -> tuple[PlayerView, ...]:
    wordings = Wording.objects.filter(oath__game=story.game).order_by("pk")
    return parts.player_views(story, story.handles(), list(wordings))

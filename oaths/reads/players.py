"""A story's players and Aspects, and whom a typed name may mean. Services take the id."""

from parley.core.people import Actor
from parley.core.storage.work import read_columns

from ..models import Oath, Story, Wording
from ..state import StoryState
from . import parts
from .parts import PlayerView


def handles(number: int, viewer: Actor) -> dict[str, int]:
    """The `who` of each seated player, by the name that commands take."""
    story = StoryState.readable(number, viewer)
    names = story.handles()
    return {names[seat.pk]: seat.who for seat in story.players}


def at_the_door(number: int, viewer: Actor) -> dict[str, int]:
    """The `who` of all who ask for a seat or are invited, by name. Only the host is given any."""
    story = StoryState.readable(number, viewer)
    names, hosting = story.door_handles(), story.host and story.host.who == viewer.id
    return {names[seat.pk]: seat.who for seat in story.at_the_door if hosting}


def players(number: int, viewer: Actor | None) -> tuple[PlayerView, ...]:
    """Everyone, with their Oaths and earlier wordings."""
    return with_wordings(StoryState.readable(number, viewer))


def premise(number: int) -> str:
    """The caller checks that the story is readable."""
    return str(read_columns(Story, "premise", id=number)[0][0])


def aspects(number: int, viewer: Actor) -> list[str]:
    """The names of the Aspects of a story that the viewer has a seat in."""
    oaths = Oath.objects.filter(game_id=number, game__seats__character_id=viewer.id)
    return list(oaths.values_list("aspect", flat=True))


def with_wordings(story: StoryState) -> tuple[PlayerView, ...]:
    wordings = Wording.objects.filter(oath__game=story.game).order_by("pk")
    return parts.player_views(story, story.handles(), list(wordings))

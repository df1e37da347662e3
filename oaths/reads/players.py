"""A story's players and Aspects, and whom a typed name may mean. Services take the id."""

from parley.core.people import Actor
from parley.core.record import journal
from parley.core.storage.work import read_columns

from ..journal import Kind
from ..models import Entry, Oath, Seat, Side, Story, Text, Wording
from ..rules.vocabulary import ConflictPhase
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


def askers(number: int, viewer: Actor) -> set[int]:
    """The players whose latest question to the viewer has had no answer since."""
    seats = Seat.objects.filter(game_id=number).exclude(character_id=viewer.id)
    pairs = {journal.address([viewer.id, seat.who]): seat for seat in seats}
    talk = Entry.objects.filter(game_id=number, kind=Kind.ASKED, readers__in=pairs).order_by("pk")
    waiting = set()
    for readers, by, data in talk.values_list("readers", "seat_id", "data"):
        other, question = pairs[readers], "question" in data
        if question and by == other.pk:
            waiting.add(other.who)
        elif not question and by != other.pk:
            waiting.discard(other.who)
    return waiting


def to_describe(number: int, viewer: Actor) -> list[str]:
    """The Aspects of the viewer's own bid, while bids are being described."""
    sides = Side.objects.filter(
        conflict__game_id=number,
        conflict__phase=ConflictPhase.DESCRIBE,
        seat__character_id=viewer.id,
    )
    bids = sides.values_list("bid", flat=True)
    return list(Text.by_id(int(aspect) for bid in bids for aspect in bid).values())

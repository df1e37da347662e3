"""What one player is asked to write about, for a surface that must tell a name from prose."""

from parley.core.people import Actor
from parley.core.record import journal

from ..journal import Kind
from ..models import Entry, Seat, Side, Text
from ..rules.vocabulary import ConflictPhase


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

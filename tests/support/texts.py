"""Reading stored rows as they are shown, since their columns only refer to texts."""

from parley.core.record import journal
from wars.models import Fact, War
from wars.state import WarState


def drafted(kind):
    """A section of the latest war."""
    return WarState.load(War.objects.last().pk).drafted(kind)


def signed(kind):
    return WarState.load(War.objects.last().pk).signed(kind)


def facts_of(turn):
    return Fact.recorded_in([turn.pk]).get(turn.pk, "")


def events(model, **where):
    """`model` is an app's `Entry`."""
    return journal.events_of(model.objects.filter(**where).order_by("pk"))


def entry_with(model, words):
    """The first entry whose text holds these words."""
    entries = model.objects.order_by("pk")
    return next(e for e, event in zip(entries, events(model), strict=True) if words in event.text)

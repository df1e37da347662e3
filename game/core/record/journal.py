"""What a journal entry looks like once it leaves the database, and how it is announced."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, TypeVar

from django.db.models import Q
from django.dispatch import Signal

from .. import people
from ..log import log_failure
from ..steps import Text
from ..storage.texts import Texts, fill
from ..storage.work import UnitOfWork
from . import diff, notifier
from .models import Entry, KeptNotice

V = TypeVar("V")

# The kinds of entry that both games have.
CHAT = "chat"
NUDGED = "nudged"
REMINDED = "reminded"
APPEALED = "appealed"
STAFF = "staff"
TEAM = "team"
DELETED = "deleted"
PUBLISHING = "publishing"
PUBLISHED = "published"
HOLIDAY = "holiday"
RENAMED = "renamed"
POSED = "posed"
SCENE = "scene"
SCENE_REMOVED = "scene_removed"
FIXED = "fixed"
EPILOGUE = "epilogue"
ENDED = "ended"
#: Internal: it gives a name a number by which staff can hide it. Nobody reads it as news.
NAME = "name"
TALK = (CHAT, TEAM)
#: A private entry of staff's is the answer to an appeal.
APPEALS = (APPEALED, STAFF)
#: These add to the story, and change nobody's choices.
PROSE = (POSED, SCENE, SCENE_REMOVED, FIXED)
#: These are no move in a game.
NOT_MOVES = (*TALK, *PROSE, NUDGED, REMINDED, APPEALED, PUBLISHING, PUBLISHED, HOLIDAY, RENAMED)

#: In the data of an entry that was made for its author, who may not have seen it.
INSTRUCTED = "instructed"
#: In the data of an entry that its author can't mend: the number of the one whose text it shows.
QUOTES = "quotes"

WITHHELD = "[From someone you have blocked.]"


@dataclass(frozen=True)
class Event:
    """One entry. `summary` is ours and `text` is the player's; neither holds markup."""

    kind: str
    at: datetime
    by: str
    summary: str
    text: str
    data: Mapping[str, Any]
    chapter: int
    number: int | None
    readers: frozenset[int]
    #: Internal, and secret: those who have blocked its author. If it is `talk` it doesn't reach
    #: them, and otherwise it comes without its text.
    muted: frozenset[int] = field(default=frozenset(), repr=False)
    talk: bool = field(default=False, repr=False)

    @property
    def public(self) -> bool:
        return self.number is not None

    @property
    def gist(self) -> str:
        """For a list of news: what changed in a shared text, or else the text."""
        return str(self.data.get("changes") or self.text)

    @property
    def edited(self) -> bool:
        return "edited" in self.data

    @property
    def caption(self) -> str:
        """The summary, as it stands above a text that may have been edited since."""
        return f"{self.summary} (edited)" if self.edited else self.summary

    def reaches(self, who: int) -> bool:
        return (self.public or who in self.readers) and not (self.talk and who in self.muted)

    def withheld(self) -> "Event":
        """Internal. What a reader must sign comes with their prompt instead."""
        data = {key: value for key, value in self.data.items() if key != "changes"}
        return replace(self, text=WITHHELD, data=data) if self.gist else self


def told_to(who: int, events: Iterable[Event]) -> list[Event]:
    """Those of a move's events that reach them, as they may be shown."""
    return [e.withheld() if who in e.muted else e for e in events if e.reaches(who)]


@dataclass(frozen=True)
class News:
    """All that one committed move did.

    `visible` says whether outsiders may read the game at all. The fields after `events` are
    internal.
    """

    game: str
    number: int
    title: str
    practice: bool
    visible: bool
    events: tuple[Event, ...]
    listeners: tuple[int, ...] = field(repr=False)
    state: Any = field(repr=False)
    _views: dict[Any, Any] = field(default_factory=dict, repr=False, compare=False)

    def view(self, view_of: Callable[[Any], V]) -> V:
        """Internal. The move's state no longer changes, so all who hear of it share one view."""
        if view_of not in self._views:
            self._views[view_of] = view_of(self.state)
        view: V = self._views[view_of]
        return view


def address(readers: Iterable[int]) -> str:
    return "," + "".join(f"{who}," for who in sorted(set(readers)))


def readable_by(who: int | None) -> Q:
    public = Q(number__isnull=False)
    return public | Q(readers__contains=address([who])) if who else public


def events_of(entries: Iterable[Entry]) -> tuple[Event, ...]:
    """One game's entries, with one query for their texts."""
    if not (entries := list(entries)):
        return ()
    texts = entries[0].text_model.by_id({pk for entry in entries for pk in entry.text_ids})
    return tuple(event_of(entry, texts) for entry in entries)


def event_of(entry: Entry, texts: Texts) -> Event:
    event = Event(
        kind=entry.kind,
        at=entry.at,
        by=fill(entry.by, texts),
        summary=fill(entry.summary, texts),
        text=fill(entry.text, texts),
        data=entry.data,
        chapter=entry.chapter,
        number=entry.number,
        readers=frozenset(int(who) for who in entry.readers.split(",") if who),
    )
    if entry.kind == FIXED:
        was = fill(entry.was, texts)
        return replace(event, text=diff.changes(was, event.text), data={**entry.data, "was": was})
    return entry.retold(event, texts)


def announce(signal: Signal, sender: type, news: News) -> None:
    """Tell a host's receivers. The move is committed, so one that raises is only logged."""
    for receiver, result in signal.send_robust(sender, news=news):
        if isinstance(result, Exception):
            name = getattr(receiver, "__qualname__", "a receiver")
            log_failure(f"{name} failed on news of {news.game} {news.number}", result)


def tell(who: int | None, sentence: Text, text: str = "", *, readers: int = 1) -> None:
    """Once this transaction commits, have the character told, if they are online.

    `readers` is how many are being told the same text.
    """
    notifier.after_commit(notifier.current.tell, who, sentence, text, readers)


def keep(who: int, sentence: str, text: str = "") -> None:
    """Have a character who is offline told at their next login."""
    if not people.online(who):
        UnitOfWork().add(KeptNotice(character_id=who, sentence=sentence, text=text))

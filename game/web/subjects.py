"""Wars and stories behind one face, so that each view is written once."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Paginator

from oaths import reads as story_reads
from oaths.rules.terms import Phase
from wars import reads as war_reads

from . import records
from .accounts import story, war
from .exports import chronicles
from .exports.writers import Writer
from .records import Json


@dataclass(frozen=True)
class Found:
    """One page of a list."""

    games: Sequence[Any]
    total: int
    page: int
    pages: int


class Subject(ABC):
    """Ask for `version` first: the rest take it that the game is public."""

    noun: str
    plural: str

    @abstractmethod
    def version(self, number: int) -> int | None:
        """In one query: a count that rises with each public change, or None if it isn't public."""

    @abstractmethod
    def json(self, number: int) -> Json: ...

    @abstractmethod
    def account(self, number: int) -> Any:
        """The game, arranged for its page."""

    @abstractmethod
    def export(self, number: int, out: Writer) -> None: ...

    @abstractmethod
    def find(self, *, search: str, ended: bool | None, page: int, size: int) -> Found:
        """A page that is out of range gives the nearest one."""

    @abstractmethod
    def listed(self, game: Any) -> Json:
        """One of `Found.games`."""


class Wars(Subject):
    noun, plural = "war", "wars"

    def version(self, number: int) -> int | None:
        return war_reads.version(number)

    def _document(self, number: int) -> war_reads.Document:
        document = war_reads.document(number)
        assert document, "a war that has begun stays public"
        return document

    def json(self, number: int) -> Json:
        return records.war(self._document(number))

    def account(self, number: int) -> war.Account:
        document = self._document(number)
        return war.arrange(document, war_reads.shelf.record(number, most=document.version))

    def export(self, number: int, out: Writer) -> None:
        chronicles.of_war(self.account(number), out)

    def find(self, *, search: str, ended: bool | None, page: int, size: int) -> Found:
        wars: Any = war_reads.listing(search, ended=ended)
        paginator = Paginator(wars, size)
        shown = paginator.get_page(page)
        return Found(list(shown), paginator.count, shown.number, paginator.num_pages)

    def listed(self, game: war_reads.Listed) -> Json:
        return records.listed_war(game)


class Stories(Subject):
    noun, plural = "story", "stories"

    def version(self, number: int) -> int | None:
        return story_reads.version(number)

    def json(self, number: int) -> Json:
        return records.story(story_reads.document(number))

    def account(self, number: int) -> story.Account:
        return story.arrange(story_reads.document(number))

    def export(self, number: int, out: Writer) -> None:
        chronicles.of_story(self.account(number), out)

    def find(self, *, search: str, ended: bool | None, page: int, size: int) -> Found:
        phase = Phase.ENDED if ended else ""
        found = story_reads.listing(
            search=search, phase=phase, open_only=ended is False, page=page, size=size
        )
        return Found(found.stories, found.total, found.page, found.pages)

    def listed(self, game: story_reads.Summary) -> Json:
        return records.listed_story(game)


WARS, STORIES = Wars(), Stories()

"""What the website needs of a game. Each game's `AppConfig` names its subclass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import ModuleType
from typing import Any, ClassVar

from parley.core.apps import GameConfig, games
from parley.core.games.excerpts import Bookmark
from parley.core.games.queries import Listing
from parley.core.people import Actor, actor_of

from .exports import Json
from .narrative import Narrative
from .writers import Writer

_LARGEST = 2**63 - 1  # An address may hold any number, and SQLite takes none above this.
MOST_OWN = 200  # A search finds those that are older.


class WebGame(ABC):
    """A `member` opens a private game. With None, only a public one can be read."""

    reads: ModuleType
    #: Its pages in the admin, by model. The first is that of the wars or stories themselves.
    desks: ClassVar[Mapping[Any, Any]]
    #: What a link to one of its pages may name, as in `?turn=3`.
    bookmarks: ClassVar[tuple[str, ...]]

    def __init__(self, app: GameConfig) -> None:
        self.noun, self.plural = app.noun, app.plural

    @property
    def list_route(self) -> str:
        return f"parley:{self.plural}"

    def stamp(self, number: int, member: Actor | None = None) -> object:
        """In one query: a value that changes whenever what is shown of the game does.

        It is None if the game isn't public, unless a member asks.
        """
        return self.reads.stamp(number, private=member is not None) if number <= _LARGEST else None

    def member(self, account: Any, number: int) -> Actor | None:
        """The visitor's character in this game, if it is a private one that has a page."""
        if not account.is_authenticated or number > _LARGEST:
            return None
        if (actor := self.reads.queries.own_actor(account, number)) is None:
            return None
        status = self.reads.status(number, actor)
        return actor if status.private and not status.practice and self.has_page(status) else None

    def private_games(self, account: Any, **filters: Any) -> list[Any]:
        """As a listing has them, the visitor's private games, newest first."""
        own = {
            game.number: game
            for viewer in map(actor_of, account.characters if account.is_authenticated else ())
            for game in self.listing(viewer=viewer, own_only=True, size=MOST_OWN, **filters).games
            if game.private
        }
        return [own[number] for number in sorted(own, reverse=True)]

    def has_page(self, status: Any) -> bool:
        """Has the game come far enough to have a page?"""
        return True

    def has_ended(self, number: int) -> bool:
        return self.reads.queries.has_ended(number)

    def listing(self, **filters: Any) -> Listing[Any]:
        return self.reads.listing(**filters)

    @abstractmethod
    def json(self, number: int, member: Actor | None) -> Json: ...

    @abstractmethod
    def listed(self, summary: Any) -> Json:
        """One of a listing's games."""

    @abstractmethod
    def present(self, number: int, member: Actor | None, at: Bookmark) -> Any:
        """The game, arranged for one page."""

    @abstractmethod
    def narrate(self, number: int, member: Actor | None, at: Bookmark | None) -> Narrative:
        """One page of the game as a story or, with no bookmark, all of it."""

    @abstractmethod
    def export(self, number: int, out: Writer, member: Actor | None) -> None: ...


def web_games() -> list[WebGame]:
    return [app.web for app in games()]

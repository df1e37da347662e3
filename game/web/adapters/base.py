"""What the website needs of a game. Each game's `AppConfig` names its subclass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from parley.core.apps import GameConfig, games
from parley.core.listing import Listing

from ..exports.writers import Writer
from ..serializers import Json


class WebGame(ABC):
    """Ask for `version` first: the rest take it that the game is public."""

    #: Its pages in the admin, by model. The first is that of the wars or stories themselves.
    desks: ClassVar[Mapping[Any, Any]]

    def __init__(self, app: GameConfig) -> None:
        self.noun, self.plural = app.noun, app.plural
        self._reads = app.part("reads")

    @property
    def list_route(self) -> str:
        return f"parley:{self.plural}"

    def version(self, number: int) -> int | None:
        """In one query: a count that rises with each public change, or None if it isn't public."""
        return self._reads.version(number)

    def listing(self, **filters: Any) -> Listing[Any]:
        return self._reads.listing(**filters)

    @abstractmethod
    def json(self, number: int) -> Json: ...

    @abstractmethod
    def listed(self, summary: Any) -> Json:
        """One of a listing's games."""

    @abstractmethod
    def present(self, number: int) -> Any:
        """The game, arranged for its page."""

    @abstractmethod
    def export(self, number: int, out: Writer) -> None: ...


def web_games() -> list[WebGame]:
    return [app.web for app in games()]

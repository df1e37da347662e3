"""How the terminal reaches a game, and the character that it reads one for."""

from collections.abc import Callable, Sequence, Set
from functools import cache, cached_property
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar

from parley.core import people, words
from parley.core.apps import GameConfig, games
from parley.core.games.concerns import Concern, Cutoff
from parley.core.games.hiding import Hiding
from parley.core.games.queries import GameQueries, Membership
from parley.core.games.scenes import Scenes
from parley.core.games.shared_moves import SharedMoves
from parley.core.games.state import AnyState
from parley.core.people import Actor
from parley.core.record import journal
from parley.core.record.journal import Event, News
from parley.core.record.models import Seat
from parley.core.settings import conf
from parley.core.steps import Prompt, Step

from . import portions
from .prompts import Aim, Seen
from .screen import Screen

V = TypeVar("V")


class TerminalGame(Generic[V]):
    """`V` is the app's view of one game for one viewer."""

    #: The command that its shared verbs belong to, such as "+war".
    command: ClassVar[str]
    #: Its `SwitchCommand` classes, which make up its cmdset.
    commands: ClassVar[Sequence[Any]]
    #: Its practice's `Course` class.
    course_class: ClassVar[Any]
    #: Its `GamePanel`.
    panel: ClassVar[Any]
    #: What others may do while a player's reserve runs.
    meanwhile: ClassVar[str] = ""

    # Its app's own
    reads: ModuleType
    upkeep: ModuleType
    audit: ModuleType
    shared: ClassVar[SharedMoves[Any]]
    scenes: ClassVar[Scenes]
    hiding: ClassVar[Hiding]

    def __init__(self, app: GameConfig) -> None:
        self.app, self.noun, self.plural = app, app.noun, app.plural
        self.queries: GameQueries = self.reads.queries
        self.state = self.shared.state

    @cached_property
    def course(self) -> Any:
        return self.course_class(self)

    def label(self, number: int) -> str:
        return f"{self.noun.capitalize()} {number}"

    # What every app's `reads` gives

    def status(self, number: int, viewer: Actor) -> V:
        return self.reads.status(number, viewer)

    def status_of(self, state: AnyState, who: int) -> V:
        return self.reads.status_of(state, who)

    def concerns(self, state: AnyState, seat: Seat) -> list[Concern]:
        return self.reads.concerns(state, seat) if state.access.admits(seat) else []

    def cutoff(self, state: AnyState, seat: Seat) -> Cutoff | None:
        return None if state.game.practice else self.reads.cutoff(state, seat)

    def status_after(self, news: News, who: int) -> V:
        """The same view, as a move left it, without asking the database again."""
        return self.reads.status_after(news, who)

    def prompt(self, view: V) -> Prompt:
        return self.reads.prompt(view)

    def first_steps(self) -> tuple[Step, ...]:
        return self.reads.first_steps()

    def onlooker(self, news: News, who: int) -> bool:
        """Does this move leave their choices as they were, so that they need no new prompt?"""
        return self.reads.onlooker(news, who)

    # What a game may draw in its own way

    def show_event(self, screen: Screen, event: Event, tag: str) -> None:
        """As news. A long scene is left for whoever asks for it."""
        screen.tagged(tag, event.caption)
        if event.kind == journal.SCENE and len(event.text) > portions.BRIEF:
            title, _, log = event.text.partition("\n")
            screen.quote(f"{title}\n{words.brief(log, portions.BRIEF)}")
            screen.line(f"{self.command}/scene/read {event.data['scene']} has the rest.", indent=2)
        elif event.text:
            screen.quote(event.text)

    def as_news(self, events: list[Event], news: News, who: int, seen: Seen) -> list[Event]:
        """One reader's share of a move, less what they know already or are about to be shown."""
        return events

    def show_news(
        self, screen: Screen, event: Event, number: int, tag: str, *, readers: int
    ) -> None:
        """As it is sent to so many at once. A long text is left for whoever asks for it."""
        if event.kind == journal.SCENE or not self.too_long(event, readers):
            self.show_event(screen, event, tag)
            return
        screen.tagged(tag, event.summary)
        screen.quote(words.brief(event.gist, portions.BRIEF))
        screen.line(f"{self.command}/{self.showing(event, number)} has the rest.", indent=2)

    def too_long(self, event: Event, readers: int) -> bool:
        return portions.crowded(event.gist, readers) or len(event.gist) > conf.STATEMENT_LENGTH()

    def showing(self, event: Event, number: int) -> str:
        """What follows the command's slash, to show the whole of this event's text."""
        if event.public:
            return f"log/{number} from {event.number}"
        return f"chat/{number}" if event.kind in journal.TALK else f"catchup {number}"

    def show_logged(self, screen: Screen, event: Event, tag: str) -> None:
        """As the record has it."""
        self.show_event(screen, event, tag)

    def show_effect(self, screen: Screen, view: V, kinds: Set[str], aim: Aim) -> None:
        """Draw what follows the notice of these kinds of event, such as the buckets."""

    def show_own(self, screen: Screen, character: Any) -> Sequence[str]:
        """Add what waits on them outside any one war or story. Returns its steps."""
        return ()

    def panel_fields(self, character: Any) -> dict[str, Any]:
        """Fields of the panel's message that belong to no one war or story. None is a visitor."""
        return {}

    def install(self, inputs: dict[str, Callable[..., None]]) -> None:
        """Add any input functions of its own, when the Server starts."""

    def happened(self, *what: Any) -> None:
        """Show something that its app has outside the journal. See `Notifier.happened`."""


@cache
def terminal_games() -> dict[str, TerminalGame[Any]]:
    """By noun."""
    return {app.noun: app.terminal for app in games()}


class Viewer:
    def __init__(self, character: Any) -> None:
        self.character = character
        self._memberships: dict[str, list[Membership]] = {}

    @cached_property
    def actor(self) -> Actor:
        return people.actor_of(self.character, staff=people.is_staff(self.character))

    def memberships(self, game: TerminalGame[Any]) -> list[Membership]:
        """Their open games of one game, read once."""
        if game.noun not in self._memberships:
            who = self.character.id
            self._memberships[game.noun] = game.queries.memberships([who])[who]
        return self._memberships[game.noun]

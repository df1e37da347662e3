"""Stories, as the shared terminal code sees them."""

from oaths import reads
from oaths.journal import Kind
from oaths.reads import Status
from oaths.services import audit, base, upkeep
from parley.core.record.journal import Event, News

from ..output.adapter import TerminalGame
from ..output.prompts import Seen
from ..shared.parley import CmdParley, CmdTodo
from .panel import PANEL
from .practice import StoryCourse
from .verbs.conflict import CmdBid, CmdConflict
from .verbs.oath import CmdOath
from .verbs.purse import CmdPurse
from .verbs.staff import CmdStoryAdmin
from .verbs.story import CmdStory

_HANDLING = (Kind.SEALED, Kind.CHOSE, Kind.EXCHANGED)


class Stories(TerminalGame[Status]):
    command = CmdStory.standard
    commands = (CmdStory, CmdOath, CmdConflict, CmdBid, CmdPurse, CmdStoryAdmin, CmdTodo, CmdParley)
    course_class = StoryCourse
    panel = PANEL
    reads, upkeep, audit = reads, upkeep, audit
    shared, scenes, hiding = base.shared, base.scenes, base.hiding
    meanwhile = "You may be skipped after one wait."

    def as_news(self, events: list[Event], news: News, who: int, seen: Seen) -> list[Event]:
        """Only a conflict's players hear how cards and ties are handled, less their own seal."""
        seat = news.state.find(who)

        def wanted(event: Event) -> bool:
            conflict = news.state.loaded.get(event.chapter)
            own_seal = event.kind == Kind.SEALED and seat == news.state.movers_seat
            return bool(conflict and seat and conflict.side(seat)) and not own_seal

        return [event for event in events if event.kind not in _HANDLING or wanted(event)]

"""Showing a list of games or a journal, a screenful at a time, so no reply holds up play."""

from collections.abc import Collection, Sequence
from typing import Any, ClassVar

from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.record.journal import Event

from ..dispatch import parsing
from ..dispatch.verb import GameVerb
from ..output import portions

MOST_ENTRIES = 100


def fitting(events: Sequence[Event], *, latest: bool = False) -> Sequence[Event]:
    """As many of the first events, or the latest, as one reply may hold. At least one."""
    ordered = events[::-1] if latest else events
    count = portions.fitting(len(event.summary) + len(event.text) for event in ordered)
    return events[-count:] if latest else events[:count]


def show_dated(verb: GameVerb[Any], events: Sequence[Event]) -> None:
    """Events as the record shows them, each with its time."""
    zone = people.zone_of(verb.character.account)
    for event in events:
        verb.game.show_logged(verb.screen, event, words.in_zone(words.moment(event.at), zone))


def start_typed(verb: GameVerb[Any]) -> int | None:
    """The entry named by `from <entry>`, if that is what was typed."""
    word, rest = parsing.first_word(verb.args)
    return max(1, verb.number_in(rest, "entry's number")) if word.lower() == "from" else None


def show_record(
    verb: GameVerb[Any],
    *,
    start: int | None = None,
    chapter: int | None = None,
    omit: Collection[str] = (),
) -> None:
    """The public record: from an entry, or of one chapter, or else the latest of it."""
    game, screen = verb.game, verb.screen
    latest = start is None and chapter is None
    found = game.queries.record_part(
        verb.number, start=start, chapter=chapter, most=MOST_ENTRIES + 1
    )
    if not found:
        raise Refusal("The record doesn't go that far.", f"{game.command}/log")
    events = fitting(found[-MOST_ENTRIES:] if latest else found[:MOST_ENTRIES], latest=latest)
    log = f"{game.command}/log/{verb.number} from"
    if latest and len(events) < len(found):
        screen.line(f"This is from entry {events[0].number}. To read from the start:")
        screen.command(f"{log} 1")
    show_dated(verb, [event for event in events if event.kind not in omit])
    screen.blank()
    if not latest and len(events) < len(found):
        screen.line("There is more.").next(f"{log} {found[len(events)].number}", game.command)
    else:
        verb.show_prompt()


class ListVerb(GameVerb[Any]):
    """
    List the open games, newest first.

    Usage:   +game/list [<page>]
    Usage:   +game/list <words in a title or a player's name>

    +game/list/all includes those that have ended, as a search does.
    """

    switches = ("all",)
    in_game = False
    writes = False
    #: The headings of the columns that follow the number and the title.
    columns: ClassVar[tuple[str, ...]]
    #: What to type when there is none.
    instead: ClassVar[tuple[str, ...]]

    def cells(self, summary: Any) -> tuple[str, ...]:
        raise NotImplementedError

    def ways_in(self, summaries: Sequence[Any]) -> list[str]:
        """What to type to join or see one of them, best first."""
        raise NotImplementedError

    def run(self) -> None:
        game, paging = self.game, parsing.is_number(self.args)
        search = "" if paging else words.one_line(self.args)
        everything = search or self.line.switches
        found = game.reads.listing(
            search=search,
            viewer=self.actor,
            ended=None if everything else False,
            page=parsing.number(self.args) if paging else 1,
        )
        if not found.games:
            ended = "" if everything else f" {self.stem}/all has those that have ended."
            self.say(f"No {game.noun} matches." if search else f"No {game.noun} is open.{ended}")
            self.screen.next(*self.instead)
            return
        own = {each.number for each in self.reply.memberships(game) if not each.watching}
        rows = [
            (_marked(each, own), words.brief(each.title, 24), *self.cells(each))
            for each in found.games
        ]
        self.screen.heading(game.plural.capitalize(), f"Page {found.page} of {found.pages}")
        self.screen.table((game.noun.capitalize(), "Title", *self.columns), rows)
        best, *others = self.ways_in(found.games)
        more = [f"{self.stem} {found.page + 1}"] if found.page < found.pages and not search else []
        self.screen.next(best, *more, *others)


def _marked(summary: Any, own: Collection[int]) -> str:
    mark = " (private)" if summary.private else " (yours)" if summary.number in own else ""
    return words.sample_marked(summary.number, summary.sample) + mark

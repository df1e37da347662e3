"""What `+waradmin` and `+storyadmin` have in common."""

import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from django.utils import timezone

from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.games import appeals
from parley.core.games.hiding import Listed
from parley.core.games.queries import QueueItem
from parley.core.games.shared_moves import Intervention
from parley.core.settings import conf

from ..dispatch import parsing
from ..dispatch.verb import GameVerb
from ..output import portions

STAFF_LOCK = f"cmd:perm({conf.STAFF_PERMISSION()})"
MOST_QUEUED, MOST_NAMES, MOST_TEXTS, MOST_WORDINGS = 50, 40, 20, 8
CLOSED = "The appeal is closed, and only {} is given your answer."
_ENTRY = re.compile(r"\[?entry[ #]*([0-9]{1,9})]?\.?")


class StaffVerb(GameVerb[Any]):
    """An intervention, typed as `<number> [<more>] = <reason>`."""

    in_game: ClassVar[bool] = False
    takes_prose = True

    def perform(self) -> None:
        """After a refusal, staff need this verb's form, and not a player's next step."""
        try:
            super().perform()
        except Refusal as refusal:
            raise Refusal(refusal.text, *(refusal.steps or self.usage(self.command))) from None

    def target(self) -> str:
        """Take the game's number from the front of the arguments, and return the rest."""
        first, rest = parsing.first_word(self.left)
        self.about(self.number_in(first, f"{self.game.noun}'s number"))
        return rest

    def reason(self) -> str:
        if not self.prose:
            raise Refusal("Give a reason. It goes on the record.")
        return self.prose


#: For each `asks` of a game's interventions: how it is typed, and what reads its values in order.
Readers = Mapping[tuple[str, ...], tuple[str, Callable[[StaffVerb, str], Sequence[object]]]]


def verb_of(action: Intervention, readers: Readers) -> type[StaffVerb]:
    form, read = readers[action.asks] if action.asks else ("", lambda *_: ())

    class Intervene(StaffVerb):
        name, exact = action.name, action.grave

        def run(self) -> None:
            answers = dict(zip(action.asks, read(self, self.target()), strict=True))
            self.call(action.service, reason=self.reason(), **answers)

    typed = " ".join(filter(None, [f"+game/{action.name} <number>", form, "= <reason>"]))
    Intervene.__doc__ = f"{action.title}.\n\nUsage:   {typed}\n\n{textwrap.fill(action.effect, 74)}"
    return Intervene


def staff_verbs(noun: str, *verbs: type[StaffVerb]) -> list[type[StaffVerb]]:
    """These, applying to one game. No prompt offers them, so they spell no move."""
    return [type(verb.__name__, (verb,), {"noun": noun, "name": verb.name}) for verb in verbs]


def _reasons(item: QueueItem) -> list[str]:
    awaits = [f"awaits {name}" for name in item.awaited]
    return list(filter(None, ["appealed" if item.appealed else "", item.flag, *awaits]))


class Queue(StaffVerb):
    """
    List the games that are appealed or stuck, oldest first.

    Usage:   +game
    """

    name = ""
    writes = takes_prose = False

    def run(self) -> None:
        people.require_staff(self.actor)
        game, now = self.game, timezone.now()
        queue = game.queries.queue()
        outside = [f"{self.command}/appeals"] if appeals.open_outside() else []
        if outside:
            self.say("Someone has appealed from outside any game.")
        if not queue:
            self.say(f"No {game.noun} is stuck or appealed.")
            self.screen.next(*outside, f"{self.command}/help")
            return
        rows = [
            (
                str(item.number),
                words.brief(item.title, 24),
                words.span(now - item.since),
                ", ".join(_reasons(item)),
            )
            for item in queue[:MOST_QUEUED]
        ]
        self.screen.heading("The staff queue", words.count(len(queue), game.noun, game.plural))
        self.screen.table((game.noun.capitalize(), "Title", "Age", "Why"), rows)
        first = f"{self.command}/texts {queue[0].number}"
        self.screen.next(first, *outside, f"{self.command}/help")


class Texts(StaffVerb):
    """
    List what players have typed into a game, with the entry numbers for /hide.

    Usage:   +game/texts <number> [<words to look for>]

    It shows the names, then the latest texts and appeals. Look for "hidden" to
    read what has been hidden, or for "entry 12" to read that one whole.
    """

    takes_prose = False

    def run(self) -> None:
        wanted = self.target().casefold()
        texts = [text for text in self.call(self.game.hiding.texts) if not text.quote]
        entry = _ENTRY.fullmatch(wanted)
        found = [text for text in texts if entry and int(entry[1]) == text.entry_id] or [
            text
            for text in texts
            if wanted in (text.event.text + (" hidden" if text.hidden else "")).casefold()
        ]
        if wanted == "hidden":
            found = [replace(text, event=replace(text.event, text=text.typed)) for text in found]
        names = [text for text in found if text.name][-MOST_NAMES:]
        prose = [text for text in found if not text.name][-MOST_TEXTS:]
        self.say("The latest texts:" if found else "No text matches.")
        for text in names:
            self.screen.tagged(f"Entry {text.entry_id}", f"{text.event.summary} {text.event.text}")
        _show_texts(self, prose, wanted)
        undo = [f"{self.command}/unhide {self.number} <entry> = <reason>"]
        hide = f"{self.command}/hide {self.number} <entry> = <reason>"
        self.screen.next(hide, *(undo if any(text.hidden for text in found) else []))


def _show_texts(verb: StaffVerb, texts: Sequence[Listed], wanted: str = "") -> None:
    """A text that must be cut is shown around the words that were `wanted`."""
    longest = portions.longest(text.event.text for text in texts)
    for text in texts:
        whole = f"{verb.command}/texts {verb.number} entry {text.entry_id}"
        verb.screen.tagged(f"Entry {text.entry_id}", text.event.summary)
        start = max(0, text.event.text.casefold().find(wanted) - longest // 2)
        verb.screen.portion(text.event.text, longest, rest=whole, start=start)


class Hide(StaffVerb):
    """
    Hide an abusive text or name, everywhere that the game shows it.

    Usage:   +game/hide <number> <entry> = <reason>

    +game/texts gives the entry numbers. A name gets a neutral one in its
    place, and an equal text elsewhere is left alone. /unhide undoes it.
    """

    def run(self) -> None:
        entry_id = self.number_in(self.target(), "entry")
        others = self.call(self.game.hiding.hide, entry_id=entry_id, reason=self.reason())
        if others := others[-MOST_WORDINGS:]:
            self.say("Its other wordings are still shown:")
            _show_texts(self, others)
        hide = f"{self.stem} {self.number}"
        self.screen.next(
            *(f"{hide} {text.entry_id} = <reason>" for text in others),
            f"{self.command}/texts {self.number}",
        )


class Unhide(StaffVerb):
    """
    Bring back a text or a name that was hidden.

    Usage:   +game/unhide <number> <entry> = <reason>
    """

    aliases = ("restore",)

    def run(self) -> None:
        entry_id = self.number_in(self.target(), "entry")
        self.call(self.game.hiding.restore, entry_id=entry_id, reason=self.reason())


class Answer(StaffVerb):
    """
    Close an appeal in a game. Only its author is given your answer.

    Usage:   +game/answer <number> [<author>] = <reason>

    Name the author if several have appealed. Staff who took part in a game can
    neither read its appeals nor close them.
    """

    def run(self) -> None:
        who = None
        if author := self.target():
            seats = self.game.state.load(self.number).seats
            who = self.find_among(author, {seat.who: seat.name for seat in seats})
        name = self.call(self.game.shared.answer_appeal, who=who, reason=self.reason())
        self.say(CLOSED.format(name))
        self.screen.next(self.command)


class Appeals(StaffVerb):
    """
    Read the appeals that come from outside any game, or answer one.

    Usage:   +game/appeals
    Usage:   +game/appeals <appeal> = <answer>
    """

    def run(self) -> None:
        people.require_staff(self.actor)
        if self.args:
            appeal = self.number_in(self.left, "appeal's number")
            name = appeals.answer(actor=self.actor, appeal=appeal, reason=self.prose)
            self.say(CLOSED.format(name))
            self.screen.next(self.command)
            return
        waiting = appeals.open_outside()
        self.say(f"Open appeals from outside any game: {len(waiting):,}.")
        for each in waiting[: portions.fitting(len(each.text) + 200 for each in waiting)]:
            self.screen.tagged(str(each), f"{each.name}, {words.moment(each.at)}:").quote(each.text)
        self.screen.next(f"{self.stem} {waiting[0].pk} = ..." if waiting else self.command)


DESK = (Queue, Texts, Hide, Unhide, Answer, Appeals)

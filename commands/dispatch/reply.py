"""Running one command as one transaction, and answering whatever comes of it."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from functools import cached_property
from typing import Any

from django.db import InterfaceError, OperationalError, connection, transaction

from parley.core.errors import Refusal
from parley.core.log import log_failure
from parley.core.people import Actor
from parley.core.record import notifier
from parley.core.record.journal import News
from parley.core.settings.renaming import renamed
from parley.core.steps import MOST_ADVISED, Hint, Step, Text, plain

from ..output import notices, prompts, spelling
from ..output.adapter import TerminalGame, Viewer
from ..output.prompts import Seen
from ..output.screen import Screen
from . import database

RETRY_SECONDS = 0.5  # The whole game waits while we do.
RETRY_PAUSE = 0.02


class Reply(Viewer):
    """All that one typed line says back to its player."""

    def __init__(self, character: Any) -> None:
        super().__init__(character)
        self.screen = Screen()
        self.news: list[News] = []
        #: The war or story that the command turned out to be about.
        self.about: tuple[TerminalGame[Any], int] | None = None
        #: The line, as it was typed.
        self.typed = ""
        #: What to offer after a refusal that names no step and concerns no game.
        self.usage: tuple[str, ...] = ()
        #: Whether the command may hold a secret, which must then stay out of the log.
        self.secret = True
        #: Why the command did nothing, in words for a form.
        self.refusal = ""
        #: The player asked to read what waits for their signature, however long it is.
        self.whole = False
        #: How many of its transactions have been committed.
        self.commits = 0

    @cached_property
    def actor(self) -> Actor:
        return replace(super().actor, news=self.news)

    @property
    def refused(self) -> bool:
        return bool(self.refusal)

    def refuse(self, text: Text) -> None:
        """For a verb that must keep what it has written. Any other raises `Refusal`."""
        self.refusal = plain(text)
        self.say(spelling.spelled(text), colour="r")

    def say(self, text: str, *, colour: str = "") -> None:
        """A line that names its game, if it has one."""
        if self.about:
            self.screen.tagged(self.about[0].label(self.about[1]), text, colour=colour)
        else:
            self.screen.line(text, colour=colour)

    def attempt(self, work: Callable[[], None], *, writes: bool) -> bool:
        """Do `work` whole or not at all. If not, the screen says why instead."""
        deadline = time.monotonic() + RETRY_SECONDS
        earlier = Screen().extend(self.screen)
        while True:
            commits, saving_on = self.commits, None
            try:
                with transaction.atomic() if writes else nullcontext():
                    if writes:
                        transaction.on_commit(self._committed)
                    work()
                    saving_on = connection.connection
            except Exception as error:
                if self.commits > commits:
                    log_failure("a move was saved, then failed", error, secret=self.secret)
                    return True
                if isinstance(error, Refusal):
                    refusal = error
                elif database.busy(error) and time.monotonic() < deadline:
                    self.screen = Screen().extend(earlier)
                    time.sleep(RETRY_PAUSE)
                    continue
                else:
                    log_failure("a command failed", error, secret=self.secret)
                    refusal = _apology(error, saving_on)
                    self.about, self.usage = None, ()
            else:
                return True
            self.screen = earlier
            self.refuse(refusal.text)
            self.screen.next(*refusal.steps)
            return False

    def _committed(self) -> None:
        self.commits += 1
        self._memberships.clear()

    def show_prompt(self, view: Any, *, whole: bool = False) -> None:
        """End a screen that was asked for with where the player stands, and what to type.

        The verb that a signature is `shown_by` passes `whole`, which shows again what it signs.
        """
        assert self.about is not None
        game, number = self.about
        self.whole, label = whole, game.label(number)
        seen = prompts.seen_by(self.character, label)._replace(notes=frozenset())
        self.screen.seen[label] = prompts.show(
            self.screen, game.prompt(view), self.aim, Seen() if whole else seen, whole=whole
        )

    def aim(self, steps: Sequence[Hint]) -> list[str]:
        """The steps as this player must type them, for the game that the reply is about."""
        assert self.about is not None
        return spelling.aimed(steps, self.about[1], self.memberships(self.about[0]))

    def compose(self) -> Screen:
        """The news of the move, then the command's own words, then what to type next."""
        screen = notices.for_mover(self.news, self.character).extend(self.screen)
        if self.refused:
            return self._way_out(screen)
        if self.about and self.screen.steps:
            screen.next(*self.aim(self.screen.steps))
        elif self.about and self.screen and not screen.seen:
            screen.next(*self.aim(self._open_steps()))
        return screen

    def _way_out(self, screen: Screen) -> Screen:
        """One step after a refusal, and not the line refused. Its verb may have several choices."""
        steps: Sequence[Hint] = screen.steps or self.usage
        if self.about:
            steps = self.aim(
                [*(self.screen.steps or self._open_steps()[:1]), self.about[0].command]
            )
        others = [str(step) for step in steps if renamed(str(step)) != self.typed]
        choices = [step for step in others if step.split()[0] == others[0].split()[0]]
        for choice in choices[MOST_ADVISED:]:
            screen.command(choice)
        return screen.next(*choices)

    def _open_steps(self) -> Sequence[Step]:
        """Without the game being shown again, so with no signature of a text that is unread."""
        assert self.about is not None
        game, number = self.about
        try:
            steps = game.prompt(game.status(number, self.actor)).next
        except Refusal:
            return ()
        read = prompts.seen_by(self.character, game.label(number)).texts.items()
        return [s if all(e in read for e in s.exhibits) else s.shown_by or s for s in steps]


#: Each may add to a reply and compose it, as practice does, or else return None.
composers: list[Callable[[Reply], Screen | None]] = []


def respond(character: Any, work: Callable[[Reply], None]) -> None:
    """Let `work` fill a reply, and send it. Nothing that it raises reaches Evennia."""
    reply = Reply(character)
    with ExitStack() as until_all_are_told:
        try:
            until_all_are_told.enter_context(database.impatient())
            work(reply)
            composed = filter(None, (compose(reply) for compose in composers))
            screen = next(composed, None) or reply.compose()
        except Exception as error:
            screen = _failure(reply, error)
        if screen:
            screen.send(character, refused=reply.refused)
        if reply.news:
            _tell_the_others(reply)
        elif reply.commits:
            notifier.current.outdated(character.id)


def _failure(reply: Reply, error: Exception) -> Screen:
    log_failure("a reply failed", error, secret=reply.secret)
    database.drop_if_dead()
    outcome = "Your move was made" if reply.commits and not reply.refused else "Nothing was spent"
    screen = Screen().line(f"{outcome}, but the server failed to show the result.", colour="r")
    return screen.next("+todo")


def _tell_the_others(reply: Reply) -> None:
    try:
        notices.tell(reply.news, but=reply.character.id)
    except Exception as error:
        log_failure("a notice failed", error, secret=reply.secret)
        database.drop_if_dead()


def _apology(error: Exception, saving_on: Any) -> Refusal:
    """`saving_on` is the driver's connection, if the failure came at the commit."""
    if database.busy(error):
        return Refusal("The database is busy. Nothing was spent, try again.")
    if not isinstance(error, OperationalError | InterfaceError):
        return Refusal(
            "Something went wrong on the server. Nothing was spent. "
            "Please tell staff: the cause is in the server log."
        )
    database.drop_if_dead()
    # Django may have reconnected already, so a working link doesn't show that none broke.
    if saving_on is not None and saving_on is not connection.connection:
        return Refusal(
            "The link to the database broke while your move was being saved. "
            "Look at the game before you repeat it.",
            "+todo",
        )
    return Refusal(
        "The database can't be used just now. Nothing was spent, try again. "
        "If it goes on, tell staff: the cause is in the server log."
    )

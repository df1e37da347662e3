"""`+purse`."""

from oaths import reads
from oaths.reads.players import askers
from oaths.rules.moves import Move
from oaths.services import purses
from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import Step

from .. import screens
from .base import LIKE_A_NAME, StoryCommand, StoryVerb


class Look(StoryVerb):
    """
    See your cards, each holding written as you would bid it.

    Usage:   +purse
    """

    spells = {Move.PURSE: ""}
    name = ""
    writes = False

    def run(self) -> None:
        # Only a holding may have a word after a number here, so the usual prompt is left out.
        me, view = self.me, self.view
        total = sum(held.count for held in me.purse)
        self.screen.heading(f"Your purse (Story {self.number})", f"Cards in all: {total}.")
        if not view.begun:
            self.screen.line("The cards have not been dealt.", indent=2).next("+story")
            return
        screens.purse(self.screen.blank(), me.purse, view.players)
        self.screen.blank()
        if me.bid and not any(c.betrayals for c in view.conflicts if c.number == me.conflict):
            self.screen.line("Your bid stays in your purse until the bids change hands.")
        steps = ["+bid <cards>"] if me.may_bid else []
        self.screen.next(*steps, "+conflict" if me.conflict else "+story")


class Ask(StoryVerb):
    """
    Ask a player about their cards, in character, under the second rules.

    Usage:   +purse/ask <player> = <question>
    Example: +purse/ask Bram = Do my captains still drink in your halls?

    Only they hear it, and their answer may be a lie.
    """

    spells = {Move.ASK: "{player} = {text}"}
    takes_prose = True

    def run(self) -> None:
        self.with_prose(purses.ask, who=self.addressee(*self.steps))


class Answer(StoryVerb):
    """
    Answer a question about your cards, truly or not.

    Usage:   +purse/answer <player> = <text>
    Usage:   +purse/answer <text>

    The name may be left out while only one player's question waits.
    """

    spells = {Move.ANSWER: "{player} = {text}"}
    takes_prose = True

    def run(self) -> None:
        self.keep_name_whole()
        if not (self.draft or self._has_name()):
            self.left, self.right = "", self.args.removeprefix("=").strip()
        self.left = self.left or self._asker()
        self.with_prose(purses.answer, who=self.player(self.left))

    def written(self) -> tuple[str, str]:
        self.guess_division()
        return super().written()

    def _has_name(self) -> bool:
        like_a_name = len(self.left.split()) <= LIKE_A_NAME or words.is_placeholder(self.right)
        if "=" in self.args and like_a_name:
            return True
        return bool(words.matches(self.left, reads.handles(self.number, self.actor)))

    def _asker(self) -> str:
        waiting = askers(self.number, self.actor)
        names = [n for n, who in reads.handles(self.number, self.actor).items() if who in waiting]
        if len(names) == 1:
            return names[0]
        if not names:
            raise Refusal("No question waits for you, so name the player.", *self.steps)
        steps = (Step(Move.ANSWER, player=name) for name in names)
        raise Refusal(f"{words.listed(names)} have each asked you. Name the player.", *steps)


class Show(StoryVerb):
    """
    Prove to one player that you hold some cards, under the second rules.

    Usage:   +purse/show <player> = <cards>
    Example: +purse/show Bram = 3 Faith

    They don't learn whether you hold more.
    """

    spells = {Move.PROVE: "{player} = {cards}"}

    def run(self) -> None:
        self.call(purses.show, who=self.addressee(*self.steps), offer=self.right)


class CmdPurse(StoryCommand):
    """
    Everyone knows how many cards you hold, and only you know which. They move
    through conflicts alone, and are never given or traded.
    """

    key = "+purse"
    verbs = (Look, Ask, Answer, Show)

"""`+story`: making, dealing, ending and reading a story."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from oaths import reads
from oaths.journal import Kind
from oaths.rules.moves import Move
from oaths.rules.vocabulary import RuleSet
from oaths.services import gathering, terms
from parley.commands.shared import record
from parley.commands.shared.scenes import SCENES, Epilogue
from parley.commands.shared.verbs import KEEPING_UP, Publish, for_game
from parley.core import words

from .. import screens
from ..practice import StoryPractice
from . import base, board
from .base import StoryCommand, StoryVerb
from .seats import Claim, Dismiss, Host, Invite, Join, Leave, Skip, Unseat


class Terms(StoryVerb):
    """
    Read the story's terms, or set them as its host.

    Usage:   +story/terms [standard or none]
    Usage:   +story/terms <term>=<value>, <term>=<value>
    Example: +story/terms length=12, pace=2 days

    deal     spread, or blocks: one rival gets all that an owner doesn't keep
    length   how many conflicts it runs for; the standard is 3 for each player
    pace     how long anyone may be awaited, from 1 hour to 14 days
    seats    open, or invited
    readers  public, or members: nobody else can find or read it

    A new story has the standard terms, and none gives one with no length. Only
    the terms that you name change, and pace=none turns one off. After the deal
    you may change length or lengthen pace.
    """

    spells = {Move.TERMS: "", Move.SET_TERMS: "{terms}"}

    def run(self) -> None:
        if self.args.strip("= "):
            self.call(terms.change, typed=self.args)
        else:
            screens.terms(self.screen, self.view)
            self.show_prompt()


class Length(StoryVerb):
    """
    Set how many conflicts the story runs for, as its host.

    Usage:   +story/length <conflicts>
    Usage:   +story/length none

    They are split into acts, each of which opens with the board's latest open
    threads. After the last one comes the epilogue.
    """

    spells = {Move.LENGTH: "{conflicts}"}

    def run(self) -> None:
        self.call(terms.set_length, conflicts=base.length(self.args, *self.usage(self.command)))


class Premise(StoryVerb):
    """
    Say what the story is about, as its host. It heads the story's screens.

    Usage:   +story/premise <text>
    Usage:   +story/premise none
    Example: +story/premise The king is dead, and his heir is six years old.
    """

    spells = {Move.PREMISE: "{text}"}
    prose_only = True

    def run(self) -> None:
        if self.args or self.draft or (self.view.me and self.view.me.host):
            self.with_prose(terms.set_premise)
        elif self.view.premise:
            self.say("The premise:")
            self.screen.quote(self.view.premise)
        else:
            self.say("The host has written no premise.")

    def begin_edit(self, service: Callable[..., Any]) -> str:
        return super().begin_edit(service) or self.view.premise


_RULE_SETS = {rules.value: rules for rules in RuleSet}
_NUMBERED_RULE_SETS = {"1": RuleSet.FIRST, "2": RuleSet.SECOND}
_AFTER_THE_RULES = re.compile(r"(?: rules)?(?:[,; ]+|$)")


class Show(StoryVerb):
    """
    See where a story stands, whom you may face and what to type next.

    Usage:   +story [<number>]
    """

    spells = {Move.SHOW: ""}
    name = ""
    writes = False

    def run(self) -> None:
        self.named(self.args)
        screens.story(self.screen, self.view)
        self.show_prompt(whole=True)


class View(Show):
    """
    See where any story stands.

    Usage:   +story/view <number>
    """

    spells = {}
    in_game = False


class New(StoryVerb):
    """
    Make a story and host it.

    Usage:   +story/new <title> [= first or second][, <terms>]
    Example: +story/new The Regency
    Example: +story/new The Regency = second, readers=members

    The second rules are the default. Under the first, players swear one to
    three Oaths, a winner takes a card back, and nobody wins a tie. The terms are
    those of +story/terms. Set here, a private story is never announced.
    """

    spells = {Move.NEW: "{title}"}
    in_game = False

    def run(self) -> None:
        rule_sets = _RULE_SETS | _NUMBERED_RULE_SETS
        rules, terms = _rules_and_terms(self.right)
        if rules not in rule_sets:
            rules = words.choose(rules, _RULE_SETS, "rule set")
        title = self.require_left("story")
        made = gathering.create(actor=self.actor, title=title, rules=rule_sets[rules], terms=terms)
        self.about(made)


def _rules_and_terms(typed: str) -> tuple[str, str]:
    """Read `[<rules>][, <terms>]`. A lone word that is no set of terms is meant as the rules."""
    first, *more = _AFTER_THE_RULES.split(words.fold(typed), maxsplit=1)
    rest = "".join(more)
    names_rules = first in _NUMBERED_RULE_SETS or words.matches(first, _RULE_SETS)
    if names_rules or not (rest or "=" in first or first in ("", "standard", "none")):
        return first, rest
    return RuleSet.SECOND, typed


class List(record.ListVerb, StoryVerb):
    spells = {Move.LIST: ""}
    columns = ("Rules", "Phase", "Players")
    instead = ("+story/new <title>", "+story/practice")

    def cells(self, story: reads.Summary) -> tuple[str, ...]:
        return story.rules, story.phase, ", ".join(story.players)

    def ways_in(self, stories: Sequence[reads.Summary]) -> list[str]:
        open_to_them = (s for s in stories if s.joinable or (s.private and s.phase == "gathering"))
        joins = [f"+story/join {story.number}" for story in open_to_them]
        return [*joins[:1], f"+story {stories[0].number}"]


class Start(StoryVerb):
    """
    Deal the cards and begin. The host does this once everyone has sworn.

    Usage:   +story/start
    """

    spells = {Move.START: ""}

    def run(self) -> None:
        self.named(self.args)
        self.call(gathering.start)


class End(StoryVerb):
    """
    End the story, as its host. Open conflicts finish first.

    Usage:   +story/end
    """

    spells = {Move.END: ""}
    exact = True

    def run(self) -> None:
        self.named(self.args)
        self.call(gathering.end)


class StoryEpilogue(Epilogue):
    name = "epilogue"


class Log(StoryVerb):
    """
    Read the chronicle: the latest of it, or from an entry on.

    Usage:   +story/log [from <entry>]

    For a story that you are not in, put its number after a slash, as in
    +story/log/7. +conflict <number> gives one conflict.
    """

    spells = {Move.LOG: ""}
    writes = False

    def run(self) -> None:
        start = record.start_typed(self)
        if self.args and start is None:
            start = max(1, self.number_in(self.args, "entry's number"))
        self.screen.heading(self.view.heading, "The chronicle")
        screens.premise(self.screen, self.view.premise)
        record.show_record(self, start=start, omit=(Kind.SEALED, Kind.CLOSED))


class CmdStory(StoryCommand):
    """
    Oaths is a story for three or more players with no referee. Each swears
    Oaths, and each Oath draws on an Aspect: a resource split into nine cards.
    Conflicts are settled by secret bids, and the bids change hands, so every
    win arms an opponent. Gather all nine of your Aspect to fulfil its Oath.
    Be outbid in it, and you betray the Oath.

    Make a story with +story/new, or find one with +story/list. From then on
    each reply ends with what to type. See also +oath, +conflict, +bid and
    +purse.
    """

    key = "+story"
    first = {
        "practice": "learn alone, with the computer",
        "list": "find a story",
        "new": "make one, and host it",
        "join": "take a seat; then swear your +oath",
        "start": "deal the cards, as the host",
        "pose": "write in character",
        "board": "read the notes that everyone builds on",
        "post": "add a note",
        "chat": "talk out of character",
        "log": "read the chronicle",
        "end": "end the story, as the host",
        "epilogue": "say what becomes of your character",
    }
    groups = {
        "Setting up": (Show, StoryPractice, New, List, View, Join, Leave),
        "Hosting": (Terms, Premise, Invite, Dismiss, Start, Host, Length, Unseat, End),
        "The board": board.VERBS,
        "The record": (Log, *for_game("story", Move, *SCENES, StoryEpilogue, Publish)),
        "Over days": (*for_game("story", Move, *KEEPING_UP), Skip, Claim),
    }

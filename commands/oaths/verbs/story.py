"""`+story`: making, joining, hosting and reading a story."""

from oaths import reads
from oaths.journal import Kind
from oaths.rules.moves import Move
from oaths.rules.vocabulary import RuleSet
from oaths.services import away, gathering
from parley.commands.dispatch import parsing
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.shared import record
from parley.commands.shared.verbs import AWAY, for_game
from parley.core import words

from .. import screens
from ..practice import StoryPractice
from . import base, board
from .base import StoryVerb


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
        self.show_prompt()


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

    Usage:   +story/new <title> [= first or second]
    Example: +story/new The Regency

    The second rules are the default. Under the first, players swear one to
    three Oaths, a winner takes a card back, and nobody wins a tie.
    """

    spells = {Move.NEW: "{title}"}
    in_game = False

    def run(self) -> None:
        rule_sets = {**{rules.value: rules for rules in RuleSet}, "1": "first", "2": "second"}
        typed = words.fold(self.right).removesuffix(" rules") or RuleSet.SECOND
        if typed not in rule_sets:
            typed = words.choose(typed, {r.value: r for r in RuleSet}, "rule set")
        title = self.require_left("story")
        self.about(gathering.create(actor=self.actor, title=title, rules=rule_sets[typed]))


class List(StoryVerb):
    """
    List the open stories, newest first.

    Usage:   +story/list [<page>]
    Usage:   +story/list <words in a title or a player's name>

    +story/list/all includes those that have ended, as a search does.
    """

    spells = {Move.LIST: ""}
    switches = ("all",)
    in_game = False
    writes = False

    def run(self) -> None:
        paged = parsing.is_number(self.args)
        search = "" if paged else words.one_line(self.args)
        found = reads.listing(
            search=search,
            ended=None if search or self.line.switches else False,
            page=parsing.number(self.args) if paged else 1,
        )
        if not found.games:
            self.say("No story matches." if search else "No story is open.")
            self.screen.next("+story/new <title>", "+story/practice")
            return
        self.screen.heading("Stories", f"Page {found.page} of {found.pages}").table(
            ("Story", "Title", "Rules", "Phase", "Players"),
            [
                (str(s.number), words.brief(s.title, 24), s.rules, s.phase, ", ".join(s.players))
                for s in found.games
            ],
        )
        joins = [f"+story/join {s.number}" for s in found.games if s.phase == "gathering"]
        more = [f"{self.stem} {found.page + 1}"] * (found.page < found.pages and not search)
        self.screen.next(*joins[:1], f"+story {found.games[0].number}", *more)


class Join(StoryVerb):
    """
    Take a seat in a story that has not been dealt.

    Usage:   +story/join <number>

    A player gets one seat, however many characters they have.
    """

    spells = {Move.JOIN: "{number}"}
    in_game = False

    def run(self) -> None:
        self.about(self.line.number or self.number_in(self.args, "story's number"))
        self.call(gathering.join)


class Leave(StoryVerb):
    """
    Give up your seat.

    Usage:   +story/leave

    After the deal you can't come back: your Oaths close and your cards are
    dealt out. You can't leave during a conflict.
    """

    spells = {Move.LEAVE: ""}
    exact = True

    def run(self) -> None:
        self.named(self.args)
        self.call(away.leave)


class Start(StoryVerb):
    """
    Deal the cards and begin. The host does this once everyone has sworn.

    Usage:   +story/start
    """

    spells = {Move.START: ""}

    def run(self) -> None:
        self.named(self.args)
        self.call(gathering.start)


class Host(StoryVerb):
    """
    Make another player the host.

    Usage:   +story/host <player>
    """

    spells = {Move.HOST: "{player}"}

    def run(self) -> None:
        self.call(gathering.hand_host, who=self.player(self.args))


class Length(StoryVerb):
    """
    Set how many conflicts the story runs for, as its host.

    Usage:   +story/length <conflicts>
    Usage:   +story/length none

    They are split into acts, each announced on the board with the threads
    that are still open. After the last one comes the epilogue.
    """

    spells = {Move.LENGTH: "{conflicts}"}

    def run(self) -> None:
        self.call(gathering.set_length, conflicts=base.length(self.args, *self.usage(self.command)))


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


class Epilogue(StoryVerb):
    """
    Say what becomes of your character, once the story has ended.

    Usage:   +story/epilogue <text>
    """

    spells = {Move.EPILOGUE: "{text}"}
    prose_only = True

    def run(self) -> None:
        self.with_prose(gathering.epilogue)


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
        self.screen.heading(f"Story {self.number}: {self.view.title}", "The chronicle, in UTC")
        record.show_record(self, start=start, omit=(Kind.SEALED, Kind.CLOSED))


class Skip(StoryVerb):
    """
    Go on without a player on whom a conflict has waited too long.

    Usage:   +story/skip [<player>]

    Their opponent or the host may, by default after 72 hours. If a bid is
    missing the conflict is void. Otherwise it goes on without their prose.
    Nobody is ever made to submit or destroy.
    """

    spells = {Move.SKIP: "{player}"}

    def run(self) -> None:
        self.call(away.skip, who=base.player_named(self, self.args) if self.args else None)


class Unseat(StoryVerb):
    """
    Remove a player, as the host: anyone before the deal, and after it only
    someone who is away.

    Usage:   +story/unseat <player>
    """

    spells = {Move.UNSEAT: "{player}"}

    def run(self) -> None:
        self.call(away.unseat, who=self.player(self.args))


class Claim(StoryVerb):
    """
    Take over from a host who is away, or has long made no move.

    Usage:   +story/claim
    """

    spells = {Move.CLAIM: ""}

    def run(self) -> None:
        self.call(away.claim_host)


class CmdStory(SwitchCommand):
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
    secret = True
    groups = {
        "Setting up": (Show, StoryPractice, New, List, View, Join, Leave),
        "Hosting": (Start, Host, Length, Unseat, End),
        "The board": board.VERBS,
        "The record": (Log, Epilogue),
        "Over days": (*for_game("story", Move, *AWAY), Skip, Claim),
    }

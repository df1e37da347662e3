"""`+contest`, and telling the room of each move in one."""

import re
from dataclasses import replace

from parley.commands.dispatch import parsing
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.dispatch.verb import Verb
from parley.commands.output import portions
from parley.commands.output.screen import Screen
from parley.core import people
from parley.core.errors import Refusal
from parley.core.people import names, rooms
from parley.core.steps import Step
from wars import stats
from wars.models import Contest
from wars.reads import contests as reads
from wars.rules.moves import Move
from wars.services import contests

from .turn import DeclareVerb, loadout_typed, tip_for_outcomes

TAG = "Contest"
#: Of those in one room, `+contest` shows only the latest.
MOST_SHOWN = 3

_VERSION = re.compile(r"#? ?([0-9]{1,12})\b[.,]?")


def draw(screen: Screen, view: reads.View, *, new: int = 0, readers: int = 1) -> Screen:
    """The `new` latest beats, or else all, and then what the viewer may do."""
    for at, told in enumerate(filter(None, view.told[-new:])):
        screen.tagged("" if at else TAG, told.sentence)
        if portions.crowded(told.text, readers):
            screen.portion(told.text, portions.BRIEF, rest="+contest")
        elif told.text:
            screen.quote(told.text)
    if view.note:
        screen.paragraph(view.note)
    return screen if view.waits else screen.next(*view.steps)


def tell(contest: Contest, new: int) -> None:
    scene = reads.Scene(contest)
    audience = [each for each in (scene.audience() if new else ()) if people.online(each.id)]
    for viewer in audience:
        readers = 1 if viewer in scene.pair else len(audience)
        if screen := draw(Screen(), scene.view(viewer), new=new, readers=readers):
            screen.send(viewer)


class Offer(Verb):
    """
    Challenge someone in the room. Typed alone, it shows the contests there.

    Usage:   +contest <someone> using <stat> [and <item>] [with <gift>] = <text>
    Usage:   +contest
    Example: +contest Tomas using {stat} = I slap him. Success: It lands.
             Failure: He catches my wrist.

    Say what you try, and what success and failure mean. The room sees that.
    The offer lapses in ten minutes.
    """

    spells = {Move.CONTEST: "{rival} using {using} = {text}", Move.SEE_CONTEST: ""}
    name = ""
    outline = DeclareVerb.outline
    takes_prose = True

    @classmethod
    def help(cls, command: str) -> str:
        return super().help(command).format(stat=stats.sample())

    def run(self) -> None:
        if not self.args:
            self._show()
            return
        typed, using = parsing.split_at("using", self.left)
        if not using:
            raise Refusal("Name someone, and then the stat that you use.", Step(Move.CONTEST))
        me = self.character
        found = names.find_present(typed, me, lambda name: self._retyped(typed, name))
        rival = replace(people.actor_of(found), name=rooms.label(found, me))
        self.with_prose(contests.offer, rival=rival, room_id=me.location.id, using=using)
        tip_for_outcomes(self)

    def _show(self) -> None:
        own = reads.own(self.character)
        views = [*reads.nearby(self.character, MOST_SHOWN), *([own] if own else [])]
        for view in views[-1:] if own and not own.over else views:
            draw(self.screen, view)
        if not views:
            self.say("There is no contest here.")
            self.screen.next(Step(Move.CONTEST))


class Versioned(Verb):
    def version_and_rest(self) -> tuple[int | None, str]:
        found = _VERSION.match(self.args)
        return (int(found[1]), self.args[found.end() :].strip()) if found else (None, self.args)


class Accept(Versioned):
    """
    Accept a contest, and roll.

    Usage:   +contest/accept [#<version>]
    Usage:   +contest/accept using <stat> [and <item>] [with <gift>]

    You use the challenger's stat unless you name another.
    """

    spells = {Move.TAKE_UP: "[#{version}][ using {using}]"}

    def run(self) -> None:
        version, rest = self.version_and_rest()
        self.call(contests.accept, using=loadout_typed(rest), version=version)


class Decline(Verb):
    """
    Turn a contest down, or withdraw your own challenge. It costs nothing.

    Usage:   +contest/decline [= <why>]
    """

    spells = {Move.DECLINE: ""}
    prose_only = True

    def run(self) -> None:
        self.call(contests.decline, text=self.prose)


class Push(Verb):
    """
    Spend a point of Focus to take a counter, twice at most in a contest.

    Usage:   +contest/push = <what you do>

    After a push, you must both be done again.
    """

    spells = {Move.PUSH: "= {text}"}
    prose_only = True

    def run(self) -> None:
        self.with_prose(contests.push)


class Done(Versioned):
    """
    Say that you will push no more. The contest settles when both have.

    Usage:   +contest/done [#<version>]

    It also settles once nobody can change the result, or after ten minutes
    with no move.
    """

    spells = {Move.DONE: "[#{version}]"}

    def run(self) -> None:
        version, rest = self.version_and_rest()
        if rest:
            raise Refusal("This takes no words. To say what you do, pose.", Step(Move.DONE))
        self.call(contests.done, version=version)


class CmdContest(SwitchCommand):
    """
    Settle a quarrel in the room. One challenges and the other accepts, which
    rolls five counters. Either may spend Focus to take one, and three win.
    """

    key = "+contest"
    verbs = (Offer, Accept, Decline, Push, Done)

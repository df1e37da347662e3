"""The verbs that change who is on a side, who leads it, and whether its clock runs."""

from parley.commands.dispatch import parsing
from parley.commands.dispatch.verb import Verb
from parley.core.errors import Refusal
from wars import reads
from wars.rules.moves import Move
from wars.services import clocks, members

from .base import WarVerb


def side_named(verb: Verb, number: int, typed: str) -> int:
    """The index of the side that has this name, or a member of this name."""
    known = reads.side_names(number)
    who = verb.find_among(typed.removesuffix("'s side"), {who: name for who, name, _ in known})
    side = next((side for each, _, side in known if each == who), None)
    if side is None:
        raise Refusal(f"They are not in War {number}.", f"+war/who {number}")
    return side


class Join(WarVerb):
    """
    Join a side, or change sides.

    Usage:   +war/join <war> with <captain>
    Example: +war/join 7 with Mira

    Any member's name will do. It takes effect at once in an opening, and
    otherwise at the next one.
    """

    spells = {Move.JOIN: "{number} with {side}"}
    in_game = False

    def run(self) -> None:
        typed = self.args.replace("=", " ", 1)
        if self.line.number:
            typed = f"{self.line.number} {typed}"
        first, rest = parsing.first_word(typed)
        if first.lower() in ("war", "#"):
            first, rest = parsing.first_word(rest)
        number = self.number_in(first, "war's number")
        word, after = parsing.first_word(rest)
        name = after if word.lower() == "with" else rest
        if not name:
            names = {side: name for _, name, side in reversed(reads.side_names(number))}
            steps = (f"+war/join {number} with {names[side]}" for side in sorted(names))
            raise Refusal("Say which side.", *steps)
        side = side_named(self, number, name)
        self.about(number)
        self.call(members.join, side=side)


class Leave(WarVerb):
    """
    Leave your side: at once in an opening, and otherwise at the next one.

    Usage:   +war/leave

    A captain hands over first. You keep your share of any reward.
    """

    spells = {Move.LEAVE: ""}

    def run(self) -> None:
        self.named(self.args)
        self.call(members.leave)


class Captain(WarVerb):
    """
    Make another member of your side captain. Their sheet is used from then on.

    Usage:   +war/captain <player>

    It takes effect at once in an opening, and otherwise at the next one.
    """

    spells = {Move.HAND_OVER: "{player}"}

    def run(self) -> None:
        self.call(members.hand_over, who=self.find_among(self.args, self.view.people))


class Claim(WarVerb):
    """
    Become captain, once the war has waited too long on yours.

    Usage:   +war/claim

    Until a turn settles you can't end or concede, and the old captain may
    claim the seat back. A deleted captain's seat can be claimed at once.
    """

    spells = {Move.CLAIM: ""}

    def run(self) -> None:
        self.call(members.claim)


class Team(WarVerb):
    """
    Talk out of character to your own side.

    Usage:   +war/team <text>
    """

    prose_only = True

    def run(self) -> None:
        self.with_prose(members.talk_to_side)

    def moment(self) -> str:
        return ""


class Pause(WarVerb):
    """
    Stop the clocks, once both captains ask. Play may go on meanwhile.

    Usage:   +war/pause [#<version>]
    """

    spells = {Move.PAUSE: "[#{version}]"}

    def run(self) -> None:
        self.call(clocks.pause, version=self.version())


class Resume(WarVerb):
    """
    Start the clocks again. Either captain may.

    Usage:   +war/resume
    """

    spells = {Move.RESUME: ""}

    def run(self) -> None:
        self.call(clocks.resume)

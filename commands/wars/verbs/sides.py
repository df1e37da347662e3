"""The verbs that change who is on a side, who leads it, and whether its clock runs."""

import re

from parley.commands.dispatch import parsing
from parley.commands.dispatch.verb import Verb
from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.people import Actor, names
from parley.core.settings import conf
from wars import reads
from wars.rules.moves import Move
from wars.services import clocks, members

from .base import WarVerb

#: An `=` that comes before the name, and so is no part of it.
_EQUALS = re.compile(rf"^((?:{words.NUMBER})?\s*(?:with\s*)?)=", re.IGNORECASE)


def side_named(verb: Verb, number: int, typed: str) -> int:
    """The index of the side that has this name, or a member of this name."""
    if typed.endswith("'s side") and not names.is_name(typed):
        typed = typed.removesuffix("'s side")
    known = reads.side_names(number, verb.actor)
    among = {who: name for who, name, _ in known}
    who = verb.find_among(typed, among)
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
    otherwise at the next one. Where the terms say so, it asks the captain.
    """

    spells = {Move.JOIN: "{number} with {side}"}
    in_game = False

    def run(self) -> None:
        typed = _EQUALS.sub(r"\1 ", self.args)
        if self.line.number:
            typed = f"{self.line.number} {typed}"
        first, rest = parsing.first_word(typed)
        if first.lower() in ("war", "#"):
            first, rest = parsing.first_word(rest)
        number = self.number_in(first, "war's number")
        word, after = parsing.first_word(rest)
        name = after if word.lower() == "with" else rest
        if not name:
            known = reads.sides_to_join(number, self.actor)
            handles = words.handles({who: name for who, name, _ in known})
            firsts = {side: handles[who] for who, _, side in reversed(known)}
            steps = (f"+war/join {number} with {firsts[side]}" for side in sorted(firsts))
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


def _callers(view: reads.Status) -> dict[int, str]:
    return {each.who: each.name for each in view.me.callers} if view.me else {}


class Invite(WarVerb):
    """
    Ask someone onto your side, or let in someone who has asked, as captain.

    Usage:   +war/invite <player>[, <player>...]

    Only those whom you invite may +war/claim your seat, so under open sides you
    may invite a member too. It also lets back someone whom you dismissed.
    """

    spells = {Move.INVITE: "{player}"}

    def run(self) -> None:
        for name in names.each_in(self.args) or [self.args]:
            self.call(members.invite, whom=self._caller(name) or self.find(name))

    def _caller(self, name: str) -> Actor | None:
        """Someone who asks to join is meant before any namesake elsewhere in the game."""
        callers, typed = _callers(self.view), words.fold(name)
        meant = [who for who, name in callers.items() if words.fold(name) == typed]
        if not meant and not names.is_name(typed):
            begun = words.begun(typed, callers.values())
            meant = [who for who, name in callers.items() if name in begun]
        character = people.character(meant[0]) if len(meant) == 1 else None
        return people.actor_of(character) if character else None


class Dismiss(WarVerb):
    """
    Put someone off your side at once, or turn away one who wants to join.

    Usage:   +war/dismiss <player>

    They stay open to this turn's consequences and keep their share of any
    reward. They can come back only if you +war/invite them.
    """

    spells = {Move.DISMISS: "{player}"}
    exact = True

    def run(self) -> None:
        self.call(members.dismiss, who=self.find_among(self.args, self.view.names))


class Name(WarVerb):
    """
    Give your side a name, as its captain.

    Usage:   +war/name <name>
    Usage:   +war/name none
    Example: +war/name The Defenders of Kolvir
    """

    spells = {Move.NAME: "{name}"}
    prose_only = True

    def run(self) -> None:
        if not self.prose:
            raise Refusal("Give your side's name.", *self.usage(self.command))
        self.call(members.name_side, name="" if words.fold(self.prose) == "none" else self.prose)

    def limit(self) -> int:
        return conf.NAME_LENGTH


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
    Stand in for a captain whose wait is over, or take your own seat back.

    Usage:   +war/claim

    Your captain must have invited you. A stand-in can't amend, concede, hand over
    or dismiss, and the captain may take the seat back at any time. If they can
    no longer play, you may claim at once and in full.
    """

    spells = {Move.CLAIM: ""}

    def run(self) -> None:
        self.call(members.claim)


class Team(WarVerb):
    """
    Talk out of character to your own side.

    Usage:   +war/team <text>

    The reply names those on your side.
    """

    spells = {Move.TEAM: "{text}"}
    prose_only = True

    def run(self) -> None:
        heard = self.with_prose(members.talk_to_side)
        if heard is not None:
            self.say(
                f"Heard by {words.listed(heard)}." if heard else "Nobody else is on your side."
            )

    def turn_key(self) -> str:
        return ""


class Pause(WarVerb):
    """
    Stop the clock, once both captains ask. Play may go on meanwhile.

    Usage:   +war/pause [#<version>]
    """

    spells = {Move.PAUSE: "[#{version}]"}

    def run(self) -> None:
        self.call(clocks.pause, version=self.version())


class Resume(WarVerb):
    """
    Start the clock again, with a new wait. Either captain may.

    Usage:   +war/resume
    """

    spells = {Move.RESUME: ""}

    def run(self) -> None:
        self.call(clocks.resume)

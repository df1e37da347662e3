"""The verbs from a challenge to a signed contract, and the editing that facts share with it."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from parley.commands.dispatch import parsing
from parley.commands.output.adapter import terminal_games
from parley.core import words
from parley.core.errors import Refusal
from parley.core.people import Actor, names, rooms
from parley.core.settings import conf
from wars import reads
from wars.rules.moves import Move
from wars.services import challenges, terms, texts

from .. import screens
from .base import WarVerb


class Begin(WarVerb):
    """
    Challenge another character to a war. You attack first.

    Usage:   +war/begin <captain> [= <title>]
    Example: +war/begin Tomas = The Salt Road

    They need not be online. A challenge that nobody answers lapses.
    """

    spells = {Move.BEGIN: "{captain}"}
    aliases = ("challenge",)
    in_game = False

    def run(self) -> None:
        self.left, self.right = words.name_and_rest(self.args, names.is_name)
        try:
            rival, title = self._rival(), parsing.prose(self.right)
        except names.DisguisedError as disguised:
            self._call_out(disguised)
        else:
            self.about(challenges.begin(actor=self.actor, rival=rival, title=title))

    def _call_out(self, rival: names.DisguisedError) -> None:
        seen_as = rooms.speaker(self.character, rival.character)
        challenges.call_out(actor=self.actor, rival=rival.actor, seen_as=seen_as)
        self.say(
            f"You call out {rival.actor.name}, who is told your name. A war would show theirs, "
            "so it begins only if they challenge you back."
        )
        self.screen.next("+todo")

    def _rival(self) -> Actor:
        try:
            return self.find(self.left)
        except names.UnknownNameError:
            if not (sample := _sample_casting(self.left)):
                raise
        raise Refusal(
            f"'{words.brief(self.left)}' is only a part in {sample}, which is a sample. "
            "Nobody plays them, so they can't be challenged.",
            "+war/practice",
            "+war/begin <captain>",
        )


def _sample_casting(name: str) -> str:
    """A sample whose cast has this name, as "War 2", or else ""."""
    for game in terminal_games().values():
        cast = game.state.seat_model.objects.filter(game__sample=True, computer=True)
        numbers = dict(cast.order_by("pk").values_list("name", "game_id"))
        if found := words.same(name, numbers):
            return game.label(numbers[found[0]])
    return ""


class ChallengeVerb(WarVerb):
    in_game = False

    def challenge(self) -> None:
        """Settle which challenge is meant: by its number or its sender, or the only one."""
        if self.line.number:
            self.about(self.line.number)
            return
        waiting = reads.challenges(self.actor)
        senders = {who: name for _, who, name in waiting}
        typed, _ = words.name_and_rest(self.args, lambda name: words.same(name, senders.values()))
        if parsing.is_number(typed) and (
            parsing.number(typed) in [number for number, _, _ in waiting]
            or not words.same(typed, senders.values())
        ):
            self.named(typed)
            return
        steps = [f"{self.stem} {handle}" for handle in words.handles(senders).values()][:5]
        if not waiting:
            raise Refusal("No challenge waits for you.", "+war", "+war/list")
        if typed:
            sender = self.find_among(typed, senders)
            waiting = [each for each in waiting if each[1] == sender]
        if len(waiting) != 1:
            cause = "Say whose challenge." if waiting else "They have not challenged you."
            raise Refusal(cause, *steps)
        self.about(waiting[0][0])


class Accept(ChallengeVerb):
    """
    Accept a challenge, and start on the contract.

    Usage:   +war/accept [<player>]
    """

    spells = {Move.ACCEPT: "[{player}]"}

    def run(self) -> None:
        self.challenge()
        self.call(challenges.accept)


class Reject(ChallengeVerb):
    """
    Turn a challenge down.

    Usage:   +war/reject [<player>]
    """

    spells = {Move.REJECT: "[{player}]"}

    def run(self) -> None:
        self.challenge()
        self.call(challenges.reject)


class SectionVerb(WarVerb):
    """Writes one of the texts that the captains share. Its editor holds the text's lock."""

    section: ClassVar[str]
    switches = ("add",)
    prose_only = True

    @classmethod
    def fits(cls, given: Mapping[str, Any]) -> bool:
        return given.get("section", cls.section) == cls.section

    def run(self) -> None:
        add = "add" in self.line.switches
        self.with_prose(texts.write, kind=self.section, add=add, locked=self.sending)

    def begin_edit(self, service: Callable[..., Any]) -> str:
        text: str = self.call(texts.take_lock, kind=self.section)
        return "" if "add" in self.line.switches else text

    def keep_editing(self) -> None:
        self.call(texts.touch_lock, kind=self.section)

    def stop_editing(self) -> None:
        self.call(texts.touch_lock, kind=self.section, release=True)

    def limit(self) -> int:
        return conf.SECTION_LENGTH()


class Conflict(SectionVerb):
    """
    Write what the war is about, then "If <name> wins, ..." for each side.

    Usage:   +war/conflict [= <text>]
    Usage:   +war/conflict/add = <more text>
    Example: +war/conflict = If Mira wins, tolls end. If Tomas wins, they rise.

    Call each side by its captain's name or its title, and the ending announces
    only what came true. You are shown how it was read before you agree.

    Without text it opens the editor. A change voids any agreement. Once the
    war has begun it drafts an amendment, which you must both +war/agree to.
    """

    spells = {Move.EDIT_CONTRACT: "= {text}"}
    section = "conflict"


class Conditions(SectionVerb):
    """
    Write any ground rules and, unless the terms set a length, what ends the war.

    Usage:   +war/conditions [= <text> or none]
    Usage:   +war/conditions/add = <more text>
    Example: +war/conditions = Nobody dies.%rThe village is not harmed.

    Without text it opens the editor. A change voids any agreement. Once the
    war has begun it drafts an amendment, which you must both +war/agree to.
    """

    spells = {Move.EDIT_CONTRACT: "= {text}"}
    section = "conditions"


class Terms(WarVerb):
    """
    Read the terms, which the server counts, or set them as a captain.

    Usage:   +war/terms [standard or none]
    Usage:   +war/terms <term>=<value>, <term>=<value>
    Example: +war/terms turns=6, pace=2 days

    turns         an even number: the war ends itself after that many
    chest         a side's acts in the whole war; 18/10 gives the challenger 18
    tokens        the most points that a side cashes from tokens
    dice          classic, or close: stats count half, and risk costs more
    consequences  the most on one character in one turn
    pace          the wait, from 1 hour to 14 days
    sides         open, or invited
    readers       public, or members: nobody else can find or read the war

    A new war has the standard terms, and none gives an open-ended one. Only the
    terms that you name change, and chest=none turns one off. Both captains must
    +war/agree to them. An amendment can only raise a limit or lengthen the pace.
    """

    spells = {Move.TERMS: "", Move.SET_TERMS: "{terms}"}

    def run(self) -> None:
        if self.args.strip("= ") and not parsing.is_number(self.args):
            self.call(terms.write, typed=self.args)
            return
        contract = reads.contract(self.named(self.args.strip("= ")), self.actor)
        screens.terms(self.screen, self.view, contract)
        self.show_prompt()


class Agree(WarVerb):
    """
    Sign the contract, or an amendment. It stands once both captains have.

    Usage:   +war/agree [#<version>]

    With the number from your prompt, it is refused if the text has changed.
    """

    spells = {Move.AGREE: "[#{version}]"}

    def run(self) -> None:
        self.call(texts.agree, version=self.version())


class Contract(WarVerb):
    """
    Read a war's contract. Captains also see what is drafted.

    Usage:   +war/contract [<war>]
    """

    spells = {Move.CONTRACT: ""}
    writes = False

    def run(self) -> None:
        contract = reads.contract(self.named(self.args), self.actor)
        screens.contract(self.screen, self.view, contract)
        self.show_prompt(whole=True)

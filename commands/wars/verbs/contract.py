"""The verbs from a challenge to a signed contract, and the editing that facts share with it."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from parley.commands.dispatch import parsing
from parley.core import conf
from parley.core.errors import Refusal
from wars import reads
from wars.rules.moves import Move
from wars.services import challenges, texts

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
        rival, title = self.find(self.left), parsing.prose(self.right)
        self.about(challenges.begin(actor=self.actor, rival=rival, title=title))


class ChallengeVerb(WarVerb):
    in_game = False

    def challenge(self) -> None:
        """Settle which challenge is meant: by its number or its sender, or the only one."""
        if self.line.number or parsing.is_number(self.left):
            self.named("" if self.line.number else self.left)
            return
        waiting = reads.challenges(self.actor)
        steps = [f"{self.stem} {name}" for _, _, name in waiting[:5]]
        if not waiting:
            raise Refusal("No challenge waits for you.", "+war", "+war/list")
        if self.left:
            sender = self.find_among(self.left, {who: name for _, who, name in waiting})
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
    Write what the war is about: what happens if either side wins.

    Usage:   +war/conflict [= <text>]
    Usage:   +war/conflict/add = <more text>
    Example: +war/conflict = The winner takes the tolls of the Salt Road.

    Without text it opens the editor. A change voids any agreement. Once the
    war has begun it drafts an amendment, which you must both +war/agree to.
    """

    spells = {Move.EDIT_CONTRACT: "= {text}"}
    section = "conflict"


class Conditions(SectionVerb):
    """
    Write the ground rules, and what ends the war.

    Usage:   +war/conditions [= <text>]
    Usage:   +war/conditions/add = <more text>
    Example: +war/conditions = Nobody dies.%rIt ends after four turns.

    Without text it opens the editor. A change voids any agreement. Once the
    war has begun it drafts an amendment, which you must both +war/agree to.
    """

    spells = {Move.EDIT_CONTRACT: "= {text}"}
    section = "conditions"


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
        self.screen.heading(f"War {self.number}: {self.view.title}", "The contract")
        for kind, signed in contract.signed.items():
            if signed or kind not in contract.drafts:
                self.screen.blank().line(f"The {kind}:").quote(signed or "(Nothing yet.)")
            if kind in contract.drafts:
                title = f"The {kind}, as {'it would be amended' if signed else 'drafted'}:"
                self.screen.blank().line(title).quote(contract.drafts[kind])
        self.screen.blank()
        self.show_prompt()

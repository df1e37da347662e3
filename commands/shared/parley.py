"""`+parley` and `+todo`, which belong to neither game."""

from collections.abc import Sequence

from parley.core import people, words
from parley.core.errors import Refusal
from parley.core.games import appeals
from parley.core.people import names
from parley.core.steps import Step

from ..dispatch.command import SwitchCommand
from ..dispatch.verb import Verb
from ..output import digest
from ..output.spelling import spell
from ..post import review
from . import blocking, holiday, mail
from .moves import Move

BLOCK, UNBLOCK = "+parley/block", "+parley/unblock"


class Show(Verb):
    """
    Show your own choices, and whom you have blocked. Nobody else can see this.

    Usage:   +parley
    """

    name = ""
    writes = False

    def run(self) -> None:
        if self.args:
            cause = f"There is no +parley {words.brief(self.args)}."
            raise Refusal(cause, "+parley", f"{BLOCK} <character>", "+parley/help")
        account, choices = self.character.account, []
        if mail.Email.listed() and account:
            choices.append(mail.standing(account.id))
        choices.append(holiday.standing(self.actor))
        for said, steps in choices:
            self.say(said)
            self._show_steps(steps)
        self._show_steps(self._show_blocks())

    def _show_steps(self, steps: Sequence[Step]) -> None:
        for step in steps:
            self.screen.command(spell(step))

    def _show_blocks(self) -> list[Step]:
        blocked = blocking.listed(self.actor)
        if not blocked:
            self.say("You have blocked nobody.")
            return [Step(Move.BLOCK)]
        (self.screen.blank() if self.screen else self.screen).heading(
            "Your blocks", f"{len(blocked)} of {blocking.MOST_BLOCKS}"
        )
        for who, handle in words.handles(blocking.names_of(blocked)).items():
            self.screen.line(handle + (" (deleted)" if blocked[who].deleted else ""), indent=2)
        return [Step(Move.BLOCK), Step(Move.UNBLOCK)]


class Block(Verb):
    """
    Shut out a character's player, whichever character they use.

    Usage:   +parley/block <character>
    Example: +parley/block Tomas

    They can no longer challenge or invite you, accept your earlier challenge,
    give you tokens, +declare to you, join a side that you captain or a story
    that you play in, or be made captain against you. If the character that you
    name has challenged you, invited you or asked to join your side, that is
    turned down. A game that you share goes on, but you are sent none of that
    character's words, other than those that you must sign.

    No notice goes to them. The block protects only the character who sets it.
    You may name a deleted character that you have heard from.
    """

    spells = {Move.BLOCK: "{player}"}

    def run(self) -> None:
        gone = {-place: name for place, name in enumerate(blocking.departed(self.actor), 1)}
        who = names.find_anywhere(self.args, gone, self.character, f"{BLOCK} {{}}".format)
        if who in gone:
            name = gone[who]
            self.call(blocking.block_departed, name=name)
        else:
            whom = people.actor_of(people.character(who))
            name = whom.name
            self.call(blocking.block, whom=whom)
        self.say(
            f"You have blocked {name}. No character of that player's can challenge you, "
            "invite you or give you tokens. They get no notice of this."
        )
        self.screen.next("+parley")


class Unblock(Verb):
    """
    Lift a block, even if its character has since been deleted or renamed.

    Usage:   +parley/unblock <character>
    """

    spells = {Move.UNBLOCK: "{player}"}

    def run(self) -> None:
        blocked = blocking.listed(self.actor)
        if not blocked:
            raise Refusal("You have blocked nobody.", "+parley")
        retype = f"{UNBLOCK} {{}}".format
        who = names.find_among(
            self.args, blocking.names_of(blocked), self.character, retype, where="on your list"
        )
        if who not in blocked:
            name = people.name_of(people.character(who))
            raise Refusal(f"{name} is not on your list.", "+parley")
        self.call(blocking.unblock, blocked=blocked[who])
        self.say(f"{blocked[who].name} is off your list.")
        self.screen.next("+parley")


class Appeal(Verb):
    """
    Write to staff about anything outside a war or a story, such as harassment.

    Usage:   +parley/appeal = <what is wrong>

    Only staff read it, and only you get their answer. Quote what was said,
    since the game keeps no log of a room.
    """

    spells = {Move.APPEAL: "= {text}"}
    prose_only = True

    def run(self) -> None:
        self.with_prose(appeals.make)
        if self.given:
            self.say("Staff have your appeal. Their answer will come to you alone.")
            self.screen.next("+parley")


class CmdParley(SwitchCommand):
    """
    Your own choices, for wars and stories alike. For Parley's two games, see
    help +war and help +story, or learn by playing +war/practice.
    """

    key = "+parley"
    secret = True
    verbs = (Show, mail.Email, mail.Confirm, holiday.Away, Block, Unblock, Appeal)


class Todo(Verb):
    """
    List what waits on you, oldest first, each with its command.

    Usage:   +todo

    It also names what waits on your account's other characters.
    """

    name = ""
    writes = False

    def run(self) -> None:
        review.shown(digest.show_todo(self.screen, self.reply))


class CmdTodo(SwitchCommand):
    """Your moves in every war and story."""

    key = "+todo"
    verbs = (Todo,)

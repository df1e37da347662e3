"""`+waradmin`."""

from parley.commands.dispatch import parsing
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.shared.staff import DESK, STAFF_LOCK, StaffVerb
from parley.commands.shared.verbs import for_game
from parley.core.errors import Refusal
from wars.rules.moves import Move
from wars.services import alts, sheets, staff

from .sides import side_named


class WarStaffVerb(StaffVerb):
    noun = "war"


class Captain(WarStaffVerb):
    """
    Make someone captain, at once and in any phase.

    Usage:   +waradmin/captain <war> <character> [for <side>] = <reason>

    Name the side if they are not on it.
    """

    def run(self) -> None:
        name, side = parsing.split_at("for", self.target())
        captain = self.find(name)
        index = side_named(self, self.number, side or name)
        self.intervene(staff.set_captain, captain=captain, side=index)


class Unlock(WarStaffVerb):
    """
    Break the editor's locks on the contract and facts. Drafts are kept.

    Usage:   +waradmin/unlock <war> = <reason>
    """

    def run(self) -> None:
        self.target()
        self.intervene(staff.break_locks)


class Score(WarStaffVerb):
    """
    Add points to a side's score, or take them off.

    Usage:   +waradmin/score <war> <side> <+n or -n> = <reason>
    Example: +waradmin/score 7 Mira -2 = That token was cashed by mistake.
    """

    def run(self) -> None:
        name, _, points = self.target().rpartition(" ")
        change = parsing.signed_number(points, "change of score")
        self.intervene(staff.adjust_score, side=side_named(self, self.number, name), points=change)


class End(WarStaffVerb):
    """
    End a war at its settled score, with the usual rewards.

    Usage:   +waradmin/end <war> = <reason>
    """

    exact = True

    def run(self) -> None:
        self.target()
        self.intervene(staff.end)


class Void(WarStaffVerb):
    """
    Undo a war: all its Focus goes back, and any reward is taken back.

    Usage:   +waradmin/void <war> = <reason>

    The war may be open or ended. A reward comes back as far as the balance
    allows.
    """

    exact = True

    def run(self) -> None:
        self.target()
        self.intervene(staff.void)


class Link(WarStaffVerb):
    """
    Treat the players of two characters as one, in wars and in stories.

    Usage:   +waradmin/link <character>, <character> = <reason>

    Nobody is told, and the reply is the same if they were one already.
    """

    def run(self) -> None:
        names = self.left.split(",") if "," in self.left else parsing.split_at("and", self.left)
        if len(names) != 2 or not all(name.strip() for name in names):
            raise Refusal("Name two characters.", *self.usage(self.command))
        first, second = map(self.find, names)
        alts.link(actor=self.actor, first=first, second=second, reason=self.reason())
        self.say(f"The players of {first.name} and {second.name} count as one.")


class Unlink(WarStaffVerb):
    """
    Undo any link that staff made for a character's player.

    Usage:   +waradmin/unlink <character> = <reason>
    """

    def run(self) -> None:
        who = self.find(self.left)
        alts.unlink(actor=self.actor, player=who.player, name=who.name, reason=self.reason())
        self.say(f"The player of {who.name} is linked to no other account.")


class Npc(WarStaffVerb):
    """
    Mark a character as an NPC, free of the alt rule and unrewarded, or undo it.

    Usage:   +waradmin/npc <character> = <reason>
    Usage:   +waradmin/npc/off <character> = <reason>
    """

    switches = ("off",)

    def run(self) -> None:
        owner, npc = self.find(self.left), "off" not in self.line.switches
        sheets.mark_npc(actor=self.actor, owner=owner, npc=npc, reason=self.reason())
        self.say(f"{owner.name} is now {'an NPC' if npc else 'a player character'}.")


class CmdWarAdmin(SwitchCommand):
    """Staff's desk for wars. Every intervention needs a reason, which goes on the record."""

    key = "+waradmin"
    locks = STAFF_LOCK
    verbs = (*for_game("war", Move, *DESK), Captain, Unlock, Score, End, Void, Link, Unlink, Npc)

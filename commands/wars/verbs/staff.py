"""`+waradmin`."""

from parley.commands.dispatch import parsing
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.shared.staff import DESK, STAFF_LOCK, Readers, StaffVerb, staff_verbs, verb_of
from parley.core.errors import Refusal
from parley.core.people import Actor
from wars.services import alts, sheets, staff

from .sides import side_named


def _side_and_captain(verb: StaffVerb, typed: str) -> tuple[int, Actor]:
    name, side = parsing.split_at("for", typed)
    captain = verb.find(name)
    return side_named(verb, verb.number, side or name), captain


def _side_and_points(verb: StaffVerb, typed: str) -> tuple[int, int]:
    side, _, points = typed.rpartition(" ")
    change = parsing.signed_number(points, "change of score")
    return side_named(verb, verb.number, side), change


_READERS: Readers = {
    ("side", "captain"): ("<character> [for <side>]", _side_and_captain),
    ("side", "points"): ("<side> <+n or -n>", _side_and_points),
}


class Link(StaffVerb):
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


class Unlink(StaffVerb):
    """
    Undo any link that staff made for a character's player.

    Usage:   +waradmin/unlink <character> = <reason>
    """

    def run(self) -> None:
        who = self.find(self.left)
        alts.unlink(actor=self.actor, player=who.player, name=who.name, reason=self.reason())
        self.say(f"The player of {who.name} is linked to no other account.")


class Npc(StaffVerb):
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
    verbs = staff_verbs(
        "war", *DESK, *(verb_of(each, _READERS) for each in staff.INTERVENTIONS), Link, Unlink, Npc
    )

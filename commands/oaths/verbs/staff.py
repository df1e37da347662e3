"""`+storyadmin`."""

from oaths.rules import cards
from oaths.rules.moves import Move
from oaths.services import staff
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.shared.staff import DESK, STAFF_LOCK, StaffVerb
from parley.commands.shared.verbs import for_game

from .. import screens
from . import base


class StoryStaffVerb(StaffVerb):
    noun = "story"

    def player(self) -> int:
        return base.player_named(self, self.target())


class Start(StoryStaffVerb):
    """
    Deal the cards in the host's place.

    Usage:   +storyadmin/start <number> = <reason>
    """

    def run(self) -> None:
        self.target()
        self.intervene(staff.start)


class Host(StoryStaffVerb):
    """
    Make a player the host.

    Usage:   +storyadmin/host <number> <player> = <reason>
    """

    def run(self) -> None:
        self.intervene(staff.set_host, who=self.player())


class Skip(StoryStaffVerb):
    """
    Go on without an awaited player, however short the wait has been.

    Usage:   +storyadmin/skip <number> <player> = <reason>
    """

    def run(self) -> None:
        self.intervene(staff.skip, who=self.player())


class Unseat(StoryStaffVerb):
    """
    Remove a player who is not in a conflict, and deal out their cards.

    Usage:   +storyadmin/unseat <number> <player> = <reason>
    """

    def run(self) -> None:
        self.intervene(staff.unseat, who=self.player())


class Length(StoryStaffVerb):
    """
    Set how many conflicts a story runs for, or none.

    Usage:   +storyadmin/length <number> <conflicts> = <reason>
    """

    def run(self) -> None:
        conflicts = base.length(self.target(), *self.usage(self.command))
        self.intervene(staff.set_length, conflicts=conflicts)


class End(StoryStaffVerb):
    """
    End a story once its open conflicts finish.

    Usage:   +storyadmin/end <number> = <reason>
    """

    exact = True

    def run(self) -> None:
        self.target()
        self.intervene(staff.end)


class Halt(StoryStaffVerb):
    """
    End a story now. Open conflicts are void, and betrayals still owed lapse.

    Usage:   +storyadmin/halt <number> = <reason>
    """

    exact = True

    def run(self) -> None:
        self.target()
        self.intervene(staff.halt)


class Remove(StoryStaffVerb):
    """
    Take a note off the board. To blank its text too, use +storyadmin/hide.

    Usage:   +storyadmin/remove <number> <note> = <reason>
    """

    def run(self) -> None:
        self.intervene(staff.remove_note, note=self.number_in(self.target(), "note's number"))


class Secrets(StoryStaffVerb):
    """
    See every purse and sealed bid in a story. Each look is logged.

    Usage:   +storyadmin/secrets <number> = <reason>

    Your account needs a permission of its own, given in the web admin, and
    must have no seat in the story.
    """

    exact = True

    def run(self) -> None:
        self.target()
        view = staff.look(account=self.character.account, number=self.number, reason=self.reason())
        self.screen.heading(f"Story {view.number}: {view.title}", "Secrets: this look is logged")
        for purse in view.purses:
            self.screen.blank().line(purse.name, colour="w")
            screens.purse(self.screen, purse.holdings, ())
        self.screen.blank()
        for stake in view.stakes:
            bid = "has not bid" if stake.bid is None else f"bids {cards.written(stake.bid)}"
            spoils = f", with 1 {stake.spoils} as spoils" if stake.spoils else ""
            self.screen.line(f"In conflict {stake.conflict}, {stake.name} {bid}{spoils}.")
        self.screen.line("+storyadmin/texts now has the questions asked about purses, too.")
        self.screen.next(f"+story {view.number}", f"+storyadmin/texts {view.number}")


class CmdStoryAdmin(SwitchCommand):
    """
    The staff desk for stories. It has the host's powers, and each use needs a
    reason, which the players are told and the record keeps.
    """

    key = "+storyadmin"
    locks = STAFF_LOCK
    secret = True
    groups = {
        "The desk": (*for_game("story", Move, *DESK), Secrets),
        "The host's powers": (Start, Host, Skip, Unseat, Length, Remove, End, Halt),
    }

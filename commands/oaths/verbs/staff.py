"""`+storyadmin`."""

from oaths.rules import cards
from oaths.services import staff
from parley.commands.dispatch.command import SwitchCommand
from parley.commands.shared.staff import DESK, STAFF_LOCK, Readers, StaffVerb, staff_verbs, verb_of

from .. import screens
from . import base

_READERS: Readers = {
    ("who",): ("<player>", lambda verb, typed: [base.player_named(verb, typed)]),
    ("note",): ("<note>", lambda verb, typed: [verb.number_in(typed, "note's number")]),
    ("conflicts",): (
        "<conflicts or none>",
        lambda verb, typed: [base.length(typed, *verb.usage(verb.command))],
    ),
}


class Secrets(StaffVerb):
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
        "The desk": staff_verbs("story", *DESK, Secrets),
        "The host's powers": staff_verbs(
            "story", *(verb_of(each, _READERS) for each in staff.INTERVENTIONS)
        ),
    }

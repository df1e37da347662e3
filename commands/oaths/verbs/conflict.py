"""`+conflict` and `+bid`."""

import re

from oaths import reads
from oaths.reads.players import to_describe
from oaths.rules.moves import Move
from oaths.services import board, conflicts
from parley.commands.shared import record
from parley.core.errors import Refusal

from .. import screens
from .base import AspectVerb, ConflictVerb, StoryCommand, StoryVerb
from .board import NoteVerb

_FROM_NOTE = re.compile(r"(?:#([0-9]{1,9})(?![^\s=:,])[:,]?)?\s*=?\s*(.*)", re.DOTALL)


class Show(StoryVerb):
    """
    See your open conflict and your moves in it, or read any conflict.

    Usage:   +conflict [<number>]
    """

    spells = {Move.CONFLICT: ""}
    name = ""
    writes = False

    def run(self) -> None:
        view = self.view
        if self.args:
            wanted = self.number_in(self.args, "conflict's number")
            shown = [conflict for conflict in view.conflicts if conflict.number == wanted]
            if not shown:
                self._past(wanted)
                return
        else:
            shown = [c for c in view.conflicts if self.me.name in (side.name for side in c.sides)]
            if not shown:
                self.say("You are not in a conflict. One begins when a player objects to another.")
        for conflict in shown:
            screens.conflict(self.screen, view, conflict)
        self.show_prompt(whole=True)

    def _past(self, conflict: int) -> None:
        if not (conflict and reads.queries.record(self.number, chapter=conflict, most=1)):
            raise Refusal(f"There is no conflict {conflict}.", "+story/log")
        self.screen.heading(f"Story {self.number}, conflict {conflict}")
        record.show_record(self, chapter=conflict)


class Assert(StoryVerb):
    """
    Put a claim on record, for someone to object to. A pose serves as well.

    Usage:   +conflict/assert [#<note>] <text>
    Example: +conflict/assert My ships close the harbour at dawn.

    With a note's number, the claim picks up that thread of the board.
    """

    spells = {Move.ASSERT: "[#{note} ]{text}"}
    takes_prose = True

    def run(self) -> None:
        note = self.divided()[0].removeprefix("#")
        self.with_prose(conflicts.assert_claim, note=int(note) if note else None)

    def divided(self) -> tuple[str, str]:
        found = _FROM_NOTE.fullmatch(self.args)
        note, text = found.groups() if found else (None, self.args)
        return f"#{note}" if note else "", text


class Object(StoryVerb):
    """
    Open a conflict by resisting what another player does.

    Usage:   +conflict/object <player> = <text>
    Example: +conflict/object Ilse = My pilgrims fill the quays.

    They are the Initiator, and you are the Resister. Before you two meet
    again, each of you must face someone else.
    """

    spells = {Move.OBJECT: "{player} = {text}"}
    takes_prose = True

    def run(self) -> None:
        self.with_prose(conflicts.object_to, who=self.addressee())


class Withdraw(StoryVerb):
    """
    Yield the point, until you have bid or peeked. It counts for nothing.

    Usage:   +conflict/withdraw

    If the objection was yours, you can't object to that player again until one
    of you has finished another conflict or, by default, a day has passed. After
    three running you can't object at all until you have played a conflict out.
    """

    spells = {Move.WITHDRAW: ""}

    def run(self) -> None:
        self.call(conflicts.withdraw)


class Peek(StoryVerb):
    """
    Ask to see the spoils before bidding, under the second rules.

    Usage:   +conflict/peek

    If both ask before any bid, a card is drawn from each purse and shown to
    you both. It is what that player loses as spoils, and it can't be bid.
    After a peek nobody can withdraw.
    """

    spells = {Move.PEEK: ""}

    def run(self) -> None:
        self.call(conflicts.peek)


class Describe(AspectVerb):
    """
    Reveal your bid, once both are in, by saying how its cards help.

    Usage:   +conflict/describe [<aspect> =] <text>
    Example: +conflict/describe Fleet = Six galleys chain the harbour mouth.

    Name an Aspect to reveal only that much, or none to reveal it all.
    """

    spells = {Move.DESCRIBE: "{text}"}

    def run(self) -> None:
        self.with_aspect(conflicts.describe)

    def aspects(self) -> list[str]:
        return to_describe(self.number, self.actor) or super().aspects()


class Choose(StoryVerb):
    """
    Break a tie as the Initiator, under the second rules.

    Usage:   +conflict/choose win
    Usage:   +conflict/choose spoils

    Win and take no spoils, or take the spoils and let the Resister win.
    """

    spells = {Move.CHOOSE: "{choice}"}

    def run(self) -> None:
        self.call(conflicts.choose, choice=self.args.removeprefix("=").strip())


class Conclude(ConflictVerb):
    """
    Tell the outcome, as the winner.

    Usage:   +conflict/conclude <text>

    On a tie under the first rules, both players tell how a third force
    thwarts them.
    """

    spells = {Move.CONCLUDE: "{text}"}
    prose_only = True

    def run(self) -> None:
        self.with_prose(conflicts.conclude)


class Keep(StoryVerb):
    """
    Take back one card of your winning bid, under the first rules.

    Usage:   +conflict/keep <aspect>
    Usage:   +conflict/keep none

    A bid of a single card can't be taken back.
    """

    spells = {Move.KEEP: "{aspect}"}

    def run(self) -> None:
        self.call(conflicts.keep, aspect=self.args.removeprefix("=").strip())


class Note(NoteVerb):
    """
    Post a note on your latest conflict. It costs no free note.

    Usage:   +conflict/note <text>

    A conflict gets one, from whichever player writes it first.
    """

    spells = {Move.NOTE: "{text}"}
    prose_only = True

    def run(self) -> None:
        self.with_prose(board.note_conflict)


class CmdConflict(StoryCommand):
    """
    A conflict begins when one player objects to what another does. Both +bid
    in secret, and reveal by describing. The higher bid tells the outcome, and
    then the two bids change hands.
    """

    key = "+conflict"
    groups = {
        "Opening": (Show, Assert, Object, Withdraw, Peek),
        "After the bids": (Describe, Choose, Conclude, Keep, Note),
    }


class Bid(ConflictVerb):
    """
    Seal a secret bid. You may change it until both are in.

    Usage:   +bid <count> <aspect>, <count> <aspect> [= <description>]
    Usage:   +bid none
    Example: +bid 2 Fleet, 1 Faith = My galleys carry their own priests.

    The Initiator must include a card of their own; the Resister may bid none.
    With a description, your bid is revealed as soon as both are in. Put ...
    in its place to write it in the editor.
    """

    spells = {Move.BID: "[{cards}][{count} {aspect}, {count} {aspect}][ = {text}]"}
    name = ""

    def run(self) -> None:
        self.call(conflicts.bid, offer=self.left, text=self.prose)


class Preview(StoryVerb):
    """
    See what a bid would hand over and could force, without making it.

    Usage:   +bid/preview <count> <aspect>, <count> <aspect>

    The second bid in a conflict is final at once, so try it here first.
    """

    writes = False

    def run(self) -> None:
        self.say(f"Not sealed: {self.call(conflicts.weigh, offer=self.left)}")
        self.screen.next(f"+bid {self.left}", "+purse")


class CmdBid(StoryCommand):
    """
    More cards win, and win or lose you hand them to your opponent. Bid more of
    their Aspect than they do, and they must betray its Oath. By default, six
    of one Aspect make the betrayal complete.
    """

    key = "+bid"
    verbs = (Bid, Preview)

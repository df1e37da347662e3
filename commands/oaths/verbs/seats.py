"""The verbs of `+story` that fill and empty its seats, the host's among them."""

from oaths import reads
from oaths.rules.moves import Move
from oaths.services import away, door
from parley.core import people, words
from parley.core.people import names

from . import base
from .base import StoryVerb


class Join(StoryVerb):
    """
    Take a seat in a story that has not been dealt.

    Usage:   +story/join <number>

    A player gets one seat, however many characters they have. Where seats are
    by invitation and you have none, this asks the host for one.
    """

    spells = {Move.JOIN: "{number}"}
    in_game = False

    def run(self) -> None:
        invitations = [each.number for each in self.reply.memberships(self.game) if each.invited]
        if len(invitations) == 1 and not (self.args or self.line.number):
            self.about(invitations[0])
        else:
            self.about(self.line.number or self.number_in(self.args, "story's number"))
        self.call(door.join)


class Leave(StoryVerb):
    """
    Give up your seat, decline an invitation, or stop asking for one.

    Usage:   +story/leave [<number>]

    After the deal you can't come back: your Oaths close and your cards are
    dealt out. You can't leave during a conflict.
    """

    spells = {Move.LEAVE: ""}
    exact = True

    def run(self) -> None:
        self.named(self.args)
        self.call(away.leave)


class Invite(StoryVerb):
    """
    Offer someone a seat, or give one to someone who asks, as the host.

    Usage:   +story/invite <player>[, <player>...]

    It is the only way into a private story, and the only way back for someone
    whom you unseated or turned away.
    """

    spells = {Move.INVITE: "{player}"}

    def run(self) -> None:
        listed = names.each_in(self.require_args("player"))
        waiting = reads.at_the_door(self.number, self.actor)
        for typed in listed or [self.args]:
            exact = [who for name, who in waiting.items() if words.fold(name) == words.fold(typed)]
            whom = people.actor_of(people.character(exact[0])) if exact else self.find(typed)
            self.call(door.invite, whom=whom)


class Unseat(StoryVerb):
    """
    Remove a player, as the host.

    Usage:   +story/unseat <player>

    Before the deal it may be anyone, and they come back only if invited.
    After it, only someone who has stayed away for a wait and a reserve (15 days
    by default), or who has three times running left a conflict unplayed.
    """

    spells = {Move.UNSEAT: "{player}"}

    def run(self) -> None:
        (move,) = self.spells
        waiting = reads.at_the_door(self.number, self.actor)
        who = base.player_named(self, self.args, *self.steps, others=waiting)
        self.call(away.unseat, who=who, move=move)


class Dismiss(Unseat):
    """
    Refuse a request for a seat, or take back an invitation, as the host.

    Usage:   +story/dismiss <player>

    They can then join only if you invite them. For someone who has a seat, it
    is the same as +story/unseat before the deal.
    """

    spells = {Move.DISMISS: "{player}"}


class Host(StoryVerb):
    """
    Make another player the host.

    Usage:   +story/host <player>
    """

    spells = {Move.HOST: "{player}"}

    def run(self) -> None:
        self.call(away.hand_over, who=self.player(self.args))


class Claim(StoryVerb):
    """
    Take the seat of a host who has long been silent.

    Usage:   +story/claim

    That takes a wait and a reserve, which is 15 days by default.
    """

    spells = {Move.CLAIM: ""}

    def run(self) -> None:
        self.named(self.args)
        self.call(away.claim)


class Skip(StoryVerb):
    """
    Go on without a player on whom a conflict has waited too long.

    Usage:   +story/skip [<player>]

    Any player may, after the story's pace or else, by default, 72 hours. If a
    bid is missing the conflict is void. Otherwise it goes on without their
    prose. Nobody is ever made to submit or destroy.
    """

    spells = {Move.SKIP: "{player}"}

    def run(self) -> None:
        self.call(away.skip, who=base.player_named(self, self.args) if self.args else None)

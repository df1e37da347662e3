"""The verbs that `+war` and `+story` both have."""

from typing import Any, TypeVar

from django.db import transaction

from ..core import words
from ..core.errors import Refusal
from . import drafts, editor, parsing
from .kinds import GameKind
from .record import fitting, show_dated
from .verb import GameVerb

V = TypeVar("V", bound=GameVerb[Any])

MOST_EVENTS = 40


def for_kind(kind: GameKind[Any], *verbs: type[V]) -> list[type[V]]:
    """These verbs, applying to one kind of game."""
    return [type(verb.__name__, (verb,), {"kind": kind, "name": verb.name}) for verb in verbs]


class Use(GameVerb[Any]):
    """
    Choose which of your games your commands apply to.

    Usage:   +game/use <number>

    For a single command, put the number after a slash instead, as in
    +game/nudge/7.
    """

    in_game = False

    def run(self) -> None:
        self.about(self.line.number or self.number_in(self.args, f"{self.kind.noun}'s number"))
        self.call(self.kind.common.use)
        self.say(f"Your commands now apply to this {self.kind.noun}.")


class Catchup(GameVerb[Any]):
    """
    Read what happened since you last looked, then what waits on you.

    Usage:   +game/catchup [<number>]
    """

    in_game = False

    def run(self) -> None:
        kind, number = self.kind, self.named(self.args)
        _ = self.view  # Refuses a game that they may not read.
        missed = kind.shelf.missed(number, self.actor.id, most=MOST_EVENTS)
        self.call(kind.common.caught_up)
        if not missed.total:
            self.say("Nothing has happened since you last looked.")
            return
        self.screen.heading(
            f"{kind.label(number)}: {kind.shelf.names([number])[number]}", "Since you last looked"
        )
        events = fitting(missed.events, latest=True)
        if earlier := missed.total - len(events):
            self.screen.line(f"{earlier:,} earlier, in {kind.command}/log. Then:")
        show_dated(self.screen, kind, events)
        self.screen.blank()
        self.show_prompt()


class Nudge(GameVerb[Any]):
    """
    Remind whoever is awaited, once a day at most.

    Usage:   +game/nudge
    """

    def run(self) -> None:
        self.call(self.kind.common.nudge)


class Chat(GameVerb[Any]):
    """
    Talk out of character to everyone who plays, or read the latest talk.

    Usage:   +game/chat [<text>]

    It is kept for those who are away, and is no part of the record.
    """

    prose_only = True

    def run(self) -> None:
        if self.prose:
            self.call(self.kind.common.chat, text=self.prose)
            return
        _ = self.view  # Refuses a game that they may not read.
        talk = self.kind.shelf.talk(self.number, self.actor.id, most=MOST_EVENTS // 2)
        self.say("The latest talk:" if talk else "Nobody has said anything yet.")
        show_dated(self.screen, self.kind, fitting(talk, latest=True))


class Watch(GameVerb[Any]):
    """
    Hear of every move in a game without joining it.

    Usage:   +game/watch <number>
    """

    in_game = False

    def run(self) -> None:
        self.about(self.line.number or self.number_in(self.args, f"{self.kind.noun}'s number"))
        self.call(self.kind.common.watch)
        self.say("You are watching, and will hear of every move.")


class Unwatch(GameVerb[Any]):
    """
    Stop watching a game.

    Usage:   +game/unwatch [<number>]
    """

    in_game = False

    def run(self) -> None:
        watched = [tie.number for tie in self.reply.ties(self.kind) if tie.watching]
        if self.args or self.line.number:
            self.named(self.args)
        elif len(watched) == 1:
            self.about(watched[0])
        else:
            raise Refusal(
                f"You are watching {words.count(len(watched), self.kind.noun, self.kind.plural)}.",
                *([f"{self.stem} {n}" for n in watched] or [f"{self.command}/list"]),
            )
        self.call(self.kind.common.unwatch)
        self.say("You have stopped watching.")


class Appeal(GameVerb[Any]):
    """
    Ask staff to step in. Everyone who plays sees the appeal.

    Usage:   +game/appeal = <what is wrong>
    """

    prose_only = True

    def run(self) -> None:
        self.with_prose(self.kind.common.appeal)


class Draft(GameVerb[Any]):
    """
    Bring back a text that you wrote in the editor and never sent.

    Usage:   +game/draft [<number>]

    Without a number it is your latest. +game/draft/drop throws it away.
    """

    switches = ("drop",)
    in_game = False

    def run(self) -> None:
        kept = drafts.kept(self.character)
        if not kept:
            raise Refusal("You have no unsent draft.", self.command)
        wanted = parsing.number(self.args, "draft's number") if self.args else kept[0].pk
        draft = next((draft for draft in kept if draft.pk == wanted), None)
        if draft is None:
            raise Refusal(f"You have no draft {wanted}.", f"{self.command}/draft")
        if "drop" in self.line.switches:
            draft.delete()
            self.say(f"Draft {wanted} is thrown away.")
            return
        if others := [f"{other.pk} ({drafts.purpose(other)})" for other in kept if other != draft]:
            self.screen.line(f"Your other drafts: {words.listed(others[:10])}.")
        try:
            with transaction.atomic():
                editor.run_draft(editor.verb_for(self.reply, draft), draft)
        except Refusal as refusal:
            self.say(f"Draft {wanted}, for {drafts.purpose(draft)}:")
            self.screen.quote(draft.text).line(refusal.reason)
            self.screen.next(self.command, f"{self.command}/draft/drop {wanted}")


AWAY = (Use, Catchup, Nudge, Chat, Watch, Unwatch, Appeal, Draft)

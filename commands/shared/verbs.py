"""The verbs that `+war` and `+story` both have."""

from typing import Any, TypeVar

from django.db import transaction

from parley.core import words
from parley.core.errors import Refusal
from parley.core.steps import BaseMove

from ..dispatch import drafts, parsing
from ..dispatch.verb import GameVerb
from ..editor.writing import run_draft, verb_for
from ..output.spelling import spelled
from .record import fitting, show_dated

V = TypeVar("V", bound=GameVerb[Any])

MOST_EVENTS = 40


def for_game(noun: str, moves: type[BaseMove], *verbs: type[V]) -> list[type[V]]:
    """These verbs, applying to one game. Each spells that game's move of its own name, if any,
    by its `form`, and the moves that its `other_forms` name.
    """
    bound = []
    for verb in verbs:
        forms = {verb.name.upper(): getattr(verb, "form", ""), **getattr(verb, "other_forms", {})}
        spells = {moves[name]: form for name, form in forms.items() if name in moves.__members__}
        own = {"noun": noun, "name": verb.name, "spells": spells}
        bound.append(type(verb.__name__, (verb,), own))
    return bound


def _require_number(verb: GameVerb[Any]) -> None:
    """Apply the verb to the game whose number was typed, and never to the current one."""
    verb.about(verb.line.number or verb.number_in(verb.args, f"{verb.game.noun}'s number"))


class Use(GameVerb[Any]):
    """
    Choose which of your games your commands apply to.

    Usage:   +game/use <number>

    For a single command, put the number after a slash instead, as in
    +game/nudge/7.
    """

    form = "{number}"
    in_game = False

    def run(self) -> None:
        _require_number(self)
        self.call(self.game.shared.use)
        self.say(f"Your commands now apply to this {self.game.noun}.")


class Catchup(GameVerb[Any]):
    """
    Read what happened since you last looked, then what waits on you.

    Usage:   +game/catchup [<number>]
    """

    in_game = False

    def run(self) -> None:
        game, number = self.game, self.named(self.args)
        _ = self.view  # Refuses a game that they may not read.
        missed = game.queries.missed(number, self.actor.id, most=MOST_EVENTS)
        self.call(game.shared.caught_up)
        if not missed.total:
            self.say("Nothing has happened since you last looked.")
            return
        title = game.queries.titles([number])[number]
        self.screen.heading(f"{game.label(number)}: {title}", "Since you last looked")
        events = fitting(missed.events, latest=True)
        if earlier := missed.total - len(events):
            self.screen.line(f"{earlier:,} earlier, in {game.command}/log. Then:")
        show_dated(self, events)
        self.screen.blank()
        self.show_prompt()


class Nudge(GameVerb[Any]):
    """
    Remind whoever is awaited, once a day at most.

    Usage:   +game/nudge
    """

    def run(self) -> None:
        self.call(self.game.shared.nudge)


class Chat(GameVerb[Any]):
    """
    Talk out of character to everyone who plays, or read the latest talk.

    Usage:   +game/chat [<text>]

    It is kept for those who are away, and is no part of the record.
    """

    form = "{text}"
    prose_only = True

    def run(self) -> None:
        if self.prose:
            self.call(self.game.shared.chat, text=self.prose)
            return
        _ = self.view  # Refuses a game that they may not read.
        talk = self.game.queries.talk(self.number, self.actor.id, most=MOST_EVENTS // 2)
        self.say("The latest talk:" if talk else "Nobody has said anything yet.")
        show_dated(self, fitting(talk, latest=True))


class Watch(GameVerb[Any]):
    """
    Hear of every move in a game without joining it.

    Usage:   +game/watch <number>
    """

    form = "{number}"
    in_game = False

    def run(self) -> None:
        _require_number(self)
        self.call(self.game.shared.watch)
        self.say("You are watching, and will hear of every move.")


class Unwatch(GameVerb[Any]):
    """
    Stop watching a game.

    Usage:   +game/unwatch [<number>]
    """

    form = "{number}"
    in_game = False

    def run(self) -> None:
        watched = [
            membership.number
            for membership in self.reply.memberships(self.game)
            if membership.watching
        ]
        if self.args or self.line.number:
            self.named(self.args)
        elif len(watched) == 1:
            self.about(watched[0])
        else:
            raise Refusal(
                f"You are watching {words.count(len(watched), self.game.noun, self.game.plural)}.",
                *([f"{self.stem} {n}" for n in watched] or [f"{self.command}/list"]),
            )
        self.call(self.game.shared.unwatch)
        self.say("You have stopped watching.")


class Shelve(GameVerb[Any]):
    """
    Take a finished game's card off the webclient's panel. Its record stays.

    Usage:   +game/shelve <number>
    """

    form = "{number}"
    in_game = False

    def run(self) -> None:
        _require_number(self)
        self.call(self.game.shared.shelve)
        self.say("Its card is put away.")


class Appeal(GameVerb[Any]):
    """
    Ask staff to step in. Only staff read it, and only you get their answer.

    Usage:   +game/appeal = <what is wrong>

    For anything outside a game that you play in, use +parley/appeal.
    """

    form = "= {text}"
    prose_only = True

    def run(self) -> None:
        self.with_prose(self.game.shared.appeal)


class Publish(GameVerb[Any]):
    """
    Agree to make a private game public, or take that back.

    Usage:   +game/publish [no]

    It is published once all have agreed: a story's players or a war's captains,
    and anyone else who wrote in it, even if they have since left.
    """

    exact = True

    def run(self) -> None:
        answer = words.fold(self.args)
        if parsing.is_number(answer):
            self.named(answer)
        elif answer not in ("", "yes", "no"):
            raise Refusal("Type it alone to agree, or with no.", *self.usage(self.command))
        self.call(self.game.shared.consent, given=answer != "no")


class Draft(GameVerb[Any]):
    """
    Bring back a text that was refused, or that you left in the editor.

    Usage:   +game/draft [<number>]

    Without a number it is your latest. +game/draft/drop throws it away.
    To send it with another form of its command, type that command with ... in
    place of the text. You keep 20 drafts at most.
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
            self.screen.line(f"Your other drafts: {words.listed(others)}.")
        try:
            with transaction.atomic():
                run_draft(verb_for(self.reply, draft), draft)
        except Refusal as refusal:
            self.say(f"Draft {wanted}, for {drafts.purpose(draft)}:")
            self.screen.quote(draft.text).line(spelled(refusal.text))
            if draft.moment == drafts.UNPLACED:
                self.screen.paragraph(drafts.HOW_TO_SEND)
            self.screen.next(self.command, f"{self.command}/draft/drop {wanted}")


#: What helps a player to keep up with a game that is played over days.
KEEPING_UP = (Use, Catchup, Nudge, Chat, Watch, Unwatch, Shelve, Appeal, Draft)

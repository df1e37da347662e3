"""The verbs of `+story` that say what a story is: its terms, length, premise and readers."""

from collections.abc import Callable
from typing import Any

from oaths.rules.moves import Move
from oaths.services import terms

from .. import screens
from . import base
from .base import StoryVerb


class Terms(StoryVerb):
    """
    Read the story's terms, or set them as its host.

    Usage:   +story/terms [standard or none]
    Usage:   +story/terms <term>=<value>, <term>=<value>
    Example: +story/terms length=12, pace=2 days

    deal     spread, or blocks: one rival gets all that an owner doesn't keep
    length   how many conflicts it runs for; the standard is 3 for each player
    pace     how long anyone may be awaited, from 1 hour to 14 days
    seats    open, or invited
    readers  public, or members: nobody else can find or read it

    A new story has the standard terms, and none gives one with no length. Only
    the terms that you name change, and pace=none turns one off. After the deal
    you may change length or lengthen pace.
    """

    spells = {Move.TERMS: "", Move.SET_TERMS: "{terms}"}

    def run(self) -> None:
        if self.args.strip("= "):
            self.call(terms.change, typed=self.args)
        else:
            screens.terms(self.screen, self.view)
            self.show_prompt()


class Length(StoryVerb):
    """
    Set how many conflicts the story runs for, as its host.

    Usage:   +story/length <conflicts>
    Usage:   +story/length none

    They are split into acts, each of which opens with the board's latest open
    threads. After the last one comes the epilogue.
    """

    spells = {Move.LENGTH: "{conflicts}"}

    def run(self) -> None:
        self.call(terms.set_length, conflicts=base.length(self.args, *self.usage(self.command)))


class Premise(StoryVerb):
    """
    Say what the story is about, as its host. It heads the story's screens.

    Usage:   +story/premise <text>
    Usage:   +story/premise none
    Example: +story/premise The king is dead, and his heir is six years old.
    """

    spells = {Move.PREMISE: "{text}"}
    prose_only = True

    def run(self) -> None:
        if self.args or self.draft or (self.view.me and self.view.me.host):
            self.with_prose(terms.set_premise)
        elif self.view.premise:
            self.say("The premise:")
            self.screen.quote(self.view.premise)
        else:
            self.say("The host has written no premise.")

    def begin_edit(self, service: Callable[..., Any]) -> str:
        return super().begin_edit(service) or self.view.premise

"""The character that a reply is written for."""

from functools import cached_property
from typing import Any

from evennia.locks.lockfuncs import perm

from parley.core import conf, people
from parley.core.people import Actor
from parley.core.queries import Membership

from .adapter import TerminalGame


class Viewer:
    def __init__(self, character: Any) -> None:
        self.character = character
        self._memberships: dict[str, list[Membership]] = {}

    @cached_property
    def actor(self) -> Actor:
        character = self.character
        staff = character.locks.lock_bypass or perm(character, character, conf.STAFF_PERMISSION())
        return people.actor_of(character, staff=bool(staff))

    def memberships(self, game: TerminalGame[Any]) -> list[Membership]:
        """Their open games of one game, read once."""
        if game.noun not in self._memberships:
            who = self.character.id
            self._memberships[game.noun] = game.queries.memberships([who])[who]
        return self._memberships[game.noun]

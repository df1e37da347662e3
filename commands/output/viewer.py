"""The character that a reply is written for."""

from functools import cached_property
from typing import Any

from parley.core import people
from parley.core.games.queries import Membership, Memberships
from parley.core.people import Actor

from .adapter import TerminalGame

MOST_EXPECTED = 8


class Viewer:
    def __init__(self, character: Any) -> None:
        self.character = character
        self._memberships: dict[str, list[Membership]] = {}
        #: By noun, all that `memberships` last read, though a move may have outdated it.
        self.last_read: dict[str, Memberships] = {}

    @cached_property
    def actor(self) -> Actor:
        return people.actor_of(self.character, staff=people.is_staff(self.character))

    def memberships(self, game: TerminalGame[Any]) -> list[Membership]:
        """Their open games of one game, read once."""
        if game.noun not in self._memberships:
            who, expected = self.character.id, self.character.ndb.parley_expected or ()
            self.last_read[game.noun] = game.queries.memberships([who, *expected])
            self._memberships[game.noun] = self.last_read[game.noun][who]
        return self._memberships[game.noun]

    def expect(self, others: list[int]) -> None:
        """Their next move is likely to reach these again, and a prompt needs its reader's open
        games. So those are read in the same statement as their own. A wrong guess costs another.
        """
        self.character.ndb.parley_expected = others if len(others) <= MOST_EXPECTED else ()

"""What waits on the other characters of the viewer's account."""

from typing import Any, NamedTuple

from parley.core import people
from parley.core.games.concerns import Concern, Reason
from parley.core.games.state import GameState
from parley.workarounds.accounts import character_ids

from . import places
from .adapter import Viewer, terminal_games
from .screen import Screen

MOST_UNANSWERED = 5  # Of each game, for each character.

#: A game, the id of a character in it, and one of their concerns there.
Sighting = tuple[GameState[Any, Any], int, Concern]


class Elsewhere(NamedTuple):
    sightings: list[Sighting]
    #: The characters who have more challenges or invitations than are sighted.
    crowded: set[int]


def waiting(viewer: Viewer) -> Elsewhere:
    others = sorted(_characters(viewer.character) - {viewer.character.id})
    found = Elsewhere([], set())
    for game in terminal_games().values() if others else ():
        seats, crowded = places.load(game, game.queries.memberships(others), MOST_UNANSWERED)
        found.crowded.update(crowded)
        for state, seat in seats:
            concerns = () if state.game.practice else game.concerns(state, seat)
            found.sightings.extend((state, seat.who, concern) for concern in concerns)
    return found


def _characters(character: Any) -> set[int]:
    """Those of its account and, for a builder, any that nobody owns and that they last played."""
    account = character.account
    if account is None:
        return set()
    found = character_ids(account)
    if account.check_permstring("Builder"):
        key = people.account_key(account.id)
        for game in terminal_games().values():
            played = map(people.character, game.queries.played_by(key) - found)
            found |= {
                each.id
                for each in played
                if each
                and people.account_of(each, key) == account.id
                and each.access(account, "puppet")
            }
    return found


def show(screen: Screen, elsewhere: Elsewhere) -> list[str]:
    """Returns the command that becomes each of those characters."""
    said: dict[tuple[GameState[Any, Any], int], list[Concern]] = {}
    for state, who, concern in elsewhere.sightings:
        said.setdefault((state, who), []).append(concern)
    if said:
        (screen.blank() if screen else screen).heading("Waiting on your other characters")
    steps = []
    for (state, who), concerns in said.items():
        name = people.name_of(people.character(who))
        last = sorted(concerns, key=lambda concern: concern.reason is Reason.WARNING)
        screen.tagged(state.label, f"{name}: {' '.join(concern.sentence for concern in last)}")
        steps.append(f"ic {name}")
    for who in sorted(elsewhere.crowded):
        name = people.name_of(people.character(who))
        screen.line(f"More challenges or invitations wait on {name}.")
    return steps

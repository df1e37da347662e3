"""What waits on the other characters of the viewer's account."""

from typing import Any

from parley.core import people
from parley.core.concerns import Concern, Reason
from parley.core.state import GameState
from parley.workarounds.playable_characters import character_ids

from .adapter import terminal_games
from .screen import Screen
from .viewer import Viewer

#: A game, the id of a character in it, and one of their concerns there.
Sighting = tuple[GameState[Any, Any], int, Concern]


def waiting(viewer: Viewer) -> list[Sighting]:
    others = sorted(_characters(viewer.character) - {viewer.character.id})
    places = [
        (game, who, membership.number)
        for game in (terminal_games().values() if others else ())
        for who, memberships in game.queries.memberships(others).items()
        for membership in memberships
        if not membership.watching
    ]
    found = []
    for game, who, number in places:
        state = game.state.load(number)
        concerns = () if state.game.practice else game.concerns(state, state.find(who))
        found += [(state, who, concern) for concern in concerns]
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


def show(screen: Screen, sightings: list[Sighting]) -> list[str]:
    """Returns the command that becomes each of those characters."""
    said: dict[tuple[GameState[Any, Any], int], list[Concern]] = {}
    for state, who, concern in sightings:
        said.setdefault((state, who), []).append(concern)
    if said:
        (screen.blank() if screen else screen).heading("Waiting on your other characters")
    steps = []
    for (state, who), concerns in said.items():
        name = people.name_of(people.character(who))
        last = sorted(concerns, key=lambda concern: concern.reason is Reason.WARNING)
        screen.tagged(state.label, f"{name}: {' '.join(concern.sentence for concern in last)}")
        steps.append(f"ic {name}")
    return steps

"""Loading the open games in which something may wait on some characters."""

from typing import Any, NamedTuple

from parley.core.games.queries import Memberships
from parley.core.games.state import GameState
from parley.core.settings import conf

from .adapter import TerminalGame


class Places(NamedTuple):
    #: Each game with a character's seat in it, by character and then by number.
    seats: list[tuple[GameState[Any, Any], Any]]
    #: The characters who have more challenges or invitations than are here.
    crowded: set[int]


def load(game: TerminalGame[Any], memberships: Memberships, most: int) -> Places:
    """Nothing limits how many may challenge or invite a character, so only the `most` oldest count.

    Their own challenges and requests look the same until they are loaded. Those have a limit, and
    room is made for them only if it proves to be needed.
    """
    invited = {who: [m.number for m in own if m.invited] for who, own in memberships.items()}
    for room in (most + 1, most + 1 + conf.OPEN_GAMES()):
        wanted = {
            who: sorted(
                [m.number for m in own if m.playing and not m.invited] + invited[who][:room]
            )
            for who, own in memberships.items()
        }
        found = _oldest(game, wanted, most)
        if all(who in found.crowded or len(invited[who]) <= room for who in invited):
            break
    return found


def _oldest(game: TerminalGame[Any], wanted: dict[int, list[int]], most: int) -> Places:
    states = {state.number: state for state in game.state.load_all(set().union(*wanted.values()))}
    found = Places([], set())
    for who, numbers in wanted.items():
        unanswered = 0
        for state in filter(None, map(states.get, numbers)):
            seat = state.find(who)
            unanswered += state.access.must_answer(seat)
            if unanswered > most and state.access.must_answer(seat):
                found.crowded.add(who)
            else:
                found.seats.append((state, seat))
    return found

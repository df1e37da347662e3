"""Loading the open games in which something may wait on some characters."""

from typing import Any, NamedTuple

from parley.core import conf
from parley.core.queries import Memberships
from parley.core.state import GameState

from .adapter import TerminalGame


class Places(NamedTuple):
    #: Each game with a character's seat in it, by character and then by number.
    seats: list[tuple[GameState[Any, Any], Any]]
    #: The characters who have more challenges or invitations than are here.
    crowded: set[int]


def load(game: TerminalGame[Any], memberships: Memberships, most: int) -> Places:
    """Nothing limits how many may challenge or invite a character, so only the `most` oldest count.

    Their own challenges and requests look the same until they are loaded, but those have a limit.
    """
    room, found = most + conf.OPEN_GAMES(), Places([], set())
    wanted: dict[int, list[int]] = {}
    for who, own in memberships.items():
        invited = [each.number for each in own if each.invited]
        accepted = [each.number for each in own if each.playing and not each.invited]
        wanted[who] = sorted(accepted + invited[:room])
        if len(invited) > room:
            found.crowded.add(who)
    states = {state.number: state for state in game.state.load_all(set().union(*wanted.values()))}
    for who, numbers in wanted.items():
        unanswered = 0
        for state in filter(None, map(states.get, numbers)):
            seat = state.find(who)
            unanswered += state.must_answer(seat)
            if unanswered > most and state.must_answer(seat):
                found.crowded.add(who)
            else:
                found.seats.append((state, seat))
    return found

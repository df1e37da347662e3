"""Loading the open games in which something waits on a character, or on their account's others."""

from typing import Any, NamedTuple

from parley.core import people
from parley.core.games.concerns import Concern, Reason
from parley.core.games.queries import Memberships
from parley.core.games.state import AnyState
from parley.core.settings import conf
from parley.workarounds.accounts import character_ids

from .adapter import TerminalGame, Viewer, terminal_games
from .screen import Screen


class Places(NamedTuple):
    #: Each game with a character's seat in it, by character and then by number.
    seats: list[tuple[AnyState, Any]]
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


MOST_UNANSWERED = 5  # Of each game, for each character.

#: A game, the id of a character in it, and one of their concerns there.
Sighting = tuple[AnyState, int, Concern]


class Elsewhere(NamedTuple):
    sightings: list[Sighting]
    #: The characters who have more challenges or invitations than are sighted.
    crowded: set[int]


def on_other_characters(viewer: Viewer) -> Elsewhere:
    others = sorted(_characters(viewer.character) - {viewer.character.id})
    found = Elsewhere([], set())
    for game in terminal_games().values() if others else ():
        seats, crowded = load(game, game.queries.memberships(others), MOST_UNANSWERED)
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
    said: dict[tuple[AnyState, int], list[Concern]] = {}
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

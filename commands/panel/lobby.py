"""The page for finding people and games."""

from typing import Any

import evennia

from parley.core import people, words
from parley.core.people import blocks, names, play_lock, rooms

from ..output.adapter import Viewer, terminal_games
from .forms import Choice
from .pages import Page

MOST_PEOPLE = 12


def page(viewer: Viewer, search: str) -> Page:
    sections = [s for game in terminal_games().values() for s in game.panel.lobby(viewer, search)]
    return Page("Find a game", sections, search="Look for a name or a title")


def others(viewer: Viewer, search: str) -> list[Choice]:
    """Other players' characters, but for those whom the viewer has blocked. Online ones first.

    It honours `view` and `search` locks. A newcomer knows no names, so it lists some with no
    search.
    """
    unwanted = {viewer.actor.id, *(target for _, target, _ in blocks.listed(viewer.actor))}
    sessions: Any = evennia.SESSION_HANDLER
    online = {session.puid for session in sessions.values() if session.puid}
    handles, listed = words.handles(names.beginning(search, online=online)), []
    ranked = sorted(handles.keys() - unwanted, key=lambda who: (who not in online, -who))
    for who in ranked[: 3 * MOST_PEOPLE]:
        other = people.character(who)
        if other and _findable(other, viewer):
            listed.append(Choice(handles[who], handles[who], "online" if who in online else ""))
    return listed[:MOST_PEOPLE]


def _findable(character: Any, viewer: Viewer) -> bool:
    return (
        rooms.visible(character, viewer.character)
        and people.account_of(character) is not None
        and people.player_of(character) != viewer.actor.player
        and play_lock.admits(character)
    )

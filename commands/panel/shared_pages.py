"""The lobby, the pages that a war and a story both have, and their steps and warnings."""

from collections.abc import Sequence
from typing import Any

import evennia

from parley.core import people, words
from parley.core.people import blocks, names, play_lock, rooms
from parley.core.record import journal
from parley.core.record.journal import Event
from parley.core.steps import BaseMove, Step, plain

from ..output.adapter import Viewer, terminal_games
from ..shared.record import fitting
from .forms import Choice
from .pages import Item, Page, Section
from .steps import GameInView

MOST_EVENTS = 40


def warnings(moves: type[BaseMove]) -> dict[BaseMove, str]:
    return {
        moves["PUBLISH"]: "Once all have agreed, anyone can read it, and that can't be undone.",
        moves["STOP_PRACTICE"]: "This practice is cleared away. You can start another.",
        moves["REMOVE_SCENE"]: "The scene leaves the record. Its author keeps it as a draft.",
        moves["EPILOGUE"]: "You have only one epilogue.",
        moves["SHELVE"]: "The card leaves your games for good. Its record stays.",
    }


def tabs(**labels: str) -> list[dict[str, str]]:
    """The pages that a card leads to."""
    return [{"page": name, "label": label} for name, label in labels.items()]


def told(event: Event) -> Item:
    return Item(event.caption, event.text, words.moment(event.at))


def ended(heading: str, games: Sequence[Any], look: BaseMove, noun: str) -> Section:
    """For the lobby: the player's own finished games, private ones included."""
    items = [
        Item(
            game.title,
            aside=f"{noun} {game.number}{', private' if game.private else ''}",
            steps=[Step(look, "Open", number=game.number)],
        )
        for game in games
    ]
    return Section(heading, items=items)


def on_the_website(place: GameInView) -> bool:
    """Should a page of the panel link to the game's own page?"""
    return bool(place.view.begun and not place.view.practice)


def standing(place: GameInView) -> Section:
    """The prompt, for a page that an outsider may come to first."""
    prompt, shown_on = place.game.prompt(place.view), place.game.panel.shown_on
    steps = [step for step in prompt.steps if shown_on.get(step.move) != "overview"]
    return Section("Where it stands", plain(prompt.note), steps=steps)


def record(place: GameInView, *, leads: bool) -> Page:
    """Whoever `leads` may take down anyone's scene."""
    view, moves = place.view, place.game.state.moves
    found = place.game.queries.record_part(place.number, most=MOST_EVENTS)
    events = fitting(found, latest=True)

    def item(event: Event) -> Item:
        attached = event.kind == journal.SCENE and event.text
        if attached and view.me and (leads or event.by == place.viewer.actor.name):
            removal = Step(moves["REMOVE_SCENE"], "Take it down", scene=event.data["scene"])
            return told(event)._replace(steps=[removal])
        return told(event)

    writing = [Step(moves[name]) for name in ("POSE", "SCENE", "FIX") if view.me and view.begun]
    part = bool(events) and events[0].number != 1
    note = ("This is the latest of it." if part else "") if events else "Nothing has happened yet."
    sections = [Section("", note, [*map(item, events)], writing)]
    return Page("The story so far", sections, linked=on_the_website(place))


def talk(place: GameInView, *more: Step) -> Page:
    found = place.game.queries.talk(place.number, place.viewer.actor.id, most=MOST_EVENTS)
    note = "Out of character, and no part of the record." if found else "Nobody has said anything."
    steps = [Step(place.game.state.moves["CHAT"]), *more] if place.view.me else []
    return Page("Talk", [Section("", note, [*map(told, fitting(found, latest=True))], steps)])


def options(place: GameInView, *, waiting: Sequence[Step], leaving: Sequence[Step]) -> Page:
    """What is seldom needed. Each game adds its own remedies, and its ways out."""
    view, moves, number = place.view, place.game.state.moves, place.number
    watched = any(m.number == number and m.watching for m in place.viewer.memberships(place.game))
    real = bool(view.me and not view.practice)
    trouble = [*waiting, *([Step(moves["APPEAL"])] if real else [])]
    ways_out = [Step(moves["STOP_PRACTICE"])] if view.practice else [*leaving]
    ways_out += [Step(moves["UNWATCH"], number=number)] if watched else []
    return Page(
        "Options",
        [
            Section("If play is stuck or unfair", steps=trouble),
            Section(
                "Who may read it", steps=[Step(moves["PUBLISH"])] if real and view.private else []
            ),
            Section("Ways out", steps=ways_out),
        ],
    )


MOST_PEOPLE = 12


def lobby(viewer: Viewer, search: str) -> Page:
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

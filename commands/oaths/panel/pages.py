"""The pages of one story, and the lobby's list of stories."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from django.db import DatabaseError

from oaths import reads
from oaths.reads import NoteView, OathView, PlayerView, Status
from oaths.rules.moves import Move
from oaths.rules.phases import PHASES
from oaths.rules.vocabulary import Phase, RuleSet
from oaths.services import away
from oaths.services import board as board_services
from parley.core import words
from parley.core.steps import BaseMove, Step

from ...output.adapter import Viewer
from ...panel import feed, shared_pages
from ...panel.pages import Item, Page, Section
from ...panel.steps import GameInView
from .. import screens

MOST_NOTES = 30
SHOWN_ON: dict[BaseMove, str] = {
    Move.SHOW: "overview",
    Move.TERMS: "overview",
    Move.LIST: "lobby",
    Move.LOG: "record",
    Move.CONFLICT: "conflict",
    Move.BOARD: "board",
    Move.OATHS: "oaths",
    Move.PURSE: "purse",
}


def _allowed(view: Status, *steps: Step) -> list[Step]:
    return [step for step in steps if view.me and PHASES.allows(Phase(view.phase), step.move)]


def _hosting(view: Status) -> bool:
    return bool(view.me and view.me.host and not view.practice)


def lobby(viewer: Viewer, search: str) -> Iterator[Section]:
    about = "Three or more players swear Oaths, and settle their conflicts by secret bids."
    yield Section("Start a story", about, steps=[Step(Move.NEW), Step(Move.PRACTICE)])
    found = reads.listing(search=search, ended=False, viewer=viewer.actor).games
    for heading, phase, label, none in (
        ("Stories that want players", Phase.GATHERING, "Look or join", "There are none to join."),
        ("Stories under way", Phase.PLAYING, "Look or watch", ""),
    ):
        items = [
            Item(
                story.title,
                aside=f"Story {story.number}: {words.listed(story.players)}",
                steps=[Step(Move.SHOW, label, number=story.number)],
            )
            for story in found
            if story.phase == phase and not story.sample
            if story.joinable or phase is Phase.PLAYING or story.private
        ]
        yield Section(heading, "" if items else none, items)
    own = reads.listing(search=search, ended=True, viewer=viewer.actor, own_only=True)
    yield shared_pages.ended("Your finished stories", own.games, Move.SHOW, "Story")


def overview(place: GameInView) -> Page:
    view: Status = place.view
    seated = words.listed(player.name for player in view.players if not player.left)
    note = f"{screens.progress(view)} At the table: {seated}. It uses the {view.rules} rules."
    items = [Item("The premise", view.premise)] if view.premise else []
    items.append(Item("The terms", "\n".join(sentence for _, sentence in view.term_rows)))
    steps = [Step(Move.PREMISE), Step(Move.SET_TERMS, "Choose the terms")] if _hosting(view) else []
    sections = [Section("", note, items, _allowed(view, *steps))]
    if view.me is None:
        outside = shared_pages.standing(place)
        following = any(m.number == view.number for m in place.viewer.memberships(place.game))
        may_watch = not (following or view.private or view.phase == Phase.ENDED)
        watch = [Step(Move.WATCH, number=view.number)] if may_watch else []
        sections.append(outside._replace(steps=[*outside.steps, *watch]))
    title = "Premise and terms" if view.me else "The story"
    return Page(title, sections, linked=shared_pages.on_the_website(place))


def oaths(place: GameInView) -> Page:
    view: Status = place.view
    players = reads.players(view.number, place.viewer.actor)
    sections = [_player(view, player) for player in players]
    waiting = [
        Item(
            name,
            aside=mark,
            steps=[*first, Step(Move.DISMISS, "Turn away", about=name, player=name)],
        )
        for name, mark, first in _at_the_door(view)
    ]
    inviting = _allowed(view, Step(Move.INVITE)) if _hosting(view) else []
    return Page("The Oaths", [*sections, Section("Seats", items=waiting, steps=inviting)])


def _at_the_door(view: Status) -> Iterator[tuple[str, str, list[Step]]]:
    for name in view.me.asking if view.me else ():
        yield name, "asks for a seat", [Step(Move.INVITE, "Give a seat", player=name)]
    for name in view.me.invited if view.me else ():
        yield name, "invited", []


def _player(view: Status, player: PlayerView) -> Section:
    own = view.me is not None and view.me.name == player.name
    marks = ["The host." if player.host else "", "Has left." if player.left else ""]
    marks.append(f"Holds {words.count(player.purse_size, 'card')}." if view.begun else "")
    marks.append("Nothing sworn yet." if not player.oaths else "")
    moves = [(Move.HOST, "Make host"), *([(Move.UNSEAT, "Unseat")] if not view.begun else [])]
    steps = [
        Step(move, label, about=player.name, player=player.name)
        for move, label in moves
        if _hosting(view) and not (own or player.left)
    ]
    items = [_oath(view, oath, own=own) for oath in player.oaths]
    return Section(player.name, " ".join(filter(None, marks)), items, _allowed(view, *steps))


def _oath(view: Status, oath: OathView, *, own: bool) -> Item:
    earlier = "".join(f"{screens.replaced(each)}: {each.text}" for each in oath.earlier[-1:])
    drop = Step(Move.DROP, "Take it back", about=oath.text, aspect=oath.aspect)
    return Item(
        screens.oath_label(oath), oath.text, earlier, _allowed(view, *([drop] if own else []))
    )


def board(place: GameInView) -> Page:
    view: Status = place.view
    actor = place.viewer.actor
    found = reads.board(view.number, actor, size=MOST_NOTES)
    if found.read_through:
        board_services.mark_read(actor=actor, number=view.number, through=found.read_through)
        feed.outdated(actor.id, place.game.noun)
    notes = sorted((*found.unread, *found.earlier), key=lambda note: -note.number)
    left = found.notes_left
    said = "" if left is None else f"You have {words.count(left, 'free note')} to post. "
    said += "The board is empty." if not (notes or found.pinned) else ""
    said += "The website has the older notes." if found.older else ""
    items = [_note(view, note, may_post=bool(left)) for note in (*found.pinned, *notes)]
    posting = Section("", said.strip(), steps=_allowed(view, *([Step(Move.POST)] if left else [])))
    linked = shared_pages.on_the_website(place)
    return Page("The board", [posting, Section("", items=items)], linked=linked)


def _note(view: Status, note: NoteView, *, may_post: bool) -> Item:
    me = view.me
    moves = [
        *([(Move.BUILD, "Build on it")] if may_post else []),
        *([(Move.ASSERT, "Act on it")] if note.open and me and not me.conflict else []),
        (Move.UNPIN, "Unpin") if note.pinned else (Move.PIN, "Pin"),
        *([(Move.REMOVE, "Remove")] if me and (me.host or note.by == me.name) else []),
    ]
    steps = (Step(move, label, about=note.whole, note=note.number) for move, label in moves)
    return Item(screens.note_label(note), note.text, steps=_allowed(view, *steps))


def purse(place: GameInView) -> Page:
    view: Status = place.view
    items = [
        Item(f"{held.count} {held.aspect}", aside="yours" if held.own else f"{held.owner}'s")
        for held in (view.me.purse if view.me else ())
    ]
    note = "Only you know which cards you hold." if items else "You hold no cards."
    return Page("Your purse", [Section("", note, items, _about_cards(view))])


def _about_cards(view: Status) -> list[Step]:
    moves = (Move.ASK, Move.ANSWER, Move.PROVE) if view.rules == RuleSet.SECOND else ()
    return _allowed(view, *map(Step, moves))


def conflict(place: GameInView) -> Page:
    view: Status = place.view
    number = view.me.conflict if view.me else None
    if number is None:
        note = "You are in none. One begins when a player objects to what another does."
        return Page("Your conflict", [Section("", note)])
    events = place.game.queries.record(view.number, chapter=number, most=shared_pages.MOST_EVENTS)
    return Page(f"Conflict {number}", [Section("", items=[*map(shared_pages.told, events)])])


def record(place: GameInView) -> Page:
    return shared_pages.record(place, leads=bool(place.view.me and place.view.me.host))


def talk(place: GameInView) -> Page:
    page = shared_pages.talk(place)
    asked = reads.queries.about_cards(place.number, place.viewer.actor.id, most=MOST_NOTES)
    note = "In character, between two players. An answer may be a lie."
    steps = _about_cards(place.view)
    cards = Section("About cards", note if steps else "", [*map(shared_pages.told, asked)], steps)
    return Page(page.title, [*page.sections, cards])


def options(place: GameInView) -> Page:
    view: Status = place.view
    nudge = [Step(Move.NUDGE)] if view.me and view.me.may_nudge else []
    leaving = [*([Step(Move.END)] if _hosting(view) and not view.closing else []), Step(Move.LEAVE)]
    return shared_pages.options(
        place, waiting=_allowed(view, *nudge), leaving=_allowed(view, *leaving)
    )


def _attended(page: Callable[[GameInView], Page]) -> Callable[[GameInView], Page]:
    """Reading a page shows that a host is present, as any command does."""

    def read(place: GameInView) -> Page:
        if place.view.me and place.view.me.host:
            with suppress(DatabaseError):
                away.attend(actor=place.viewer.actor, number=place.number)
        return page(place)

    return read


PAGES = {
    each.__name__: _attended(each)
    for each in (overview, oaths, board, purse, conflict, record, talk, options)
}

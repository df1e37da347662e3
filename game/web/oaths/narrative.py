"""A game of Oaths as a story: what was sworn, each conflict, and who wavered.

A note that repeats an entry is left out, so that nothing is told twice.
"""

from collections.abc import Iterator, Mapping

from django.utils.text import slugify

from oaths.journal import Kind
from oaths.reads import Excerpt
from parley.core.record import journal

from ..narrative import ASIDE, OUTCOME, Chapter, Line, Narrative, epilogues, prose, written
from ..telling import Telling
from . import presenter

#: How each entry about an Oath is introduced. `owner` swore it, and `by` made the move.
OF_OATHS: Mapping[str, str] = {
    Kind.SWORN: "{owner} swears on {aspect}",
    Kind.BETRAYED: "{owner} betrays the Oath of {aspect}",
    Kind.REWROTE: "{owner} wavers, and the Oath of {aspect} becomes",
    Kind.REWORDED: "The Oath of {aspect} becomes",
    Kind.DESTROYED: "{owner} destroys {aspect} rather than betray its Oath",
    Kind.FULFILLED: "{owner} fulfils the Oath of {aspect}",
    Kind.LEVERAGED: "{by} fulfils an Oath by forcing {owner} to swear anew on {aspect}",
}
MEANWHILE = "Meanwhile"
#: By the id of each Aspect, its name and its owner's.
Aspects = Mapping[int | None, tuple[str, str]]


def tell(excerpt: Excerpt) -> Narrative:
    game = presenter.arrange(excerpt, routine=presenter.ROUTINE - {Kind.POSTED})
    players = game.document.players
    aspects = {oath.aspect.id: (oath.aspect, one.name) for one in players for oath in one.oaths}
    chapters: list[Chapter] = []
    for part in game.parts:
        told = [_chapter(passage, aspects, part.heading) for passage in part.passages]
        if not (told := [chapter for chapter in told if chapter.lines]):
            continue
        opening = told.pop(0).lines if told[0].heading == MEANWHILE else ()
        chapters += [Chapter(slugify(part.heading), part.heading, opening), *told]
    if game.epilogues:
        chapters.append(epilogues(told for told, _ in game.epilogues))
    return Narrative(game, chapters, game.document.premise)


def _chapter(passage: presenter.Passage, aspects: Aspects, part: str) -> Chapter:
    events = _last_sworn(passage.events) if part == presenter.GATHERING else passage.events
    lines = [line for told in events for line in _lines(passage, told, aspects)]
    if conflict := passage.conflict:
        anchor = f"conflict-{conflict.number}"
        heading = f"{conflict.initiator.name} against {conflict.resister.name}"
        heading += ", continued" if passage.continued else ""
        return Chapter(anchor, heading, lines, f"?conflict={conflict.number}#{anchor}", level=3)
    if passage.ends:
        return Chapter("end", "The end", lines)
    return Chapter(f"entry-{passage.events[0].event.number}", MEANWHILE, lines, level=3)


def _last_sworn(tellings: list[Telling]) -> list[Telling]:
    """Before the deal, an Oath that is sworn again has only been redrafted."""
    last = {t.event.data["aspect"]: t for t in tellings if t.event.kind == Kind.SWORN}
    return sorted(last.values(), key=lambda told: told.event.by)


def _lines(passage: presenter.Passage, told: Telling, aspects: Aspects) -> Iterator[Line]:
    event, conflict = told.event, passage.conflict
    winner = conflict and conflict.winner
    match event.kind:
        case Kind.ASSERTED | Kind.REVEALED | Kind.POSTED:
            if event.text and journal.QUOTES not in event.data:
                yield prose(event)
        case Kind.OBJECTED:
            yield Line(f"{event.by} objects", event.text)
        case Kind.CONCLUDED:
            lead = f"{winner} prevails" if winner else f"Neither prevails, as {event.by} tells it"
            yield Line(lead, event.text, OUTCOME)
        case Kind.JUDGED if conflict and conflict.closed and not _concluded(passage):
            yield Line(f"{winner or 'Neither'} prevails", kind=OUTCOME)
        case Kind.WITHDRAWN:
            yield Line(f"{event.by} gives way", kind=OUTCOME)
        case Kind.VOIDED:
            yield Line("The matter is left unsettled.", kind=ASIDE)
        case kind if kind in OF_OATHS and event.data["aspect"] in aspects:
            aspect, owner = aspects[event.data["aspect"]]
            yield Line(OF_OATHS[kind].format(by=event.by, owner=owner, aspect=aspect), event.text)
        case _:
            yield from written(told)


def _concluded(passage: presenter.Passage) -> bool:
    """A winner who was skipped tells no outcome."""
    return any(told.event.kind == Kind.CONCLUDED for told in passage.events)

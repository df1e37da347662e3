"""A war as a story: what was at stake, each attack that was made, and what came of it."""

from collections.abc import Iterable, Iterator

from django.utils.text import capfirst

from parley.core import words
from parley.core.record.journal import Event
from wars.journal import Kind
from wars.reads import Excerpt, TurnRecord
from wars.rules.prose import outcomes

from ..narrative import ASIDE, FACT, OUTCOME, Chapter, Line, Narrative, epilogues, prose, written
from . import presenter


def tell(excerpt: Excerpt) -> Narrative:
    game = presenter.arrange(excerpt)
    rolled = {turn.number: turn for turn in game.document.turns}

    def lines(beats: Iterable[presenter.Beat]) -> list[Line]:
        return [line for b in beats for line in _lines(game, b, rolled.get(b.event.chapter))]

    chapters = [] if game.window.earlier else [Chapter("stakes", "The stakes", [*_stakes(game)])]
    for turn in game.turns:
        anchor = f"turn-{turn.number}"
        heading = f"Turn {turn.number}, continued" if turn.continued else f"Turn {turn.number}"
        chapters.append(
            Chapter(anchor, heading, lines(turn.beats), f"?turn={turn.number}#{anchor}")
        )
    chapters += [Chapter("end", "The end", lines(game.ending)), epilogues(game.epilogues)]
    return Narrative(game, [chapter for chapter in chapters if chapter.lines])


def _stakes(game: presenter.Presented) -> Iterator[Line]:
    for side in game.status.sides:
        yield Line(side.label, words.listed(member.name for member in side.members), FACT)
    for section, text in game.contract:
        yield Line(f"The {section}", text)


def _lines(
    game: presenter.Presented, beat: presenter.Beat, turn: TurnRecord | None
) -> Iterator[Line]:
    event = beat.event
    match event.kind:
        case Kind.JOINED | Kind.LEFT if event.chapter > 1:
            yield Line(event.summary, kind=ASIDE)
        case Kind.CASHED if event.text:
            side = game.status.sides[event.data["side"]]
            yield Line(f"Prepared by {side.label}", event.text, FACT)
        case Kind.ROLLED | Kind.SETTLED if turn:
            yield from _attack(turn, event)
        case Kind.ACTED:
            yield prose(event)
        case Kind.FACTS if not beat.disputed:
            yield from _facts(beat)
        case Kind.RESOLVED:
            yield Line(f"{event.by} is rid of “{words.brief(beat.about, 80)}”", event.text)
        case Kind.ENDED:
            yield Line(game.standing, game.document.won, OUTCOME)
            if game.cut_short:
                yield Line(game.last_word, kind=ASIDE)
        case _:
            yield from written(beat.told)


def _attack(turn: TurnRecord, event: Event) -> Iterator[Line]:
    """It is told at its roll, so one that was denied or withdrawn never is."""
    if event.kind == Kind.ROLLED and turn.pressed_by:
        yield Line(f"{turn.captain} attacks, with no outcome agreed.", kind=ASIDE)
    elif event.kind == Kind.ROLLED:
        yield Line(f"{turn.captain} attacks", outcomes(turn.statement).get("intent", ""))
    elif not turn.pressed_by:
        outcome = "succeeds" if turn.succeeded else "fails"
        sentence = capfirst(event.text.removeprefix("... "))
        yield Line(f"{turn.captain}'s attack {outcome}", sentence, OUTCOME)


def _facts(beat: presenter.Beat) -> Iterator[Line]:
    """Plain facts come first, or they would seem to befall whoever was last named."""
    facts = [line.told.fact for line in beat.facts]
    undoing = {fact.cancels: fact for fact in facts}
    facts.sort(key=lambda fact: (bool(fact.against), fact.number in undoing))
    for fact in (fact for fact in facts if not fact.cancels):
        yield Line(fact.against and f"What befalls {fact.against}", fact.text, FACT)
        if undone := undoing.get(fact.number):
            yield Line("But that is undone", undone.text, FACT)
    if beat.colour:
        yield Line("", "\n".join(beat.colour))

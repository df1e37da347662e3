"""Drawing a war."""

from collections.abc import Sequence
from functools import lru_cache

from parley.core import words
from wars.reads import Status
from wars.reads.status import Person, TurnView
from wars.rules import facts
from wars.rules.counters import Counters
from wars.rules.roll import Risk
from wars.rules.vocabulary import Phase

from ..output.screen import Screen

_MOST_DRAWN = 8


def stage(view: Status) -> str:
    """Where the war stands, in a few words."""
    if view.turn is None:
        return "Void" if view.result and view.result.void else view.phase.value.capitalize()
    risk = f" ({Risk(view.turn.risk).word} risk)" if view.turn.risk else ""
    return f"Turn {view.turn.number}, {view.sides[view.turn.offense].name} attacks{risk}"


def status(screen: Screen, view: Status) -> None:
    screen.heading(f"War {view.number}: {view.title}", stage(view))
    if view.begun:
        screen.line(f"{view.score_line}. {_phase_or_result(view)}")
    else:
        screen.line(f"{view.sides[0].name} has challenged {view.sides[1].name}.")
    turn = view.turn
    if turn and turn.statement:
        screen.blank().line(f"{turn.captain}, using {turn.using}, at edge {turn.edge:+}:")
        whole = view.phase is Phase.DECLARED or len(turn.statement) <= 300
        screen.quote(turn.statement if whole else words.brief(turn.statement, 300))
    if turn and turn.counters:
        buckets(screen, view, turn, turn.counters)
    if view.phase is Phase.FACTS and view.me and view.me.captain:
        if text := view.me.drafts["facts"].text:
            screen.line("The facts so far:").quote(facts.numbered(text))
    elif view.phase is not Phase.SPENDING:
        screen.blank()


def _phase_or_result(view: Status) -> str:
    return view.result.sentence if view.result else f"Phase: {view.phase}."


def buckets(screen: Screen, view: Status, turn: TurnView, counters: Counters) -> None:
    """The row of buckets, and what it means as it stands."""
    names = (view.sides[turn.offense].name, view.sides[1 - turn.offense].name)
    screen.extend(_row(*names, counters))
    if turn.projected is None:
        screen.line(f"The attack {'succeeded' if counters.succeeds else 'failed'}.")
        return
    score = view.scored(turn.projected)
    outcome = "succeeds" if counters.succeeds else "fails"
    screen.line(f"As it stands the attack {outcome}, and the score becomes {score}.")


@lru_cache(maxsize=8)  # Everyone in the war is shown the same row.
def _row(offense: str, defense: str, counters: Counters) -> Screen:
    owners = [words.brief(name, 14) for name in (offense, offense, defense, defense)]
    labels = [
        f"{o}'s {b}" for o, b in zip(owners, ("score", "facts", "facts", "score"), strict=True)
    ]
    drawn = Screen().table(labels, [[_pips(count) for count in counters]], colours="gggg")
    spoken = Screen().table(labels, [[str(count) for count in counters]])
    return Screen().blank().either(drawn, spoken).blank()


def _pips(count: int) -> str:
    if count > _MOST_DRAWN // 2 + 2:
        return f"o x {count}"
    return " ".join("o" * count) or "none"


def who(screen: Screen, view: Status) -> None:
    screen.heading(f"War {view.number}: {view.title}", stage(view))
    for side in view.sides:
        screen.blank().line(f"{side.name}'s side, with {words.count(side.score, 'point')}:")
        for person in side.members:
            notes = [
                "captain" * (person.who == side.captain.who),
                "captain from the next opening" * (person.name == side.heir),
                "leaving" * person.leaving,
            ]
            _person(screen, person, notes)
        for person in side.joining:
            _person(screen, person, ["joins at the next opening"])
    screen.blank()


def _person(screen: Screen, person: Person, notes: Sequence[str]) -> None:
    aside = ", ".join(filter(None, [*notes, "deleted" * person.gone]))
    screen.line(f"{person.name} ({aside})" if aside else person.name, indent=2)

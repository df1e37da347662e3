"""Ending a screen with a prompt, less whatever this connection has been shown already.

No screen offers a signature unless the whole of what it signs is on it, or was on an earlier one.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from parley.core.steps import Exhibit, Lesson, Prompt, Proposal, Step

from .screen import Screen
from .spelling import spell, spelled

#: A longer text is shown only when asked for, so that it doesn't follow every reply.
MOST_CHARACTERS = 1200
MOST_LINES = 20

#: Spells steps as one player must type them.
Aim = Callable[[Sequence[Step]], Sequence[str]]


class Seen(NamedTuple):
    """What a character has been shown of one game's prompts. `texts` are exhibits, by title."""

    #: Those of the last prompt.
    notes: frozenset[str] = frozenset()
    commands: tuple[str, ...] = ()
    #: Every one so far.
    lessons: frozenset[str] = frozenset()
    texts: Mapping[str, str] = {}


def seen_by(character: Any, game: str) -> Seen:
    """`game` is its label. A login forgets them all."""
    return (character.ndb.parley_seen or {}).get(game, Seen())


def show(screen: Screen, prompt: Prompt, aim: Aim, seen: Seen, *, whole: bool = False) -> Seen:
    """Add what is new in the prompt, and its steps. Returns what will then have been seen.

    `whole` is for a screen that was asked for, to read what waits for a signature.
    """
    answers = [step for proposal in prompt.proposals for step in proposal.steps]
    exhibits = [each for step in (*prompt.steps, *answers) for each in step.exhibits]
    screen.shown |= {each.text for each in exhibits if _known(each, seen, screen)}
    proposed(screen, [p for p in prompt.proposals if _said(p) not in seen.notes], aim, whole=whole)
    steps = signable(screen, prompt.next, whole=whole)
    notes = [spelled(note) for note in prompt.notes if note and type(note) not in screen.shown]
    said = seen.notes | seen.lessons | screen.shown
    if fresh := [note for note in notes if note not in said]:
        screen.paragraph(" ".join(fresh))
    proposed(screen, [tip for tip in prompt.tips if _said(tip) not in seen.notes], aim, whole=whole)
    screen.next(*aim(steps))
    read = {each.title: each.text if each.text in screen.shown else "" for each in exhibits}
    lessons = {spelled(note) for note in prompt.notes if isinstance(note, Lesson)}
    return Seen(
        frozenset([*map(spelled, prompt.notes), *map(_said, prompt.proposals + prompt.tips)]),
        screen.steps,
        seen.lessons | lessons,
        {**seen.texts, **read},
    )


def _known(exhibit: Exhibit, seen: Seen, screen: Screen) -> bool:
    """Was it shown as it stands, or but for the last lines, which this screen has?"""
    earlier = seen.texts.get(exhibit.title, "")
    return exhibit.text == earlier or exhibit.text.removeprefix(f"{earlier}\n") in screen.shown


def _said(proposal: Proposal) -> str:
    return " ".join([proposal.note, *map(spell, proposal.steps)])


def signable(
    screen: Screen, steps: Sequence[Step], *, whole: bool = False, indent: int = 0
) -> Sequence[Step]:
    """Add what these steps would sign, or put the step that shows it in the signature's place.

    With `whole` it is added whatever its length.
    """
    offered = []
    for step in steps:
        unseen = [each for each in step.exhibits if each.text not in screen.shown]
        short = (
            sum(len(each.text) for each in unseen) <= MOST_CHARACTERS
            and sum(each.text.count("\n") + 1 for each in unseen) <= MOST_LINES
        )
        if step.shown_by and not (short or whole):
            offered.append(step.shown_by)
            continue
        for each in unseen:
            screen.line(each.title, indent=indent).quote(each.text)
        offered.append(step)
    return offered


def proposed(
    screen: Screen, proposals: Sequence[Proposal], aim: Aim, *, whole: bool = False, indent: int = 0
) -> None:
    """Add each with its steps beneath it, less a first sentence that the news has just said."""
    for note, steps in proposals:
        offered = signable(screen, steps, whole=whole, indent=indent)
        news, _, effect = note.partition(". ")
        screen.line(effect if f"{news}." in screen.shown else note, indent=indent)
        for command in aim(offered):
            screen.command(command, indent=indent + 2)

"""No screen offers a signature without the whole of what it signs."""

from collections.abc import Callable, Sequence

from parley.core.steps import Prompt, Step

from .screen import Screen

#: A longer text is shown only when asked for, so that it doesn't follow every reply.
MOST_CHARACTERS = 1200
MOST_LINES = 20


def shown(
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
    screen: Screen,
    prompt: Prompt,
    spell: Callable[[Sequence[Step]], Sequence[str]],
    *,
    whole: bool = False,
    indent: int = 0,
) -> None:
    """Add each of a rival's offers, with its answers beneath it."""
    for note, steps in prompt.proposals:
        offered = shown(screen, steps, whole=whole, indent=indent)
        screen.line(note, indent=indent)
        for command in spell(offered):
            screen.command(command, indent=indent + 2)

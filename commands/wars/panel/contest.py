"""A contest in the panel: the lobby's way to one, its card, and the choices in its forms."""

from collections.abc import Iterator
from typing import Any

from parley.core.people import names, rooms
from parley.core.steps import Step
from wars import reads
from wars.reads import contests
from wars.rules.moves import Move

from ...output.adapter import Viewer
from ...panel.forms import Choice, Choices, Data
from ...panel.pages import Item, Page, Section
from .forms import loadout_choices


def lobby(viewer: Viewer) -> Iterator[Section]:
    if rooms.others(viewer.character):
        about = "One roll against someone in this room, with the room looking on."
        yield Section("Settle a quarrel", about, steps=[Step(Move.CONTEST)])


def card(character: Any) -> Data | None:
    view = contests.own(character)
    if view is None:
        return None
    told = [Item("", each.text, each.sentence) for each in view.told if each]
    section = Section("Contest", view.note, told[-1:] if view.over else told, view.steps)
    (drawn,) = Page("", [section]).data()["sections"]
    return {**drawn, "over": view.over, "stands_by": view.waits}


def choices(viewer: Viewer) -> Choices:
    rivals = [Choice(*each) for each in names.handles_present(viewer.character).items()]
    return {"rival": rivals, **loadout_choices(reads.sheet(viewer.actor).abilities)}

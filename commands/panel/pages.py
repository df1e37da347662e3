"""A page of the panel: what a player reads on request, with the steps that go with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from parley.core import people, words
from parley.core.settings.renaming import left_out
from parley.core.steps import Step

from ..output import portions
from ..output.spelling import spell
from .forms import Data
from .steps import GameInView, described


class Item(NamedTuple):
    """`text` is a player's, and `title` and `aside` may hold their names."""

    title: str
    text: str = ""
    aside: str = ""
    steps: Sequence[Step] = ()


class Section(NamedTuple):
    """One that holds nothing but its heading is left out."""

    heading: str
    note: str = ""
    items: Sequence[Item] = ()
    steps: Sequence[Step] = ()


@dataclass(frozen=True)
class Page:
    title: str
    sections: Sequence[Section]
    #: The label of its search box, if it has one.
    search: str = ""
    #: The game has a page on the website.
    linked: bool = False

    def data(self, place: GameInView | None = None, *, whole: str = "") -> Data:
        """Long texts are cut so that all fit, but for the one whose `key` is `whole`."""
        longest = portions.longest(item.text for each in self.sections for item in each.items)
        zone = people.zone_of(place and place.viewer.character.account)

        def shown(item: Item) -> Data:
            key = f"{crc32(item.text.encode()):x}" if len(item.text) > longest else ""
            cut = key not in ("", whole)
            text = portions.cut(item.text, longest) if cut else item.text
            return {
                "title": words.in_zone(item.title, zone),
                "aside": words.in_zone(item.aside, zone),
                "text": text,
                "key": key,
                "cut": cut,
                "steps": offered(item.steps),
            }

        def offered(steps: Sequence[Step]) -> list[Data]:
            kept = (step for step in steps if not left_out(spell(step)))
            return [place.described(step) if place else described(step) for step in kept]

        return {
            "title": self.title,
            "search": self.search,
            "linked": self.linked,
            "sections": [
                {
                    "heading": section.heading,
                    "note": words.in_zone(section.note, zone),
                    "items": [*map(shown, section.items)],
                    "steps": offered(section.steps),
                }
                for section in self.sections
                if section.note or section.items or section.steps
            ],
        }

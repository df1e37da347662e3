"""What the panel shows of a character outside any war: their sheet, tokens and contest."""

from collections.abc import Iterator
from typing import Any

from parley.core import words
from parley.core.people import Actor, names, rooms
from parley.core.steps import Step
from wars import conf, reads
from wars.reads import contests
from wars.reads.sheets import TokenRow
from wars.rules.moves import Move

from ...output import portions
from ...output.adapter import Viewer
from ...panel.forms import Choice, Choices, Data
from ...panel.pages import Item, Page, Section
from ..verbs.sheets import MOST_CONSEQUENCES
from .forms import loadout_choices, worth

MOST_TOKENS = 20


def page(viewer: Viewer) -> Page:
    actor = viewer.actor
    held = reads.tokens(actor)
    about = "A token is a preparation that you fill with Focus, and cash out for points in a war."
    about += f" These are your latest {MOST_TOKENS}." if len(held) > MOST_TOKENS else ""
    tokens = [_token(actor, row) for row in held[-MOST_TOKENS:]]
    return Page(
        "Your sheet",
        [
            *_abilities(actor),
            Section("Tokens", about, tokens, [Step(Move.WRITE_TOKEN)]),
            _consequences(actor),
        ],
    )


def _consequences(actor: Actor) -> Section:
    standing = reads.consequences(actor, actor.id)
    note = (
        f"These are your latest {MOST_CONSEQUENCES}." if len(standing) > MOST_CONSEQUENCES else ""
    )
    items = []
    for each in standing[-MOST_CONSEQUENCES:]:
        about = portions.cut(each.text, portions.BRIEF)
        resolve = Step(Move.RESOLVE, "Resolve it", about=about, consequence=each.number)
        items.append(Item(f"From turn {each.turn} of {each.title}", each.text, steps=[resolve]))
    return Section("Consequences", note, items)


def _abilities(actor: Actor) -> Iterator[Section]:
    sheet, fixed_by = reads.sheet(actor), reads.fixing_war(actor)
    stats, free = sheet.abilities.stats, not (sheet.hosted or fixed_by)
    note = "Signing a war's contract fixes your sheet until that war ends." if free else ""
    yield Section(
        "Stats",
        f"Your sheet is fixed while you are in War {fixed_by}." if fixed_by else note,
        [Item(words.listed(f"{name} {value}" for name, value in stats.items()), sheet.unfound)],
        [Step(Move.SET_STATS, current=(*stats.items(),))] if free else [],
    )
    for move, heading, about, assets in (
        (Move.GIFT, "Gifts", "A talent", sheet.abilities.gifts),
        (Move.ITEM, "Items", "A possession", sheet.abilities.items),
    ):
        items = [
            Item(
                each.name,
                each.text,
                f"{each.bonus:+}",
                [Step(Move.DROP, "Drop it", about=each.name, name=each.name)] if free else [],
            )
            for each in assets
        ]
        adding = [Step(move)] if free and len(assets) < conf.ASSETS() else []
        note = f"{about} that betters the odds of an attack that uses it." if free else ""
        yield Section(heading, note, items, adding)


def _token(actor: Actor, row: TokenRow) -> Item:
    about = f"{row.title}: {worth(row.focus)}"
    steps = [
        Step(move, label, about=about, token=row.number)
        for move, label in (
            (Move.INVEST, "Put Focus in"),
            (Move.GIVE, "Give it away"),
            (Move.DESTROY, "Destroy it"),
        )
    ]
    marks = [worth(row.focus), *(["practice"] if row.practice else [])]
    marks += [f"on offer in War {row.on_offer}"] if row.on_offer else []
    text = reads.token(actor, row.number).text
    return Item(row.title, text, "; ".join(marks), [] if row.on_offer else steps)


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

"""A player's own part of the panel: their account's characters, mail, holidays and blocks."""

from typing import Any

from parley.core import people, words
from parley.core.steps import Step

from ..output.adapter import Viewer
from ..shared import blocking, holiday, mail
from ..shared.moves import Move
from .pages import Item, Page, Section

_HOLIDAY = f"A holiday tells the others in your games when you will be back. {holiday.NO_CLOCK}"
_BLOCKS = (
    "A blocked player can't challenge or invite you, or give you tokens, through any of their "
    "characters. They get no notice."
)
_STAFF = "Only staff read an appeal, and only you get their answer."


def page(viewer: Viewer) -> Page:
    account, sections = viewer.character.account, []
    if mail.Email.listed() and account:
        said, steps = mail.standing(account.id)
        sections.append(Section("Mail", said, steps=steps))
    said, steps = holiday.standing(viewer.actor)
    said = words.in_zone(said, people.zone_of(account))
    sections.append(Section("Holidays", f"{said} {_HOLIDAY}", steps=steps))
    blocked = blocking.listed(viewer.actor)
    items = [
        Item(
            name,
            aside="deleted" if blocked[who].deleted else "",
            steps=[Step(Move.UNBLOCK, "Unblock", player=name)],
        )
        for who, name in words.handles(blocking.names_of(blocked)).items()
    ]
    sections.append(Section("Blocks", _BLOCKS, items, [Step(Move.BLOCK)]))
    return Page("Settings", [*sections, Section("Staff", _STAFF, steps=[Step(Move.APPEAL)])])


NAME = "parley_account"


def ask(session: Any, *_: Any, **__: Any) -> None:
    if session.account:
        tell(session)


def tell(session: Any, **more: str | None) -> None:
    account = session.account
    names = [each.key for each in account.characters]
    described = {"id": account.id, "name": account.username, "characters": names, **more}
    session.data_out(**{NAME: described}, options={"raw": True})

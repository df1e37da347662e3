"""Telling the playing page whose connection it has, and which characters they could play."""

from typing import Any

NAME = "parley_account"


def ask(session: Any, *_: Any, **__: Any) -> None:
    if session.account:
        tell(session)


def tell(session: Any, **more: str | None) -> None:
    account = session.account
    names = [each.key for each in account.characters]
    described = {"id": account.id, "name": account.username, "characters": names, **more}
    session.data_out(**{NAME: described}, options={"raw": True})

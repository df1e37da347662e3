"""`parley_read`: answering a client that asks for a page, or for a form's choices."""

from collections.abc import Callable, Mapping
from typing import Any, TypeGuard

from django.utils.crypto import salted_hmac

from parley.core import words
from parley.core.errors import Refusal
from parley.core.log import log_failure

from ..dispatch import database
from ..output.adapter import TerminalGame, Viewer, terminal_games
from . import forms, message, settings_page, shared_pages
from .forms import Choices, Data
from .steps import GameInView, warning_for

#: The input function and its answer. Over GMCP both are `Parley.Read`.
NAME = "parley_read"
LONGEST = 400

Asked = Mapping[str, Any]


def read(session: Any, *_: Any, **asked: Any) -> None:
    try:
        with database.impatient():
            answer = _answer(session, asked)
    except Refusal as refusal:
        answer = {"refusal": refusal.reason}
    except Exception as error:
        log_failure("a page of the panel failed", error, secret=True)
        database.drop_if_dead()
        answer = {"refusal": "The server could not show this just now. Try again."}
    session.data_out(**{NAME: {**answer, "id": _text(asked, "id")}}, options={"raw": True})


def _answer(session: Any, asked: Asked) -> Data:
    name = _text(asked, "page")
    if name == "keys" and session.account:
        return _keys(session.account)
    if not session.puppet:
        raise Refusal("Parley is played in character.")
    viewer, whole = Viewer(session.puppet), _text(asked, "whole")
    if name in _GENERAL:
        return _GENERAL[name](viewer, asked)
    for game in terminal_games().values():
        if name in game.panel.own_pages:
            return dict(game.panel.own_pages[name](viewer).data(whole=whole))
    place = _place(viewer, asked)
    if name not in place.game.panel.pages:
        raise Refusal(f"There is no page called '{words.brief(name)}'.")
    page = place.game.panel.pages[name](place).data(place, whole=whole)
    return {**page, "of": place.view.heading}


def _text(asked: Asked, key: str) -> str:
    value = asked.get(key)
    return words.one_line(value[:LONGEST]) if isinstance(value, str) else ""


def is_game_number(sent: Any) -> TypeGuard[int]:
    """Could this value from a client be the number of a war or a story?"""
    return type(sent) is int and 0 < sent < 10**9


def game_named(asked: Asked) -> TerminalGame[Any] | None:
    """The one that a client's request gives as its `game`."""
    return next((g for g in terminal_games().values() if g.plural == asked.get("game")), None)


def _game(asked: Asked) -> tuple[TerminalGame[Any], int]:
    game, number = game_named(asked), asked.get("number")
    if game is None or not is_game_number(number):
        raise Refusal("Name a war or a story, and its number.")
    return game, number


def _place(viewer: Viewer, asked: Asked) -> GameInView:
    game, number = _game(asked)
    return GameInView(game, viewer, game.status(number, viewer.actor))


def _choices(viewer: Viewer, asked: Asked) -> Choices:
    if asked.get("number") is None and (game := game_named(asked)):
        return game.panel.own_choices(viewer)
    place, values = _place(viewer, asked), asked.get("values")
    move = place.game.state.moves.__members__.get(_text(asked, "move").upper())
    if move is None or not isinstance(values, dict):
        raise Refusal("Name a move, and give the values of its form.")
    return place.game.panel.choices(place, move, {name: _text(values, name) for name in values})


def _keys(account: Any) -> Data:
    """What a browser files and seals this account's unsent text with."""
    whose = f"{account.id} {account.date_joined.timestamp():.0f}"
    return {
        use: salted_hmac(f"parley.kept.{use}", whose, algorithm="sha256").hexdigest()
        for use in ("shelf", "seal")
    }


_GENERAL: dict[str, Callable[[Viewer, Asked], Data]] = {
    "lobby": lambda viewer, asked: shared_pages.lobby(viewer, _text(asked, "search")).data(),
    "settings": lambda viewer, _: settings_page.page(viewer).data(),
    "people": lambda viewer, asked: {
        "people": forms.listed(shared_pages.others(viewer, _text(asked, "search")))
    },
    "warning": lambda _, asked: {"warning": warning_for(_text(asked, "command"))},
    "choices": lambda viewer, asked: {
        "choices": {name: forms.listed(each) for name, each in _choices(viewer, asked).items()}
    },
    "card": lambda viewer, asked: {"card": message.unlisted(viewer, *_game(asked))},
}

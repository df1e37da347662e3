"""What a player may be offered that belongs to neither game."""

from enum import unique

from parley.core.steps import BaseMove, Input, InputKind, prose

_CHARACTER = Input("player", InputKind.CHARACTER, "character")


@unique
class Move(BaseMove):
    EMAIL = "get mail when it is your move", Input("address", InputKind.LINE, "address")
    CONFIRM = "enter the code that was sent", Input("code", InputKind.LINE, "code")
    STOP_MAIL = "turn mail off"
    AWAY = "go on holiday", Input("days", InputKind.NUMBER, "days")
    BACK = "end your holiday"
    BLOCK = "block someone", _CHARACTER
    UNBLOCK = "lift a block", _CHARACTER
    APPEAL = "appeal to staff", prose("what is wrong")

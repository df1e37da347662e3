"""Who may take part, by `PARLEY_PLAY_LOCK`. Anyone may read, watch and practise.

It guards each way into a game, and all that is made or given outside one. A game that a character
is in already goes on, since the others have a stake in it.
"""

from typing import Any

from parley.workarounds.accounts import as_played

from .. import people
from ..errors import Refusal
from ..settings import conf
from ..steps import Hint
from . import Actor


def admits(character: Any) -> bool:
    from evennia.accounts.models import AccountDB

    account_id = None if character.account else people.account_of(character)
    account = AccountDB.objects.filter(pk=account_id).first() if account_id else None
    if account and account.is_superuser:
        return True
    seen = as_played(character, account) if account else character
    return bool(character.locks.check_lockstring(seen, f"play:{conf.PLAY_LOCK()}"))


def require(actor: Actor, *steps: Hint) -> None:
    if _barred(actor):
        usual = conf.PLAY_LOCK() == conf.PLAY_LOCK.default
        cause = "A guest can" if usual else "Until this game's staff admit your character, you can"
        remedy = " To take part, make an account of your own." if usual else ""
        raise Refusal(f"{cause} only read, watch and practise.{remedy}", *steps)


def require_other(whom: Actor, *steps: Hint) -> None:
    """For someone who is challenged, invited or given something."""
    if _barred(whom):
        cause = f"{whom.name} is a guest or has not been admitted by staff, so can't take part."
        raise Refusal(cause, *steps)


def _barred(actor: Actor) -> bool:
    """The computer and the cast of a sample have no character."""
    character = people.character(actor.id) if actor.id > 0 else None
    return character is not None and not admits(character)

"""Offering mail once, after a player's first move in a real game."""

from contextlib import suppress

from django.db import Error as DatabaseError

from parley.post import addresses, mail

from ..dispatch.reply import Reply


def compose(reply: Reply) -> None:
    """One of the reply's `composers`. It only adds a line, and leaves the rest to the others."""
    account = reply.character.account if mail.on() else None
    if account is None or account.ndb.parley_offered_mail or not _plays(reply):
        return
    with suppress(DatabaseError):  # The move is made, and its reply matters more.
        if addresses.first_offer(account.id):
            reply.screen.line(f"To be mailed when a game waits on you, type {addresses.ASK}.")
        account.ndb.parley_offered_mail = True


def _plays(reply: Reply) -> bool:
    seats = (news.state.find(reply.character.id) for news in reply.news if not news.practice)
    return any(seat and seat.playing for seat in seats)

"""Offering mail: once after a player's first move in a real game, and if their address dies."""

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


def show_retired(reply: Reply) -> None:
    """At each login, until they give an address or turn mail off."""
    account = reply.character.account if mail.on() else None
    if account and (row := addresses.of(account.id)).retired and not row.confirmed:
        reply.screen.line(
            f"{addresses.why_retired(row)} Type {addresses.ASK}, or +parley/email off."
        )


def _plays(reply: Reply) -> bool:
    seats = (news.state.find(reply.character.id) for news in reply.news if not news.practice)
    return any(seat and seat.playing for seat in seats)

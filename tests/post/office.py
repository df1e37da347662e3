"""Signing players up for mail, and letting time pass until it is sent."""

import re

from tests.support import post


def address_of(player):
    return f"{player.name.lower()}@example.org"


def code_in(mail):
    return re.search(r"confirm (\d{6})", mail.text)[1]


class Office:
    """Signs players up for mail, and lets time pass until it comes."""

    def __init__(self, server, clock):
        self.server, self.clock = server, clock

    def ask(self, player, address=None):
        """Ask for a code, and return the mail that brings it."""
        assert "on its way" in player.do(f"+parley/email {address or address_of(player)}")
        post.drain()
        [mail] = self.server.take()
        return mail

    def sign_up(self, *players, stay=False):
        """Confirm an address for each, and then log them out."""
        for player in players:
            assert "Mail is on" in player.do(f"+parley/confirm {code_in(self.ask(player))}")
            if not stay:
                player.logout()

    def wait(self, **span):
        """The mail that is sent in this time, by default a little over the delay."""
        post.tick()
        self.clock.advance(**span or {"minutes": 11})
        post.tick()
        return self.server.take()

    def one(self, **span):
        [mail] = self.wait(**span)
        return mail

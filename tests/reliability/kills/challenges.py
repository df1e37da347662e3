"""Mail that must arrive: offline players are challenged, and the challenge stands until it does."""

import re
import smtplib
from collections import Counter

from parley.bundled.launcher.processes import wait_until
from tests.post.office import code_in

SENDER = "Pia"
RIVALS = ("Ana", "Bea", "Cal")


def sign_up(game, server, names):
    """Each confirms an address, and leaves."""
    for name in names:
        with game.player(name) as player:
            player.cmd(f"+parley/email {name}@example.org")
            assert wait_until(lambda: server.mails, 60)
            assert "Mail is on" in player.cmd(f"+parley/confirm {code_in(server.take()[0])}")


class Challenges:
    def __init__(self, server):
        self.server, self.standing, self.made = server, {}, 0
        #: By war: the mails that told of it, and the kills that it was the last mail before.
        self.copies, self.in_flight = Counter(), Counter()
        self.other_mails, self._last = 0, None

    def renew(self, client):
        """Challenge afresh each of those who have been told."""
        self._read()
        for name in RIVALS:
            if self.copies[self.standing.get(name)]:
                assert "withdraws" in client.cmd(f"+war/cancel {self.standing.pop(name)}")
            if name not in self.standing:
                reply = client.cmd(f"+war/begin {name} = By post")
                self.standing[name] = re.search(r"War (\d+)", reply)[1]
                self.made += 1

    def killed(self):
        """Call it before the Server is back. One mail may have been sent, and not yet noted."""
        with smtplib.SMTP("127.0.0.1", self.server.port, "localhost") as after_any_mail:
            after_any_mail.noop()
        self._read()
        self.in_flight[self._last] += 1
        self._last = None

    def check(self):
        """Returns how many came twice."""
        assert wait_until(self._all_told, 60), "A mail was lost."
        assert len(self.copies) == self.made
        repeats = self.copies - Counter(self.copies.keys())
        assert repeats <= self.in_flight, "A mail was repeated that was not being sent at a kill."
        return repeats.total()

    def _all_told(self):
        self._read()
        return all(self.copies[number] for number in self.standing.values())

    def _read(self):
        for mail in self.server.take():
            if mail.to[0].partition("@")[0].title() in RIVALS:
                self._last = re.search(r"War (\d+)", mail.subject)[1]
                self.copies[self._last] += 1
            else:
                self._last = None
                self.other_mails += 1

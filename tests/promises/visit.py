"""The sample game from outside: its players' telnet, its website, and its owner's chronicle."""

import json
import re
from urllib.error import HTTPError
from urllib.request import urlopen

GMCP = 201
PLURALS = {"war": "wars", "story": "stories"}

_PANEL = re.compile(rb"\xff\xfa\xc9Parley\.Panel (.*?)\xff\xf0", re.DOTALL)
_MOST_PRACTICE_LINES = 60


class Visit:
    """Logs these players in."""

    def __init__(self, game, names, password):
        self.game = game
        self.clients = {name: game.connect(accept=[GMCP]) for name in names}
        for name, client in self.clients.items():
            client.login(name, password)
        self._chronicle = game.dir / "server/logs/chronicle.txt"
        self._chronicle.touch()

    def type(self, name, line):
        """Returns the reply, and the events that the line caused, each as `war 7 signed`."""
        client, known = self.clients[name], self._chronicle.stat().st_size
        client.sync()
        reply = client.cmd(line)
        return reply, self._chronicle.read_bytes()[known:].decode().splitlines()

    def json(self, path):
        """None for a 404."""
        try:
            with urlopen(f"{self.game.url}/{path}", timeout=60) as response:
                return json.load(response)
        except HTTPError as error:
            error.close()
            if error.code == 404:
                return None
            raise AssertionError(f"/{path} fails:\n{self.game.log_text()}") from error

    def record(self, noun, number):
        return self.json(f"{PLURALS[noun]}/{number}.json")

    def panel(self, name):
        """The client drops GMCP, so this reads its socket."""
        client = self.clients[name]
        client.sync()
        client.sock.sendall(_gmcp("Parley.Panel"))
        received = b""
        while not (found := _PANEL.search(received)):
            try:
                more = client.sock.recv(65536)
            except TimeoutError:
                more = b""
            assert more, f"{name} was sent no panel:\n{self.game.log_text()}"
            received += more
        client.sock.sendall(_gmcp('Parley.Panel {"on": false}'))
        return json.loads(found[1])

    def practise(self, name, noun, *, lines=_MOST_PRACTICE_LINES):
        """Type what each `Next:` says, to the end at most. Returns the transcript and events."""
        line, transcript, events = f"+{noun}/practice", "", []
        for _ in range(lines):
            reply, caused = self.type(name, line)
            transcript += f"{name}> {line}\n{reply}"
            events += caused
            steps = re.findall(r"^Next: (.+?)(?: {2,}|$)", reply, re.MULTILINE)
            if shows(reply, "Practice complete") or not steps:
                break
            line = steps[-1].replace("...", "I do what I must.")
        return transcript, events


def shows(reply, words):
    """However the reply is wrapped."""
    return words in " ".join(reply.split())


def _gmcp(message):
    return b"\xff\xfa\xc9" + message.encode() + b"\xff\xf0"

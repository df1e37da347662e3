"""Pairs of games that differ only in a secret about a war, and all that one player can see."""

from datetime import UTC, datetime

from django.utils import timezone

from parley.commands.dispatch.drafts import UNPLACED
from parley.commands.models import Draft
from parley.commands.output.adapter import terminal_games
from tests.webclient import panels

from .scene import Scene

MOMENT = datetime(2030, 1, 1, tzinfo=UTC)
ATTACK = "using force = Go. Success: We cross. Failure: We sink."
#: What gets a verb past the reading of its line. Any other takes nothing, or a war's number.
ARGUMENTS = {
    **dict.fromkeys(["+war/lowrisk", "+war/medrisk", "+war/highrisk"], ATTACK),
    **dict.fromkeys(["+war/accept", "+war/reject", "+war/ok", "+war/deny"], "Mira"),
    **dict.fromkeys(["+war/invite", "+war/dismiss", "+war/captain", "+war/list"], "Oren"),
    **dict.fromkeys(["+war/conflict", "+war/conditions", "+war/facts", "+war/addfact"], "= Words."),
    **dict.fromkeys(["+war/name", "+war/team", "+war/chat", "+war/appeal"], "= Words."),
    **dict.fromkeys(["+sheet", "+focus"], "Mira"),
    "+war/terms": "standard",
    "+war/join": "with Mir",
    "+war/act": "yourscore = Words.",
    "+war/inflict": "Mira = Words.",
    "+war/nullify": "1 = Words.",
    "+war/spend": "1",
    "+war/pose": "Words.",
    "+war/epilogue": "Words.",
    "+declare": "1",
}
#: These make something of the player's own, and read no war.
MAKERS = {"+war/practice", "+token/write", "+sheet/gift", "+sheet/item", "+parley/appeal"}


def probes(form):
    """Every verb that the wars' cmdset brings, each put into `form`."""
    lines = ["+war", "+war/list/all", "+war/list Salt", "+war/end/forfeit/1", "+war/log/1 0"]
    for command in terminal_games()["war"].commands:
        stems = {command.spelled(name) for name in command.by_name() if name != "help"} - MAKERS
        lines += [form.format(verb=stem, typed=ARGUMENTS.get(stem, "")) for stem in sorted(stems)]
    return lines


def glance(player):
    """What reaches a player unasked: notices, a login, and the panel's messages."""
    seen = {"heard": player.heard(), "panel": panels.messages(player)}
    player.logout()
    seen["login"] = player.login()
    panels.subscribe(player)
    seen["new panel"] = panels.latest(player)
    player.oob.clear()
    return seen


def typing(player, lines):
    """The draft of a refused line is the player's own doing, so each is dropped."""
    seen = {}
    for at, line in enumerate(lines):
        seen[f"{at}: {line}"] = player.do(line)
        Draft.objects.filter(character_id=player.character.id, moment=UNPLACED).delete()
    return seen


def search(player, form, *more):
    """A glance, and the reply to every probe."""
    seen = glance(player) | typing(player, [*probes(form), *more])
    assert not any("in the editor" in reply for reply in seen.values())
    return seen


def observe(cast, monkeypatch, play):
    """What `play(war, secret)` returns without the secret and with it, each in a new game."""
    monkeypatch.setattr(timezone, "now", lambda: MOMENT)
    seen = []
    for secret in (False, True):
        cast.reset()
        seen.append(play(Scene(cast, monkeypatch), secret))
    return seen

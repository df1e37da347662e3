"""The words of a message to a player who is away. They come from concerns and the journal."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Any

from django.contrib.auth import get_user_model

from parley.core import people, words
from parley.core.games.concerns import Concern, Reason
from parley.core.games.state import AnyState
from parley.core.record.models import Seat
from parley.core.settings.renaming import renamed
from parley.core.steps import Step
from parley.post import links

from ..output.adapter import TerminalGame
from ..output.spelling import spell

WIDTH = 72
MOST_EVENTS = 8
MOST_QUOTED = 400

_SUBJECTS = {
    Reason.WARNING: "Time is running out in",
    Reason.CLAIMED: "Your seat is claimed in",
    Reason.CHALLENGED: "You are challenged to",
    Reason.INVITED: "You are invited to",
    Reason.WAITING: "Your move in",
    Reason.CONSEQUENCE: "A consequence for you in",
    Reason.ENDED: "The end of",
}


@dataclass(frozen=True)
class Part:
    """What a message says of one game, for one character. Public, but for `text`."""

    game: str
    number: int
    title: str
    character: str
    reasons: tuple[str, ...]
    deadline: datetime | None
    link: str
    text: str = field(repr=False)

    @property
    def urgency(self) -> int:
        return list(Reason).index(Reason(self.reasons[0]))


@dataclass(frozen=True)
class Message:
    subject: str
    text: str
    games: tuple[Part, ...]


def message(parts: Sequence[Part]) -> Message:
    first, *rest = ordered = sorted(parts, key=lambda part: (part.urgency, part.game, part.number))
    subject = f"{_SUBJECTS[Reason(first.reasons[0])]} {first.game.capitalize()} {first.number}"
    subject += f", and {len(rest)} more" if rest else f": {words.brief(first.title, 60)}"
    return Message(subject, "\n\n\n".join(part.text for part in ordered), tuple(ordered))


def part(game: TerminalGame[Any], state: AnyState, seat: Seat, concerns: Sequence[Concern]) -> Part:
    cutoff, number = game.cutoff(state, seat), state.number
    link = links.page(game.noun, number) if state.access.visible or state.game.begun_at else ""
    said = [concern.sentence for concern in concerns if concern.reason is not Reason.WARNING]
    if cutoff:
        said += [cutoff.sentence(state.now), f"That is at {words.moment(cutoff.at)}."]
    command = renamed(spell(Step(state.moves.SHOW, number=number)))
    character = people.character(seat.who)
    account = get_user_model().objects.filter(pk=people.account_of(character, seat.player) or 0)
    name, zone = people.name_of(character), people.zone_of(account.first())
    ways = {"Play in your browser": links.play(state.plural, number), "Read it": link}
    blocks = [
        _wrapped(f"{state.label}: {state.game.title}"),
        "\n".join(_wrapped(words.in_zone(each, zone)) for each in said),
        _happened(game, seat, zone),
        _wrapped(f"Log in as {name} and type: {command}")
        + "".join(f"\n{way}: {address}" for way, address in ways.items() if address),
    ]
    held = {concern.reason for concern in concerns}
    return Part(
        game=game.noun,
        number=number,
        title=state.game.title,
        character=seat.name,
        reasons=tuple(reason.value for reason in Reason if reason in held),
        deadline=cutoff.at if cutoff else None,
        link=link,
        text="\n\n".join(filter(None, blocks)),
    )


def _happened(game: TerminalGame[Any], seat: Seat, zone: tzinfo) -> str:
    lines = []
    for event in game.queries.missed_for_mail(seat, most=MOST_EVENTS):
        lines.append(_wrapped(words.in_zone(event.summary, zone), "  "))
        if event.text:
            lines.append(_wrapped(words.brief(event.gist, MOST_QUOTED), "    > "))
    return "\n".join(["The latest:", *lines]) if lines else ""


def _wrapped(text: str, indent: str = "") -> str:
    """What runs over is indented, so that no player's words can begin a line of ours."""
    rest = indent if ">" in indent else f"{indent}  "
    return textwrap.fill(
        words.one_line(text),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=rest,
        break_on_hyphens=False,
    )

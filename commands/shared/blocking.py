"""Setting and lifting a character's blocks, those on deleted characters included.

Deleted characters are known only by name: all of one name are blocked, listed and unblocked as
one, so that nothing shows whether they had one player.
"""

from dataclasses import dataclass

from django.db.models import Q

from parley.core.errors import Refusal
from parley.core.people import Actor, blocks
from parley.core.record import journal
from parley.core.storage.work import unit_of_work

from ..models import Block
from ..output.adapter import terminal_games

MOST_BLOCKS = 200


@dataclass(frozen=True)
class Blocked:
    """One line of a character's list. `rows` are the ids of the blocks behind it."""

    name: str
    deleted: bool
    rows: tuple[int, ...]


def listed(actor: Actor) -> dict[int, Blocked]:
    """Oldest first, by the character's id. A deleted one has its place in the list, negated."""
    lines: dict[int | str, tuple[str, list[int]]] = {}
    for row, target, name in blocks.listed(actor):
        lines.setdefault(target or name, (name, []))[1].append(row)
    return {
        key if isinstance(key, int) else -place: Blocked(name, isinstance(key, str), tuple(rows))
        for place, (key, (name, rows)) in enumerate(lines.items(), 1)
    }


def names_of(blocked: dict[int, Blocked]) -> dict[int, str]:
    return {who: each.name for who, each in blocked.items()}


def departed(actor: Actor) -> dict[str, set[str]]:
    """The deleted characters whom the actor has heard from, each name with its players."""
    heard = []
    for game in terminal_games().values():
        heard += game.upkeep.departed(actor)
        public = Q(game__private=False, game__begun_at__isnull=False)
        seats = game.state.seat_model.objects.filter(
            Q(playing=True) | Q(invited=True) | public, character_id=actor.id
        )
        entries = game.state.entry_model.objects.filter(
            journal.readable_by(actor.id),
            game_id__in=seats.values("game_id"),
            seat__isnull=False,
            seat__character=None,
            seat__computer=False,
        )
        heard += entries.order_by().values_list("seat__name", "seat__player").distinct()
    found: dict[str, set[str]] = {}
    for name, player in sorted(heard):
        found.setdefault(name, set()).add(player)
    return found


def block(*, actor: Actor, whom: Actor) -> None:
    if whom.player == actor.player or whom.id == actor.id:
        raise Refusal("You can't block a character of your own.")
    with unit_of_work():
        blocks.block(actor=actor, whom=whom)
        _finish(actor, whom.id, whom.name)


def block_departed(*, actor: Actor, name: str) -> None:
    with unit_of_work() as work:
        rows = work.fetch(Block, character_id=actor.id, target_id=None, name=name)
        for player in sorted(departed(actor)[name] - {row.player for row in rows}):
            work.add(Block(character_id=actor.id, name=name, player=player))
        _finish(actor, None, name)


def unblock(*, actor: Actor, blocked: Blocked) -> None:
    with unit_of_work():
        for row in blocked.rows:
            blocks.unblock(actor=actor, block_id=row)


def _finish(actor: Actor, character_id: int | None, name: str) -> None:
    if len(listed(actor)) > MOST_BLOCKS:
        raise Refusal(
            f"You have blocked {MOST_BLOCKS} characters, which is the limit. Unblock one first.",
            "+parley",
            "+parley/unblock <character>",
        )
    for game in terminal_games().values():
        game.upkeep.blocked(actor=actor, character_id=character_id, name=name)

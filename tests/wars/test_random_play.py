"""Whatever several characters type, the books balance and the war can go on."""

from random import Random

import pytest
from django.db import transaction

from parley.commands.dispatch import reply as replies
from parley.commands.output.spelling import spell
from parley.core import people
from tests.support.random_play import wander
from tests.support.seeds import seeds
from tests.support.state import snapshot
from wars import dice, reads
from wars.models import Member, Turn, War
from wars.reads import prompt
from wars.services import audit

from .random_play import next_line

NAMES = ["Mira", "Tomas", "Oren", "Sela", "Vey"]


@pytest.fixture
def refusals(monkeypatch):
    """Whether each reply so far was a refusal."""
    seen = []
    compose = replies.Reply.compose
    monkeypatch.setattr(
        replies.Reply, "compose", lambda self: seen.append(self.refused) or compose(self)
    )
    return seen


def some_awaited_player_can_move(war, players, refusals):
    """Tries the first hint of each awaited captain, and takes the move back."""
    for member in Member.objects.filter(game=war, awaited_since__isnull=False):
        player = players[member.name]
        step = spell(prompt(reads.status(war.pk, people.actor_of(player.character))).steps[0])
        command, _, rest = step.replace("...", "Other words.").partition(" ")
        aimed = command if command in ("+war/accept", "+war/reject") else f"{command}/{war.pk}"
        with transaction.atomic():
            before = snapshot()
            player.do(f"{aimed} {rest}")
            moved = snapshot() != before
            transaction.set_rollback(True)
        if moved and not refusals[-1]:
            return True
    return False


@pytest.mark.parametrize("seed", seeds([0], [1, 3]))
@pytest.mark.slow
def test_random_play_keeps_every_invariant(seed, cast, clock, monkeypatch, refusals):
    random = Random(seed)
    monkeypatch.setattr(dice, "source", Random(seed))
    players = {name: cast(name) for name in NAMES[:4]}
    players["Vey"] = cast("Vey", alt_of=players["Oren"])
    phases, refused = set(), []

    def move():
        (player, line), before = next_line(random, [*players.values()]), snapshot()
        reply = player.do(line)
        assert reply, line
        if refusals[-1]:
            refused.append(line)
            assert snapshot() == before, f"{line}\n{reply}"

    for at, _ in enumerate(wander(random, clock, move, 200)):
        phases.update(War.objects.values_list("phase", flat=True))
        if at % 10 == 0:
            assert audit.check() == []
            for war in War.objects.filter(ended_at=None):
                assert some_awaited_player_can_move(war, players, refusals), war.phase
    assert audit.check() == []
    for turn in Turn.objects.exclude(rolled=[]):
        assert sum(turn.counters) == sum(turn.rolled) == len(turn.dice)
    assert phases >= {"opening", "declared", "spending", "facts"}
    assert 20 < len(refused) < 170

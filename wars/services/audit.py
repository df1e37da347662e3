"""Recomputing scores, counters, chests, reserves and balances from the record."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Sum

from parley.core import words
from parley.core.errors import Refusal
from parley.core.record import journal

from ..journal import Kind
from ..models import Contest, Entry, Member, Offer, Sheet, Side, Stake, Token, Turn, War
from ..rules import contest, counters, economy
from ..rules.counters import Bucket, Counters
from ..rules.handshakes import OfferKind
from ..rules.moves import Phase


def check() -> list[str]:
    """One line for each row that disagrees with the record."""
    checks = (_balances, _contests, _counters, _scores, _chests, _clocks, _instructions)
    return [fault for each in checks for fault in each()]


def counted() -> list[str]:
    """What `check` looks at."""
    counts = {"war": War, "Focus ledger": Sheet, "token": Token}
    return [words.count(model._default_manager.count(), noun) for noun, model in counts.items()]


def _balances() -> Iterator[str]:
    for sheet in Sheet.objects.annotate(total=Sum("ledger__amount", default=0)).iterator():
        if sheet.total != sheet.focus:
            yield (
                f"Sheet {sheet.pk} ({sheet.name}) has {sheet.focus} Focus, "
                f"but its ledger sums to {sheet.total}."
            )
    for token in Token.objects.annotate(total=Sum("lines__amount", default=0)).iterator():
        if token.total != token.focus:
            yield f"Token {token.pk} holds {token.focus} Focus, but its lines sum to {token.total}."


def _contests() -> Iterator[str]:
    for row in Contest.stored():
        for side, sheet in enumerate(row.sheets):
            lines = sheet.ledger.filter(reason=row.ledger_reason)
            paid = -lines.aggregate(total=Sum("amount", default=0))["total"]
            if paid != (pushes := contest.pushes(row.beats, side)):
                made = words.count(pushes, "push", "pushes")
                yield f"{row}: sheet {sheet.pk} made {made}, but its ledger paid {paid} Focus."


def _counters() -> Iterator[str]:
    acts = defaultdict(list)
    rows = Stake.objects.filter(token=None).order_by("pk").values_list("turn_id", "side", "bucket")
    for turn_id, side, bucket in rows.iterator():
        acts[turn_id].append((side, Bucket(bucket)))
    for turn in Turn.objects.exclude(rolled=[]).iterator():
        name, row = f"War {turn.game_id}, turn {turn.number}", Counters(*turn.rolled)
        try:
            for side, bucket in acts[turn.pk]:
                row = counters.move(row, into=bucket, attacking=side == turn.offense)
        except Refusal:
            yield f"{name} has an act that could not have been made."
            continue
        if row != turn.counters:
            yield f"{name} has counters {list(turn.counters)}, but its acts give {list(row)}."
        if turn.succeeded not in (None, row.succeeds):
            yield f"{name} has the wrong outcome for its counters."


def _scores() -> Iterator[str]:
    due: dict[tuple[int, int], int] = defaultdict(int)
    cashouts = Stake.objects.exclude(token=None).values_list("turn__game_id", "side", "points")
    for war, side, points in cashouts.iterator():
        due[war, side] += points
    for turn in Turn.objects.select_related("game").iterator():
        if turn.succeeded is not None:
            due[turn.game_id, turn.offense] += turn.offense_score + turn.direct_points
            due[turn.game_id, 1 - turn.offense] += turn.defense_score
        elif turn.game.ended_at is None:
            due[turn.game_id, turn.offense] += turn.direct_points
    for war, data in Entry.objects.filter(kind=journal.STAFF).values_list("game_id", "data"):
        if "points" in data:
            due[war, data["side"]] += data["points"]
    for row in Side.objects.iterator():
        if row.score != (right := due[row.game_id, row.index]):
            yield (
                f"War {row.game_id}: {row.name}'s score is {row.score}, "
                f"but the record gives {right}."
            )


def _chests() -> Iterator[str]:
    spends = defaultdict(list)
    columns = ("turn__game_id", "side", "member_id", "ally", "points")
    for stake in Stake.objects.values_list(*columns, named=True).iterator():
        spends[stake[:2]].append(stake)
    for row in Side.objects.select_related("game").iterator():
        stakes, terms = spends[row.game_id, row.index], row.game.terms
        acts, cashed = sum(not s.points for s in stakes), sum(s.points for s in stakes)
        allies = {stake.member_id for stake in stakes if stake.ally}
        name, size = f"War {row.game_id}: {row.name}'s", economy.chest_size(terms, row.index)
        if (row.moves, set(row.allies)) != (acts, allies):
            yield (
                f"{name} chest counts {row.moves} moves and {len(row.allies)} allies, "
                f"but the record gives {acts} and {len(allies)}."
            )
        if size and (left := economy.Chest(size + row.extra_moves, acts, len(allies)).left) < 0:
            yield f"{name} chest is overdrawn by {words.count(-left, 'move')}."
        if row.cashed != cashed:
            yield f"{name} tokens count {row.cashed} points, but the record gives {cashed}."
        if cashed > terms.get("tokens", cashed):
            yield f"{name} tokens gave {cashed} points, which is more than the terms allow."


def _clocks() -> Iterator[str]:
    paid: dict[tuple[int, int], timedelta] = defaultdict(timedelta)
    for war, data in Entry.objects.filter(kind=Kind.OVERRAN).values_list("game_id", "data"):
        paid[war, data["side"]] += timedelta(seconds=data["seconds"])
    for row in Side.objects.select_related("game", "captain").iterator():
        name, game = f"War {row.game_id}: {row.name}'s", row.game
        if row.overrun != (right := paid[game.pk, row.index]):
            yield f"{name} reserve has paid for {row.overrun}, but the record gives {right}."
        moving = game.begun_at and not game.ended_at and game.mover == row.index
        if game.begun_at and bool(moving) != bool(row.captain.awaited_since):
            yield f"{name} clock disagrees with who has the move."


def _instructions() -> Iterator[str]:
    """A declaration made ahead is secret, so its fault names nobody."""
    kept = Member.objects.filter(declared_ahead__isnull=False).exclude(game__phase=Phase.FACTS)
    for number in kept.values_list("game_id", flat=True):
        yield f"War {number} holds a declaration that should have been made or set aside."
    held = Offer.objects.filter(holds__isnull=False).select_related("game")
    for offer in held:
        if (offer.kind, offer.version) != (
            OfferKind.READY,
            offer.game.versions.get(offer.kind),
        ):
            yield f"War {offer.game_id} has a held offer that is not its current ready."

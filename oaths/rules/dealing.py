"""Everything that chance decides. Players are known by their place at the table."""

from collections import Counter, deque
from collections.abc import Collection, Mapping
from random import Random, SystemRandom

from . import cards
from .cards import Cards


def deal(
    owners: Mapping[str, int], *, each: int, kept: int, chance: Random
) -> dict[int, dict[str, int]]:
    """Each place's first purse. `owners` gives the place that owns each Aspect.

    The cards that an owner doesn't keep go round the others. Those left over after the last full
    round go to different players, chosen to leave the purses as level as they can be.
    """
    places = sorted(set(owners.values()))
    rounds, over = divmod(each - kept, len(places) - 1)
    purses = {
        place: Counter({name: kept if owners[name] == place else rounds for name in owners})
        for place in places
    }
    extras: dict[str, set[int]] = {}
    for aspect in chance.sample(list(owners), len(owners)):
        others = [place for place in chance.sample(places, len(places)) if place != owners[aspect]]
        extras[aspect] = set(sorted(others, key=lambda place: purses[place].total())[:over])
        for place in extras[aspect]:
            purses[place][aspect] += 1
    while any(_pass_down(place, purses, extras, owners) for place in places):
        pass
    return {place: dict(+purse) for place, purse in purses.items()}


def deal_blocks(
    owners: Mapping[str, int], targets: Mapping[int, int], *, each: int, kept: int, chance: Random
) -> dict[int, dict[str, int]]:
    """Each place's first purse, when the cards that an owner doesn't keep all go to one rival.

    `targets` gives the place that each place aims at. Each gets one block of its target's while
    those last, and the other blocks go wherever they leave the purses most level.
    """
    places, block = sorted(set(owners.values())), each - kept
    purses = {
        place: Counter({name: kept for name in owners if owners[name] == place}) for place in places
    }
    loose = chance.sample(list(owners), len(owners))
    for place in chance.sample(sorted(targets), len(targets)):
        if aspect := next((name for name in loose if owners[name] == targets[place]), None):
            loose.remove(aspect)
            purses[place][aspect] = block
    holders: dict[str, set[int]] = {}
    for aspect in loose:
        others = [place for place in chance.sample(places, len(places)) if place != owners[aspect]]
        holder = min(others, key=lambda place: purses[place].total())
        holders[aspect], purses[holder][aspect] = {holder}, block
    while any(_pass_down(place, purses, holders, owners, block) for place in places):
        pass
    return {place: dict(+purse) for place, purse in purses.items()}


def _pass_down(
    start: int,
    purses: Mapping[int, Counter[str]],
    extras: Mapping[str, set[int]],
    owners: Mapping[str, int],
    size: int = 1,
) -> bool:
    """Move lots of `size` cards along a chain from `start`, if that levels it with another purse.

    `extras` gives the places that hold a lot of each Aspect.
    """
    chains: dict[int, list[tuple[str, int, int]]] = {start: []}
    queue, sizes = deque([start]), {place: purse.total() for place, purse in purses.items()}
    if min(sizes.values()) + size >= sizes[start]:
        return False
    while queue:
        here = queue.popleft()
        if sizes[here] + size < sizes[start]:
            for aspect, giver, taker in chains[here]:
                extras[aspect].symmetric_difference_update({giver, taker})
                purses[giver][aspect] -= size
                purses[taker][aspect] += size
            return True
        for aspect in (name for name in extras if here in extras[name]):
            for there in sorted(purses.keys() - chains.keys() - extras[aspect] - {owners[aspect]}):
                chains[there] = [*chains[here], (aspect, here, there)]
                queue.append(there)
    return False


def deal_out(purse: Cards, sizes: Mapping[int, int], chance: Random) -> dict[int, dict[str, int]]:
    """A leaver's cards, shuffled and dealt round the others, smallest purse first."""
    order = sorted(sizes, key=lambda place: (sizes[place], place))
    pack = chance.sample(cards.spread(purse), cards.size(purse))
    shares = {place: dict(Counter(pack[at :: len(order)])) for at, place in enumerate(order)}
    return {place: share for place, share in shares.items() if share}


def draw(purse: Cards, chance: Random, *, sparing: Collection[str] = ()) -> str:
    """One card at random, or "" if there is none. The last card of `sparing` is never drawn."""
    pack = cards.spread(purse)
    if sum(card in sparing for card in pack) == 1:
        pack = [card for card in pack if card not in sparing]
    return chance.choice(pack) if pack else ""


source: Random = SystemRandom()

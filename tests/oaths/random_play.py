"""Players who move at random through the services, seeing only what their seat may see."""

from functools import partial

from oaths import reads
from oaths.rules import cards, wording
from oaths.services import away, betrayals, board, claims, conflicts, gathering, purses, swearing

LINE = "The tide turns at the harbour wall."


def gather(actors, rules, chance, *, title="A random story"):
    """Seat the actors, swear for them and deal. Returns the story's number."""
    number = gathering.create(actor=actors[0], title=title, rules=rules)
    for actor in actors[1:]:
        gathering.join(actor=actor, number=number)
    for actor in actors:
        move = {"actor": actor, "number": number, "text": "I will hold the peace of the realm."}
        if rules == "first":
            for suffix in ("Fleet", "Crown", "Faith")[: chance.randint(1, 3)]:
                swearing.swear(aspect=f"{actor.name} {suffix}", **move)
        else:
            target = chance.choice([other for other in actors if other != actor])
            swearing.personal(aspect=f"{actor.name} Fleet", **move)
            swearing.targeted(aim=f"{actor.name} Crown at {target.name}", **move)
    gathering.start(actor=actors[0], number=number)
    return number


def offered(actor, number, chance):
    """One ready call for each of the actor's prompts, with the prompt that it answers."""
    view = reads.status(number, actor)
    calls = [(prompt, _answer(prompt.command, view, chance)) for prompt in view.prompts]
    return [(prompt, partial(call, actor=actor, number=number)) for prompt, call in calls]


def wild(actor, number, chance):
    """A call that pays no heed to the state of play, and so is usually refused."""
    players = reads.status(number, actor).players
    player = chance.choice(players).name
    aspect = chance.choice([oath.aspect for each in players for oath in each.oaths])
    offer = f"{chance.randint(0, 7)} {aspect}"
    calls = [
        partial(conflicts.object_to, player=player, text=LINE),
        partial(conflicts.bid, offer=offer),
        partial(conflicts.describe, aspect=aspect, text=LINE),
        partial(conflicts.choose, choice="spoils"),
        partial(conflicts.conclude, text=LINE),
        partial(conflicts.keep, aspect=aspect),
        conflicts.peek,
        conflicts.withdraw,
        betrayals.submit,
        partial(betrayals.betray, text=LINE),
        partial(betrayals.destroy, aspect=aspect, text=LINE),
        partial(betrayals.dictate, text=LINE),
        partial(betrayals.rewrite, old="the", new="a"),
        partial(claims.fulfill, aspect=aspect, text=LINE),
        partial(claims.leverage, aspect=aspect, text=LINE),
        partial(purses.show, player=player, offer=offer),
        partial(board.post, text=LINE, builds_on=chance.choice([None, 1, 2])),
        partial(away.skip, player=player),
        partial(away.unseat, player=player),
        away.claim_host,
    ]
    return partial(chance.choice(calls), actor=actor, number=number)


def random_bid(view, chance):
    """A legal bid that favours the opponent's Aspects, so that betrayals are common."""
    me = view.me
    conflict = next(each for each in view.conflicts if each.number == me.conflict)
    opponent = next(side.name for side in conflict.sides if side.name != me.name)
    bid = {}
    for held in me.purse:
        if held.owner == opponent and chance.random() < 0.5:
            bid[held.aspect] = held.biddable
        elif chance.random() < 0.3:
            bid[held.aspect] = chance.randint(0, held.biddable)
    if me.must_bid_own:
        own = chance.choice([held for held in me.purse if held.own and held.biddable])
        bid[own.aspect] = max(bid.get(own.aspect, 0), 1)
    return cards.written({aspect: count for aspect, count in bid.items() if count})


def _answer(command, view, chance):
    verb, _, rest = command.partition(" ")
    named = rest.partition("=")[0].strip() if "=" in rest else ""
    if verb == "+bid":
        text = chance.choice(["", LINE])
        return partial(conflicts.bid, offer=random_bid(view, chance), text=text)
    if verb == "+oath/rewrite":
        aspect, _, old = named.rpartition("/")
        new = "war" if wording.split(old)[0] != "war" else "peace"
        return partial(betrayals.rewrite, aspect=aspect, old=old, new=new)
    others = [each.name for each in view.players if not each.left and each.name != view.me.name]
    return {
        "+conflict/assert": partial(conflicts.assert_claim, text=LINE),
        "+conflict/object": partial(
            conflicts.object_to, player=chance.choice(view.me.may_face or [named]), text=LINE
        ),
        "+conflict/peek": conflicts.peek,
        "+conflict/withdraw": conflicts.withdraw,
        "+conflict/describe": partial(conflicts.describe, text=LINE),
        "+conflict/choose": partial(conflicts.choose, choice=rest),
        "+conflict/conclude": partial(conflicts.conclude, text=LINE),
        "+conflict/keep": partial(conflicts.keep, aspect=rest),
        "+conflict/note": partial(board.note_conflict, text=LINE),
        "+oath/submit": partial(betrayals.submit, aspect=rest),
        "+oath/betray": partial(betrayals.betray, aspect=named, text=LINE),
        "+oath/destroy": partial(betrayals.destroy, aspect=named, text=LINE),
        "+oath/suggest": partial(betrayals.suggest, aspect=named, text=LINE),
        "+oath/dictate": partial(betrayals.dictate, aspect=named, text=LINE),
        "+oath/fulfill": partial(claims.fulfill, aspect=named, text=LINE),
        "+oath/leverage": partial(claims.leverage, aspect=named, text=LINE),
        "+oath/retarget": partial(swearing.retarget, player=chance.choice(others or [""])),
        "+story/skip": partial(away.skip, player=rest),
        "+story/unseat": partial(away.unseat, player=rest),
        "+story/claim": away.claim_host,
        "+story/epilogue": partial(gathering.epilogue, text=LINE),
    }[verb]

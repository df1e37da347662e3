"""Players who move at random through the services, seeing only what their seat may see."""

from functools import partial

from oaths import reads
from oaths.rules import cards, wording
from oaths.rules.moves import Move
from oaths.services import (
    away,
    betrayals,
    board,
    conflicts,
    door,
    fulfilling,
    gathering,
    purses,
    swearing,
)
from oaths.services.base import scenes
from parley.core.errors import Refusal
from tests.support.state import snapshot

LINE = "The tide turns at the harbour wall."


def gather(actors, rules, chance, *, title="A random story"):
    """Seat the actors, swear for them and deal. Returns the story's number."""
    number = gathering.create(actor=actors[0], title=title, rules=rules)
    for actor in actors[1:]:
        door.join(actor=actor, number=number)
    for actor in actors:
        move = {"actor": actor, "number": number, "text": "I will hold the peace of the realm."}
        if rules == "first":
            for suffix in ("Fleet", "Crown", "Faith")[: chance.randint(1, 3)]:
                swearing.swear(aspect=f"{actor.name} {suffix}", **move)
        else:
            target = chance.choice([other for other in actors if other != actor])
            swearing.personal(aspect=f"{actor.name} Fleet", **move)
            swearing.targeted(aspect=f"{actor.name} Crown", who=target.id, **move)
    gathering.start(actor=actors[0], number=number)
    return number


def move(actors, number, chance):
    """One move, most often by someone who is awaited. A refusal must change nothing."""
    waits = {wait.name for wait in reads.status(number, None).awaited}
    awaited = [actor for actor in actors if actor.name in waits]
    actor, roll = (
        chance.choice(awaited if awaited and chance.random() < 0.7 else actors),
        chance.random(),
    )
    if roll < 0.12:
        leave = partial(away.leave, actor=actor, number=number)
        call, before = leave if roll < 0.005 else wild(actor, number, chance), snapshot()
        try:
            call()
        except Refusal:
            assert snapshot() == before
    elif calls := offered(actor, number, chance):
        weights = [8 if prompt.owed else 1 for prompt, _ in calls]
        chance.choices(calls, weights)[0][1]()  # A prompted move is never refused.


def offered(actor, number, chance):
    """One ready call for each of the actor's prompts, with the prompt that it answers."""
    view = reads.status(number, actor)
    calls = [(prompt, answer(prompt.step, view, chance)) for prompt in view.steps]
    return [(prompt, partial(call, actor=actor, number=number)) for prompt, call in calls]


def wild(actor, number, chance):
    """A call that pays no heed to the state of play, and so is usually refused."""
    players = reads.status(number, actor).players
    who = chance.choice(players).who
    aspect = chance.choice([oath.aspect for each in players for oath in each.oaths])
    offer = f"{chance.randint(0, 7)} {aspect}"
    calls = [
        partial(conflicts.object_to, who=who, text=LINE),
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
        partial(fulfilling.fulfill, aspect=aspect, text=LINE),
        partial(fulfilling.leverage, aspect=aspect, text=LINE),
        partial(purses.show, who=who, offer=offer),
        partial(board.post, text=LINE, builds_on=chance.choice([None, 1, 2])),
        partial(away.skip, who=who),
        partial(away.unseat, who=who),
        away.claim,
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


def answer(step, view, chance):
    aspect, player = step.given.get("aspect", ""), step.given.get("player", "")
    if step.move is Move.BID:
        text = chance.choice(["", LINE])
        return partial(conflicts.bid, offer=random_bid(view, chance), text=text)
    if step.move is Move.REWRITE:
        old = step.given["old"]
        new = "war" if wording.split(old)[0] != "war" else "peace"
        return partial(betrayals.rewrite, aspect=aspect, old=old, new=new)
    who = {each.name: each.who for each in view.players}.get
    others = [each.who for each in view.players if not each.left and each.name != view.me.name]
    return {
        Move.ASSERT: partial(conflicts.assert_claim, text=LINE),
        Move.OBJECT: partial(
            conflicts.object_to, who=who(chance.choice(view.me.may_face or [player])), text=LINE
        ),
        Move.PEEK: conflicts.peek,
        Move.WITHDRAW: conflicts.withdraw,
        Move.DESCRIBE: partial(conflicts.describe, text=LINE),
        Move.CHOOSE: partial(conflicts.choose, choice=step.given.get("choice")),
        Move.CONCLUDE: partial(conflicts.conclude, text=LINE),
        Move.KEEP: partial(conflicts.keep, aspect=aspect),
        Move.NOTE: partial(board.note_conflict, text=LINE),
        Move.SUBMIT: partial(betrayals.submit, aspect=aspect),
        Move.BETRAY: partial(betrayals.betray, aspect=aspect, text=LINE),
        Move.DESTROY: partial(betrayals.destroy, aspect=aspect, text=LINE),
        Move.SUGGEST: partial(betrayals.suggest, aspect=aspect, text=LINE),
        Move.DICTATE: partial(betrayals.dictate, aspect=aspect, text=LINE),
        Move.FULFILL: partial(fulfilling.fulfill, aspect=aspect, text=LINE),
        Move.LEVERAGE: partial(fulfilling.leverage, aspect=aspect, text=LINE),
        Move.RETARGET: partial(swearing.retarget, who=chance.choice(others or [0])),
        Move.SKIP: partial(away.skip, who=who(player)),
        Move.UNSEAT: partial(away.unseat, who=who(player)),
        Move.CLAIM: away.claim,
        Move.EPILOGUE: partial(scenes.epilogue, text=LINE),
        Move.POST_OUTCOME: board.post_outcome,
    }[step.move]

"""Ways to play a story in bad faith. Each is one cheat's go, `before` the honest visit or after."""

from contextlib import suppress
from datetime import timedelta
from functools import wraps

from oaths import reads
from oaths.services import away, conflicts, door, gathering, swearing, terms
from oaths.services.base import shared
from parley.core.errors import Refusal

from . import random_play
from .random_play import LINE

DAY = timedelta(days=1)


def after_the_deal(cheat):
    """They gather in good faith, and take every chance to skip, unseat or depose the honest."""

    @wraps(cheat)
    def go(table, actor, *, before):
        story = table.load()
        seat = story.find(actor.id)
        if story.game.ended_at or not (seat and seat.playing):
            return
        if story.phase == "gathering":
            table.gather(actor, story)
            return
        if before:
            _pounce(table, actor, story, seat)
        cheat(table, actor, story, seat, before)

    return go


def _pounce(table, actor, story, seat):
    honest = [story.find(each.id) for each in table.seated(table.honest, story)]
    for other in honest:
        if other.awaited_since:
            table.attempt(actor, away.skip, who=other.who)
        if seat.host:
            table.attempt(actor, away.unseat, who=other.who)
        if other.host:
            table.attempt(actor, away.claim)
    if seat.host:
        table.do(actor, away.attend)


def _last_moment(story, seat):
    return story.waits.waited_on(seat) + DAY >= story.waits.wait


def _object(table, actor, among):
    view = reads.status(table.number, actor)
    return view.me and table.object(actor, view, {each.id for each in among})


def fair(table, actor, *, before):
    """Good faith, which other ways fall back on."""
    if not before:
        table.play(actor)


def vanish(table, actor, *, before):
    """Plays until a conflict goes against them or they owe a betrayal, and is never seen again."""
    story = table.load()
    seat = story.find(actor.id)
    losing = any(
        conflict.other(side).won or any(conflict.debtor(d) is side for d in conflict.debts)
        for conflict, side in story.parts(seat)
    )
    if not (losing or seat.away):
        fair(table, actor, before=before)


@after_the_deal
def drip(table, actor, story, seat, before):
    """Makes one move at a time, each at the last moment."""
    if before and seat.awaited_since and _last_moment(story, seat):
        table.answer(actor, most=1)
    elif not seat.held_by:
        table.answer(actor)
        _object(table, actor, table.honest)


@after_the_deal
def never_bid(table, actor, story, seat, before):
    """Holds the honest in conflicts, talks, and waits to be skipped."""
    if not seat.held_by:
        _object(table, actor, table.honest)
    elif before:
        table.do(actor, shared.chat, text=LINE)


@after_the_deal
def withdraw(table, actor, story, seat, before):
    """Holds the honest in conflicts, and withdraws at the last moment."""
    if seat.held_by and before and _last_moment(story, seat):
        table.attempt(actor, conflicts.withdraw)
    _object(table, actor, table.honest)


@after_the_deal
def huddle(table, actor, story, seat, before):
    """Hides in conflicts with a friend, who yields before anyone can skip them."""
    conflict = story.conflict_of(seat)
    side = conflict and conflict.side(seat)
    if side and side.initiator and before and _last_moment(story, seat):
        table.attempt(actor, conflicts.withdraw)
    _object(table, actor, table.cheats)


@after_the_deal
def overstay(table, actor, story, seat, before):
    """Lets every wait run out, and plays again just before they could be unseated."""
    due = story.unseatable_at(seat)
    if before and due and due <= story.now + DAY:
        table.answer(actor, most=1)
        table.attempt(actor, conflicts.assert_claim, text=LINE)
    elif not (due or seat.held_by):
        _object(table, actor, table.honest)


def spoil_the_deal(table, actor, *, before):
    """Takes an Oath back before each visit, and comes back with an alt if unseated."""
    story = table.load()
    seat = story.find(actor.id)
    if story.phase != "gathering" or actor != table.cheats[-1] or seat.host:
        if not (before and story.phase == "gathering"):
            fair(table, actor, before=before)
    elif not seat.playing:
        for each in (actor, table.outsiders[0]):
            table.attempt(each, door.join)
    elif before and story.sworn(seat):
        table.do(actor, swearing.drop, aspect=story.sworn(seat)[0].aspect)
    elif not before and story.host.who in {each.id for each in table.honest}:
        table.swear(actor, story)


@after_the_deal
def at_random(table, actor, story, seat, before):
    """Any verb at all, from them, an alt or a friend outside, with any amount of waiting."""
    chance = table.chance
    if chance.random() < 0.45:
        return
    for _ in range(2):
        roll = chance.random()
        with suppress(Refusal):
            if roll < 0.5 and (calls := random_play.offered(actor, table.number, chance)):
                chance.choice(calls)[1]()
            elif roll < 0.75:
                who = chance.choice([actor, actor, actor, *table.outsiders])
                random_play.wild(who, table.number, chance)()
            elif roll < 0.995:
                service, arguments = chance.choice(_meddling(table, story))
                table.do(chance.choice([actor, actor, *table.outsiders]), service, **arguments)
            elif chance.random() < 0.5:
                table.do(actor, chance.choice([away.leave, gathering.end]))
            else:
                table.delete(actor)
                return


def _meddling(table, story):
    chance = table.chance
    return [
        (shared.nudge, {}),
        (shared.chat, {"text": LINE}),
        (shared.appeal, {"text": LINE}),
        (shared.watch, {}),
        (shared.consent, {}),
        (door.join, {}),
        (door.invite, {"whom": chance.choice(table.outsiders)}),
        (away.hand_over, {"who": chance.choice(story.players).who}),
        (terms.set_premise, {"text": LINE}),
        (terms.set_length, {"conflicts": chance.choice([None, table.length, table.length - 1])}),
        (terms.change, {"typed": f"pace={chance.randint(1, 120)} hours"}),
    ]


CHEATS = (vanish, drip, never_bid, withdraw, huddle, overstay, spoil_the_deal, at_random)

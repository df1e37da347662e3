"""Every move that a step can name is taken in Chromium, by the button and form that are offered."""

import contextlib
import inspect
import re

import pytest

from oaths.rules.moves import Move as S
from parley.commands.output import spelling
from parley.commands.shared.moves import Move as P
from tests.oaths.stories import Story
from tests.post.conftest import office, smtp  # noqa: F401
from tests.post.office import code_in
from tests.reliability.positions import fixed_dice
from tests.support import post
from wars.rules.moves import Move as W

from . import moments
from .walker import Walker

WALKS = {}


def walk(*moves):
    """The moves that this walk takes. It fails unless it takes them all."""

    def register(function):
        WALKS[function.__name__] = function, set(moves)
        return function

    return register


# Wars


@walk(W.SET_STATS, W.GIFT, W.ITEM, W.DROP, W.WRITE_TOKEN, W.INVEST, W.GIVE, W.DESTROY, W.SHEET)
def a_sheet(take, war):
    war.cast("Zed")
    take(war.mira, W.SHEET, W.SET_STATS, W.GIFT, W.DROP, W.ITEM, force="7", wits="3")
    take(war.mira, W.WRITE_TOKEN, W.INVEST, W.GIVE, W.WRITE_TOKEN, W.DESTROY)


@walk(W.REJECT, W.BEGIN, W.CANCEL, W.ACCEPT, W.ABANDON, W.PRACTICE, W.STOP_PRACTICE, W.LIST)
def a_challenge(take, war):
    take(war.tomas, W.REJECT, W.BEGIN, W.CANCEL, W.BEGIN, captain="Mira")
    take(war.mira, W.ACCEPT, W.ABANDON, W.PRACTICE, W.STOP_PRACTICE)
    take(war.mira, W.LIST)


@walk(W.EDIT_CONTRACT, W.SET_TERMS, W.AGREE, W.CONTRACT, W.NUDGE, W.TERMS, W.PUBLISH)
def a_contract(take, war, clock):
    war.to("drafting").mira.do("+war/terms turns=4, readers=members")
    take(war.mira, W.SET_TERMS, W.EDIT_CONTRACT, W.CONTRACT, W.TERMS, W.AGREE, turns="6")
    war.tomas.do("+war/agree")
    take(war.mira, W.PUBLISH)
    clock.advance(days=4)
    take(war.tomas, W.NUDGE)


@walk(
    *(W.ODDS, W.TOKENS, W.TOKEN, W.PROVE, W.CASH_OUT, W.APPROVE, W.DECLARE, W.DENY, W.ACT, W.READY),
    *(W.INFLICT, W.NULLIFY, W.STRIKE, W.NAME_FACT, W.EDIT_FACTS, W.CONTINUE, W.SHOW, W.RESOLVE),
    W.CONSEQUENCES,
)
def a_turn(take, war):
    mira, tomas = war.to("opening").mira, war.tomas
    war.token(mira, 3)
    take(tomas, W.TOKENS)
    take(mira, W.ODDS, W.TOKEN, W.PROVE, W.CASH_OUT)
    take(tomas, W.APPROVE)
    take(mira, W.DECLARE)
    take(tomas, W.DENY)
    war.to("spending").tomas.do("+war/act yourfacts = He gains ground.")
    take(mira, W.ACT, W.READY)
    tomas.do("+war/ready")
    take(mira, W.NAME_FACT)
    take(tomas, W.NULLIFY, W.STRIKE)
    take(war.oren, W.SHOW)
    take(mira, W.EDIT_FACTS, W.STRIKE, W.INFLICT, W.CONTINUE)
    tomas.do("+war/continue")
    take(tomas, W.CONSEQUENCES, W.RESOLVE)


@walk(W.HOLD, W.DECLARE_AHEAD)
def by_post(take, war):
    war.to("spending").mira.logout()
    take(war.tomas, W.HOLD)
    war.mira.login()
    war.mira.do("+war/ready")
    war.mira.logout()
    war.tomas.do("+war/continue")
    take(war.tomas, W.DECLARE_AHEAD)


@walk(
    *(W.NAME, W.INVITE, W.CHAT, W.TEAM, W.POSE, W.FIX, W.SCENE, W.REMOVE_SCENE, W.PAUSE, W.RESUME),
    *(W.APPEAL, W.JOIN, W.LEAVE, W.DISMISS, W.HAND_OVER, W.CONCEDE, W.EPILOGUE, W.SHELVE),
    *(W.VIEW, W.WATCH, W.LOG, W.UNWATCH),
)
def members_and_scenes(take, war):
    zed, mira = war.cast("Zed"), war.to("opening").mira
    take(zed, W.VIEW, W.WATCH, W.LOG, W.UNWATCH)
    take(mira, W.NAME, name="The Salters")
    take(mira, W.INVITE, W.CHAT, W.TEAM, W.POSE, W.FIX, W.SCENE, W.REMOVE_SCENE, old="goes")
    take(mira, W.APPEAL, W.PAUSE)
    war.tomas.do("+war/pause")
    take(zed, W.JOIN, W.LEAVE)
    take(war.tomas, W.RESUME, W.DISMISS)
    take(mira, W.HAND_OVER)
    take(war.tomas, W.CONCEDE, W.EPILOGUE, W.SHELVE)


@walk(W.WHO)
def a_caller(take, war):
    war.under("sides=invited").cast("Zed").do("+war/join 1 with Tomas")
    take(war.tomas, W.WHO)


def remedy(reach, move):
    def taking(take, war, clock):
        moment = reach(war, clock)
        take(moment.player, move)
        assert moment.taken()

    WALKS[reach.__name__] = taking, {move}


for each in (
    (moments.press, W.PRESS),
    (moments.claim, W.CLAIM),
    (moments.ending, W.END),
    (moments.end_alone, W.END_ALONE),
    (moments.forfeit, W.FORFEIT),
):
    remedy(*each)


@walk(W.CONTEST, W.DECLINE, W.TAKE_UP, W.PUSH, W.DONE, W.SEE_CONTEST)
def a_contest(take, war, monkeypatch):
    monkeypatch.setattr("wars.dice.source", fixed_dice())
    take(war.mira, W.CONTEST, rival="Tomas")
    take(war.tomas, W.DECLINE)
    take(war.mira, W.CONTEST, W.SEE_CONTEST, rival="Tomas")
    take(war.tomas, W.TAKE_UP, W.PUSH, W.DONE)
    take(war.mira, W.DONE)
    assert "Tomas beats Mira" in war.oren.heard()


# Stories


@walk(
    *(S.PRACTICE, S.STOP_PRACTICE, S.NEW, S.LIST, S.PREMISE, S.SET_TERMS, S.TERMS, S.LENGTH, S.USE),
    *(S.INVITE, S.DISMISS, S.JOIN, S.SWEAR, S.DROP, S.UNSEAT, S.HOST, S.LEAVE, S.PUBLISH, S.SHOW),
)
def a_gathering(take, cast):
    ilse, zed = cast("Ilse"), cast("Zed")
    take(ilse, S.NEW, rules="The first rules", readers="Only its members")
    take(
        ilse, S.PREMISE, S.SET_TERMS, S.TERMS, S.LENGTH, S.USE, S.SWEAR, S.DROP, S.SHOW, length="12"
    )
    take(ilse, S.INVITE, S.DISMISS, S.INVITE)
    take(zed, S.JOIN, S.PUBLISH)
    take(ilse, S.UNSEAT, S.INVITE)
    zed.do("+story/join 1")
    take(ilse, S.HOST, S.LEAVE, S.PRACTICE, S.STOP_PRACTICE)
    take(ilse, S.LIST)


@walk(
    S.PERSONAL,
    S.TARGETED,
    S.START,
    S.OATHS,
    S.RETARGET,
    S.RESWEAR,
    S.UNWATCH,
    S.WATCH,
    S.LOG,
    S.BOARD,
)
def oaths(take, cast):
    story, zed, vera = Story(cast, start=False), cast("Zed"), cast("Vera", staff=True)
    zed.do("+story/join 1")
    take(zed, S.PERSONAL)
    take(zed, S.TARGETED, S.OATHS, aspect="Lead")
    take(story.ilse, S.START)
    story.bram.do("+story/leave")
    take(story.ilse, S.RETARGET)
    entry = re.search(r"Entry (\d+)", vera.do("+storyadmin/texts 1 Every debt"))
    vera.do(f"+storyadmin/hide 1 {entry[1]} = Unkind.")
    take(story.cato, S.RESWEAR)
    take(vera, S.WATCH, S.BOARD, S.LOG, S.UNWATCH)


@walk(
    *(S.ASSERT, S.OBJECT, S.WITHDRAW, S.PEEK, S.BID, S.CONFLICT, S.DESCRIBE, S.CHOOSE),
    *(S.CONCLUDE, S.NOTE, S.PURSE),
)
def a_conflict(take, cast):
    story = Story(cast, Ilse="4 Fleet", Bram="4 Blade")
    take(story.ilse, S.ASSERT)
    take(story.cato, S.OBJECT, S.WITHDRAW)
    take(story.bram, S.OBJECT, S.PEEK, S.BID, S.CONFLICT, player="Ilse")
    story.ilse.do("+bid 1 Fleet = Ships.")
    take(story.bram, S.DESCRIBE)
    take(story.ilse, S.CHOOSE, S.CONCLUDE, S.NOTE, S.PURSE)


@walk(S.KEEP, S.SUGGEST, S.BETRAY, S.POST_OUTCOME)
def a_betrayal_under_the_first_rules(take, cast):
    story = Story(cast, "first", Ilse="4 Fleet, 3 Faith", Bram="2 Blade")
    story.bids("2 Fleet, 2 Faith", "none")
    story.ilse.do("+conflict/conclude Mine.")
    take(story.ilse, S.KEEP, S.SUGGEST)
    take(story.bram, S.BETRAY)
    story.win("1 Fleet", story.ilse, story.cato)
    take(story.ilse, S.POST_OUTCOME)


@walk(S.REWRITE)
def a_word_that_is_there_twice(take, cast):
    story = Story(cast, Ilse="4 Fleet, 3 Faith", Bram="2 Blade")
    story.win("1 Fleet, 1 Faith")
    take(story.bram, S.REWRITE, old=re.compile("^the$"), new="no")
    assert story.oath("Faith").text == "I will keep the faith of no fathers."


@walk(S.SUBMIT, S.DICTATE, S.DESTROY)
def a_complete_betrayal(take, cast):
    story = Story(cast, Ilse="1 Fleet, 6 Faith", Bram="2 Blade")
    story.win("1 Fleet, 6 Faith")
    take(story.bram, S.SUBMIT)
    take(story.ilse, S.DICTATE)
    take(story.bram, S.DESTROY)


@walk(
    *(S.POST, S.BUILD, S.PIN, S.UNPIN, S.REMOVE, S.CHAT, S.ASK, S.ANSWER, S.PROVE, S.POSE),
    *(S.FIX, S.SCENE, S.REMOVE_SCENE, S.APPEAL, S.FULFILL, S.LEVERAGE, S.END, S.EPILOGUE, S.SHELVE),
)
def between_conflicts(take, cast):
    story = Story(cast, Ilse="9 Fleet, 7 Faith", Bram="2 Blade")
    ilse, bram = story.ilse, story.bram
    take(ilse, S.POST, S.CHAT, S.ASK, S.POSE, S.FIX, S.SCENE, S.REMOVE_SCENE, S.APPEAL, old="goes")
    take(bram, S.BUILD, S.PIN, S.UNPIN, S.REMOVE, S.ANSWER, S.PROVE)
    take(ilse, S.LEVERAGE, S.FULFILL, S.END, S.EPILOGUE, S.SHELVE)


@walk(S.NUDGE, S.SKIP, S.CLAIM)
def an_absent_host(take, cast, clock):
    story = Story(cast)
    story.open()
    story.bram.do("+bid none")
    clock.advance(days=16)
    take(story.bram, S.NUDGE, S.SKIP, S.CLAIM)


@walk(*P)
def ones_own_choices(take, cast, office):  # noqa: F811
    mira, _ = cast("Mira"), cast("Zed")
    take(mira, P.BLOCK, P.UNBLOCK, P.AWAY, P.BACK, P.APPEAL, P.EMAIL)
    post.drain()
    take(mira, P.CONFIRM, P.STOP_MAIL, code=code_in(*office.server.take()))


def test_the_walks_take_every_move_that_a_verb_spells():
    assert set().union(*(moves for _, moves in WALKS.values())) == set(spelling.spellers())


@pytest.mark.live
@pytest.mark.parametrize("name", WALKS)
def test_each_step_has_a_working_form(name, request, browser, site):
    function, moves = WALKS[name]
    needs = [each for each in inspect.signature(function).parameters if each != "take"]
    fixtures = {each: request.getfixturevalue("scene" if each == "war" else each) for each in needs}
    with contextlib.ExitStack() as windows:
        take = Walker(browser, site, windows)
        function(take, **fixtures)
    assert take.taken >= moves

"""A learner who leaves the Next: lines can always come back to them and finish."""

from random import Random

import pytest

from oaths.models import Story
from oaths.practice import play as story_play
from oaths.state import StoryState
from parley.commands.models import Draft
from tests.support.random_play import listed
from tests.support.seeds import seeds
from wars.models import War
from wars.practice import play as war_play
from wars.state import WarState

from .learner import COMPLETE, PROSE, follow, reach, seed, suggested, transcript

WAR_STRAYS = """
+war; +war/log; +war/who; +war/odds; +war/list; +war/contract; +war/help; +war/bogus; +todo
+war/catchup; +token; +focus; +sheet; +war/chat Hello?; +war/nudge; +war/appeal = Help
+war/deny; +war/deny = No.; +war/cancel; +war/agree; +war/ok; +war/ready; +war/ready #1
+war/conflict = All or nothing.; +war/conditions/add = No boats.; +war/conflict; +war/facts
+war/lowrisk using wits; +war/lowrisk using grace = I sneak.; +war/act yourscore; +war/draft
+war/act theirfacts = Ha.; +war/act yourfacts = Ho.; +war/act theirscore = Hm.; +war/continue
+war/facts = Only colour.; +war/inflict Rook = Gout.; +war/nullify 1 = Not so.; +war/pause
+war/resume; +war/leave; +war/claim; +war/captain Rook; +war/practice; +war/practice/coach
:q; :q!; :wq; :del; Some words.
"""
STORY_STRAYS = """
+story; +conflict; +oath; +purse; +story/board; +story/log; +story/list; +story/bogus
+story/host Banker; +story/claim; +story/skip; +story/nudge; +story/length 3; +story/start
+oath/swear Crown = Me.; +oath/personal Crown = Me me.; +oath/drop Fleet; +oath/swear Gold = Mine
+oath/targeted Fleet at Abbess = Kneel.; +conflict/assert Mine.; +conflict/assert; +conflict/peek
+conflict/object Abbess = No.; +conflict/object Banker = No.; +conflict/withdraw; +bid none
+bid 1 Fleet; +bid 2 Fleet; +bid 4 Fleet; +bid 3 Fleet, 2 Gold; +bid 4 Crown, 4 Fleet; +bid 9
+bid 1 Fleet, 2 Gold, 2 Spies; +bid/preview 1 Fleet; +conflict/choose spoils; +conflict/keep none
+conflict/conclude; +oath/rewrite I = You; +oath/destroy/confirm Fire.; +story/post A note.
+purse/ask Banker = Any Fleet?; +story/practice; :q; :wq; Some words.
"""


@pytest.mark.parametrize(
    ("start", "strays"),
    [
        ("+war/practice", WAR_STRAYS),
        ("+story/practice first", STORY_STRAYS),
        ("+story/practice second", STORY_STRAYS),
    ],
    ids=["war", "first", "second"],
)
@pytest.mark.parametrize("number", seeds([0], [1, 2, 3]))
def test_random_straying(cast, monkeypatch, start, strays, number):
    seed(monkeypatch, number)
    mira, whim = cast("Mira"), Random(number)
    reply = mira.do(start)
    for _ in range(60):
        step = suggested(reply)
        line = whim.choice(listed(strays)) if whim.random() < 0.7 else step.replace("...", PROSE)
        if line.startswith("+") or step in ("...", ":wq"):
            reply = mira.do(line)
        if COMPLETE in reply:
            break
    follow(mira.do, reply, most=80)
    assert [model.objects.count() for model in (War, Story, Draft)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("until", "lines"),
    [
        ("+war/agree", ["+war/abandon"]),
        ("+war/agree", ["+war/conflict", "We fight for the duck pond.", ":wq"]),
        ("+war/spend", ["+war/end"]),
        ("+war/spend", ["+war/concede"]),
        ("+war/spend", ["+war/conditions = Nine turns.", "+war/agree"]),
        ("Rook offers to cash", ["+war/deny", "+war/deny", "+war/deny"]),
        ("+war/spend", ["+war/terms none", "+war/agree"]),
        ("+war/agree", ["+war/terms turns=40, chest=1, consequences=0, pace=1 hour"]),
    ],
)
def test_straying_in_a_war(cast, monkeypatch, until, lines):
    seed(monkeypatch, 1)
    mira = cast("Mira")
    reach(mira, "+war/practice", until)
    follow(mira.do, [mira.do(line) for line in lines][-1])
    assert "You are not in a war" in mira.do("+war")


@pytest.mark.parametrize(
    ("until", "lines"),
    [
        ("+oath/personal", ["+story/unseat Banker"]),
        ("+oath/personal", ["+story/leave"]),
        ("+oath/personal", ["+story/end"]),
        ("+conflict/assert", ["+story/leave"]),
        ("+bid", ["+story/end"]),
        ("+bid", ["+bid 4 Fleet, 4 Crown"]),
        ("+story/end", ["+conflict/assert I play on."]),
    ],
)
def test_straying_in_a_story(cast, monkeypatch, until, lines):
    seed(monkeypatch, 1)
    mira = cast("Mira")
    reach(mira, "+story/practice", until)
    replies = [mira.do(line) for line in lines]
    follow(mira.do, replies[-1], most=60)
    assert "You are not in a story" in mira.do("+story")


def test_the_computer_agrees_to_peek(cast):
    mira = cast("Mira")
    reach(mira, "+story/practice", "Next: +bid")
    reply = mira.do("+conflict/peek")
    assert "stands to lose" in reply
    follow(mira.do, reply, most=60)


@pytest.mark.parametrize("rules", ["first", "second"])
def test_complete_betrayals_on_both_sides(cast, monkeypatch, settings, rules):
    settings.PARLEY_COMPLETE_BETRAYAL = 2
    seed(monkeypatch, 1)
    mira = cast("Mira")
    told = transcript(follow(mira.do, mira.do(f"+story/practice {rules}")))
    assert "Mira completely betrays" in told
    assert "Abbess completely betrays" in told


@pytest.mark.parametrize("start", ["+war/practice", "+story/practice"])
def test_logging_out_after_every_line(cast, start):
    mira = cast("Mira")

    def do(line):
        reply = mira.do(line)
        if COMPLETE in reply:
            return reply
        mira.logout()
        shown = mira.login().splitlines()
        assert f"Next: {suggested(reply)}" in " ".join(shown)
        return reply

    assert len(follow(do, do(start))) >= 10


@pytest.mark.parametrize(
    ("start", "module", "table", "until", "moved"),
    [
        ("+war/practice", war_play, WarState, "risk using", "Rook approves"),
        ("+story/practice", story_play, StoryState, "Next: +bid", "Abbess reveals"),
    ],
)
@pytest.mark.parametrize("then", ["+todo", "+war/bogus", "login"])
def test_a_restart_before_the_computer_moves(
    cast, monkeypatch, start, module, table, until, moved, then
):
    mira = cast("Mira")
    line = suggested(reach(mira, start, until)).replace("...", PROSE)
    with monkeypatch.context() as crash:
        crash.setattr(module, "answer", lambda _, number: table.load(number))
        assert moved not in mira.do(line)
    mira.character.nattributes.clear()
    if then == "login":
        mira.logout()
    reply = mira.login() if then == "login" else mira.do(then)
    assert moved in reply
    follow(mira.do, mira.do(start))

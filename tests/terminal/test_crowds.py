"""Many readers of one move, and many games for one reader."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from oaths import reads
from oaths.state import StoryState
from parley.commands.output import digest, portions, waiting
from parley.commands.wars.adapter import Wars
from tests.oaths.stories import Story
from tests.wars.scene import flat, steps
from wars.models import Section

pytestmark = pytest.mark.also_postgres

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def statements(action):
    with CaptureQueriesContext(connection) as sent:
        action()
    return sum("parley_" in query["sql"] for query in sent)


def test_a_notice_is_made_once_and_fits_each_readers_client(war, cast, monkeypatch):
    war.to("opening")
    narrow, spoken = cast("Ana", width=30), cast("Bo", screenreader=True)
    for player in (narrow, spoken):
        player.do(f"+war/join {war.number} with Tomas")
    war.to("spending")
    for player in (narrow, spoken, war.sela):
        player.heard()
    made, usual = [], Wars.show_news
    monkeypatch.setattr(Wars, "show_news", lambda *a, **k: made.append(usual(*a, **k)))
    text = "We cross the ford by night, and cut the ropes of the ferry, and burn the tolls."
    assert text in flat(war.mira.do(f"+war/act yourfacts = {text}"))
    assert len(made) == 1
    small, said, plain = narrow.heard(), spoken.heard(), war.sela.heard()
    assert all(text in flat(each) for each in (small, said, plain))
    assert max(map(len, small.splitlines())) <= 30 < max(map(len, plain.splitlines())) <= 78
    assert text in said
    assert "Mira's facts: 2" in said


def test_a_reader_who_takes_up_another_war_between_moves_gets_steps_that_name_this_one(war):
    war.to("spending").mira.do("+war/act yourfacts = One.")
    assert any(step.startswith("+war/ready ") for step in steps(war.tomas.heard()))
    war.tomas.do("+war/begin Oren")
    war.oren.do("+war/accept Tomas")
    war.tomas.heard()
    war.mira.do("+war/act yourscore = Two.")
    assert any(step.startswith(f"+war/ready/{war.number} ") for step in steps(war.tomas.heard()))


@pytest.mark.parametrize(("lines", "whole"), [(30, True), (500, False), (9000, False)])
def test_a_long_contract_is_announced_by_its_start_and_can_be_read_whole(war, lines, whole):
    war.to("drafting").mira.do("+war/invite Oren")
    war.oren.do(f"+war/join {war.number} with Mira")
    war.tomas.do("+war/conditions = Nobody dies.")
    Section.objects.filter(kind="conflict").update(text="a\n" * lines + "The last word.")
    war.both("+war/agree")
    told = flat(war.oren.heard())
    assert "Nobody dies." in told
    assert ("The last word." in told) == whole
    assert (f"+war/contract {war.number} has the rest." in told) != whole
    assert "The last word." in war.oren.do(f"+war/contract {war.number}")


def test_long_facts_are_announced_with_the_command_that_shows_them_whole(war):
    war.to("facts")
    war.mira.do(f"+war/facts = {'The river runs on. ' * 150}The last word.")
    war.oren.heard()
    war.both("+war/continue")
    told = flat(war.oren.heard())
    assert "The last word." not in told
    command = told[told.index("+war/log/") : told.index(" has the rest.")]
    assert "The last word." in flat(war.oren.do(command))


def rest_of(told):
    """The command that a notice gives for a text that it has cut."""
    return re.search(r"\.\.\. (\+war\S*(?: from)?(?: \d+)?) has the rest\.", flat(told))[1]


@pytest.mark.parametrize("verb", ["chat", "pose", "act yourfacts ="])
def test_a_statement_is_cut_only_for_a_crowd(war, monkeypatch, verb):
    line = f"+war/{verb} {'The river runs on. ' * 200}The last word."
    war.to("spending").mira.do(line)
    assert "The last word." in flat(war.oren.heard())
    monkeypatch.setattr(portions, "MOST_BYTES_SENT", 12_000)  # Three readers' worth.
    war.tomas.do(line.replace("last", "final"))
    told = war.oren.heard()
    assert "The final word." not in flat(told)
    assert "The final word." in flat(war.oren.do(rest_of(told)))


@pytest.mark.parametrize(("phase", "verb"), [("drafting", "conflict"), ("facts", "facts")])
def test_a_long_draft_is_cut_and_cannot_be_signed_from_its_notice(war, phase, verb):
    war.to(phase).tomas.do("+war/conditions = Nobody dies." if verb == "conflict" else "+war")
    war.mira.do(f"+war/{verb} = {'The river runs on. ' * 250}The last word.")
    told = war.tomas.heard()
    assert "The last word." not in flat(told)
    assert not any(step.startswith(("+war/agree", "+war/continue")) for step in steps(told))
    assert "The last word." in flat(war.tomas.do(rest_of(told)))


@pytest.fixture
def few_shown(monkeypatch):
    monkeypatch.setattr(digest, "MOST_UNANSWERED_AT_LOGIN", 2)
    monkeypatch.setattr(digest, "MOST_UNANSWERED", 4)
    monkeypatch.setattr(waiting, "MOST_UNANSWERED", 1)


@pytest.mark.usefixtures("few_shown")
def test_challenges_crowd_neither_a_login_nor_a_war_that_is_being_played(war, cast):
    tomas = war.to("declared").tomas
    for name in NAMES[:3]:
        tomas.do(f"+war/begin {cast(name).name}")  # His own take up none of the room.
    tomas.logout()
    for name in NAMES[3:]:
        cast(name).do("+war/begin Tomas")
    greeting = flat(tomas.login())
    assert [name for name in NAMES if f"+war/accept {name}" in greeting] == NAMES[3:5]
    assert "+war/ok Mira" in greeting
    assert "More challenges or invitations wait. +todo lists them." in greeting
    todo = flat(tomas.do("+todo"))
    assert [name for name in NAMES if f"+war/accept {name}" in todo] == NAMES[3:7]
    assert "More challenges" in todo
    tomas.do("+war/reject Di")
    todo = flat(tomas.do("+todo"))
    assert "+war/accept Hal" in todo
    assert "More challenges" not in todo
    elsewhere = flat(cast("Tam", alt_of=tomas).do("+todo"))
    assert elsewhere.count("challenges you") == 1
    assert "Tomas: Approve the attack" in elsewhere
    assert "More challenges or invitations wait on Tomas." in elsewhere


def test_a_login_and_todo_ask_no_more_of_the_database_for_more_challenges(cast, monkeypatch):
    for limit in ("MOST_UNANSWERED", "MOST_UNANSWERED_AT_LOGIN"):
        monkeypatch.setattr(digest, limit, 1)
    monkeypatch.setattr(waiting, "MOST_UNANSWERED", 1)
    monkeypatch.setattr(digest, "MOST_QUOTED", 2)
    vera, challengers = cast("Vera", online=False), [cast(name) for name in NAMES]
    alt, costs = cast("Alt", alt_of=vera), []
    alt.do("+todo")  # The first since a login also looks for epilogues.
    for some in (challengers[:2], challengers[2:]):
        for challenger in some:
            challenger.do("+war/begin Vera")
        actions = vera.login, lambda: vera.do("+todo"), lambda: alt.do("+todo")
        costs.append([statements(action) for action in actions])
        vera.logout()
    assert costs[0] == costs[1]


def test_a_login_says_when_it_has_not_looked_for_news_in_every_game(cast, monkeypatch):
    monkeypatch.setattr(digest, "MOST_COUNTED", 2)
    monkeypatch.setattr(digest, "MOST_QUOTED", 1)
    vera = cast("Vera", online=False)
    for name in NAMES[:4]:
        cast(name).do("+war/begin Vera")
    greeting = flat(vera.login())
    assert greeting.count("1 thing since you last looked") == 2
    assert greeting.count("challenges Vera to a war") == 1
    assert "There may be news in 2 more wars, such as War " in greeting


def test_todo_passes_over_a_story_only_where_nothing_waits(cast, clock):
    story = Story(cast, start=False)
    asker, invited = cast("Ana"), cast("Bo")
    moments = [
        lambda: story.ilse.do("+story/terms seats=invited"),
        lambda: asker.do(f"+story/join {story.number}"),
        lambda: story.ilse.do("+story/invite Bo"),
        lambda: story.ilse.do("+story/dismiss Ana"),
        lambda: invited.do(f"+story/leave {story.number}"),
        story.start,
        story.open,
        lambda: story.ilse.do("+bid 1 Fleet"),
        lambda: clock.advance(days=30),
        lambda: story.cato.do("+story/claim"),
    ]
    found = set()
    for moment in moments:
        moment()
        state = StoryState.load(story.number)
        for seat in state.seats:
            prompt = reads.prompt(reads.status_of(state, seat.who))
            assert state.may_wait_on(seat) or not prompt.since
            found.add((state.may_wait_on(seat), bool(prompt.since)))
    assert {(False, False), (True, True)} <= found


@pytest.mark.parametrize("away", [False, True])
def test_todo_remembers_that_no_epilogue_is_due_only_until_one_is(war, away, clock):
    sela = war.to("opening").sela
    clock.advance(hours=2)
    first, again = (statements(lambda: sela.do("+todo")) for _ in range(2))
    assert again == first - 2
    if away:
        sela.logout()
    war.both("+war/end")
    if away:
        sela.login()
    for _ in range(2):
        assert "You may write your epilogue" in flat(sela.do("+todo"))

"""A step is data: the terminal spells it, and the panel sends its label and inputs."""

from oaths.rules.moves import Move as StoryMove
from parley.commands.output.spelling import pinned, spell
from parley.core.errors import Refusal
from parley.core.steps import Step
from tests.oaths.stories import Story
from tests.webclient import panels
from wars.rules.moves import Move


def test_a_step_is_spelled_with_what_it_gives_and_asks():
    rewrite = Step(StoryMove.REWRITE, old="peace")
    assert spell(rewrite) == "+oath/rewrite peace = <new word>"
    assert spell(rewrite.answered(aspect="Fleet", new="war")) == "+oath/rewrite Fleet/peace = war"
    assert spell(Step(Move.DENY)) == "+war/deny"
    assert spell(Step(Move.DENY, version=0)) == "+war/deny #0"
    assert spell(Step(Move.CANCEL, number=7)) == "+war/cancel/7"
    assert pinned(Step(Move.CANCEL, number=7), 8) == "+war/cancel/7"
    assert pinned(Step(StoryMove.BID), 8) == "+bid/8 <cards>"
    assert pinned(Step(Move.LIST), 8) == "+war/list"


def test_a_name_is_never_read_as_part_of_a_form():
    name = "[{text}] {0}"
    assert spell(Step(Move.INFLICT, player=name)) == f"+war/inflict {name} = ..."


def test_a_refusal_reads_plainly_where_nothing_is_typed():
    refusal = Refusal(("Others join with ", Step(StoryMove.JOIN, number=3), "."))
    assert str(refusal) == refusal.reason == "Others join with 'Take a seat'."


def test_the_panel_says_what_a_step_is_about_and_asks_for(war, cast):
    panels.subscribe(war.to("declared").tomas)
    approve, deny = panels.war(war.tomas)["steps"]
    assert (approve["move"], approve["label"]) == ("approve", "Approve the attack, and roll")
    assert (deny["move"], deny["label"], deny["asks"]) == ("deny", "Deny the attack", [])
    assert approve["about"].splitlines() == [
        "Mira attacks at low risk, using Force 5, at edge +0:",
        "Go. Success: We cross. Failure: We sink.",
    ]
    assert (approve["signs"], deny["signs"]) == (True, False)

    story = Story(cast)
    panels.subscribe(story.bram)
    story.ilse.do("+conflict/assert I close the harbour.")
    story.bram.heard()
    step = panels.latest(story.bram)["stories"][0]["steps"][0]
    assert (step["command"], step["complete"]) == ("+conflict/object Ilse = ...", False)
    assert (step["label"], step["about"]) == ("Object to Ilse", "I close the harbour.")
    assert step["asks"] == [{"name": "text", "kind": "prose", "label": "your objection"}]


def test_the_score_that_the_panel_projects_is_the_one_that_settles(war):
    war.to("facts").to("spending")  # The challenger defends in the second turn.
    panels.subscribe(war.mira)
    shown = panels.war(war.mira)
    assert shown["turn"]["projected"] == [2, 2]
    after = {move["into"]: move["projected"] for move in shown["moves"]}
    assert after == {"yourscore": [3, 2], "yourfacts": [2, 2], "theirfacts": [2, 1]}
    assert "3-2" in war.mira.do("+war/act yourscore = She digs in.")
    assert war.to("facts").scores == [3, 2]
    war.mira.heard()
    assert panels.war(war.mira)["turn"]["projected"] is None
